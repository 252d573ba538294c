"""Faces, cloth and text, each drawn once for each size. Nothing below this room imports pygame."""

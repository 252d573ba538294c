"""Pieces of screen that any scene or table can use. None of them knows a game."""

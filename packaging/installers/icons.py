"""Each system's icon, drawn from the one SVG."""

import io

import pygame
from PIL import Image

from game.content import ASSETS

SVG = ASSETS / "pictures" / "icon.svg"
SIDES = 16, 24, 32, 48, 64, 128, 256


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SVG, (side, side)), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    return _icon("ICO", SIDES)


def icns() -> bytes:
    return _icon("ICNS", (32, 64, 128, 256, 512, 1024))


def _icon(kind: str, sides: tuple[int, ...]) -> bytes:
    """Each size is drawn afresh, which is sharper than shrinking the largest."""
    *smaller, largest = (Image.open(io.BytesIO(png(side))) for side in sides)
    largest.save(file := io.BytesIO(), kind, append_images=smaller, sizes=[(side, side) for side in sides])
    return file.getvalue()

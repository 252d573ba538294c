"""Backdrops: the cloth, a panel on it, and a dialog over everything."""

from pygame import FRect

from game.art import shapes
from game.art.fonts import heading
from game.art.painter import around
from game.art.palette import GOLD, HOUSE, Theme
from game.ui.canvas import Canvas


def cloth(canvas: Canvas, theme: Theme = HOUSE) -> None:
    canvas.image(shapes.cloth(canvas.size_in_pixels, theme.cloth), (0, 0), "topleft")


def panel(canvas: Canvas, rect: FRect, theme: Theme = HOUSE, border: str | None = None) -> None:
    canvas.box(rect, theme.panel, 14, border or theme.edge, 2 if border else 1.5)


def solid_panel(canvas: Canvas, rect: FRect, theme: Theme = HOUSE) -> None:
    """One that hides what lies under it."""
    canvas.box(rect, theme.panel[:7], 16, GOLD, 2)


def dialog(canvas: Canvas, width: float, height: float, title: str, theme: Theme = HOUSE) -> FRect:
    """Dim the screen, and return the room left under the title."""
    canvas.image(shapes.veil(canvas.size_in_pixels), (0, 0), "topleft")
    rect = around(canvas.rect.center, width, height)
    solid_panel(canvas, rect, theme)
    canvas.text(title, (rect.centerx, rect.y + 44), heading(34, GOLD), width=width - 40)
    return FRect(rect.x + 36, rect.y + 84, width - 72, height - 112)

"""A button that is one of several choices."""

from collections.abc import Hashable

from pygame import FRect

from game.art.palette import GOLD, INK, WHITE, lighter
from game.content.words import _
from game.games.bad_guys.art.legend import THEME
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.buttons import Click


def chip(
    canvas: Canvas, rect: FRect, key: Hashable, label: str, is_on: bool, pick: Click, fill: str = THEME.button
) -> str:
    """The caller draws on it. Returns the ink that shows on it."""
    canvas.add(Control(key, label, rect, pick, about=_("Chosen") if is_on else "", repeats=True))
    fill = GOLD if is_on else fill
    canvas.box(
        rect, lighter(fill, 0.2) if canvas.hovers(key) else fill, 9, WHITE if canvas.hovers(key) else None
    )
    return INK if is_on else WHITE

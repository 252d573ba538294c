"""The small buttons beside the log, which are about the game rather than in it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art.palette import Theme, faded
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.buttons import Click, button

_GAP, _SMALLEST, _TALLEST = 4, 32, 38


@dataclass(frozen=True)
class Tool:
    label: str
    icon: str
    click: Click | None
    """None while it can't be used. It keeps its place, so that its neighbours don't jump."""
    refuse: Click | None = None
    """Says why not."""


def draw_toolbar(canvas: Canvas, rect: FRect, tools: Sequence[Tool], theme: Theme) -> float:
    """In one row if they fit. Returns the height that is left unused."""
    if not tools:
        return 0
    rows = math.ceil(len(tools) / ((rect.w + _GAP) // (_SMALLEST + _GAP)))
    columns = math.ceil(len(tools) / rows)
    width, height = (rect.w + _GAP) / columns, min((rect.h + _GAP) / rows, _TALLEST + _GAP)
    for index, tool in enumerate(tools):
        row, column = divmod(index, columns)
        area = FRect(rect.x + column * width, rect.y + row * height, width - _GAP, height - _GAP)
        if tool.click:
            button(canvas, area, tool.label, tool.click, icon=tool.icon, tip=True, theme=theme, repeats=True)
        else:
            canvas.add(Control(("tool", index), tool.label, area, tool.refuse, tip=tool.label))
            canvas.box(area, "#00000030", 10, faded(theme.edge, 0.6))
            canvas.icon(tool.icon, area.center, min(area.size) * 0.64, theme.edge)
    return rect.h + _GAP - rows * height

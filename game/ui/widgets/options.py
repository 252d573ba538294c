"""A card's options in their own words, on a tray that is as tall as they need."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.art.fonts import strong, width_of
from game.art.palette import GOLD, GREEN, MIST, WHITE, Theme, darker, lighter
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.panels import solid_panel

_GAP, _PADDING, _NARROWEST = 8, 12, 240


class Choice(NamedTuple):
    text: str
    spot: Hashable
    pick: Callable[[], None] | None
    """None for one that can't be taken."""


def draw_options(canvas: Canvas, room: FRect, choices: Sequence[Choice], theme: Theme) -> None:
    """At the foot of `room`: side by side, or one above another if that hides less of the table."""
    style = canvas.reading(strong(18))
    longest = max(width_of(each.text, style, canvas.scale) for each in choices)

    def cell_in(columns: int) -> tuple[float, float]:
        width = min((room.w - _GAP) / columns - _GAP, max(_NARROWEST, longest + 3 * _PADDING))
        tallest = max(canvas.height_of(each.text, style, width - 2 * _PADDING) for each in choices)
        return width, tallest + 2 * _PADDING

    def height_in(columns: int) -> float:
        return -(-len(choices) // columns) * (cell_in(columns)[1] + _GAP) + _GAP

    columns = min(range(len(choices), 0, -1), key=height_in)
    width, height = cell_in(columns)
    tray = FRect(0, 0, columns * (width + _GAP) + _GAP, height_in(columns))
    tray.bottomleft = room.bottomleft
    canvas.add(Control("options", "", tray, is_backdrop=True))
    solid_panel(canvas, tray, theme)
    for index, choice in enumerate(choices):
        row, column = divmod(index, columns)
        at = tray.x + _GAP + column * (width + _GAP), tray.y + _GAP + row * (height + _GAP)
        rect, key = FRect(at, (width, height)), ("option", index)
        is_open = choice.pick is not None
        about = "" if is_open else choice.text
        canvas.add(
            Control(key, choice.text, rect, choice.pick, forward=is_open, about=about, spot=choice.spot)
        )
        if not is_open:
            canvas.box(rect, "#00000050", 10, theme.edge, dash=5)
        elif canvas.hovers(key):
            canvas.box(rect, lighter(theme.button, 0.1), 10, GOLD, 3)
        else:
            canvas.box(rect, theme.button, 10, GREEN, 2.5, fill_below=darker(theme.button, 0.3))
        ink, measure = style._replace(colour=WHITE if is_open else MIST), width - 2 * _PADDING
        top = rect.centery - canvas.height_of(choice.text, ink, measure) / 2
        canvas.paragraph(choice.text, (rect.centerx, top), ink, measure)

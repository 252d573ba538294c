"""Balance's pictures: what each thing is worth beside the standard ones, and how long games take."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.art.fonts import heading, narrow, plain
from game.art.palette import GREEN, INK, MIST, PAPER, faded
from game.art.pictures import has_picture
from game.content.words import _
from game.lab.balance import Lengths
from game.lab.verdicts import points
from game.scenes.record.charts import COLOURS
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.buttons import Click

_NAMES, _FIGURES = 232, 76
"""The widths of the columns on either side of the plot."""
_BAND = faded(GREEN, 0.13)
_COLUMNS = 12


class Row(NamedTuple):
    name: str
    picture: str
    note: str
    about: str
    colour: str
    worth: float
    reach: float
    """Infinite while nothing is known."""
    band: tuple[float, float]
    click: Click | None = None
    """Only the pack's own have one."""


def draw_worths(canvas: Canvas, rect: FRect, rows: Sequence[Row], places: int) -> None:
    """A dot on a bar for each. Behind it is the range of the standard ones of its kind."""
    plot = FRect(rect.x + _NAMES, rect.y, rect.w - _NAMES - _FIGURES, rect.h - 22)
    known = [each for each in rows if math.isfinite(each.reach)]
    ends = [100 * (each.worth + way * each.reach) for each in known for way in (-1, 1)]
    low, high = 10 * math.floor(min([-10, *ends]) / 10), 10 * math.ceil(max([20, *ends]) / 10)
    height = plot.h // (2 * places) * 2  # whole pixels at the usual sizes, so that the band has no seams

    def x_of(share: float) -> float:
        return plot.x + plot.w * (100 * share - low) / (high - low)

    step = 10 * math.ceil((high - low) / 90)
    for level in range(-(-low // step) * step, high + 1, step):
        canvas.box(FRect(x_of(level / 100), plot.y, 1, plot.h), "#ffffff20" if level else "#ffffff70")
        canvas.text(points(level / 100), (x_of(level / 100), plot.bottom + 13), narrow(14, MIST))
    for index, row in enumerate(rows):
        slot = FRect(rect.x, plot.y + index * height, rect.w, height)
        canvas.add(Control(key := ("worth", index), row.name, slot, row.click, about=row.about))
        if row.click:
            canvas.box(
                slot.inflate(8, -4),
                "#ffffff24" if canvas.hovers(key) else "#ffffff12",
                10,
                faded(row.colour, 0.5),
            )
        weakest, strongest = (max(plot.x, min(plot.right, x_of(each))) for each in row.band)
        canvas.box(FRect(weakest, slot.y, strongest - weakest, height), _BAND)
        _draw_name(canvas, slot, row)
        if math.isfinite(row.reach):
            left, thickness = x_of(row.worth - row.reach), 12 if row.click else 6
            bar = FRect(left, slot.centery - thickness / 2, x_of(row.worth + row.reach) - left, thickness)
            canvas.box(bar, faded(row.colour, 0.55), thickness / 2)
            canvas.disc((x_of(row.worth), slot.centery), thickness * 0.4 + 4, row.colour, INK)
        figure = points(row.worth) if math.isfinite(row.reach) else "?"
        style = heading(26 if row.click else 19, row.colour)
        canvas.text(figure, (slot.right - 10, slot.centery), style, "midright")


def _draw_name(canvas: Canvas, slot: FRect, row: Row) -> None:
    if has_picture(row.picture):
        canvas.picture(row.picture, (slot.x + 27, slot.centery), 42)
    else:
        canvas.icon("cards", (slot.x + 27, slot.centery), 34, MIST)
    x, width = slot.x + 56, _NAMES - 64
    canvas.text(row.name, (x, slot.centery - 10), heading(19, PAPER if row.click else MIST), "midleft", width)
    canvas.text(row.note, (x, slot.centery + 12), plain(14, row.colour), "midleft", width)


def draw_lengths(canvas: Canvas, rect: FRect, lengths: Sequence[Lengths]) -> None:
    """The share of games of each length, with the pack and without, side by side."""
    colours, names = COLOURS[:2], (_("With your pack"), _("Without it"))
    for index, (each, colour, name) in enumerate(zip(lengths, colours, names, strict=True)):
        x, mean = rect.x + index * rect.w / 2, f": {round(each.mean.value)}" * bool(each.rounds)
        canvas.disc((x + 6, rect.y + 8), 6, colour)
        canvas.text(name + mean, (x + 18, rect.y + 8), plain(15, colour), "midleft", rect.w / 2 - 24)
    plot = FRect(rect.x, rect.y + 26, rect.w, rect.h - 46)
    longest = max([1.0, *(rounds for each in lengths for rounds in each.rounds)])
    span, width = max(2, math.ceil(longest / _COLUMNS)), plot.w / _COLUMNS
    counts = [Counter(max(0, math.ceil(rounds / span) - 1) for rounds in each.rounds) for each in lengths]
    most = max([0.1, *(count / each.total() for each in counts for count in each.values())])
    canvas.box(FRect(plot.bottomleft, (plot.w, 1)), "#ffffff70")
    for column in range(_COLUMNS):
        middle = plot.x + (column + 0.5) * width
        canvas.text(str((column + 1) * span), (middle, plot.bottom + 12), narrow(13, MIST))
        for side, (games, colour) in enumerate(zip(counts, colours, strict=True)):
            if games[column]:
                tall = max(2, plot.h * games[column] / games.total() / most)
                canvas.box(FRect(middle + (side - 1) * 14, plot.bottom - tall, 13, tall), colour, 1)

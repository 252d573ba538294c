"""The record's pictures: figures in tiles, stacked columns over time, a ring, and a bar for each heading."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from game.art import shapes
from game.art.cache import kept
from game.art.fonts import heading, narrow, plain, strong
from game.art.palette import GOLD, MIST, PAPER, darker
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.panels import panel

COLOURS = GOLD, "#5cc8ff", "#ff7f8f", "#6fe0a0", "#c69bff", "#ff9d4d", "#e9f0ff"
OTHERS, LOSSES = "#7d7a88", "#ffffff16"


class Column(NamedTuple):
    label: str
    played: int
    wins: Sequence[tuple[str, int]]
    """Each colour's count, from the ground up."""
    about: str

    @property
    def won(self) -> int:
        return sum(count for _colour, count in self.wins)


def draw_tile(canvas: Canvas, rect: FRect, icon: str, figure: str, label: str, note: str) -> None:
    canvas.add(Control(("tile", icon), label, rect, about=f"{figure}. {note}"))
    panel(canvas, rect)
    canvas.icon(icon, (rect.x + 32, rect.y + 30), 36, GOLD)
    canvas.text(figure, (rect.x + 60, rect.y + 30), heading(34, PAPER), "midleft", rect.w - 70)
    canvas.text(label, (rect.x + 16, rect.y + 62), strong(16, GOLD), "midleft", rect.w - 28)
    canvas.text(note, (rect.x + 16, rect.y + 83), plain(14, MIST), "midleft", rect.w - 28)


def draw_columns(canvas: Canvas, rect: FRect, columns: Sequence[Column]) -> None:
    plot = FRect(rect.x + 30, rect.y + 24, rect.w - 30, rect.h - 48)
    lines = min(4, most := max(2, *(each.played for each in columns)))
    step, width = -(-most // lines), plot.w / len(columns)
    unit = plot.h / (top := -(-most // step) * step)
    for level in range(0, top + 1, step):
        canvas.box(
            FRect(plot.x, plot.bottom - level * unit, plot.w, 1), "#ffffff20" if level else "#ffffff70"
        )
        canvas.text(str(level), (plot.x - 8, plot.bottom - level * unit), narrow(13, MIST), "midright")
    for index, column in enumerate(columns):
        slot, y = FRect(plot.x + index * width, plot.y, width, plot.h), plot.bottom
        canvas.text(column.label, (slot.centerx, y + 14), narrow(13, MIST), width=width)
        if not column.played:
            continue
        canvas.add(Control(("column", index), column.label, slot, tip=column.about, about=column.about))
        whole = FRect(slot.x + 8, y - column.played * unit, width - 16, column.played * unit)
        canvas.box(whole, LOSSES, 4, "#ffffff38", 1)
        for colour, count in column.wins:
            y -= count * unit
            block = FRect(whole.x, y, whole.w, max(1, count * unit - 1.5))
            canvas.box(block, colour, min(4, block.h / 2), fill_below=darker(colour, 0.2))
        canvas.text(
            f"{column.won}/{column.played}", (slot.centerx, whole.y - 11), strong(14, PAPER), width=width
        )


def draw_ring(canvas: Canvas, room: FRect, whole: Column) -> None:
    size = min(room.h - 8, 230)
    canvas.image(_ring(canvas.pixels(size), whole.played, tuple(whole.wins)), room.center)
    share = f"{whole.won / whole.played:.0%}"
    canvas.text(share, (room.centerx, room.centery - 8), heading(round(size / 5), PAPER))
    canvas.text(whole.label, (room.centerx, room.centery + size / 8), plain(14, MIST), width=size * 0.6)


@kept(1)
def _ring(pixels: int, played: int, wins: tuple[tuple[str, int], ...]) -> Surface:
    middle, radius = pixels / 2, pixels * 0.42

    def point(count: float) -> str:
        angle = math.tau * count / played
        return f"{middle + radius * math.sin(angle):.2f} {middle - radius * math.cos(angle):.2f}"

    body, start, pen = "", 0, f'fill="none" stroke-width="{pixels / 7}"'
    for colour, count in *wins, ("#342d48", played - sum(count for _colour, count in wins)):
        halves = "".join(f"A{radius} {radius} 0 0 1 {point(start + count * it)}" for it in (0.5, 1))
        if count:
            body += f'<path d="M{point(start)}{halves}" stroke="{colour}" {pen}/>'
        start += count
    return shapes.from_svg((pixels, pixels), body)


def draw_bar(
    canvas: Canvas,
    rect: FRect,
    name: str,
    score: str,
    share: float,
    colour: str,
    click: Callable[[], None],
    is_picked: bool,
) -> None:
    """It leaves a square at its left for a picture."""
    key = "bar", name, round(rect.y)
    canvas.add(Control(key, name, rect, click, about=score, repeats=True))
    if is_picked or canvas.hovers(key):
        canvas.box(rect, "#ffffff1c", 10, colour if is_picked else None)
    track = FRect(rect.x + rect.h + 4, rect.bottom - 20, rect.w - rect.h - 14, 12)
    canvas.text(name, (track.x, track.y - 15), heading(18), "midleft", track.w * 0.52)
    canvas.text(score, (track.right, track.y - 15), narrow(15, MIST), "midright", track.w * 0.46)
    canvas.box(track, LOSSES, 6)
    if share:
        filled = FRect(track.topleft, (max(track.h, track.w * share), track.h))
        canvas.box(filled, colour, 6, fill_below=darker(colour, 0.2))

"""Each seat's chance of winning through a game, as lines that end in the players' faces."""

import pygame
from pygame import FRect

from game.art import shapes
from game.art.cache import kept
from game.art.fonts import narrow
from game.art.palette import GOLD, MIST, faded, lighter
from game.art.portraits import portrait
from game.match.win_chances import Race
from game.ui.canvas import Canvas
from game.ui.tables.roster import Roster

_FACE = 26


def draw_race(
    canvas: Canvas, rect: FRect, race: Race, roster: Roster, winner: int, marked: list[int]
) -> None:
    """Colour is not the only way to tell the lines apart: each carries its face at its peak (TM12)."""
    plot, last = FRect(rect.x + 40, rect.y + 14, rect.w - 58, rect.h - 28), len(race.readings) - 1
    for level in 0, 0.5, 1:
        y = plot.bottom - plot.h * level
        canvas.box(FRect(plot.x, y, plot.w, 1), "#ffffff30")
        canvas.text(f"{level:.0%}", (plot.x - 6, y), narrow(13, MIST), "midright")
    for turn in marked:
        x = plot.x + plot.w * turn / last
        canvas.box(FRect(x, plot.y, max(4, plot.w / last), plot.h), faded(GOLD, 0.28))
    tints = tuple(lighter(character.tint, 0.25) for character in roster.characters)
    canvas.image(_lines(race, tints, winner, canvas.pixel_size(plot), canvas.scale), plot.topleft, "topleft")
    for seat, character in enumerate(roster.characters):
        peak = max(range(last + 1), key=lambda index: (race.readings[index].chances[seat], index))
        at = plot.x + plot.w * peak / last, plot.bottom - plot.h * race.readings[peak].chances[seat]
        canvas.image(portrait(character, _FACE, canvas.scale), at)


@kept(1)
def _lines(
    race: Race, tints: tuple[str, ...], winner: int, size: shapes.Size, scale: float
) -> pygame.Surface:
    step, lines = size[0] / (len(race.readings) - 1), ""
    for seat in sorted(range(len(tints)), key=lambda seat: seat == winner):
        heights = (size[1] * (1 - reading.chances[seat]) for reading in race.readings)
        points = " ".join(f"{index * step:.1f},{y:.1f}" for index, y in enumerate(heights))
        stroke = f'stroke="{tints[seat]}" stroke-width="{(4 if seat == winner else 2) * scale}"'
        lines += f'<polyline points="{points}" fill="none" {stroke} stroke-linejoin="round"/>'
    return shapes.from_svg(size, lines)

"""What changes only when a cube does: the city's blocks, and the sign and squares of each location."""

from itertools import cycle, product
from typing import NamedTuple

from pygame import FRect, Vector2

from game.art import fonts, shapes
from game.art.fonts import heading
from game.art.painter import Painter, around
from game.art.palette import INK, PAPER, WHITE
from game.games.bad_guys.art import blocks, pieces
from game.games.bad_guys.art.legend import DISTRICTS, PLATES, SLATE
from game.games.bad_guys.rules import hexes
from game.games.bad_guys.rules.pack import Location, Pack, Space, Villain
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.table.layout import Layout
from game.ui.canvas import Canvas
from game.ui.retained import retained

ROAD, TOWER_YARD = "#8b96ad", "#2b3350"


class Claim(NamedTuple):
    """On one location."""

    cubes: tuple[Villain, ...]
    hideout: Villain | None

    @property
    def holder(self) -> Villain | None:
        """Whoever has a hideout there, or most of the cubes."""
        most = [each for each in self.cubes if 2 * self.cubes.count(each) > len(self.cubes)]
        return self.hideout or (most[0] if most else None)


def claims_on(table: Table) -> tuple[Claim, ...]:
    villains = [table.pack.villains[each] for each in table.villains]
    homes = dict(zip(table.hideouts, villains, strict=True))
    cubes = enumerate(table.cubes[: len(table.pack.locations)])
    return tuple(Claim(tuple(villains[seat] for seat in sorted(seats)), homes.get(at)) for at, seats in cubes)


def square_at(layout: Layout, space: Space, square: int, of: int) -> Vector2:
    return layout.centre_of(space, 0, 22) + Vector2((square - (of - 1) / 2) * 20, 20.5) * layout.size


@retained(2)
def paint_blocks(
    canvas: Canvas,
    layout: Layout,
    pack: Pack,
    claims: tuple[Claim, ...],
    seated: tuple[Villain, ...] = (),
    own: Villain | None = None,
) -> None:
    """From the back to the front, in the sea."""
    weaves = dict(zip((each.name for each in seated or pack.villains), cycle(blocks.WEAVES)))
    land = {(0, 0), *(each.hex for each in pack.spaces)}
    held = {place.hex: (place, claim, claim.holder) for place, claim in zip(pack.places, claims, strict=True)}
    for at in product(range(-9, 10), range(-5, 6)):
        if at not in land and layout.world.inflate(-50, -40).collidepoint(layout.centre_at(at)):
            canvas.icon("waves", layout.centre_at(at), 30, "#ffffff20")
    for at in sorted(land, key=lambda each: each[::-1]):
        coast = tuple(each not in land for each in hexes.around(at))
        if at not in held:
            picture = blocks.block(layout.cell, canvas.scale, SLATE, coast, ROAD if any(at) else TOWER_YARD)
        else:
            place, claim, holder = held[at]
            joined = tuple(
                bool(holder) and each in held and held[each][2] is holder for each in hexes.around(at)
            )
            bands = tuple(
                (each.tint, weaves[each.name]) for each in ([claim.hideout] if claim.hideout else claim.cubes)
            )
            is_own = bool(own) and holder is own
            top, bands = holder.tint if holder else PAPER, bands[:1] if len(set(bands)) == 1 else bands
            picture = blocks.block(
                layout.cell, canvas.scale, PLATES[place.district], coast, top, bands, joined, is_own
            )
        canvas.image(picture, layout.centre_at(at))
    paint_tower(canvas, layout.tower, layout.cell)


def paint_tower(painter: Painter, at: Vector2, cell: blocks.Cell) -> None:
    glare = around(at, min(cell) * 1.25, min(cell) * 1.25)
    painter.image(shapes.sunburst(painter.pixel_size(glare), "#e8b23a", fading=True), at)
    painter.picture("bad-guys/tower", at - (0, 4), min(cell) * 1.02)


@retained(2)
def paint_signs(canvas: Canvas, layout: Layout, pack: Pack, claims: tuple[Claim, ...]) -> list[FRect]:
    signs, size = [], layout.size
    for space, (place, claim) in enumerate(zip(pack.places, claims, strict=True)):
        signs.append(paint_sign(canvas, layout.centre_of(space, 0, 22), place, layout.cell.width, size))
        for square in range(count := place.squares + bool(claim.hideout)):
            at = square_at(layout, space, square, count)
            if square < len(claim.cubes):
                pieces.paint_cube(canvas, at, claim.cubes[square], size)
            elif claim.hideout and square == place.squares:
                canvas.image(pieces.hideout(claim.hideout.symbol, canvas.scale * size), at + Vector2(2, 0))
            else:
                canvas.box(around(at, 16 * size, 16 * size), "#e2dbcb", 3, "#1d1726a0", 1.3)
    return signs


def paint_sign(canvas: Painter, at: Vector2, place: Location, hex_width: float, size: float) -> FRect:
    """A long name shrinks, then pushes the district's symbol out onto a tab, and then wraps."""
    look, name, room = DISTRICTS[place.district], f"{place.number} {place.name}", hex_width - 10
    style = heading(max(13, round(14.5 * size)))
    style = style if fonts.width_of(name, style, canvas.scale) < room - 26 else heading(13)
    lines = fonts.wrap(name, style, room, canvas.scale)[:3]
    width = max(fonts.width_of(line, style, canvas.scale) for line in lines)
    indent = style.size + 2 if width + style.size + 12 <= room else 0
    sign = around(at, width + indent + (12 if indent else 6), style.size + 5)
    sign = sign.union(sign.move(0, -style.size * (len(lines) - 1)))
    symbol = (sign.x + 5 + style.size / 2, sign.centery) if indent else (sign.x + 9, sign.y - 7)
    if not indent:
        canvas.disc(symbol, 9, look.tint, INK)
    canvas.box(sign, look.tint, 7, INK, 1.4)
    canvas.icon(look.symbol, symbol, style.size, WHITE)
    for row, line in enumerate(lines):
        canvas.text(line, (sign.centerx + indent / 2, sign.y + 2.5 + style.size * (row + 0.5)), style)
    return sign

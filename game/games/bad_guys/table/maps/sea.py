"""Where the editor's hexes lie, and how they look, which is as at the table."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import product

from pygame import FRect, Vector2

from game.art.painter import Painter, around
from game.art.palette import GOLD, INK, PALE_RED, PAPER, RED, WHITE
from game.content.words import _
from game.games.bad_guys.art import blocks, pieces
from game.games.bad_guys.art.blocks import Cell
from game.games.bad_guys.art.legend import DISTRICTS, PLATES, SEA, SLATE, THEME
from game.games.bad_guys.rules import hexes
from game.games.bad_guys.rules.hexes import Hex
from game.games.bad_guys.rules.pack import FARTHEST, District, Location, Truck
from game.games.bad_guys.table import ground
from game.games.bad_guys.table.maps.map_draft import Finding

Piece = Location | Truck | None
"""None is the tower."""
_ROOM_TO_START = around((0, 0), 9, 22 / 3)
"""In columns and rows: the standard map, with a ring of sea round it."""
_FLATTEST, _STEEPEST = 0.68, 0.87


class Sea:
    """A view that holds some land, with room for one more hex on each side of it."""

    def __init__(self, rect: FRect, land: Collection[Hex]) -> None:
        self.rect = rect
        spread = FRect().unionall([around((q + r / 2, r), 3, 10 / 3) for q, r in land])
        spread.union_ip(_ROOM_TO_START.move_to(center=spread.center))
        across, down = (rect.w - 8) / spread.w, (rect.h - 8) / spread.h
        self.cell = Cell(int(min(across, down / _FLATTEST)), int(min(down, across * _STEEPEST)))
        self.origin = Vector2(rect.center) - Vector2(spread.center).elementwise() * Vector2(self.cell)
        reach = range(-FARTHEST, FARTHEST + 1)
        self.hexes = [(q, r) for r, q in product(reach, reach) if rect.contains(self.rect_of((q, r)))]

    def holds(self, land: Collection[Hex]) -> bool:
        ring = {each for at in land for each in hexes.around(at) if max(map(abs, each)) <= FARTHEST}
        return ring <= {*self.hexes}

    def centre_at(self, at: Hex) -> Vector2:
        return self.origin + Vector2((at[0] + at[1] / 2) * self.cell.width, at[1] * self.cell.pitch)

    def rect_of(self, at: Hex) -> FRect:
        return around(self.centre_at(at), *self.cell)


def paint_city(
    painter: Painter,
    sea: Sea,
    laid: Sequence[tuple[Hex, Piece]],
    chosen: Hex | None,
    findings: Sequence[Finding],
) -> None:
    painter.box(sea.rect, SEA, 14, THEME.edge)
    laid, land = sorted(laid, key=lambda each: each[0][::-1]), {at for at, _piece in laid}
    alarms = {at: RED if each.stops_play else GOLD for each in reversed(findings) for at in each.hexes}
    for at in (each for each in sea.hexes if each not in land):
        painter.image(blocks.sea_hex(sea.cell, painter.scale), sea.centre_at(at))
    for at, piece in laid:
        coast = tuple(each not in land for each in hexes.around(at))
        top = GOLD if at == chosen else PALE_RED if at in alarms else ""
        paint_block(painter, sea.centre_at(at), sea.cell, piece, coast, top)
    if chosen:
        painter.image(blocks.outline(sea.cell, painter.scale, None, WHITE, 5), sea.centre_at(chosen))
    for paint in paint_landmark, paint_labels:
        for at, piece in laid:
            paint(painter, sea.centre_at(at), sea.cell, piece)
    for at in land & alarms.keys():
        corner = sea.centre_at(at) + Vector2(0.33 * sea.cell.width, -0.3 * sea.cell.pitch)
        painter.disc(corner, 12, alarms[at], INK)
        painter.icon("exclamation-thick", corner, 17, INK)


def paint_block(
    painter: Painter,
    at: Vector2,
    cell: Cell,
    space: Piece,
    coast: blocks.Edges = blocks.NO_EDGES,
    top: str = "",
) -> None:
    plate = PLATES[space.district] if isinstance(space, Location) else SLATE
    top = top or (PAPER if isinstance(space, Location) else ground.ROAD if space else ground.TOWER_YARD)
    painter.image(blocks.block(cell, painter.scale, plate, coast, top), at)


def paint_landmark(painter: Painter, at: Vector2, cell: Cell, space: Piece) -> None:
    if space is None:
        ground.paint_tower(painter, at, cell)
    else:
        picture = blocks.landmark_of(space) if isinstance(space, Location) else "bad-guys/truck"
        painter.picture(picture, at - (0, cell.pitch * 0.24), cell.pitch * 0.58)


def paint_labels(painter: Painter, at: Vector2, cell: Cell, space: Piece) -> None:
    """A location that could be a hideout has a house beside its square."""
    size = round(min(cell.pitch / 102, 1.4) ** 0.85, 2)
    below = at + Vector2(0, cell.pitch * 0.15)
    if isinstance(space, Truck):
        for side, district in zip((-1, 1), space.between, strict=True):
            pieces.paint_chip(painter, below + Vector2(15 * side, 8) * size, 13 * size, DISTRICTS[district])
    elif space:
        ground.paint_sign(painter, below, replace(space, name=_(space.name)), cell.width, size)
        for square in range(count := space.squares + (space.squares == 1)):
            spot = below + Vector2((square - (count - 1) / 2) * 20 * size, 10 + 11 * size)
            if square < space.squares:
                painter.box(around(spot, 16 * size, 16 * size), "#e2dbcb", 3, "#1d1726a0", 1.3)
            else:
                painter.icon("home", spot, 22 * size, INK)


def paint_whole(painter: Painter, at: Vector2, cell: Cell, space: Piece) -> None:
    for paint in paint_block, paint_landmark, paint_labels:
        paint(painter, at, cell, space)


def spoken_name(space: Piece) -> str:
    if isinstance(space, Location):
        return f"{_(space.name)}, {DISTRICTS[space.district].name} {space.number}"
    return f"{_('Truck')}, {pair_name(space.between)}" if space else _("The heroes' tower")


def pair_name(districts: Collection[District]) -> str:
    return "–".join(DISTRICTS[each].name for each in districts)

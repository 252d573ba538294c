"""The map, the mats and the pieces on paper. A unit here is half a millimetre."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.fonts import heading, plain
from game.art.painter import Sheet, around
from game.art.palette import INK, PAPER, WHITE, darker, lighter
from game.art.portraits import Character, portrait
from game.games.bad_guys.art import blocks, faces, pieces
from game.games.bad_guys.art.legend import DISTRICTS, ORDERS, SLATE, SUPPLIES, Look
from game.games.bad_guys.rules.hexes import TILES, Area, Hex
from game.games.bad_guys.rules.pack import Cape, Pack, Villain
from game.games.bad_guys.rules.table import UNITS

_PAGE = 520, 380
"""It fits inside the margins of both A4 and Letter."""
_TILE = 21
_TILE_SHEETS = 2
_TOKENS_OF_A_SUPPLY, _CUBES = 5, 30


def boards(pack: Pack, dots_a_millimetre: float) -> Iterator[pygame.Surface]:
    def page() -> Sheet:
        return Sheet(*_PAGE, dots_a_millimetre / 2)

    for city in map(pack.on_map, range(len(pack.map_names))):
        for half in 0, 1:
            yield _half_of_the_map(Sheet(*_PAGE[::-1], dots_a_millimetre / 2), city, half)
    for villain, area in zip(pack.villains, pack.skills_areas, strict=True):
        yield _mat(page(), pack, villain, area)
    for _ in range(_TILE_SHEETS):
        yield _tiles(page())
    for start in range(0, len(pack.villains), 2):
        yield _tokens(page(), pack, pack.villains[start : start + 2], with_heroes=not start)


def _centres(hexes: list[Hex], radius: float, middle: Point) -> list[Vector2]:
    centres = [Vector2(pieces.ROOT_3 * (q + r / 2), 1.5 * r) * radius for q, r in hexes]
    spread = around(centres[0], 1, 1).unionall([around(each, 1, 1) for each in centres])
    return [each - spread.center + middle for each in centres]


def _half_of_the_map(sheet: Sheet, pack: Pack, half: int) -> pygame.Surface:
    """The two halves are joined along their inner edges."""
    hexes = [*(space.hex for space in pack.spaces), (0, 0)]
    reach = [max(abs(each[axis]) for each in _centres(hexes, 1, (0, 0))) + 1 for axis in (0, 1)]
    radius = int(min(sheet.rect.w / reach[0], sheet.rect.h / 2 / reach[1]))
    *centres, tower = _centres(hexes, radius, (sheet.rect.w * (1 - half), sheet.rect.centery))
    sheet.box(sheet.rect, "#dfe4ee")
    sheet.picture("bad-guys/tower", tower, radius * 1.6)
    for space, at in sorted(enumerate(centres), key=lambda each: each[1].y):
        place = pack.places[space] if pack.is_location(space) else None
        look = DISTRICTS[place.district] if place else Look("", SLATE, "truck")
        sheet.image(
            blocks.block(blocks.Cell(radius * pieces.ROOT_3, radius * 1.5), sheet.scale, look.tint), at
        )
        sheet.picture(
            blocks.landmark_of(place) if place else "bad-guys/truck", at - (0, radius * 0.36), radius * 0.8
        )
        name, width = faces.space_name(pack, space), radius * 1.55
        fine = Sheet(width * 2, 40, sheet.scale / 2)  # paper can take smaller type than a screen
        fine.box(fine.rect.inflate(0, -14), look.tint, 8)
        fine.icon(look.symbol, (12, 20), 16, WHITE)
        name = f"{place.number} {name}" if place else name
        fine.text(name, (width + 9, 20), heading(20), width=width * 2 - 26)
        sheet.image(fine.surface, at + Vector2(0, radius * 0.2))
        for square in range(squares := place.squares if place else 0):
            where = at + Vector2((square - (squares - 1) / 2) * 0.3, 0.54) * radius
            sheet.box(around(where, radius * 0.27, radius * 0.27), WHITE, 2, INK, 0.8)
    return sheet.surface


def _mat(sheet: Sheet, pack: Pack, villain: Villain, skills: Area) -> pygame.Surface:
    sheet.box(sheet.rect, lighter(villain.tint, 0.8), 14, darker(villain.tint, 0.3), 3)
    sheet.image(portrait(Character.of("bad-guys", villain), 60, sheet.scale), (42, 42))
    sheet.text(villain.name, (80, 42), heading(22, INK), "midleft", 170)
    for unit in UNITS:
        sheet.disc((292 + 62 * unit, 34), 19, WHITE, INK)
        sheet.text(faces.unit_name(unit), (292 + 62 * unit, 64), plain(13, INK), width=60)
    for title, area, x in ("Planning", pack.planning, 135), ("Skills", skills, 385):
        sheet.text(title, (x, 90), heading(16, INK))
        for index, at in enumerate(_centres([*area.spaces, *area.slots], _TILE + 1, (x, 178))):
            is_space = index < len(area.spaces)
            pieces.paint_hexagon(
                sheet, at, _TILE, "#c9c4d4" if is_space else WHITE, INK, 3 if is_space else 0.8
            )
    for row, look in enumerate(SUPPLIES.values()):
        y = 284 + 34 * row
        pieces.paint_chip(sheet, (28, y), 12, look)
        sheet.text(look.name, (46, y), heading(14, INK), "midleft")
        for box, label in enumerate(("spent", "", "", "active")):
            rect = FRect(130 + 94 * box, y - 15, 90, 30)
            sheet.box(rect, WHITE, 6, look.tint, 2.5 if label == "active" else 1)
            sheet.text(label, rect.center, plain(13, look.tint))
    return sheet.surface


def _tiles(sheet: Sheet) -> pygame.Surface:
    for row in range(len(TILES) + 2):
        for column in range(12):
            pieces.paint_tile(sheet, (29 + 42 * column, 26 + 47 * row), (row + column) % len(TILES), _TILE)
    return sheet.surface


def _tokens(sheet: Sheet, pack: Pack, villains: tuple[Villain, ...], with_heroes: bool) -> pygame.Surface:
    """Each player's units, orders, supply and cubes. Goons and points are left to dice or a pencil."""

    def unit(villain: Villain, number: int, at: Point) -> None:
        face = Character("", "", f"bad-guys/{'goon' if number else villain.picture}", villain.tint)
        sheet.image(portrait(face, 32, sheet.scale), at)
        if number:
            sheet.disc((at[0] + 9, at[1] + 9), 7, PAPER, INK)
            sheet.text(pieces.gang_letter(number), (at[0] + 9, at[1] + 9), heading(13, INK))

    def chip(look: Look, radius: float, at: Point) -> None:
        pieces.paint_chip(sheet, at, radius, look)

    tokens: list[Callable[[Point], None]] = []
    for villain in villains:
        tokens += [partial(unit, villain, number) for number in UNITS]
        tokens += [partial(chip, look, 16) for look in ORDERS.values() for _ in UNITS]
        tokens += [partial(chip, look, 12) for look in SUPPLIES.values() for _ in range(_TOKENS_OF_A_SUPPLY)]
    for index, paint in enumerate(tokens):
        paint((26 + 36 * (index % 14), 22 + 36 * (index // 14)))
    for index in range(_CUBES * len(villains)):
        pieces.paint_cube(
            sheet, (26 + 23 * (index % 20), 212 + 22 * (index // 20)), villains[index // _CUBES], 0.8
        )
    for index in range(5 * len(pack.heroes) * with_heroes):  # each hero's figure, and a token for each player
        pieces.paint_hero(
            sheet, (26 + 36 * (index % 14), 294 + 36 * (index // 14)), pack, Cape(index // 5), 0.66
        )
    return sheet.surface

"""The map, the mats and the pieces on paper. A unit here is half a millimetre."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import product

import pygame
from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.fonts import heading, plain
from game.art.painter import Sheet, around
from game.art.palette import GOLD, INK, WHITE, darker, lighter
from game.art.portraits import Character, portrait
from game.art.printed import Board
from game.content.words import later
from game.games.bad_guys.art import blocks, faces, pieces
from game.games.bad_guys.art.cut_outs import HEX, PAGE, CutOut, cut_outs, laid_out
from game.games.bad_guys.art.legend import DISTRICTS, SLATE, SUPPLIES, Look
from game.games.bad_guys.rules.hexes import Area, Hex
from game.games.bad_guys.rules.pack import SCHEME_SPACES, SKILL_SPACES, Pack, Villain
from game.games.bad_guys.rules.table import UNITS

_BETWEEN_HEXES = 1
_LEAST_RADIUS = 53
_GROUND = "#dfe4ee"


@dataclass(frozen=True)
class Mat:
    character: Character
    """With its power as it is printed, and no bio."""
    planning: tuple[str, ...]
    skills: tuple[str, ...]
    ready_made: tuple[str, ...]

    @classmethod
    def of(cls, pack: Pack, villain: Villain) -> "Mat":
        power = f"Advanced game: {villain.text}" if villain.advanced and villain.text else villain.text
        character = replace(Character.of("bad-guys", villain), bio="", power=power)
        return cls(character, pack.planning_area, villain.skills_area, villain.ready_made)

    def places(self) -> Iterator[tuple[Vector2, bool]]:
        """Each hex, and whether it is a space for a scheme or a skill rather than a slot for a tile."""
        for area, x in (
            (Area.drawn_as(self.planning, SCHEME_SPACES), 135),
            (Area.drawn_as(self.skills, SKILL_SPACES), 385),
        ):
            centres = _centres([*area.spaces, *area.slots], HEX + _BETWEEN_HEXES, (x, 182))
            yield from ((at, index < len(area.spaces)) for index, at in enumerate(centres))


def boards(pack: Pack, leaving_out: Pack | None) -> list[Board]:
    things, mats = cut_outs(pack), [Mat.of(pack, each) for each in pack.villains]
    cities = [*map(PaperMap, ["The City", *(each.name for each in pack.maps)], pack.cities)]
    if old := leaving_out:
        things -= cut_outs(old)
        cities = [
            city for city in cities if all({*city.pack.spaces} != {*each.spaces} for each in old.cities)
        ]
        mats = [mat for mat in mats if all(mat != Mat.of(old, each) for each in old.villains)]
    track = [] if old else [Board(later("Track"), "Points and timer", _track)]
    return [
        *(part for city in cities for part in city.parts()),
        *(Board(later("Mat"), mat.character.name, partial(_mat, mat)) for mat in mats),
        *track,
        *(
            Board(
                later("Pieces"),
                f"Pieces {number}",
                partial(_pieces, page),
                "Glue it to card, and cut them out",
            )
            for number, page in enumerate(laid_out(things.elements()), 1)
        ),
    ]


def _pieces(page: list[tuple[CutOut, FRect]], dots: float) -> pygame.Surface:
    sheet = Sheet(*PAGE, dots / 2)
    for thing, rect in page:
        thing.paint(sheet, Vector2(rect.center))
    return sheet.surface


def _track(dots: float) -> pygame.Surface:
    """BG07. Points go up it, and the timer comes down."""
    sheet = Sheet(*PAGE, dots / 2)
    sheet.box(sheet.rect, _GROUND, 14, SLATE, 3)
    sheet.text("Points and timer", (14, 22), heading(22, INK), "midleft")
    sheet.text("Past 100 points, go round again.", (PAGE[0] - 14, 23), plain(13, INK), "midright")
    for number in range(1, 101):
        row, column = divmod(number - 1, 10)
        rect = FRect(11 + 50 * column, 41 + 33 * row, 48, 31)
        sheet.box(rect, WHITE if number % 25 else lighter(GOLD, 0.4), 5, SLATE, 0.8)
        sheet.text(str(number), rect.center, heading(16, SLATE))
    return sheet.surface


def _centres(hexes: list[Hex], radius: float, middle: Point) -> list[Vector2]:
    centres = [Vector2(pieces.ROOT_3 * (q + r / 2), 1.5 * r) * radius for q, r in hexes]
    spread = around(centres[0], 1, 1).unionall([around(each, 1, 1) for each in centres])
    return [each - spread.center + middle for each in centres]


@dataclass(frozen=True)
class PaperMap:
    """On two pages, or on as many more as leave its squares room for cubes."""

    name: str
    pack: Pack

    @cached_property
    def _reach(self) -> Vector2:
        """From its middle to its edges, in radii."""
        return Vector2([max(abs(at[axis]) for at in _centres(self._hexes, 1, (0, 0))) + 1 for axis in (0, 1)])

    @property
    def _hexes(self) -> list[Hex]:
        return [*(space.hex for space in self.pack.spaces), (0, 0)]

    @property
    def radius(self) -> int:
        return max(_LEAST_RADIUS, int(min(PAGE[1] / self._reach.x, PAGE[0] / 2 / self._reach.y)))

    def parts(self) -> Iterator[Board]:
        width, height = PAGE[::-1]
        across = max(2, math.ceil(2 * self._reach.x * self.radius / width))
        down = math.ceil(2 * self._reach.y * self.radius / height)
        for number, (row, column) in enumerate(product(range(down), range(across)), 1):
            middle = (across / 2 - column) * width, (down / 2 - row) * height
            draw = partial(_part_of_a_map, self.pack, _centres(self._hexes, self.radius, middle), self.radius)
            note = f"Trim the parts, and join them from left to right, {across} to a row"
            yield Board(later("Map"), f"{self.name}, {number} of {across * down}", draw, note)


def _part_of_a_map(pack: Pack, places: list[Vector2], radius: int, dots: float) -> pygame.Surface:
    sheet, (*centres, tower) = Sheet(*PAGE[::-1], dots / 2), places
    sheet.box(sheet.rect, _GROUND)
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
    for truck, at in zip(pack.trucks, centres[len(pack.places) :], strict=True):  # BG22
        for side, district in zip((-1, 1), truck.between, strict=True):
            pieces.paint_chip(
                sheet, at + Vector2(0.17 * side, 0.56) * radius, radius * 0.15, DISTRICTS[district]
            )
    return sheet.surface


def _mat(mat: Mat, dots: float) -> pygame.Surface:
    sheet, villain = Sheet(*PAGE, dots / 2), mat.character
    sheet.box(sheet.rect, lighter(villain.tint, 0.8), 14, darker(villain.tint, 0.3), 3)
    sheet.image(portrait(villain, 60, sheet.scale), (42, 42))
    sheet.text(villain.name, (80, 23 if villain.power else 42), heading(22, INK), "midleft", 180)
    fine = Sheet(180 * 3, 44 * 3, sheet.scale / 3)
    style = fine.fitted(villain.power, plain(27, INK), *fine.rect.size)
    fine.paragraph(villain.power, (0, 0), style, fine.rect.w, "topleft")
    sheet.image(fine.surface, (80, 36), "topleft")
    for unit in UNITS:
        sheet.disc((292 + 62 * unit, 34), 19, WHITE, INK)
        sheet.text(faces.unit_name(unit), (292 + 62 * unit, 64), plain(13, INK), width=60)
    for title, x in ("Planning", 135), ("Skills", 385):
        sheet.text(title, (x, 90), heading(16, INK))
    for at, is_space in mat.places():
        pieces.paint_hexagon(sheet, at, HEX, "#c9c4d4" if is_space else WHITE, INK, 3 if is_space else 0.8)
    for row, look in enumerate(SUPPLIES.values()):
        y = 281 + 31 * row
        pieces.paint_chip(sheet, (28, y), 12, look)
        sheet.text(look.name, (46, y), heading(14, INK), "midleft")
        for box, label in enumerate(("spent", "", "", "active")):
            rect = FRect(130 + 94 * box, y - 14, 90, 28)
            sheet.box(rect, WHITE, 6, look.tint, 2.5 if label == "active" else 1)
            sheet.text(label, rect.center, plain(13, look.tint))
    fine = Sheet(490 * 3, 14 * 3, sheet.scale / 3)
    ready_made = f"Ready-made skills: {', '.join(mat.ready_made)}"
    fine.text(ready_made, fine.rect.center, plain(26, INK), width=fine.rect.w)
    sheet.image(fine.surface, (sheet.rect.centerx, 367))
    return sheet.surface

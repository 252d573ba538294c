"""The pieces that are cut out of paper. A unit here is half a millimetre."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import ClassVar, Protocol

from pygame import FRect, Vector2

from game.art.fonts import heading
from game.art.painter import Sheet
from game.art.palette import INK, PAPER, WHITE, darker
from game.art.portraits import Character, portrait
from game.art.printed import Board
from game.games.bad_guys.art import pieces
from game.games.bad_guys.art.legend import CAPES, ORDERS, RESOURCE_GROUNDS, RESOURCES, SLATE, SUPPLIES, Look
from game.games.bad_guys.rules.hexes import TILES, Colours, Tile
from game.games.bad_guys.rules.pack import Pack
from game.games.bad_guys.rules.table import UNITS

PAGE = 2 * Board.SIZE[1], 2 * Board.SIZE[0]
HEX = 24
"""From the middle to a corner, of every tile, skill and scheme, and of their places on a mat."""
PLAYERS = 4
_TILES_OF_A_KIND, _TOKENS_OF_A_SUPPLY, _CUBES = 32, 5, 30
_FINE = 4
"""Paper can take type this many times smaller than a screen can."""


class CutOut(Protocol):
    size: ClassVar[tuple[int, int]]

    def paint(self, sheet: Sheet, at: Vector2) -> None: ...


@dataclass(frozen=True)
class Marker:
    """A skill or a scheme as it lies on a mat or the map. Its card has the rules."""

    size: ClassVar = 44, 51
    name: str
    picture: str
    colours: Colours
    """A skill's, or one for each edge that a scheme asks for."""

    def paint(self, sheet: Sheet, at: Vector2) -> None:
        ground, fine = RESOURCE_GROUNDS[self.colours[0]], Sheet(44 * _FINE, 51 * _FINE, sheet.scale / _FINE)
        middle = Vector2(fine.rect.center)
        pieces.paint_hexagon(fine, middle, HEX * _FINE, ground, INK, 3)
        fine.picture(f"bad-guys/{self.picture}", middle - (0, 44), 76)
        fine.text(self.name, middle + Vector2(0, 9), heading(24, WHITE), width=152)
        for index, colour in enumerate(self.colours):
            step = min(34, 150 / len(self.colours))
            where = middle + Vector2((index - (len(self.colours) - 1) / 2) * step, 39)
            fine.disc(where, step / 2 - 1, RESOURCES[colour].tint, INK)
            fine.icon(RESOURCES[colour].symbol, where, step * 0.7, INK)
        sheet.image(fine.surface, at)


@dataclass(frozen=True)
class _Tile:
    size: ClassVar = Marker.size
    kind: Tile

    def paint(self, sheet: Sheet, at: Vector2) -> None:
        pieces.paint_tile(sheet, at, self.kind, HEX)


@dataclass(frozen=True)
class _Figure:
    size: ClassVar = 36, 36
    face: Character
    letter: str = ""

    def paint(self, sheet: Sheet, at: Vector2) -> None:
        sheet.image(portrait(self.face, 32, sheet.scale), at)
        if self.letter:
            sheet.disc(at + Vector2(8, 8), 7, PAPER, INK)
            sheet.text(self.letter, at + Vector2(8, 8), heading(13, INK))


@dataclass(frozen=True)
class _Chip:
    size: ClassVar = 28, 28
    look: Look

    def paint(self, sheet: Sheet, at: Vector2) -> None:
        pieces.paint_chip(sheet, at, 12, self.look)


@dataclass(frozen=True)
class _Cube:
    size: ClassVar = 18, 18
    tint: str
    symbol: str

    def paint(self, sheet: Sheet, at: Vector2) -> None:
        sheet.image(pieces.cube(self.tint, self.symbol, sheet.scale * 0.65), at)


def cut_outs(pack: Pack) -> Counter[CutOut]:
    """The largest first. Goons are left to dice."""
    count = Counter[CutOut]()
    for skill in pack.skills:
        count[Marker(skill.name, skill.picture, (skill.colour,))] += PLAYERS  # BG02
    for scheme in pack.schemes:
        count[Marker(scheme.name, scheme.picture, tuple(scheme.asks.elements()))] += scheme.copies
    count.update(dict.fromkeys(map(_Tile, range(len(TILES))), _TILES_OF_A_KIND))
    for villain in pack.villains:
        count[_Figure(Character("", "", f"bad-guys/{villain.picture}", villain.tint))] += 1
        goon = Character("", "", "bad-guys/goon", villain.tint)
        count.update(_Figure(goon, pieces.gang_letter(gang)) for gang in UNITS[1:])
    for cape, hero in zip(pack.capes, pack.heroes, strict=True):
        count[_Figure(Character("", "", f"bad-guys/{hero.picture}", CAPES[cape].tint))] += 1 + PLAYERS  # BG30
    count.update(dict.fromkeys(map(_Chip, ORDERS.values()), PLAYERS * len(UNITS)))
    count.update(dict.fromkeys(map(_Chip, SUPPLIES.values()), PLAYERS * _TOKENS_OF_A_SUPPLY))
    count.update(_Chip(Look("", darker(each.tint, 0.3), "home")) for each in pack.villains)  # BG03
    count[_Chip(Look("", SLATE, "timer-sand"))] += 1
    count.update({_Cube(each.tint, each.symbol): _CUBES for each in pack.villains})
    return count


def laid_out(things: Iterable[CutOut]) -> Iterator[list[tuple[CutOut, FRect]]]:
    """In rows, on as many pages as they take."""
    page: list[tuple[CutOut, FRect]] = []
    rect = FRect()
    for thing in things:
        if not page or rect.size != thing.size or rect.right + rect.w > PAGE[0]:
            rect = FRect((0, rect.bottom), thing.size)
        else:
            rect = rect.move(rect.w, 0)
        if rect.bottom > PAGE[1]:
            yield page
            page, rect = [], rect.move_to(y=0)
        page.append((thing, rect))
    if page:
        yield page

"""Hex grids, the two-coloured tiles, and the areas of a mat that they are fixed in."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from itertools import combinations

Hex = tuple[int, int]
"""Axial coordinates, with pointy tops."""

DIRECTIONS: tuple[Hex, ...] = (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)
"""Clockwise from the east."""


class Resource(IntEnum):
    CASH = 0
    TECH = 1
    CHEMICALS = 2
    SECRETS = 3


Colours = tuple[Resource, ...]
"""Those that a scheme or a skill takes; none for an empty space."""

Tile = int
"""An index into `TILES`."""

TILES = tuple(combinations(Resource, 2))
SPINS = range(len(DIRECTIONS))


def around(centre: Hex) -> list[Hex]:
    return [(centre[0] + q, centre[1] + r) for q, r in DIRECTIONS]


def edge_colour(tile: Tile, spin: int, direction: int) -> Resource:
    """A tile's first colour takes three edges, clockwise from the direction `spin`."""
    return TILES[tile][(direction - spin) % 6 >= 3]


@dataclass(frozen=True, slots=True)
class Fixed:
    """A tile in a slot."""

    tile: Tile
    spin: int


@dataclass(frozen=True, eq=False)
class Area:
    """Part of a mat: spaces for schemes or skills, and slots for the tiles that serve them."""

    spaces: tuple[Hex, ...]
    slots: tuple[Hex, ...]
    facing: tuple[tuple[tuple[int, int], ...], ...]
    """For each slot, the spaces beside it, as (space, direction)."""

    @classmethod
    def drawn_as(cls, rows: tuple[str, ...], spaces_wanted: int) -> "Area":
        cells = {
            (column - row // 2, row): mark.lower()
            for row, line in enumerate(rows)
            for column, mark in enumerate(line.split())
        }
        if not set(cells.values()) <= {"s", "o", "-"}:
            raise ValueError("a drawing of hexes is made of S, o and -, with spaces between")
        if len(rows) > 4 or any(len(line.split()) > 5 for line in rows):
            raise ValueError("a drawing of hexes has at most four rows of five")
        spaces, slots = (tuple(at for at, mark in cells.items() if mark == wanted) for wanted in "so")
        if len(spaces) != spaces_wanted:
            raise ValueError(f"this drawing of hexes needs {spaces_wanted} spaces marked S")
        facing = tuple(
            tuple((spaces.index(at), direction) for direction, at in enumerate(around(slot)) if at in spaces)
            for slot in slots
        )
        if not all(facing):
            raise ValueError("every slot marked o must touch a space marked S")
        return cls(spaces, slots, facing)

    def served(self, slot: int, fixed: Fixed, colours: tuple[Colours, ...]) -> list[int]:
        """BG37: the spaces that this tile faces with an edge of their own colour."""
        return [
            space
            for space, direction in self.facing[slot]
            if edge_colour(fixed.tile, fixed.spin, direction) in colours[space]
        ]

    def edges(self, tiles: tuple[Fixed | None, ...]) -> list[Counter[Resource]]:
        """For each space, the colours of the edges that face it."""
        counts = [Counter[Resource]() for _ in self.spaces]
        for fixed, facing in zip(tiles, self.facing, strict=True):
            if fixed:
                for space, direction in facing:
                    counts[space][edge_colour(fixed.tile, fixed.spin, direction)] += 1
        return counts

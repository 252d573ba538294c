"""Where a hex would fit well, for those that are not placed by hand."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import TypeVar

from game.games.bad_guys.rules.hexes import Hex, around
from game.games.bad_guys.rules.map_faults import Spaces, locations_beside
from game.games.bad_guys.rules.pack import FARTHEST, TOWER, District, Location, Truck

S = TypeVar("S", bound=Location | Truck)

_QUARTERS = dict(zip(District, ((-1.7, -1), (1.7, -1), (1.7, 1), (-1.7, 1)), strict=True))
"""The middle of each district on the standard map, in columns and rows."""


def is_in_bounds(at: Hex) -> bool:
    return max(map(abs, at)) <= FARTHEST


def shore(spaces: Spaces) -> list[Hex]:
    """The free hexes that a unit could walk to. On an empty map, those round the tower."""
    land = [each.hex for each in spaces]
    ring = dict.fromkeys(each for at in land or [TOWER] for each in around(at))
    return [each for each in ring if each not in (*land, TOWER) and is_in_bounds(each)]


def put_at(space: S, at: Hex, others: Spaces) -> S:
    """A truck that has left its districts takes the two that it touches most."""
    space = replace(space, q=at[0], r=at[1])
    beside = Counter(each.district for each in locations_beside(at, others))
    if isinstance(space, Truck) and len(beside) > 1 and not beside.keys() >= {*space.between}:
        return replace(space, between=tuple(sorted(district for district, _count in beside.most_common(2))))
    return space


def best_for(space: Location | Truck, others: Spaces, chance: Random) -> Hex:
    """Districts hold together, and trucks lie between two, apart from each other."""

    def worth(at: Hex) -> float:
        beside, x = [each.district for each in locations_beside(at, others)], at[0] + at[1] / 2
        if isinstance(space, Truck):
            trucks = [each for each in others if isinstance(each, Truck)]
            is_new = not any({*each.between} <= {*beside} for each in trucks)
            return 4 * (len({*beside}) > 1) + 2 * is_new - max(0, abs(at[1]) - 2) + chance.random()
        middle = _QUARTERS[space.district]
        away = abs(x - middle[0]) * 0.6 + abs(at[1] - middle[1]) + 3 * max(0, abs(at[1]) - 2)
        return 4 * (space.district in beside) - away + 2.5 * chance.random()

    return max(shore(others), key=worth)


def scattered(pieces: Iterable[Location | Truck], others: Spaces, chance: Random) -> list[Location | Truck]:
    """Those pieces, each in its place."""
    spaces = [*others]
    for piece in sorted(pieces, key=_turn):
        spaces.append(put_at(piece, best_for(piece, spaces, chance), spaces))
    return spaces[len(others) :]


def _turn(piece: Location | Truck) -> tuple[int, int]:
    """A district at a time, from its richest location out to its hideouts. Trucks come last."""
    return (piece.district, -piece.squares) if isinstance(piece, Location) else (len(District), 0)

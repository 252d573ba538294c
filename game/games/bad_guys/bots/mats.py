"""Where on its mat a tile does the most good, and which scheme to keep."""

from collections.abc import Iterator
from functools import lru_cache

from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.skills import level_worth
from game.games.bad_guys.rules.hexes import SPINS, TILES, Area, Colours, Fixed, Tile
from game.games.bad_guys.rules.moves import FixTile

# These three are in tiles, and so is a plain edge for a scheme: 1.
FINISHING = 0.5
"""Too little to make up for an edge that the other scheme loses, so the two tend to finish together."""
NEARLY_DONE = 0.2
"""Divided by the edges still wanted. It makes tiles gather at one scheme."""
BLOCKING = 0.05
"""For each space that a slot faces but the tile doesn't serve."""
KEPT_FOR_LATER = 0.4
"""In tiles. A skill's level must bring more than this, since the next scheme may want the tile."""

EDGE_TO_FIND = 1.0
TILE_AT_HAND = 0.3
SECOND_COLOUR = 0.4
"""With schemes of two colours, five tiles in six are of use; with one colour, three."""


def best_fix(evaluation: Evaluation, tile: Tile) -> tuple[float, FixTile] | None:
    """With its worth. None if the tile is spare for now."""
    return max((*_for_schemes(evaluation, tile), *for_skills(evaluation, tile)), key=_worth, default=None)


def scheme_appeal(evaluation: Evaluation, index: int) -> float:
    """The best is taken to be the one that is soonest done."""
    table, scheme = evaluation.table, evaluation.pack.schemes[index]
    at_hand = sum(scheme.colour in TILES[tile] for tile in table.standby[evaluation.seat])
    is_new_colour = all(scheme.colour not in each for each in table.plan_colours(evaluation.seat))
    return (
        TILE_AT_HAND * min(at_hand, scheme.size) + SECOND_COLOUR * is_new_colour - EDGE_TO_FIND * scheme.size
    )


def _for_schemes(evaluation: Evaluation, tile: Tile) -> Iterator[tuple[float, FixTile]]:
    table, seat, area = evaluation.table, evaluation.seat, evaluation.pack.planning
    colours, fixed = table.plan_colours(seat), table.plan_tiles[seat]
    serving = _serving(area, fixed, colours)
    wanted = [each.total() for each in table.edges_wanted(seat)]
    for slot, spin, served in placings(area, colours, tile):
        if fixed[slot]:
            continue
        edges = sum(1 + NEARLY_DONE / max(1, wanted[space]) for space in served)
        if finished := {space for space in served if wanted[space] == 1}:
            # BG38: a finished scheme takes with it the tiles that it shared.
            lost = sum(len(each - finished) for each in (*serving, served) if each & finished)
            edges += FINISHING * len(finished) - lost
        edges -= BLOCKING * (len(area.facing[slot]) - len(served))
        yield evaluation.tile * max(edges, BLOCKING), FixTile(tile, False, slot, spin)


def for_skills(evaluation: Evaluation, tile: Tile) -> Iterator[tuple[float, FixTile]]:
    table, seat = evaluation.table, evaluation.seat
    area, least = table.skills_area(seat), KEPT_FOR_LATER * evaluation.tile
    gains = [
        0.0 if skill is None else level_worth(evaluation, skill, level + 1)
        for skill, level in zip(table.skills[seat], table.skill_levels(seat), strict=True)
    ]
    for slot, spin, served in placings(area, table.skill_colours(seat), tile):
        if not table.skill_tiles[seat][slot] and (gain := sum(gains[space] for space in served)) > least:
            yield gain - BLOCKING * (len(area.facing[slot]) - len(served)), FixTile(tile, True, slot, spin)


@lru_cache(4096)
def placings(
    area: Area, colours: tuple[Colours, ...], tile: Tile
) -> tuple[tuple[int, int, frozenset[int]], ...]:
    """(slot, spin, spaces served), without the spins that come to the same."""
    spins = {
        (slot, frozenset(area.served(slot, Fixed(tile, spin), colours))): spin
        for slot in range(len(area.slots))
        for spin in SPINS
    }
    return tuple((slot, spin, served) for (slot, served), spin in spins.items() if served)


@lru_cache(64)
def _serving(
    area: Area, tiles: tuple[Fixed | None, ...], colours: tuple[Colours, ...]
) -> tuple[frozenset[int], ...]:
    """The spaces that each fixed tile serves."""
    return tuple(frozenset(area.served(slot, fixed, colours)) for slot, fixed in enumerate(tiles) if fixed)


def _worth(option: tuple[float, FixTile]) -> float:
    return option[0]

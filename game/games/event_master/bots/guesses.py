"""Which Objective a rival may hold, going by what they have built and have been seen to take."""

from functools import lru_cache
from math import perm, prod
from typing import NamedTuple

from game.games.event_master.rules.tally import Counts, Tally

STRAY_PIECE = 0.15
"""The weight of a piece that an Objective has no use for: a bluff, or one that a rival put there."""
LONG_SHOT = 0.03
"""Of the likeliest Objective's chance. Less is left out."""

Guess = tuple[tuple[Counts, float], ...]
"""What each possible Objective needs, with its chance."""


class Gap(NamedTuple):
    """How far an Event is from an Objective."""

    short: Counts
    missing: int
    """Pieces to add, once the wild ones have filled what they can."""
    surplus: int
    over: Counts


@lru_cache(1 << 14)
def gap_between(tally: Tally, needs: Counts) -> Gap:
    """A type is short, or over, if it is so by any best reading of the pieces that have several."""
    columns = [*zip(needs, zip(*tally.readings(needs), strict=True), strict=True)]
    short = tuple([max(0, needed - min(has)) for needed, has in columns])
    over = tuple([max(0, max(has) - needed) for needed, has in columns])
    wanted = tally.wanted_by(needs)
    return Gap(short, sum(needs) - wanted, tally.size - wanted, over)


@lru_cache(1 << 12)
def guess(tally: Tally, taken: Tally, candidates: tuple[Counts, ...]) -> Guess:
    weights = []
    for needs in candidates:
        short, missing, surplus, _ = gap_between(tally, needs)
        is_open = missing or surplus  # a match would have ended the game
        ways = _ways(tally.settled(needs).built, needs) * _ways(taken.settled(short).built, short)
        weights.append(ways if is_open else 1e-9)
    likely = [pair for pair in zip(candidates, weights, strict=True) if pair[1] >= LONG_SHOT * max(weights)]
    total = sum(weight for _, weight in likely)
    return tuple((needs, weight / total) for needs, weight in likely)


def _ways(picked: Counts, wanted: Counts) -> float:
    """In how many ways these pieces could have been picked off that list."""
    pairs = zip(picked, wanted, strict=True)
    return prod(perm(room, min(count, room)) * STRAY_PIECE ** max(0, count - room) for count, room in pairs)

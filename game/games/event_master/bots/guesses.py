"""Which Objective a rival may hold, going by what they have built and have been seen to take."""

from functools import lru_cache
from math import perm, prod
from typing import NamedTuple

STRAY_PIECE = 0.15
"""The weight of a piece that an Objective has no use for: a bluff, or one that a rival put there."""
LONG_SHOT = 0.03
"""Of the likeliest Objective's chance. Less is left out."""

Counts = tuple[int, ...]
"""A number for each type of equipment."""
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
def gap_between(built: Counts, wild: int, needs: Counts) -> Gap:
    short = tuple(max(0, needed - has) for has, needed in zip(built, needs, strict=True))
    missing = max(0, sum(short) - wild)
    over = tuple(max(0, has - needed) for has, needed in zip(built, needs, strict=True))
    return Gap(short, missing, sum(built) + wild + missing - sum(needs), over)


@lru_cache(1 << 12)
def guess(built: Counts, wild: int, taken: Counts, candidates: tuple[Counts, ...]) -> Guess:
    weights = []
    for needs in candidates:
        short, missing, surplus, _ = gap_between(built, wild, needs)
        is_open = missing or surplus  # a match would have ended the game
        weights.append(_ways(built, needs) * _ways(taken, short) if is_open else 1e-9)
    likely = [pair for pair in zip(candidates, weights, strict=True) if pair[1] >= LONG_SHOT * max(weights)]
    total = sum(weight for _, weight in likely)
    return tuple((needs, weight / total) for needs, weight in likely)


def _ways(picked: Counts, wanted: Counts) -> float:
    """In how many ways these pieces could have been picked off that list."""
    pairs = zip(picked, wanted, strict=True)
    return prod(perm(room, min(count, room)) * STRAY_PIECE ** max(0, count - room) for count, room in pairs)

"""How far an Event is from an Objective."""

from functools import lru_cache
from typing import NamedTuple

from game.games.event_master.rules.view import Tally

Counts = tuple[int, ...]
"""A number for each `Kind`."""


class Gap(NamedTuple):
    short: Counts
    over: Counts
    missing: int
    """Pieces to add, once the wild ones have filled what they can."""
    surplus: int
    """Pieces to get rid of."""

    @property
    def steps(self) -> int:
        """Builds and removals to go. Zero is a match (EM17)."""
        return self.missing + self.surplus


@lru_cache(maxsize=1 << 15)
def gap_between(tally: Tally, needs: Counts) -> Gap:
    pairs = list(zip(tally.built, needs, strict=True))
    short = tuple(max(0, needed - built) for built, needed in pairs)
    over = tuple(max(0, built - needed) for built, needed in pairs)
    unfilled = sum(short) - tally.wild
    return Gap(short, over, missing=max(0, unfilled), surplus=sum(over) + max(0, -unfilled))

"""Which Objective a rival may hold, going by what they have built and have been seen to take."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import perm, prod
from typing import NamedTuple

from game.games.event_master.rules.tally import Counts, Tally

STRAY_PIECE = 0.15
"""The weight of a piece that an Objective has no use for: a bluff, or one that a rival put there."""
LONG_SHOT = 0.03
"""Of the likeliest Objective's chance. Less is left out."""


@dataclass(frozen=True, eq=False, slots=True)
class Guess:
    """It is part of many keys, so equal ones are shared, and go by their identity."""

    needs: tuple[Counts, ...]
    """Of each possible Objective."""
    chances: tuple[float, ...]

    def __iter__(self) -> Iterator[tuple[Counts, float]]:
        return zip(self.needs, self.chances, strict=True)


_shared_guess = lru_cache(1 << 14)(Guess)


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


@lru_cache(1 << 14)
def guess(tally: Tally, taken: Tally, candidates: tuple[Counts, ...]) -> Guess:
    weights = [_weight(tally, taken, needs) for needs in candidates]
    least = LONG_SHOT * max(weights)
    needs, likely = zip(
        *[pair for pair in zip(candidates, weights, strict=True) if pair[1] >= least], strict=True
    )
    total = sum(likely)
    return _shared_guess(needs, tuple([weight / total for weight in likely]))


@lru_cache(1 << 14)
def risk_of(guess: Guess, tally: Tally) -> float:
    """The chance that an Event like this has won."""
    size = tally.size
    return sum([chance for needs, chance in guess if size == sum(needs) and tally.matches(needs)])


@lru_cache(1 << 14)
def _weight(tally: Tally, taken: Tally, needs: Counts) -> float:
    short, missing, surplus, _ = gap_between(tally, needs)
    if not (missing or surplus):  # a match would have ended the game
        return 1e-9
    return _ways(tally.settled(needs).built, needs) * _ways(taken.settled(short).built, short)


@lru_cache(1 << 14)
def _ways(picked: Counts, wanted: Counts) -> float:
    """In how many ways these pieces could have been picked off that list."""
    pairs = zip(picked, wanted, strict=True)
    return prod(perm(room, min(count, room)) * STRAY_PIECE ** max(0, count - room) for count, room in pairs)

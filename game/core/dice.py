"""Chance as one integer, so that it copies and saves cheaply and is the same on every Python."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

_WORD = (1 << 64) - 1


@dataclass(slots=True)
class Dice:
    """The SplitMix64 generator. Any integer is a good seed."""

    luck: int

    def below(self, bound: int) -> int:
        """A number from 0 up to, but not including, `bound`."""
        self.luck = mixed = (self.luck + 0x9E3779B97F4A7C15) & _WORD
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _WORD
        return ((mixed ^ (mixed >> 31)) * bound) >> 64

    def pick(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def shuffle(self, things: list[T]) -> None:
        for last in range(len(things) - 1, 0, -1):
            other = self.below(last + 1)
            things[last], things[other] = things[other], things[last]


def seed_from(*numbers: int) -> int:
    """One seed for a combination, such as a game's seed and a move's number."""
    seed = 0
    for number in numbers:
        seed = Dice(seed + number).below(1 << 63)
    return seed

"""Chances of winning, from features that a person could read off the table.

A seat's strength is a weighted sum of its features, and its share of the win goes by `exp(strength)`.
The weights are fitted to games between bots by benchmarks/fit_chances.py.
"""

import math
from collections.abc import Mapping, Sequence

Features = dict[str, float]
"""A feature that is left out is zero."""

STRONGEST = 30.0
"""Far beyond any game of ours. It keeps `exp` finite in a pack with huge hands."""


def odds_of(features: Features, weights: Mapping[str, float]) -> float:
    strength = sum([weights.get(name, 0.0) * amount for name, amount in features.items()])
    return math.exp(max(-STRONGEST, min(STRONGEST, strength)))


def shares(odds: Sequence[float]) -> tuple[float, ...]:
    total = sum(odds)
    return tuple(each / total for each in odds)


def outcome(players: int, winners: Sequence[int]) -> tuple[float, ...]:
    """The chances in a game that is over."""
    return shares([float(seat in winners or not winners) for seat in range(players)])

"""Chances of winning, from features that a person could read off the table."""

from collections.abc import Mapping, Sequence

Features = dict[str, float]


def weighed(features: Features, weights: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0.0) * amount for name, amount in features.items()])


def shares(odds: Sequence[float]) -> tuple[float, ...]:
    total = sum(odds)
    return tuple(each / total for each in odds)


def outcome(players: int, winners: Sequence[int]) -> tuple[float, ...]:
    """The chances in a game that is over."""
    return shares([float(seat in winners or not winners) for seat in range(players)])

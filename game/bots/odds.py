"""Chances of winning, from features that a person could read off the table.

A seat's strength is a weighted sum of its features, and its share of the win goes by `exp(strength)`.
The weights are fitted to games between bots by benchmarks/fit_chances.py.
"""

import math
from collections.abc import Mapping, Sequence

from game.bots.search import Candidate
from game.core import Dice, Move

Features = dict[str, float]
"""A feature that is left out is zero."""

STRONGEST = 30.0
"""Far beyond any game of ours. It keeps `exp` finite in a pack with huge hands."""
POINTS_PER_LOG_ODDS = 15.0
"""Makes a Component, or a piece of an Event, about 10 points, as each is in its game's `worth`."""
CLOSE = 2.5
"""Points. Whatever is judged worse than the best by more than this is not tried."""
MOST_CANDIDATES = 4


def weighed(features: Features, weights: Mapping[str, float]) -> float:
    return sum([weights.get(name, 0.0) * amount for name, amount in features.items()])


def odds_of(features: Features, weights: Mapping[str, float]) -> float:
    return math.exp(max(-STRONGEST, min(STRONGEST, weighed(features, weights))))


def shares(odds: Sequence[float]) -> tuple[float, ...]:
    total = sum(odds)
    return tuple(each / total for each in odds)


def outcome(players: int, winners: Sequence[int]) -> tuple[float, ...]:
    """The chances in a game that is over."""
    return shares([float(seat in winners or not winners) for seat in range(players)])


def shortlist(moves: Sequence[Move], points: Sequence[float], chance: float, dice: Dice) -> list[Candidate]:
    """The close calls, with their points turned into chances of winning. Of equals, one stands for all."""
    scored = list(zip(points, moves, strict=True))
    dice.shuffle(scored)
    ranked = sorted({round(each, 3): move for each, move in scored}.items(), reverse=True)[:MOST_CANDIDATES]
    best, per_point = ranked[0][0], chance * (1 - chance) / POINTS_PER_LOG_ODDS
    return [Candidate(move, (each - best) * per_point) for each, move in ranked if each > best - CLOSE]

"""A seat's strength from its features, by a small network. benchmarks/fit_chances.py fits it.

Features whose names begin with `+` come last. They can only add, and the hidden units don't see them, so
a card unlike any that it was fitted on is never judged wildly.
"""

import json
from dataclasses import dataclass
from functools import cache, lru_cache
from operator import mul

from game.bots.odds import Features
from game.content import DATA


@dataclass(frozen=True, eq=False)
class Network:
    features: list[str]
    """Their names, in the order in which a game gives them."""
    direct: list[float]
    """What each feature adds by itself."""
    hidden: list[tuple[list[float], float, float]]
    """Each unit's weights, its bias, and what it adds when it is above zero."""

    def strength(self, features: Features) -> float:
        """A seat's share of the win goes by `exp(strength)`."""
        inputs = tuple(features.values())
        direct: float = sum(map(mul, self.direct, inputs))
        return sum(_hidden_worths(self, inputs[: len(self.hidden[0][0])]), direct) if self.hidden else direct


@lru_cache(1 << 15)
def _hidden_worths(network: Network, inputs: tuple[float, ...]) -> list[float]:
    """The dear part, and many positions differ only in what it doesn't see."""
    return [
        worth * level
        for weights, bias, worth in network.hidden
        if (level := sum(map(mul, weights, inputs), bias)) > 0
    ]


@cache
def fitted_network(game: str) -> Network:
    return Network(**json.loads((DATA / "bots" / f"{game}.json").read_bytes()))

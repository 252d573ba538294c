"""A seat's strength from its features, by a small network. benchmarks/fit_chances.py fits it.

Features whose names begin with `+` come last. They can only add, and the hidden units don't see them, so
a card unlike any that it was fitted on is never judged wildly.
"""

import json
from functools import cache
from operator import mul
from typing import NamedTuple

from game.bots.odds import Features
from game.content import DATA


class Network(NamedTuple):
    features: list[str]
    """Their names, in the order in which a game gives them."""
    direct: list[float]
    """What each feature adds by itself."""
    hidden: list[tuple[list[float], float, float]]
    """Each unit's weights, its bias, and what it adds when it is above zero."""

    def strength(self, features: Features) -> float:
        """A seat's share of the win goes by `exp(strength)`."""
        inputs = [*map(float, features.values())]
        total: float = sum(map(mul, self.direct, inputs))
        for weights, bias, worth in self.hidden:
            if (level := sum(map(mul, weights, inputs), bias)) > 0:
                total += worth * level
        return total


@cache
def fitted_network(game: str) -> Network:
    return Network(**json.loads((DATA / "bots" / f"{game}.json").read_bytes()))

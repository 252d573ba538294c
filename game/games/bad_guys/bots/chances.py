"""Each seat's chance of winning: its lead in points to come, against how much luck is left."""

import math

from game.bots.odds import outcome, shares
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.hard.expected_points import standings
from game.games.bad_guys.rules.state import BadGuys

LUCK_IN_A_ROUND = 7.0
"""Points."""


def chances(state: BadGuys) -> tuple[float, ...]:
    if state.over:
        return outcome(state.players, state.winners)
    if not state.turns:
        return shares([1.0] * state.players)
    worths, luck = standings(state), LUCK_IN_A_ROUND * math.sqrt(Evaluation(state, 0).rounds_left)
    return shares([math.exp((worth - max(worths)) / luck) for worth in worths])

"""What it costs to spend supply. Unused steps are lost, so a token that is soon refilled is nearly free."""

from collections.abc import Sequence
from functools import lru_cache

from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.rules import supply
from game.games.bad_guys.rules.earning import Steps
from game.games.bad_guys.rules.moves import Lift, LiftHighest, LoseToken
from game.games.bad_guys.rules.pack import District
from game.games.bad_guys.rules.supply import ACTIVE, SUPPLIES, Payment, Tracks

ROUNDS_TO_REFILL = 2
"""Spending is cheap while this many rounds' steps would make it good."""
TOKEN = 0.08
MISSING_STEP = 0.2


def price(evaluation: Evaluation, payment: Payment) -> float:
    return _drop(evaluation, supply.paid(evaluation.table.tracks[evaluation.seat], payment)) + TOKEN * sum(
        payment
    )


def price_of_any(evaluation: Evaluation, tokens: int) -> float:
    """Of the cheapest mix. The seat must have that many."""
    ways = supply.ways_to_pay(tokens, supply.active(evaluation.table.tracks[evaluation.seat]))
    return min(price(evaluation, payment) for payment in ways)


def token_to_lose(evaluation: Evaluation, losses: Sequence[LoseToken]) -> LoseToken:
    tracks = evaluation.table.tracks[evaluation.seat]

    def harm(loss: LoseToken) -> float:
        after = tuple(
            supply.after_loss(tracks[kind]) if kind is loss.supply else tracks[kind] for kind in SUPPLIES
        )
        return _drop(evaluation, after)

    return min(losses, key=harm)


def lift(evaluation: Evaluation, steps: Sequence[int]) -> Lift | LiftHighest:
    """Skills and tiles cost some of each supply, so Green steps go first to a track that lags by a token."""
    tracks = evaluation.table.tracks[evaluation.seat]
    missing = {kind: supply.steps_to_fill(tracks[kind]) - steps[kind] for kind in SUPPLIES}
    neediest, second, _ = sorted(SUPPLIES, key=missing.__getitem__, reverse=True)
    if not steps[District.GREEN] or missing[neediest] <= max(0, missing[second] + ACTIVE):
        return LiftHighest()
    return Lift(neediest, max(box for box in range(ACTIVE) if tracks[neediest][box]))


def _drop(evaluation: Evaluation, after: Tracks) -> float:
    before = evaluation.table.tracks[evaluation.seat]
    return MISSING_STEP * (_shortfall(evaluation.income, after) - _shortfall(evaluation.income, before))


@lru_cache(1024)
def _shortfall(income: Steps, tracks: Tracks) -> int:
    *own, green = (ROUNDS_TO_REFILL * steps for steps in income)
    missing = sum(
        max(0, supply.steps_to_fill(track) - steps) for track, steps in zip(tracks, own, strict=True)
    )
    return max(0, missing - green)

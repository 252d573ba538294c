"""Each seat's chance of winning: from a whole state, or from what one seat knows."""

import math

from game.bots.odds import POINTS_PER_LOG_ODDS, odds_of, outcome, shares
from game.games.suet.bots.features import Standing, features, standings
from game.games.suet.bots.holding import Holding
from game.games.suet.bots.judge import Judge
from game.games.suet.bots.sketch import Sketch
from game.games.suet.bots.weights import WEIGHTS
from game.games.suet.rules.state import Suet
from game.games.suet.rules.view import SuetView

TRUST = 0.8
"""The fitted chances' share of a judgement. `worth` has the rest, for what they can't tell apart."""


def chances(state: Suet) -> tuple[float, ...]:
    if state.over:
        return outcome(state.players, state.winners)
    holdings = [Holding(seat, state.labs[seat], tuple(hand), 0) for seat, hand in enumerate(state.hands)]
    seats = zip(holdings, standings(state, holdings, state.market, next_up(state)), strict=True)
    return shares([odds_of(features(state, *seat), WEIGHTS) for seat in seats])


def next_up(table: Suet | SuetView) -> int:
    return table.turn if table.plays else (table.turn + 1) % table.players


class ChanceJudge(Judge):
    """Goes by our chance of winning. On our own turn it asks how we would stand if the turn ended there."""

    def __init__(self, view: SuetView) -> None:
        super().__init__(view)
        self._next_up = (view.turn + 1) % view.players if view.turn == view.seat else next_up(view)
        self._odds: dict[tuple[Holding, Standing], float] = {}
        self._log_odds_coming = self._log_odds(self.coming)

    @property
    def chance(self) -> float:
        """Ours, if what is coming comes."""
        return 1 / (1 + math.exp(-self._log_odds_coming))

    def gain(self, sketch: Sketch) -> float:
        by_worth = super().gain(sketch)
        if sketch.winner is not None or self.coming.winner is not None:
            return by_worth
        by_chance = POINTS_PER_LOG_ODDS * (self._log_odds(sketch) - self._log_odds_coming)
        return TRUST * (by_chance + sketch.mine.edge) + (1 - TRUST) * by_worth

    def _log_odds(self, sketch: Sketch) -> float:
        view, mine = self.view, sketch.mine
        gone = {*sketch.taken, *mine.cards, *mine.lab.cards}  # each Component is the only one of its kind
        market = [card for card in (*view.market, *sketch.sold) if card not in gone]
        odds = []
        for seat in zip(
            sketch.holdings, standings(view, sketch.holdings, market, self._next_up), strict=True
        ):
            if (known := self._odds.get(seat)) is None:
                known = self._odds[seat] = odds_of(features(view, *seat), WEIGHTS)
            odds.append(known)
        ours = odds.pop(sketch.me)
        return math.log(ours / sum(odds))

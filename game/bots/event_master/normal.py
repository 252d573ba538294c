"""The bot that plays the move with the best score."""

from game.bots.bot import Bot
from game.bots.event_master.scoring import scores
from game.core import Move
from game.rules.event_master.view import EventMasterView

A_TIE = 1e-6


class NormalBot(Bot):
    def decide(self, view: EventMasterView) -> Move:
        scored = list(zip(view.moves, scores(view), strict=True))
        best = max(points for _, points in scored)
        # Chance settles ties, or the lowest seat would take every blow meant for equal rivals.
        return self.dice.pick([move for move, points in scored if points > best - A_TIE])

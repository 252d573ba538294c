"""The bot that plays the move with the best score."""

from game.bots.bot import Bot
from game.core import Move
from game.games.suet.bots.scoring import scores
from game.games.suet.rules.view import SuetView


class NormalBot(Bot):
    def decide(self, view: SuetView) -> Move:
        return self.best_of(view.moves, scores(view))

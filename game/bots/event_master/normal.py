"""The bot that plays the move with the best score."""

from game.bots.bot import Bot
from game.bots.event_master.scoring import scores
from game.core import Move
from game.rules.event_master.view import EventMasterView


class NormalBot(Bot):
    def decide(self, view: EventMasterView) -> Move:
        return self.best_of(view.moves, scores(view))

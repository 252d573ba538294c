"""The bot that plays the move with the best score."""

from game.bots.bot import Bot
from game.core import Move
from game.games.event_master.bots.scoring import scores
from game.games.event_master.rules.view import EventMasterView


class NormalBot(Bot):
    def decide(self, view: EventMasterView) -> Move:
        return self.best_of(view.moves, scores(view))

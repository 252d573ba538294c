"""A gentle opponent. It minds its own Event, hinders on a whim, and never asks what a rival is after."""

from game.bots.bot import Bot
from game.core import Move
from game.games.event_master.bots.forecast import forecast
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.bots.worth import wanted_in_hand, worth
from game.games.event_master.rules.moves import DrawBlind, EndTurn, NewHand, Play, Take
from game.games.event_master.rules.opening import ChooseObjective
from game.games.event_master.rules.pieces import AtPiece, AtSeat, Gift, Swap
from game.games.event_master.rules.turn import Refill
from game.games.event_master.rules.view import EventMasterView

HINDER_PERCENT = 35
"""How often it hinders someone, when it could and has nothing left to do for itself."""
WAREHOUSE_PERCENT = 60
"""How often it looks in the Warehouse before it draws."""


class EasyBot(Bot):
    def decide(self, view: EventMasterView) -> Move:
        if isinstance(view.question, ChooseObjective):
            return self.dice.pick(view.moves)
        now = Sketch.of(view)
        return self._refill(view, now) if isinstance(view.question, Refill) else self._manage(view, now)

    def _manage(self, view: EventMasterView, now: Sketch) -> Move:
        outcomes = {move: forecast(now, move) for move in view.moves if move not in (EndTurn(), NewHand())}
        harmless = {move: after for move, after in outcomes.items() if not _undoes_work(now, after)}
        for move, after in harmless.items():
            if after.gap().steps == 0:
                return move
        chores = {move: worth(after) for move, after in harmless.items() if not _meddles(now, move)}
        if chores and max(chores.values()) > worth(now):
            return max(chores, key=chores.__getitem__)
        whims = [move for move in harmless if _meddles(now, move)]
        if whims and self.chance(HINDER_PERCENT):
            return self.dice.pick(whims)
        return NewHand() if NewHand() in view.moves and not wanted_in_hand(now, now.gap()) else EndTurn()

    def _refill(self, view: EventMasterView, now: Sketch) -> Move:
        takes = [move for move in view.moves if isinstance(move, Take)]
        wanted = [take for take in takes if _yet_to_find(forecast(now, take)) < _yet_to_find(now)]
        if wanted and self.chance(WAREHOUSE_PERCENT):
            return self.dice.pick(wanted)
        return DrawBlind() if DrawBlind() in view.moves else self.dice.pick(wanted or takes)


def _meddles(now: Sketch, move: Move) -> bool:
    match move:
        case Play(_, AtSeat(seat) | AtPiece(seat)):
            return seat != now.me
        case Play(_, Swap() | Gift()):
            return True
    return False


def _undoes_work(now: Sketch, after: Sketch) -> bool:
    """A step back, or a wanted card given away."""
    return after.gap().steps > now.gap().steps or _yet_to_find(after) > _yet_to_find(now)


def _yet_to_find(sketch: Sketch) -> int:
    """The missing pieces that aren't in the hand either."""
    gap = sketch.gap()
    return gap.missing - wanted_in_hand(sketch, gap)

"""A gentle opponent. It minds its own Lab, attacks on a whim, and seldom thinks of blocking."""

from game.bots.bot import Bot
from game.bots.suet.forecast import forecast
from game.bots.suet.scoring import FUSS, score
from game.bots.suet.sketch import Sketch
from game.bots.suet.worth import colours_in_hand, lab_worth, worth
from game.core import Move
from game.rules.suet.moves import Buy, Play
from game.rules.suet.pack import Enhancement
from game.rules.suet.pieces import AtAnnouncement, AtComponent, AtSeat
from game.rules.suet.view import SuetView

ATTACK_PERCENT = 35
"""How often it attacks when it could, in its own turn."""
ANSWER_PERCENT = 15
"""How often it wakes up to a card that it would do well to answer."""
PART_IN_HAND = 1.0
"""Less than any build gains, so that building a Component is never taken for losing it."""


class EasyBot(Bot):
    def decide(self, view: SuetView) -> Move:
        now = Sketch.of(view)
        outcomes = {move: forecast(now, move) for move in view.moves}
        if wins := [move for move, after in outcomes.items() if after.winner == now.me]:
            return _best_for_itself(wins, outcomes)
        moves = _least_harmful(forecast(now), outcomes)
        if (whims := self._whims(view, moves)) and self._happens(view):
            return self.dice.pick(whims)
        peaceful = [move for move in moves if not _is_hostile(view, move)]
        return _best_for_itself(peaceful, outcomes) if peaceful else self.dice.pick(moves)

    def _whims(self, view: SuetView, moves: list[Move]) -> list[Move]:
        hostile = [move for move in moves if _is_hostile(view, move)]
        if view.pending:
            return [move for move in hostile if score(view, move) > 0]
        return hostile if view.plays and view.turn == view.seat else []

    def _happens(self, view: SuetView) -> bool:
        return self.dice.below(100) < (ANSWER_PERCENT if view.pending else ATTACK_PERCENT)


def _best_for_itself(moves: list[Move], outcomes: dict[Move, Sketch]) -> Move:
    def own_worth(move: Move) -> float:
        after = outcomes[move]
        return worth(after.view, after.mine._replace(plays=0)) - FUSS * isinstance(move, Play | Buy)

    return max(moves, key=own_worth)


def _least_harmful(coming: Sketch, outcomes: dict[Move, Sketch]) -> list[Move]:
    """The moves that undo none of its work; or, when all of them undo some, those that undo least."""
    done = {move: _work_done(after) for move, after in outcomes.items() if not _is_silly(after, move)}
    enough = min(_work_done(coming), max(done.values()))
    return [move for move, work in done.items() if work >= enough]


def _work_done(sketch: Sketch) -> float:
    view, mine = sketch.view, sketch.mine
    return lab_worth(view, mine) + PART_IN_HAND * len(colours_in_hand(view, mine))


def _is_silly(after: Sketch, move: Move) -> bool:
    """Blocking its own card, or laying an Enhancement over one that is as good."""
    view = after.view
    match move:
        case Play(_, AtAnnouncement(number)):
            return any(each.number == number and each.seat == after.me for each in view.pending)
        case Play(card, AtSeat(after.me)) if isinstance(view.pack.designs[card], Enhancement):
            return lab_worth(view, after.mine) <= lab_worth(view, Sketch.of(view).mine)
    return False


def _is_hostile(view: SuetView, move: Move) -> bool:
    match move:
        case Play(_, AtSeat(seat) | AtComponent(seat)):
            return seat != view.seat
        case Play(_, AtAnnouncement()):
            return True
    return False

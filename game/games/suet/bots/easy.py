"""A gentle opponent. It minds its own Lab, attacks on a whim, and seldom thinks of blocking."""

from game.bots.bot import Bot
from game.core import Move
from game.games.suet.bots.forecast import forecast
from game.games.suet.bots.needs import stock_of
from game.games.suet.bots.scoring import FUSS, goes_in_circles, is_out_of_turn, score
from game.games.suet.bots.sketch import Sketch
from game.games.suet.bots.worth import FILLS_EMPTY_SLOT, lab_worth, worth
from game.games.suet.rules.moves import Buy, Play
from game.games.suet.rules.pack import Enhancement
from game.games.suet.rules.pieces import AtAnnouncement, AtComponent, AtSeat
from game.games.suet.rules.view import SuetView

ATTACK_PERCENT = 35
"""How often it spends its play on an attack, when it has one."""
ANSWER_PERCENT = 15
"""How often it wakes up to a card that it would do well to answer."""
LOVE_OF_ITS_LAB = 1.0
"""Counts the Lab over again, so that it never puts off a build to keep a card that it will hardly use."""

Outcomes = dict[Move, Sketch]


class EasyBot(Bot):
    def decide(self, view: SuetView) -> Move:
        now = Sketch.of(view)
        coming = forecast(now)
        outcomes = {move: forecast(now, move) for move in view.moves}
        wins = [move for move, after in outcomes.items() if after.winner == now.me]
        if wins and coming.winner != now.me:
            return _best_for_itself(wins, outcomes)
        moves = _least_harmful(coming, outcomes)
        if (whim := self._whim(view, moves)) is not None:
            return whim
        quiet = [move for move in moves if not _meddles(view, move)]
        return _best_for_itself(quiet, outcomes) if quiet else self.dice.pick(moves)

    def _whim(self, view: SuetView, moves: list[Move]) -> Move | None:
        whims = []
        if view.pending and self.chance(ANSWER_PERCENT):
            whims = [move for move in moves if _meddles(view, move) and score(view, move) > 0]
        elif view.plays and not is_out_of_turn(view) and self.chance(ATTACK_PERCENT):
            whims = [move for move in moves if _meddles(view, move)]
        return self.dice.pick(whims) if whims else None


def _meddles(view: SuetView, move: Move) -> bool:
    """An attack, or any card played out of turn."""
    if not isinstance(move, Play):
        return False
    at_rival = isinstance(move.target, AtSeat | AtComponent) and move.target.seat != view.seat
    return at_rival or is_out_of_turn(view)


def _best_for_itself(moves: list[Move], outcomes: Outcomes) -> Move:
    """With no thought for what the rivals have."""

    def own_worth(move: Move) -> float:
        after = outcomes[move]
        points = worth(after.view, after.mine) + LOVE_OF_ITS_LAB * lab_worth(after.view, after.mine)
        return points - FUSS if isinstance(move, Play) else points

    return max(moves, key=own_worth)


def _least_harmful(coming: Sketch, outcomes: Outcomes) -> list[Move]:
    """The moves that undo none of its work; or, when all of them undo some, those that undo least."""
    harms = {
        move: _harm(coming, after) for move, after in outcomes.items() if not _is_silly(move, coming, after)
    }
    least = min(harms.values())
    return [move for move, harm in harms.items() if harm == least]


def _harm(coming: Sketch, after: Sketch) -> float:
    to_lab = lab_worth(coming.view, coming.mine) - lab_worth(after.view, after.mine)
    colours_lost = _colours_secured(coming) - _colours_secured(after)
    return max(0.0, to_lab) + FILLS_EMPTY_SLOT * max(0, colours_lost)


def _colours_secured(sketch: Sketch) -> int:
    return sketch.mine.lab.working + stock_of(sketch.view, sketch.mine).useful


def _is_silly(move: Move, coming: Sketch, after: Sketch) -> bool:
    """Blocking its own card, going in circles, or a buy or a new Enhancement that leaves it no better off."""
    view, me = coming.view, coming.me
    match move:
        case Play(_, AtAnnouncement(number)):
            return any(each.number == number and each.seat == me for each in view.pending)
        case Play(card, AtSeat(seat)) if seat == me and isinstance(view.pack.designs[card], Enhancement):
            return lab_worth(view, after.mine) <= lab_worth(view, coming.mine)
        case Buy():
            return _colours_secured(after) <= _colours_secured(coming)
    return goes_in_circles(view, move)

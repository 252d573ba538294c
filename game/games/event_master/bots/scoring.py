"""How good a move is, in the points of `worth`. Ending the turn, or drawing blind, scores zero."""

from collections.abc import Sequence

from game.core import Move
from game.games.event_master.bots.finish import FinishSearch
from game.games.event_master.bots.forecast import forecast
from game.games.event_master.bots.judge import Judge
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.bots.turn_reach import is_within_reach
from game.games.event_master.bots.worth import jobs_at_hand, wanted_in_hand
from game.games.event_master.rules.moves import DrawBlind, EndTurn, NewHand
from game.games.event_master.rules.opening import ChooseObjective
from game.games.event_master.rules.turn import Manage
from game.games.event_master.rules.view import EventMasterView

VICTORY = 1000.0
FUSS = 0.01
"""Taken off anything that changes the table, so that a pointless move loses to none."""
WORTH_THE_GAMBLE = 0.6
"""The least chance at which to go for a win that might hand a rival the game on the way."""
NO_WAREHOUSE = 1.0
"""Taken off a new hand, which is drawn blind where a refill would give a choice (EM16)."""
BETTER_THAN_IDLING = 0.02
"""The least that a new hand scores when we are stuck, however good the cards thrown in."""


def score(view: EventMasterView, move: Move) -> float:
    return _scores(view, [move])[0]


def scores(view: EventMasterView) -> list[float]:
    """The score of each of `view.moves`, faster than one at a time."""
    return _scores(view, view.moves)


def is_stuck(sketch: Sketch) -> bool:
    """Nothing to build or remove, and no room to draw: waiting would change nothing."""
    gap = sketch.gap()
    wanted = wanted_in_hand(sketch, gap)
    hand_is_full = len(sketch.hand) >= sketch.full_hand(sketch.me)
    return hand_is_full and not wanted and not jobs_at_hand(sketch, gap, wanted)


def _scores(view: EventMasterView, moves: Sequence[Move]) -> list[float]:
    if isinstance(view.question, ChooseObjective):
        return [0.0] * len(moves)  # they lie face down
    judge = Judge(view)
    may_finish = isinstance(view.question, Manage) and is_within_reach(judge.now, judge.now.gap())
    search = FinishSearch(judge) if may_finish else None
    return [_score(judge, move, search) for move in moves]


def _score(judge: Judge, move: Move, search: FinishSearch | None) -> float:
    if isinstance(move, EndTurn | DrawBlind):
        return 0.0
    after = forecast(judge.now, move)
    gain = judge.gain(after) - FUSS
    if isinstance(move, NewHand):
        gain -= NO_WAREHOUSE
        return max(gain, BETTER_THAN_IDLING) if is_stuck(judge.now) else gain
    if search and (chance := search.chance(after)) >= WORTH_THE_GAMBLE:
        return VICTORY * chance
    return gain

"""How good a move is, in the points of `worth`. Passing, or letting things happen, scores zero."""

from game.core import Move
from game.games.suet.bots.combos import gain_with_extra_plays, gain_with_pick, uses_a_play
from game.games.suet.bots.forecast import forecast
from game.games.suet.bots.judge import VICTORY, Judge
from game.games.suet.bots.sketch import Sketch
from game.games.suet.rules.moves import Build, Buy, FreeRepair, Play
from game.games.suet.rules.pack import Verb
from game.games.suet.rules.pieces import AtCard
from game.games.suet.rules.view import SuetView

FUSS = 0.01
"""Taken off anything that changes the table, so that a pointless move loses to none."""
KEEPS_THE_PLAY = 6.0
"""Added to a free move that is worth making, so that it comes before the turn's play."""
WORTH_MAKING_FIRST = 0.25
OUT_OF_TURN = 8.0
"""Taken off an Instant that could wait for one's own turn, when more will be known."""
LAST_HOPE = 50.0
"""For new cards when a rival is about to win: one of them might stop it."""


def score(view: SuetView, move: Move) -> float:
    return _score(Judge(view), move)


def scores(view: SuetView, judge: Judge | None = None) -> list[float]:
    """The score of each of `view.moves`, faster than one at a time."""
    judge = judge or Judge(view)
    return [_score(judge, move) for move in view.moves]


def is_out_of_turn(view: SuetView) -> bool:
    """Whether a card played now would interrupt: another seat's turn, or a card yet to resolve."""
    return bool(view.pending) or view.turn != view.seat


def goes_in_circles(view: SuetView, move: Move) -> bool:
    """Fetching a card that fetches: in some packs two of them could take turns for ever."""
    match move:
        case Play(_, AtCard(wanted)):
            return view.pack.does(wanted, Verb.TAKE_FROM_DISCARD)
    return False


def _score(judge: Judge, move: Move) -> float:
    view = judge.view
    if goes_in_circles(view, move):
        return -VICTORY
    after = forecast(judge.now, move)
    if not isinstance(move, Play | Build | Buy | FreeRepair):
        return judge.gain(after)
    if isinstance(move, Play):
        if is_out_of_turn(view):
            return judge.gain(after) + _timing_of_answer(judge, move, after) - FUSS
        if after.mine.plays > 0:
            return gain_with_extra_plays(judge, move, after) - FUSS
        if view.pack.does(move.card, Verb.LOOK):
            return gain_with_pick(judge, move, after) - FUSS
    gain = judge.gain(after) - FUSS
    comes_first = gain > WORTH_MAKING_FIRST and view.plays > 0 and not uses_a_play(view, move)
    return gain + KEEPS_THE_PLAY if comes_first else gain


def _timing_of_answer(judge: Judge, play: Play, after: Sketch) -> float:
    if judge.view.pack.does(play.card, Verb.BLOCK):
        return 0.0  # now or never
    losing = judge.coming.winner not in (None, after.me)
    if losing and after.mine.unseen > judge.coming.mine.unseen:
        return LAST_HOPE
    return -OUT_OF_TURN

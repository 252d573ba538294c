"""When a game of SUET stops for a person (TM15, TM16)."""

from collections.abc import Sequence
from dataclasses import replace

from game.core import Ask, Move, State
from game.games.suet.rules import powers
from game.games.suet.rules.answers import Answer, OfferShield
from game.games.suet.rules.moves import Decline, EndTurn, Pass, Play
from game.games.suet.rules.pack import REPAIRS, Colour
from game.games.suet.rules.pieces import Announcement, AtAnnouncement, AtComponent
from game.games.suet.rules.view import SuetView
from game.rules.language.piles import LOOKS, PICKS
from game.rules.language.syntax import AtSeat
from game.ui.tables.kit import AnswerRound, Stops
from game.ui.tables.roster import Roster
from game.ui.tables.script_words import needs_no_secret
from game.ui.tables.timing import BLINK, LOOK, READ, SKIM, time_to_show, touches_a_person

BEAT = 2.0
BEAT_AS_A_TURN_ENDS = 0.7


class SuetStops(Stops):
    def __init__(self) -> None:
        self._turn_ended_by_hand = 0

    def round_of(self, view: SuetView) -> AnswerRound | None:
        if not isinstance(view.question, Answer):
            return None
        key = view.turns, view.announcements, len(view.pending)
        return AnswerRound(key, BEAT if view.pending else BEAT_AS_A_TURN_ENDS, Decline())

    def round_alone(self, roster: Roster, view: SuetView) -> AnswerRound | None:
        """A countdown only for a rival's card, or the end of a rival's turn, that could be answered."""
        public = self.round_of(view)
        if public is None:
            return None
        seconds, player = (
            (_time_on_show(roster, view), view.pending[-1].seat) if view.pending else (BLINK, view.turn)
        )
        if player == view.seat or not _holds_an_answer(view):
            return replace(public, beat=seconds, counts_down=False)
        return replace(public, beat=max(seconds, SKIM if view.pending else BEAT_AS_A_TURN_ENDS))

    def is_open(self, view: SuetView) -> bool:
        return needs_no_secret(view) or isinstance(view.question, OfferShield)

    def blind_moves(self, view: SuetView) -> Sequence[Move]:
        if isinstance(view.question, Answer):
            return (Decline(),)
        might_build = view.unused(view.turn, powers.FREE_BUILD) or view.unused(view.turn, powers.FREE_BUY)
        return (EndTurn(),) if EndTurn() in view.moves and not view.plays and not might_build else ()

    def answered(self, view: SuetView, move: Move) -> None:
        if isinstance(move, Pass | EndTurn) or (isinstance(move, Decline) and not view.pending):
            self._turn_ended_by_hand = view.turns

    def must_stop(self, view: SuetView) -> bool:
        plays = [move for move in view.moves if isinstance(move, Play) and not _blocks_own_card(view, move)]
        if any(isinstance(play.target, AtAnnouncement) for play in plays):
            return True
        if view.turn == view.seat and self._is_real_choice(view, plays):
            return True
        # Only what is done to Components can make or spoil a win, and none of that is left to chance.
        decisive = [play for play in plays if _touches_components(view, play)]
        if not decisive:
            return False
        threat = _winners_after(view, Decline())
        return threat != (view.seat,) and any(_winners_after(view, play) != threat for play in decisive)

    def _is_real_choice(self, view: SuetView, plays: list[Play]) -> bool:
        """Answering one's own card is no choice if the same Instant can as well be played just after it."""
        if not view.pending:
            return bool(plays) and self._turn_ended_by_hand != view.turns
        if any(each.seat != view.seat for each in view.pending):
            return bool(plays)
        if any(each.drawn for each in view.pending):  # this seat is asked again as its turn ends
            return any(_matters_before(view, play) for play in plays)
        return any(
            view.pack.does(play.card, LOOKS) and play.target == each.target
            for each in view.pending
            if view.pack.does(each.card, PICKS)
            for play in plays
        )


def _matters_before(view: SuetView, play: Play) -> bool:
    """The drawn Setback could take this very card, or the Component that it would repair."""
    return view.pack.does(view.pending[0].card, PICKS) or _repairs(view, play)


def _time_on_show(roster: Roster, view: SuetView) -> float:
    newest = view.pending[-1]
    if newest.drawn:
        return READ if touches_a_person(roster, [newest.seat]) else SKIM
    if view.pack.is_component(newest.card) and newest.seat != view.seat:
        is_winning = view.labs[newest.seat].working == len(Colour) - 1
        return READ if is_winning else LOOK
    target = newest.target
    aimed_at = view.announcement(target.number) if isinstance(target, AtAnnouncement) else target
    seats = [aimed_at.seat] if isinstance(aimed_at, AtSeat | AtComponent | Announcement) else []
    return max(LOOK, time_to_show(roster, newest.seat, seats))


def _holds_an_answer(view: SuetView) -> bool:
    """Known before this seat is asked, so the countdown's start tells nothing of the bots asked earlier."""
    assert view.seat is not None
    if_asked: Ask = Answer(view.seat, None)
    return len(if_asked.options(view.sample(0))) > 1


def _blocks_own_card(view: SuetView, play: Play) -> bool:
    target = view.announcement(play.target.number) if isinstance(play.target, AtAnnouncement) else None
    return target is not None and target.seat == view.seat


def _touches_components(view: SuetView, play: Play) -> bool:
    return _repairs(view, play) or isinstance(play.target, AtComponent)


def _repairs(view: SuetView, play: Play) -> bool:
    return view.pack.does(play.card, REPAIRS)


def _winners_after(view: SuetView, move: Move) -> tuple[int, ...]:
    """Try it on an imagined table, where nobody else answers and this seat repairs all that it can."""
    state: State = view.sample(0)
    state.apply(move)
    while not state.over and isinstance(state.stack[-1], Answer):
        mine = state.moves_of(view.seat) if isinstance(move, Play) and _repairs(view, move) else ()
        state.apply(
            next((each for each in mine if isinstance(each, Play) and _repairs(view, each)), Decline())
        )
    return state.winners

"""One player's turn, from the draw to the hand limit."""

from dataclasses import dataclass

from game.core import Ask, Move, Step, shared
from game.games.suet.rules import plays
from game.games.suet.rules.answers import Answer, announce_build, announce_play, reveal_setback
from game.games.suet.rules.choices import DiscardToLimit
from game.games.suet.rules.events import Passed, TurnBegan, Why
from game.games.suet.rules.moves import Build, Buy, Discard, EndTurn, FreeRepair, Pass, Play
from game.games.suet.rules.pack import Power, Setback
from game.games.suet.rules.pieces import MARKET, snags_of
from game.games.suet.rules.state import Suet
from game.rules.hands import DISCARDS, hand_of


@dataclass(frozen=True, slots=True)
class Turn(Step):
    seat: int

    def run(self, state: Suet) -> None:
        seat = state.turn = self.seat
        state.turns += 1
        state.plays, state.play_owed, state.plays_over = 1, True, False
        state.powers_used = state.looks = ()
        state.tell(_turn_began(seat))
        state.then(*_steps_of_turn(seat, state.left_of(seat)))


@shared
def _steps_of_turn(seat: int, left: int) -> tuple[Step, ...]:
    return (
        FirstDraw(seat),
        LosePlay(seat),
        SecondDraw(seat),
        TakePlay(seat),
        Answer(left, None),
        DiscardToLimit(seat),
        Turn(left),
    )


@dataclass(frozen=True, slots=True)
class FirstDraw(Step):
    """Draw a card; a Setback strikes its drawer, who then loses the turn (SU08)."""

    seat: int

    def run(self, state: Suet) -> None:
        card = state.top_of_deck()
        if card is None:
            return
        if isinstance(state.pack.designs[card], Setback):
            reveal_setback(state, self.seat, card)
        else:
            state.draw(self.seat, 1, Why.DRAWN)


@dataclass(frozen=True, slots=True)
class LosePlay(Step):
    """A Setback lying in the Lab takes the turn's play, unless a drawn one has taken it already."""

    seat: int

    def run(self, state: Suet) -> None:
        lab = state.labs[self.seat]
        if lab.snags and not state.plays_over:
            state.plays, state.play_owed = 0, False
            state.labs[self.seat] = lab.with_snags(lab.snags[:-1])
            state.move(lab.snags[-1], snags_of(self.seat), DISCARDS, Why.SERVED)


@dataclass(frozen=True, slots=True)
class SecondDraw(Step):
    """SU26, SU38. Tried before every play, since the Enhancement may have only just been laid."""

    seat: int

    def run(self, state: Suet) -> None:
        if state.plays_over or not state.labs[self.seat].upgrade:
            return
        if state.has(self.seat, Power.SECOND_DRAW) and Power.SECOND_DRAW not in state.powers_used:
            state.powers_used += (Power.SECOND_DRAW,)
            state.draw(self.seat, 1, Why.DRAWN)


@dataclass(frozen=True, slots=True)
class TakePlay(Ask):
    """SU10-SU16. Asked again after each move, until the player passes or ends the turn."""

    def options(self, state: Suet) -> list[Move]:
        return [] if state.plays_over else plays.on_own_turn(state, self.seat)

    def answer(self, state: Suet, move: Move) -> None:
        seat = self.seat
        if isinstance(move, (EndTurn, Pass)):
            if isinstance(move, Pass):
                state.tell(_passed(seat))
            state.end_plays()
            return
        state.then(_second_draw(seat), self)
        match move:
            case Play():
                if move.card not in state.pack.answers:  # SU13
                    _spend_play(state)
                announce_play(state, seat, move)
            case Discard():
                _spend_play(state)
                state.discard(seat, move.card)
            case Buy():
                _spend_play(state)
                state.move(move.give, hand_of(seat), MARKET, Why.GIVEN)
                state.move(move.take, MARKET, hand_of(seat), Why.BOUGHT)
            case Build():
                if move.free:  # SU38
                    state.powers_used += (Power.FREE_BUILD,)
                else:
                    _spend_play(state)
                announce_build(state, seat, move)
            case FreeRepair():
                state.powers_used += (Power.FREE_REPAIR,)
                state.set_broken(seat, move.colour, False)
                state.check_for_win()


def _spend_play(state: Suet) -> None:
    state.plays -= 1
    state.play_owed = False


_turn_began, _passed, _second_draw = shared(TurnBegan), shared(Passed), shared(SecondDraw)

"""One player's turn, from the draw to the hand limit."""

from dataclasses import dataclass

from game.core import Ask, Move, Step, shared
from game.games.suet.rules import plays, powers
from game.games.suet.rules.answers import (
    Answer,
    DiscardToLimit,
    announce_build,
    announce_play,
    announce_repair,
    reveal_setback,
)
from game.games.suet.rules.events import Passed, PlaysGranted, TurnBegan, Why
from game.games.suet.rules.moves import Build, Buy, Discard, EndTurn, FreeRepair, Pass, Play
from game.games.suet.rules.pack import Setback
from game.games.suet.rules.pieces import MARKET, snags_of
from game.games.suet.rules.state import Suet
from game.rules.hands import DISCARDS, hand_of
from game.rules.language.piles import skips_turn
from game.rules.language.triggers import Use, fire, use
from game.rules.language.vocabulary import at_card


@dataclass(frozen=True, slots=True)
class Turn(Step):
    seat: int

    def run(self, state: Suet) -> None:
        seat, left = self.seat, state.left_of(self.seat)
        if state.skips and skips_turn(state, seat):
            state.then(Turn(left))
            return
        state.begin_turn(seat)
        state.plays, state.play_owed, state.plays_over, state.powers_used = 1, True, False, ()
        state.tell(_turn_began(seat))
        state.then(*_steps_of_turn(seat, left, powers.TURN_ENDS in state.pack.awaited))
        fire(state, powers.TURN_BEGINS, seat)


@shared
def _steps_of_turn(seat: int, left: int, is_end_awaited: bool) -> tuple[Step, ...]:
    return (
        FirstDraw(seat),
        LosePlay(seat),
        SecondDraw(seat),
        TakePlay(seat),
        *[TurnEnds(seat)] * is_end_awaited,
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
        if isinstance(state.pack.designs[card], Setback) and not state.has(self.seat, powers.KEEP_SETBACKS):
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
            state.plays, state.play_owed = state.plays - 1, False
            state.labs[self.seat] = lab.with_snags(lab.snags[:-1])
            state.move(lab.snags[-1], snags_of(self.seat), DISCARDS, Why.SERVED)


@dataclass(frozen=True, slots=True)
class SecondDraw(Step):
    """SU26, SU38: and a second play. Tried before every play, since the power may have only just begun."""

    seat: int

    def run(self, state: Suet) -> None:
        seat = self.seat
        if state.plays_over or _SECONDS.isdisjoint(state.granted_to(seat)):
            return
        while state.spend(seat, powers.SECOND_DRAW):
            state.draw(seat, 1, Why.DRAWN)
        while state.spend(seat, powers.SECOND_PLAY):
            state.plays += 1
            state.tell(PlaysGranted(seat, 1))


@dataclass(frozen=True, slots=True)
class TurnEnds(Step):
    SINCE = 2

    seat: int

    def run(self, state: Suet) -> None:
        fire(state, powers.TURN_ENDS, self.seat)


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
                fire(state, powers.PASSES, seat)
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
                if not state.spend(seat, powers.FREE_BUY):
                    _spend_play(state)
                state.move(move.give, hand_of(seat), MARKET, Why.GIVEN)
                state.move(move.take, MARKET, hand_of(seat), Why.BOUGHT)
                fire(state, powers.BUYS, seat, at_card(move.take))
            case Build():
                if move.free:  # SU38
                    state.spend(seat, powers.FREE_BUILD)
                else:
                    _spend_play(state)
                announce_build(state, seat, move)
            case FreeRepair():
                state.spend(seat, powers.FREE_REPAIR)
                announce_repair(state, seat, move.colour)
            case Use():
                use(state, seat, move)


def _spend_play(state: Suet) -> None:
    state.plays -= 1
    state.play_owed = False


_SECONDS = frozenset({powers.SECOND_DRAW, powers.SECOND_PLAY})
_turn_began, _passed, _second_draw = shared(TurnBegan), shared(Passed), shared(SecondDraw)

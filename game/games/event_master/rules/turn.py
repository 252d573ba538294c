"""One Project Manager's turn, and the refill after it."""

from dataclasses import dataclass

from game.core import Ask, Move, Step, shared
from game.games.event_master.rules import actions
from game.games.event_master.rules.events import Idled, TurnBegan, Why
from game.games.event_master.rules.moves import Build, DrawBlind, EndTurn, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.pack import Action, Equipment
from game.games.event_master.rules.pieces import WAREHOUSE, AtPiece, at_piece, crew_of
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.view import FULL_HAND
from game.rules.cards import Card, distinct
from game.rules.hands import DISCARDS, hand_of
from game.rules.language import piles, triggers
from game.rules.language.selecting import power
from game.rules.language.triggers import Use, fire
from game.rules.language.vocabulary import at_card

_END_TURN, _NEW_HAND, _DRAW_BLIND = EndTurn(), NewHand(), DrawBlind()
_build_of, _removal_of, _take_of = shared(Build), shared(Remove), shared(Take)
_hire_of, _turn_began, _idled = shared(Hire), shared(TurnBegan), shared(Idled)


@dataclass(frozen=True, slots=True)
class Turn(Step):
    seat: int

    def run(self, state: EventMaster) -> None:
        seat = self.seat
        if state.skips and piles.skips_turn(state, seat):
            state.then(Turn(state.left_of(seat)))
            return
        state.begin_turn(seat)
        state.work, state.has_acted, state.removed_for_free = (
            1 + power(state, seat, "more-work"),
            False,
            False,
        )
        state.tell(_turn_began(seat))
        state.then(*_steps_of_turn(seat, state.left_of(seat)))
        fire(state, "turn-begins", seat)


@shared
def _steps_of_turn(seat: int, left: int) -> tuple[Step, ...]:
    return Manage(seat), Restock(), Turn(left)


@dataclass(frozen=True, slots=True)
class Manage(Ask):
    """EM07-EM11, EM16. Asked again after each move, until the player ends the turn."""

    def options(self, state: EventMaster) -> list[Move]:
        seat, designs = self.seat, state.pack.designs
        moves: list[Move] = []
        for card in distinct(state.hands[seat]):
            design = designs[card]
            if isinstance(design, Equipment):
                if state.work and state.may_build(seat, card):
                    moves.append(_build_of(card))
            elif isinstance(design, Action):
                moves += () if design.answer else actions.plays_of(state, seat, card)
            else:
                moves += _hires(state, seat, card)
        may_renew = not (state.has_acted or (state.strict_new_hand and moves))  # EM16, EM24
        moves += triggers.uses(state, seat)
        if state.work or _may_remove_for_free(state, seat):
            for piece in state.events[seat]:
                moves.append(_removal_of(piece.number))
        moves += (_NEW_HAND, _END_TURN) if may_renew else (_END_TURN,)
        return moves

    def answer(self, state: EventMaster, move: Move) -> None:
        if isinstance(move, (EndTurn, NewHand)):
            _end_turn(state, self.seat, move)
            return
        state.has_acted = True
        state.then(_CHECK, self)
        match move:
            case Build(card):
                state.work -= 1
                state.build(self.seat, card)
            case Remove(piece):
                _remove(state, at_piece(self.seat, piece))
            case Hire():
                _hire(state, self.seat, move)
            case Play(card, target):
                actions.play(state, self.seat, card, target)
            case Use():
                triggers.use(state, self.seat, move)


@dataclass(frozen=True, slots=True)
class CheckEvents(Step):
    """After each move, and all that it set off (EM18)."""

    SINCE = 2

    def run(self, state: EventMaster) -> None:
        state.check_for_win()


_CHECK = CheckEvents()


def _hires(state: EventMaster, seat: int, card: Card) -> list[Hire]:
    """An Employee goes on a free piece, three at most, and may replace another (EM09, EM11)."""
    free = [piece.number for piece in state.events[seat] if piece.employee is None]
    staffed = [piece.number for piece in state.events[seat] if piece.employee is not None]
    new = [_hire_of(card, piece) for piece in free] if len(staffed) < state.crew_limit(seat) else []
    return new + [_hire_of(card, piece, dismiss) for dismiss in staffed for piece in (dismiss, *free)]


def _may_remove_for_free(state: EventMaster, seat: int) -> bool:
    return not state.removed_for_free and state.has_free_removal(seat)


def _remove(state: EventMaster, at: AtPiece) -> None:
    if _may_remove_for_free(state, at.seat):
        state.removed_for_free = True
    else:
        state.work -= 1
    fire(state, "remove", at.seat, at)
    state.scrap(at, Why.REMOVED)


def _hire(state: EventMaster, seat: int, hire: Hire) -> None:
    if hire.dismiss is not None:
        state.dismiss(at_piece(seat, hire.dismiss), Why.DISMISSED)
    state.staff(at_piece(seat, hire.piece), hire.card)
    state.move(hire.card, hand_of(seat), crew_of(seat, hire.piece), Why.HIRED)
    fire(state, "hire", seat, at_piece(seat, hire.piece))


def _end_turn(state: EventMaster, seat: int, move: EndTurn | NewHand) -> None:
    if isinstance(move, NewHand):
        for card in sorted(state.hands[seat]):  # the hand's own order would tell when each was drawn
            state.move(card, hand_of(seat), DISCARDS, Why.THROWN_IN)
        state.draw(seat, FULL_HAND, Why.DRAWN)
        fire(state, "new-hand", seat)
    else:
        if not state.has_acted:
            state.tell(_idled(seat))
        state.then(_refill(seat))
    state.lift_delay(seat)
    fire(state, "turn-ends", seat)


@dataclass(frozen=True, slots=True)
class Refill(Ask):
    """EM13, card by card."""

    def options(self, state: EventMaster) -> list[Move]:
        if len(state.hands[self.seat]) >= state.full_hand(self.seat):
            return []
        takes = map(_take_of, () if power(state, self.seat, "refill-blind") else distinct(state.warehouse))
        return [*takes, _DRAW_BLIND] if state.deck or state.discards else [*takes]

    def answer(self, state: EventMaster, move: Take | DrawBlind) -> None:
        state.then(self)
        if isinstance(move, Take):
            fire(state, "refill-from-warehouse", self.seat, at_card(move.card))
            state.move(move.card, WAREHOUSE, hand_of(self.seat), Why.TAKEN)
        else:
            state.draw(self.seat, 1, Why.DRAWN)


_refill = shared(Refill)


@dataclass(frozen=True, slots=True)
class Restock(Step):
    """The Warehouse is restocked once the refill is over (EM14)."""

    def run(self, state: EventMaster) -> None:
        state.restock()

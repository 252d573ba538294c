"""One Project Manager's turn, and the refill after it."""

from dataclasses import dataclass

from game.core import Ask, Move, Step, shared
from game.games.event_master.rules import verbs
from game.games.event_master.rules.events import Idled, TurnBegan, Why
from game.games.event_master.rules.moves import Build, DrawBlind, EndTurn, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.pack import Ability, Action, Employee, Equipment
from game.games.event_master.rules.pieces import WAREHOUSE, AtPiece, crew_of
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.view import FULL_HAND
from game.rules.cards import Card, distinct
from game.rules.hands import DISCARDS, hand_of

MOST_EMPLOYEES = 3

_END_TURN, _NEW_HAND, _DRAW_BLIND = EndTurn(), NewHand(), DrawBlind()
_build_of, _removal_of, _take_of = shared(Build), shared(Remove), shared(Take)
_hire_of, _turn_began = shared(Hire), shared(TurnBegan)


@dataclass(frozen=True, slots=True)
class Turn(Step):
    seat: int

    def run(self, state: EventMaster) -> None:
        seat = state.turn = self.seat
        state.turns += 1
        state.work, state.has_acted, state.removed_for_free = 1, False, False
        state.tell(_turn_began(seat))
        state.then(*_steps_of_turn(seat, state.left_of(seat)))


@shared
def _steps_of_turn(seat: int, left: int) -> tuple[Step, ...]:
    return Manage(seat), Restock(), Turn(left)


@dataclass(frozen=True, slots=True)
class Manage(Ask):
    """EM07-EM11, EM16. Asked again after each move, until the player ends the turn."""

    def options(self, state: EventMaster) -> list[Move]:
        seat = self.seat
        moves: list[Move] = []
        for card in distinct(state.hands[seat]):
            match design := state.pack.designs[card]:
                case Equipment() if state.work and state.delays[seat] is None:  # EM20
                    moves.append(_build_of(card))
                case Action():
                    moves += [Play(card, target) for target in verbs.targets(state, seat, design)]
                case Employee():
                    moves += _hires(state, seat, card)
        if state.work or _may_remove_for_free(state, seat):
            moves += [_removal_of(piece.number) for piece in state.events[seat]]
        moves += (_END_TURN,) if state.has_acted else (_NEW_HAND, _END_TURN)
        return moves

    def answer(self, state: EventMaster, move: Move) -> None:
        if isinstance(move, (EndTurn, NewHand)):
            _end_turn(state, self.seat, move)
            return
        state.has_acted = True
        state.then(self)
        match move:
            case Build(card):
                _build(state, self.seat, card)
            case Remove(piece):
                _remove(state, AtPiece(self.seat, piece))
            case Hire():
                _hire(state, self.seat, move)
            case Play(card, target):
                verbs.play(state, self.seat, card, target)
        state.check_for_win()


def _hires(state: EventMaster, seat: int, card: Card) -> list[Hire]:
    """An Employee goes on a free piece, three at most, and may replace another (EM09, EM11)."""
    free = [piece.number for piece in state.events[seat] if piece.employee is None]
    staffed = [piece.number for piece in state.events[seat] if piece.employee is not None]
    new = [_hire_of(card, piece) for piece in free] if len(staffed) < MOST_EMPLOYEES else []
    return new + [_hire_of(card, piece, dismiss) for dismiss in staffed for piece in (dismiss, *free)]


def _may_remove_for_free(state: EventMaster, seat: int) -> bool:
    return not state.removed_for_free and state.employs(seat, Ability.FREE_REMOVAL)


def _build(state: EventMaster, seat: int, card: Card) -> None:
    state.work -= 1
    state.install(seat, card, hand_of(seat), Why.BUILT)
    kind = state.pack.kind_of(card)
    for piece in state.events[seat]:
        if state.ability_on(piece) is Ability.DRAW_ON_BUILD and state.pack.kind_of(piece.card) is kind:
            state.draw(seat, 1, Why.DRAWN)


def _remove(state: EventMaster, at: AtPiece) -> None:
    if _may_remove_for_free(state, at.seat):
        state.removed_for_free = True
    else:
        state.work -= 1
    state.scrap(at, Why.REMOVED)


def _hire(state: EventMaster, seat: int, hire: Hire) -> None:
    if hire.dismiss is not None:
        state.dismiss(AtPiece(seat, hire.dismiss), Why.DISMISSED)
    state.staff(AtPiece(seat, hire.piece), hire.card)
    state.move(hire.card, hand_of(seat), crew_of(seat, hire.piece), Why.HIRED)


def _end_turn(state: EventMaster, seat: int, move: EndTurn | NewHand) -> None:
    if isinstance(move, NewHand):
        for card in sorted(state.hands[seat]):  # the hand's own order would tell when each was drawn
            state.move(card, hand_of(seat), DISCARDS, Why.THROWN_IN)
        state.draw(seat, FULL_HAND, Why.DRAWN)
    else:
        if not state.has_acted:
            state.tell(Idled(seat))
        state.then(Refill(seat))
    state.lift_delay(seat, Why.LIFTED)


@dataclass(frozen=True, slots=True)
class Refill(Ask):
    """EM13, card by card."""

    def options(self, state: EventMaster) -> list[Move]:
        if len(state.hands[self.seat]) >= state.full_hand(self.seat):
            return []
        takes = map(_take_of, distinct(state.warehouse))
        return [*takes, _DRAW_BLIND] if state.deck or state.discards else [*takes]

    def answer(self, state: EventMaster, move: Take | DrawBlind) -> None:
        if isinstance(move, Take):
            state.move(move.card, WAREHOUSE, hand_of(self.seat), Why.TAKEN)
        else:
            state.draw(self.seat, 1, Why.DRAWN)
        state.then(self)


@dataclass(frozen=True, slots=True)
class Restock(Step):
    """The Warehouse is restocked once the refill is over (EM14)."""

    def run(self, state: EventMaster) -> None:
        state.restock()

"""What each Action's verb can be played on, and what it does. None of it is a build (EM19)."""

from game.core import only, shared
from game.games.event_master.rules.events import Peeked, Played, Why
from game.games.event_master.rules.pack import Ability, Action, Effect, Verb
from game.games.event_master.rules.pieces import (
    IN_PLAY,
    WAREHOUSE,
    AtCard,
    AtPiece,
    AtSeat,
    Gift,
    Swap,
    Target,
    delay_on,
)
from game.games.event_master.rules.state import EventMaster
from game.rules.cards import Card, distinct
from game.rules.hands import DISCARDS, hand_of

_at_piece, _at_seat, _at_card, _gift = shared(AtPiece), shared(AtSeat), shared(AtCard), shared(Gift)


def targets(state: EventMaster, seat: int, action: Action) -> list[Target]:
    rivals = state.clockwise_from(seat)[1:]
    match action.main_verb:
        case Verb.DISCARD_PIECE | Verb.TAKE_PIECE:
            return [*_unguarded(state, rivals)]
        case Verb.SWAP_PIECES:
            theirs = _unguarded(state, _with_open_gates(state, rivals))
            return [Swap(mine, other) for other in theirs for mine in _pieces(state, [seat])]
        case Verb.GIVE_PIECE:
            gifts = distinct(filter(state.pack.is_equipment, state.hands[seat]))
            return [_gift(rival, card) for rival in _with_open_gates(state, rivals) for card in gifts]
        case Verb.DISCARD_EMPLOYEE:  # EM12: a guard protects its piece, not itself
            return [at for at in _pieces(state, rivals) if state.piece(at).employee is not None]
        case Verb.DELAY:  # EM20
            undelayed = (rival for rival in rivals if state.delays[rival] is None)
            return [_at_seat(rival) for rival in undelayed if not state.employs(rival, Ability.PUNCTUAL)]
        case Verb.SEE_OBJECTIVE:
            return [_at_seat(rival) for rival in rivals if (seat, rival) not in state.peeks]
        case Verb.SALVAGE:
            return [*map(_at_card, distinct(filter(state.pack.is_equipment, state.discards)))]
        case Verb.TAKE_FROM_WAREHOUSE:
            return [*map(_at_card, distinct(state.warehouse))]
        case Verb.CLEAR:
            delay = [] if state.delays[seat] is None else [_at_seat(seat)]
            return [*delay, *_pieces(state, [seat])]
        case Verb.EXTRA_WORK | Verb.DRAW:
            return [_at_seat(seat)]


def play(state: EventMaster, seat: int, card: Card, target: Target) -> None:
    action = state.pack.action(card)
    state.move(card, hand_of(seat), IN_PLAY, Why.PLAYED)
    state.tell(Played(seat, card, target))
    for effect in action.effects_in_order:
        _do(state, seat, effect, target)
    if action.main_verb is Verb.DELAY and isinstance(target, AtSeat):
        state.delays[target.seat] = card
        state.move(card, IN_PLAY, delay_on(target.seat), Why.LAID)
    else:
        state.move(card, IN_PLAY, DISCARDS, Why.SPENT)


def _do(state: EventMaster, seat: int, effect: Effect, target: Target) -> None:
    match effect.verb, target:
        case Verb.DISCARD_PIECE | Verb.CLEAR, AtPiece() as piece:
            state.scrap(piece, Why.DISCARDED)
        case Verb.CLEAR, AtSeat():
            state.lift_delay(seat, Why.LIFTED)
        case Verb.TAKE_PIECE, AtPiece() as piece:
            state.hand_over(piece, seat)
        case Verb.SWAP_PIECES, Swap(mine, theirs):
            state.hand_over(theirs, seat)
            state.hand_over(mine, theirs.seat)
        case Verb.GIVE_PIECE, Gift(rival, card):
            state.install(rival, card, hand_of(seat), Why.GIVEN)
        case Verb.DISCARD_EMPLOYEE, AtPiece() as piece:
            state.dismiss(piece, Why.DISMISSED)
        case Verb.SEE_OBJECTIVE, AtSeat(rival):
            state.peeks += ((seat, rival),)
            state.tell(Peeked(seat, rival, state.objectives[rival], audience=only(seat)))
            state.tell(Peeked(seat, rival, None, audience=~only(seat)))
        case Verb.SALVAGE, AtCard(card):
            state.move(card, DISCARDS, hand_of(seat), Why.TAKEN)
        case Verb.TAKE_FROM_WAREHOUSE, AtCard(card):
            state.move(card, WAREHOUSE, hand_of(seat), Why.TAKEN)
        case Verb.EXTRA_WORK, _:
            state.work += effect.amount
        case Verb.DRAW, _:
            state.draw(seat, effect.amount, Why.DRAWN)


def _pieces(state: EventMaster, seats: list[int]) -> list[AtPiece]:
    return [_at_piece(seat, piece.number) for seat in seats for piece in state.events[seat]]


def _unguarded(state: EventMaster, seats: list[int]) -> list[AtPiece]:
    return [
        _at_piece(seat, piece.number)
        for seat in seats
        for piece in state.events[seat]
        if piece.employee is None or state.ability_on(piece) is not Ability.GUARD
    ]


def _with_open_gates(state: EventMaster, seats: list[int]) -> list[int]:
    return [seat for seat in seats if not state.employs(seat, Ability.GATEKEEPER)]

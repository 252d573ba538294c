"""What each effect verb does, and what its target must be like."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.games.suet.rules.aiming import CANDIDATES
from game.games.suet.rules.choices import Pick, take_effect
from game.games.suet.rules.events import Blocked, PlaysGranted, Turned, Why
from game.games.suet.rules.moves import Play
from game.games.suet.rules.pack import Action, Effect, Instant, Trick, Verb
from game.games.suet.rules.pieces import (
    MARKET,
    AtAnnouncement,
    AtCard,
    AtComponent,
    AtSeat,
    Target,
    Upgrade,
    announced,
    slot_of,
    snags_of,
    upgrade_of,
)
from game.games.suet.rules.state import Suet
from game.rules.cards import Card
from game.rules.hands import DISCARDS, hand_of

T = TypeVar("T", bound=Target)
Handler = Callable[[Suet, int, T, int], None]
"""(state, the seat that played the card, target, amount)"""

_NEEDS: dict[Verb, Callable[[Suet, Any], bool]] = {}
_HANDLERS: dict[Verb, Handler[Any]] = {}


def do(state: Suet, effect: Effect, seat: int, target: Target) -> None:
    _HANDLERS[effect.verb](state, seat, target, effect.amount)


def fits(state: Suet, verb: Verb, target: Target) -> bool:
    return _NEEDS[verb](state, target)


def works_on(state: Suet, design: Trick, target: Target) -> bool:
    """SU37: one effect that would work is enough."""
    return any(_NEEDS[verb](state, target) for verb in design.aimed_verbs)


def plays_of(state: Suet, seat: int, card: Card, design: Trick) -> list[Play]:
    """An Action or an Instant on everything that it works on, before any cost."""
    plays = []
    for play in CANDIDATES[design.aim](state, seat, card):
        for verb in design.aimed_verbs:
            if _NEEDS[verb](state, play.target):
                plays.append(play)
                break
    return plays


def components_of(state: Suet, seat: int) -> list[AtComponent]:
    parts = state.labs[seat].parts
    return [AtComponent(seat, state.pack.colour_of(part.card), part.card) for part in parts if part]


def has_room_for_loot(state: Suet, thief: int, loot: AtComponent) -> bool:
    """A stolen Component enters the Lab if its colour is empty there, or broken while it is whole (SU35)."""
    return state.labs[thief].has_room(loot.colour, _is_broken(state, loot))


def _verb(verb: Verb, needs: Callable[[Suet, T], bool]) -> Callable[[Handler[T]], Handler[T]]:
    def define(handler: Handler[T]) -> Handler[T]:
        _NEEDS[verb], _HANDLERS[verb] = needs, handler
        return handler

    return define


# What targets must be like


def _anyone(state: Suet, at: AtSeat) -> bool:
    return True


def _holds_cards(state: Suet, at: AtSeat) -> bool:
    return bool(state.hands[at.seat])


def _is_taking_their_turn(state: Suet, at: AtSeat) -> bool:
    return state.turn == at.seat and not state.plays_over


def _has_broken_parts(state: Suet, at: AtSeat) -> bool:
    return any(part and part.broken for part in state.labs[at.seat].parts)


def _has_upgrade(state: Suet, at: AtSeat) -> bool:
    return state.labs[at.seat].upgrade is not None


def _has_enhancement_up(state: Suet, at: AtSeat) -> bool:
    upgrade = state.labs[at.seat].upgrade
    return upgrade is not None and not upgrade.hindering


def _is_there(state: Suet, at: AtComponent) -> bool:
    part = state.labs[at.seat].parts[at.colour]
    return part is not None and part.card == at.card


def _is_broken(state: Suet, at: AtComponent) -> bool:
    part = state.labs[at.seat].parts[at.colour]
    return part is not None and part.card == at.card and part.broken


def _is_whole(state: Suet, at: AtComponent) -> bool:
    part = state.labs[at.seat].parts[at.colour]
    return part is not None and part.card == at.card and not part.broken


def _is_for_sale(state: Suet, at: AtCard) -> bool:
    return at.card in state.market


def _is_discarded(state: Suet, at: AtCard) -> bool:
    return at.card in state.discards


def _can_be_blocked(state: Suet, at: AtAnnouncement) -> bool:
    """SU21, SU33: Actions and Instants, and so the Cheat that comes with a Component."""
    announcement = state.announcement(at.number)
    if announcement is None or announcement.resolving:
        return False
    return announcement.cheat is not None or isinstance(
        state.pack.designs[announcement.card], (Action, Instant)
    )


# Announcements and plays


@_verb(Verb.BLOCK, _can_be_blocked)
def _block(state: Suet, seat: int, at: AtAnnouncement, amount: int) -> None:
    announcement = state.announcement(at.number)
    assert announcement
    state.tell(Blocked(announcement))
    state.clear_away(announcement)


@_verb(Verb.EXTRA_PLAYS, _is_taking_their_turn)
def _extra_plays(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    """Extra plays last through the turn (SU16)."""
    state.plays += amount
    state.tell(PlaysGranted(seat, amount))


@_verb(Verb.LOSE_PLAY, _anyone)
def _lose_play(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    setback = state.pending[-1]
    state.withdraw(setback.number)
    state.move(setback.card, announced(setback.number), snags_of(at.seat), Why.LAID)
    if setback.drawn:  # it has just cost this turn's play
        state.move(setback.card, snags_of(at.seat), DISCARDS, Why.SERVED)
    else:
        lab = state.labs[at.seat]
        state.labs[at.seat] = lab.with_snags((*lab.snags, setback.card))


# Hands


@_verb(Verb.DRAW, _anyone)
def _draw(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    state.draw(seat, amount, Why.DRAWN)


@_verb(Verb.LOOK, _holds_cards)
def _look(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    state.looks += ((seat, at.seat),)
    state.look(seat, at.seat)


@_verb(Verb.STEAL_CARD, _holds_cards)
def _steal_card(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    state.then(*[Pick(seat, at.seat, keep=True)] * amount)


@_verb(Verb.DISCARD_RANDOM, _holds_cards)
def _discard_random(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    state.then(*[Pick(seat, at.seat, keep=False)] * amount)


@_verb(Verb.TRADE_HANDS, _anyone)
def _trade_hands(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    state.trade_hands(seat, at.seat, Why.TRADED)


@_verb(Verb.REDRAW_HAND, _anyone)
def _redraw_hand(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    hand = sorted(state.hands[at.seat])
    for card in hand:
        state.discard(at.seat, card)
    state.draw(at.seat, len(hand), Why.DRAWN)


@_verb(Verb.TAKE_FROM_MARKET, _is_for_sale)
def _take_from_market(state: Suet, seat: int, at: AtCard, amount: int) -> None:
    state.move(at.card, MARKET, hand_of(seat), Why.TAKEN)


@_verb(Verb.TAKE_FROM_DISCARD, _is_discarded)
def _take_from_discard(state: Suet, seat: int, at: AtCard, amount: int) -> None:
    state.move(at.card, DISCARDS, hand_of(seat), Why.TAKEN)


# Components


@_verb(Verb.REPAIR, _is_broken)
def _repair(state: Suet, seat: int, at: AtComponent, amount: int) -> None:
    state.set_broken(at.seat, at.colour, False)


@_verb(Verb.REPAIR_ALL, _has_broken_parts)
def _repair_all(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    for part in components_of(state, seat):
        if _is_broken(state, part):
            state.set_broken(seat, part.colour, False)


@_verb(Verb.BREAK, _is_whole)
def _break(state: Suet, seat: int, at: AtComponent, amount: int) -> None:
    state.set_broken(at.seat, at.colour, True)


@_verb(Verb.STEAL_COMPONENT, _is_there)
def _steal_component(state: Suet, seat: int, at: AtComponent, amount: int) -> None:
    """SU32, SU35. Where a Cheat would help, `OfferCheat` is asked instead of this."""
    if state.may_build(seat, at.card) and has_room_for_loot(state, seat, at):
        state.install(seat, state.lift_part(at.seat, at.colour), slot_of(at.seat, at.colour), Why.STOLEN)
    else:
        state.remove_part(at.seat, at.colour, hand_of(seat), Why.STOLEN)


@_verb(Verb.RETURN_COMPONENT, _is_there)
def _return_component(state: Suet, seat: int, at: AtComponent, amount: int) -> None:
    state.remove_part(at.seat, at.colour, hand_of(at.seat), Why.RETURNED)


@_verb(Verb.SELL_COMPONENT, _is_there)
def _sell_component(state: Suet, seat: int, at: AtComponent, amount: int) -> None:
    state.remove_part(at.seat, at.colour, MARKET, Why.SOLD)


@_verb(Verb.DESTROY_COMPONENT, _is_there)
def _destroy_component(state: Suet, seat: int, at: AtComponent, amount: int) -> None:
    state.remove_part(at.seat, at.colour, DISCARDS, Why.DESTROYED)


# Enhancement cards


@_verb(Verb.HINDER, _has_enhancement_up)
@_verb(Verb.TURN_OVER, _has_upgrade)
def _turn_over(state: Suet, seat: int, at: AtSeat, amount: int) -> None:
    """Turn an Enhancement card to its other end (SU24)."""
    lab = state.labs[at.seat]
    assert lab.upgrade
    turned = Upgrade(lab.upgrade.card, not lab.upgrade.hindering)
    state.labs[at.seat] = lab.with_upgrade(turned)
    state.tell(Turned(turned.card, upgrade_of(at.seat), turned.hindering))
    take_effect(state, at.seat)

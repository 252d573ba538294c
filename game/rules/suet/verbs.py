"""What each effect verb does, and what its target must be like."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from game.core import shared
from game.rules.cards import Card, distinct
from game.rules.hands import DISCARDS, hand_of
from game.rules.suet.choices import Pick, take_effect
from game.rules.suet.events import Blocked, PlaysGranted, Turned, Why
from game.rules.suet.pack import Action, Aim, Colour, Effect, Instant, Trick, Verb
from game.rules.suet.pieces import (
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
from game.rules.suet.state import Suet

T = TypeVar("T", bound=Target)
Deed = Callable[[Suet, int, T, int], None]
"""(state, the seat that played the card, target, amount)"""


class _Meaning(NamedTuple):
    needs: Callable[[Suet, Any], bool]
    deed: Deed[Any]


_MEANINGS: dict[Verb, _Meaning] = {}


def do(state: Suet, effect: Effect, seat: int, target: Target) -> None:
    _MEANINGS[effect.verb].deed(state, seat, target, effect.amount)


def fits(state: Suet, verb: Verb, target: Target) -> bool:
    return _MEANINGS[verb].needs(state, target)


def targets(state: Suet, seat: int, design: Trick) -> list[Target]:
    """SU37: what an Action or Instant could be played on. One effect that would work is enough."""
    candidates = _CANDIDATES[design.aim](state, seat)
    if not candidates:
        return []
    if len(verbs := design.aimed_verbs) > 1:
        return [target for target in candidates if any(fits(state, verb, target) for verb in verbs)]
    needs = _MEANINGS[verbs[0]].needs
    return [target for target in candidates if needs(state, target)]


def components_of(state: Suet, seat: int) -> list[AtComponent]:
    return [
        _at_component(seat, colour, part.card) for colour, part in enumerate(state.labs[seat].parts) if part
    ]


def has_room_for_loot(state: Suet, thief: int, loot: AtComponent) -> bool:
    """SU35"""
    return state.labs[thief].has_room(loot.colour, _is_broken(state, loot))


@shared
def _at_component(seat: int, colour: int, card: Card) -> AtComponent:
    return AtComponent(seat, Colour(colour), card)


def _rival_components(state: Suet, seat: int) -> list[AtComponent]:
    return [
        _at_component(rival, colour, part.card)
        for rival, lab in enumerate(state.labs)
        if rival != seat
        for colour, part in enumerate(lab.parts)
        if part
    ]


@shared
def _at_seats(players: int, but: int | None = None) -> tuple[AtSeat, ...]:
    return tuple(AtSeat(seat) for seat in range(players) if seat != but)


_at_card = shared(AtCard)

_CANDIDATES: dict[Aim, Callable[[Suet, int], Sequence[Target]]] = {
    Aim.SELF: lambda state, seat: [_at_seats(state.players)[seat]],
    Aim.RIVAL: lambda state, seat: _at_seats(state.players, seat),
    Aim.ANYONE: lambda state, seat: _at_seats(state.players),
    Aim.OWN_COMPONENT: components_of,
    Aim.RIVAL_COMPONENT: _rival_components,
    Aim.MARKET_CARD: lambda state, seat: [*map(_at_card, state.market)],
    Aim.DISCARDED_CARD: lambda state, seat: [*map(_at_card, distinct(state.discards))],
    Aim.ANNOUNCEMENT: lambda state, seat: [AtAnnouncement(each.number) for each in state.pending],
    Aim.NOTHING: lambda state, seat: [],  # a Cheat is only ever played with a build or a theft
}


def _verb(verb: Verb, needs: Callable[[Suet, T], bool]) -> Callable[[Deed[T]], Deed[T]]:
    def define(deed: Deed[T]) -> Deed[T]:
        _MEANINGS[verb] = _Meaning(needs, deed)
        return deed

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
    return _is_there(state, at) and state.labs[at.seat].has_room(at.colour)


def _is_whole(state: Suet, at: AtComponent) -> bool:
    return _is_there(state, at) and not _is_broken(state, at)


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
    """SU16"""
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
    """SU24"""
    lab = state.labs[at.seat]
    assert lab.upgrade
    turned = Upgrade(lab.upgrade.card, not lab.upgrade.hindering)
    state.labs[at.seat] = lab.with_upgrade(turned)
    state.tell(Turned(turned.card, upgrade_of(at.seat), turned.hindering))
    take_effect(state, at.seat)

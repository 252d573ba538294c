"""Which plays are legal. Tables and bots read these lists and never repeat a rule."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from game.core import Move, shared
from game.games.suet.rules import verbs
from game.games.suet.rules.aiming import on_seats
from game.games.suet.rules.moves import Build, Buy, EndTurn, FreeRepair, Pass, Play, discard_of
from game.games.suet.rules.pack import Action, Component, Enhancement, Power, Setback, Trick
from game.games.suet.rules.state import Suet
from game.rules.cards import Card, distinct

LARGEST_HAND_THAT_PASSES = 3
_FREE_DEEDS = {Power.FREE_BUILD, Power.FREE_REPAIR}


_END_TURN, _PASS = EndTurn(), Pass()
_build = shared(Build)


def on_own_turn(state: Suet, seat: int) -> list[Move]:
    hand, power, designs = state.hands[seat], state.power_of(seat), state.pack.designs
    moves = instants(state, seat)
    builds_for_free = False
    if power in _FREE_DEEDS and power not in state.powers_used:  # SU38
        builds_for_free = power is Power.FREE_BUILD
        moves += [] if builds_for_free else _free_repairs(state, seat)
    if state.plays or builds_for_free:
        for card in distinct(hand):
            if builds_for_free and state.pack.is_component(card):
                moves += _builds(state, seat, card, free=True)
            if state.plays:  # SU10
                design = designs[card]
                if uses := _USES_OF_A_PLAY.get(type(design)):
                    moves += uses(state, seat, card, design)
                moves.append(discard_of(card))
    if not state.play_owed:  # SU16: extra plays are optional
        moves.append(_END_TURN)
    elif len(hand) <= LARGEST_HAND_THAT_PASSES:  # SU11
        moves.append(_PASS)
    return moves


def instants(state: Suet, seat: int) -> list[Move]:
    """Any number of Instants may be played at any time (SU19)."""
    moves: list[Move] = []
    answers, tried = state.pack.answers, []
    for card in state.hands[seat]:
        if card in answers and card not in tried:
            tried.append(card)
            moves += _aimed_plays(state, seat, card, answers[card])
    return moves


def _free_repairs(state: Suet, seat: int) -> list[FreeRepair]:
    parts = state.labs[seat].parts
    return [FreeRepair(state.pack.colour_of(part.card)) for part in parts if part and part.broken]


def _builds_and_buys(state: Suet, seat: int, card: Card, design: Component) -> list[Move]:
    moves = _builds(state, seat, card, free=False)
    if not (state.labs[seat].upgrade and state.has(seat, Power.NO_BUYING)):  # SU15
        moves += map(_buys_with(card), state.market)
    return moves


@shared
def _buys_with(give: Card) -> Callable[[Card], Buy]:
    return cache(partial(Buy, give))


def _builds(state: Suet, seat: int, card: Card, free: bool) -> list[Move]:
    """One Component of each colour; another genius's needs a Cheat (SU14, SU33)."""
    lab = state.labs[seat]
    if not lab.has_room(state.pack.colours[card]):
        return []
    cheats = [None] if state.may_build(seat, card) else state.cheats_of(seat)
    costly = lab.upgrade and state.has(seat, Power.BUILD_COST)
    builds: list[Move] = []
    for cheat in cheats:
        for pay in _payments(state, seat, card, cheat) if costly else [None]:
            builds.append(_build(card, cheat, pay, free))
    return builds


def _aimed_plays(state: Suet, seat: int, card: Card, design: Trick) -> list[Play]:
    """A card needs a legal target, and any cost is paid on announcing (SU28, SU37)."""
    plays = verbs.plays_of(state, seat, card, design)
    if plays and design.repairs and state.has(seat, Power.REPAIR_COST):
        return _with_payments(state, seat, plays)
    return plays


def _with_payments(state: Suet, seat: int, plays: list[Play]) -> list[Play]:
    return [Play(play.card, play.target, pay) for play in plays for pay in _payments(state, seat, play.card)]


def _setbacks(state: Suet, seat: int, card: Card, design: Setback) -> Sequence[Play]:
    """A kept Setback may be played on a rival (SU09)."""
    return on_seats(card, state.players, seat)


def _enhancements(state: Suet, seat: int, card: Card, design: Enhancement) -> list[Play]:
    """On one's own Lab, or as a Hindrance on a rival's that has no such card (SU25, SU27)."""
    plays = on_seats(card, state.players)
    return [plays[owner] for owner, lab in enumerate(state.labs) if owner == seat or not lab.upgrade]


_USES_OF_A_PLAY: dict[type, Callable[[Suet, int, Card, Any], Sequence[Move]]] = {
    Component: _builds_and_buys,
    Action: _aimed_plays,
    Setback: _setbacks,
    Enhancement: _enhancements,
}


def _payments(state: Suet, seat: int, *in_use: Card | None) -> list[Card]:
    """The cards that could pay a cost."""
    spare = state.hands[seat].copy()
    for card in in_use:
        if card is not None:
            spare.remove(card)
    return distinct(spare)

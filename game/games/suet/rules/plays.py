"""Which plays are legal. Tables and bots read these lists and never repeat a rule."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import repeat

from game.core import Move, shared
from game.games.suet.rules import powers
from game.games.suet.rules.moves import Build, Buy, EndTurn, FreeRepair, Pass, Play, discard_of
from game.games.suet.rules.pack import REPAIRS, Action, Component, Enhancement, Setback
from game.games.suet.rules.state import Suet
from game.rules.cards import Card, distinct
from game.rules.language.piles import may_play
from game.rules.language.scripts import aims
from game.rules.language.triggers import uses
from game.rules.language.vocabulary import at_seat

LARGEST_HAND_THAT_PASSES = 3

_ONCE_A_TURN = frozenset({powers.FREE_BUILD, powers.FREE_BUY, powers.FREE_REPAIR})
_END_TURN, _PASS = EndTurn(), Pass()
_build, _play = shared(Build), shared(Play)


def on_own_turn(state: Suet, seat: int) -> list[Move]:
    hand, designs = state.hands[seat], state.pack.designs
    moves = instants(state, seat)
    builds_for_free = buys_for_free = False
    if not _ONCE_A_TURN.isdisjoint(state.granted_to(seat)):  # SU38
        builds_for_free = bool(state.unused(seat, powers.FREE_BUILD))
        buys_for_free = not state.plays and bool(state.unused(seat, powers.FREE_BUY))
        moves += _free_repairs(state, seat) if state.unused(seat, powers.FREE_REPAIR) else ()
    moves += uses(state, seat)
    if state.plays or builds_for_free or buys_for_free:
        for card in distinct(hand):
            if builds_for_free and state.pack.is_component(card):
                moves += _builds(state, seat, card, free=True)
            if buys_for_free and state.pack.is_component(card):
                moves += _buys(state, seat, card)
            if state.plays:  # SU10
                if ways := _USES_OF_A_PLAY.get(type(designs[card])):
                    moves += ways(state, seat, card)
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
            moves += _aimed_plays(state, seat, card)
    return [] if moves and seat != state.turn and state.has(seat, powers.NO_ANSWERS) else moves


def _free_repairs(state: Suet, seat: int) -> list[FreeRepair]:
    parts = state.labs[seat].parts
    return [FreeRepair(state.pack.colour_of(part.card)) for part in parts if part and part.broken]


def _builds_and_buys(state: Suet, seat: int, card: Card) -> list[Move]:
    return _builds(state, seat, card, free=False) + _buys(state, seat, card)


def _buys(state: Suet, seat: int, card: Card) -> list[Move]:
    """SU15."""
    return [] if state.has(seat, powers.NO_BUYING) else [*map(_buys_with(card), state.market)]


@shared
def _buys_with(give: Card) -> Callable[[Card], Buy]:
    return cache(partial(Buy, give))


def _builds(state: Suet, seat: int, card: Card, free: bool) -> list[Move]:
    """One Component of each colour; another genius's needs a Cheat (SU14, SU33)."""
    lab = state.labs[seat]
    if not lab.has_room(state.pack.colours[card]):
        return []
    cheats = [None] if state.may_build(seat, card) else state.cheats_of(seat)
    costly = state.has(seat, powers.BUILD_COST)
    builds: list[Move] = []
    for cheat in cheats:
        for pay in _payments(state, seat, card, cheat) if costly else [None]:
            builds.append(_build(card, cheat, pay, free))
    return builds


def _aimed_plays(state: Suet, seat: int, card: Card) -> list[Play]:
    """A card needs a legal target, and the means to pay on announcing (SU28, SU37)."""
    if not (targets := aims(state, seat, card)):
        return []
    if REPAIRS in state.pack.scripts[card].tags and state.has(seat, powers.REPAIR_COST):
        payments = [pay for pay in _payments(state, seat, card) if may_play(state, seat, card, pay)]
        return [Play(card, target, pay) for target in targets for pay in payments]
    return [*map(_play, repeat(card), targets)] if may_play(state, seat, card) else []


@shared
def _on_seats(card: Card, players: int) -> tuple[Play, ...]:
    return tuple(Play(card, at_seat(seat)) for seat in range(players))


def _setbacks(state: Suet, seat: int, card: Card) -> Sequence[Play]:
    """A kept Setback may be played on a rival (SU09)."""
    plays = _on_seats(card, state.players)
    return plays[:seat] + plays[seat + 1 :]


def _enhancements(state: Suet, seat: int, card: Card) -> list[Play]:
    """On one's own Lab, or as a Hindrance on a rival's that has no such card (SU25, SU27)."""
    plays = _on_seats(card, state.players)
    return [plays[owner] for owner, lab in enumerate(state.labs) if owner == seat or not lab.upgrade]


_USES_OF_A_PLAY: dict[type, Callable[[Suet, int, Card], Sequence[Move]]] = {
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

"""Which plays are legal. Tables and bots read these lists and never repeat a rule."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from game.core import Move, shared
from game.rules.cards import Card, distinct
from game.rules.suet import verbs
from game.rules.suet.moves import Build, Buy, Discard, EndTurn, FreeRepair, Pass, Play
from game.rules.suet.pack import Action, Colour, Component, Enhancement, Power, Setback, Trick
from game.rules.suet.pieces import AtSeat
from game.rules.suet.state import Suet

LARGEST_HAND_THAT_PASSES = 3


_END_TURN, _PASS = EndTurn(), Pass()
discard_of = shared(Discard)


def on_own_turn(state: Suet, seat: int) -> list[Move]:
    moves, hand, power = instants(state, seat), state.hands[seat], state.power_of(seat)
    ready = None if power is None or not power_ready(state, seat, power) else power
    if ready and ready is Power.FREE_REPAIR:
        parts = state.labs[seat].parts
        moves += [FreeRepair(colour) for colour in Colour if (part := parts[colour]) and part.broken]
    builds_for_free = ready and ready is Power.FREE_BUILD
    if state.plays or builds_for_free:
        for card in distinct(hand):
            if builds_for_free and state.pack.is_component(card):
                moves += _builds(state, seat, card, power, free=True)
            if state.plays:
                moves += _uses_of_a_play(state, seat, card, power)
                moves.append(discard_of(card))
    if not state.play_owed:  # SU16: extra plays are optional
        moves.append(_END_TURN)
    elif len(hand) <= LARGEST_HAND_THAT_PASSES:  # SU11
        moves.append(_PASS)
    return moves


def instants(state: Suet, seat: int) -> list[Move]:
    """SU19"""
    moves: list[Move] = []
    hand, answers = state.hands[seat], state.pack.answers
    if not answers.isdisjoint(hand):
        for card in distinct(hand):
            if card in answers:
                moves += _aimed_plays(state, seat, card, state.pack.trick(card))
    return moves


def power_ready(state: Suet, seat: int, power: Power) -> bool:
    """SU38"""
    return state.power_of(seat) is power and power not in state.powers_used and not state.plays_over


def _uses_of_a_play(state: Suet, seat: int, card: Card, power: Power | None) -> Sequence[Move]:
    """SU10"""
    design = state.pack.designs[card]
    if isinstance(design, Component):
        builds = _builds(state, seat, card, power, free=False)
        if power and power is Power.NO_BUYING:  # SU15
            return builds
        return [*builds, *map(_buys_with(card), state.market)]
    if isinstance(design, Action):
        return _aimed_plays(state, seat, card, design)
    if isinstance(design, Setback):  # SU09
        return [_play_at_seat(card, rival) for rival in range(state.players) if rival != seat]
    if isinstance(design, Enhancement):  # SU25, SU27
        labs = enumerate(state.labs)
        return [_play_at_seat(card, owner) for owner, lab in labs if owner == seat or not lab.upgrade]
    return ()


@shared
def _buys_with(give: Card) -> Callable[[Card], Buy]:
    return cache(partial(Buy, give))


@shared
def _play_at_seat(card: Card, seat: int) -> Play:
    return Play(card, AtSeat(seat))


def _aimed_plays(state: Suet, seat: int, card: Card, design: Trick) -> list[Play]:
    """SU28, SU37"""
    targets = verbs.targets(state, seat, design)
    if not targets:
        return []
    if design.repairs and state.has(seat, Power.REPAIR_COST):
        return [Play(card, target, pay) for target in targets for pay in _payments(state, seat, card)]
    return [Play(card, target) for target in targets]


def _builds(state: Suet, seat: int, card: Card, power: Power | None, free: bool) -> list[Build]:
    """SU14, SU33"""
    if not state.labs[seat].has_room(state.pack.colour_of(card)):
        return []
    cheats = [None] if state.may_build(seat, card) else state.cheats_of(seat)
    if power and power is Power.BUILD_COST:
        return [
            Build(card, cheat, pay, free) for cheat in cheats for pay in _payments(state, seat, card, cheat)
        ]
    return [Build(card, cheat, None, free) for cheat in cheats]


def _payments(state: Suet, seat: int, *in_use: Card | None) -> list[Card]:
    """The cards that could pay a cost."""
    spare = state.hands[seat].copy()
    for card in in_use:
        if card is not None:
            spare.remove(card)
    return distinct(spare)

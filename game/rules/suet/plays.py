"""Which plays are legal. Tables and bots read these lists and never repeat a rule."""

from game.core import Move
from game.rules.cards import Card, distinct
from game.rules.suet import verbs
from game.rules.suet.moves import Build, Buy, Discard, EndTurn, FreeRepair, Pass, Play
from game.rules.suet.pack import Action, Colour, Component, Enhancement, Instant, Power, Setback, Trick, Verb
from game.rules.suet.pieces import AtSeat
from game.rules.suet.state import Suet

LARGEST_HAND_THAT_PASSES = 3


def on_own_turn(state: Suet, seat: int) -> list[Move]:
    moves: list[Move] = [*instants(state, seat)]
    if power_ready(state, seat, Power.FREE_REPAIR):
        parts = state.labs[seat].parts
        moves += [FreeRepair(colour) for colour in Colour if (part := parts[colour]) and part.broken]
    for card in distinct(state.hands[seat]):
        if state.pack.is_component(card) and power_ready(state, seat, Power.FREE_BUILD):
            moves += _builds(state, seat, card, free=True)
        if state.plays:
            moves += _uses_of_a_play(state, seat, card)
    if not state.play_owed:  # SU16: extra plays are optional
        moves.append(EndTurn())
    elif len(state.hands[seat]) <= LARGEST_HAND_THAT_PASSES:  # SU11
        moves.append(Pass())
    return moves


def instants(state: Suet, seat: int) -> list[Play]:
    """SU19"""
    return [
        play
        for card in distinct(state.hands[seat])
        if isinstance(design := state.pack.designs[card], Instant)
        for play in _aimed_plays(state, seat, card, design)
    ]


def power_ready(state: Suet, seat: int, power: Power) -> bool:
    """SU38"""
    return state.has(seat, power) and power not in state.powers_used and not state.plays_over


def _uses_of_a_play(state: Suet, seat: int, card: Card) -> list[Move]:
    """SU10"""
    moves: list[Move] = []
    match design := state.pack.designs[card]:
        case Component():
            moves += _builds(state, seat, card, free=False)
            if not state.has(seat, Power.NO_BUYING):  # SU15
                moves += [Buy(card, wanted) for wanted in state.market]
        case Action():
            moves += _aimed_plays(state, seat, card, design)
        case Setback():  # SU09
            moves += [Play(card, AtSeat(rival)) for rival in range(state.players) if rival != seat]
        case Enhancement():  # SU25, SU27
            labs = enumerate(state.labs)
            moves += [Play(card, AtSeat(owner)) for owner, lab in labs if owner == seat or not lab.upgrade]
    return [*moves, Discard(card)]


def _aimed_plays(state: Suet, seat: int, card: Card, design: Trick) -> list[Play]:
    """SU28, SU37"""
    targets = verbs.targets(state, seat, design)
    if not targets:
        return []
    repairs = Verb.REPAIR in design.verbs or Verb.REPAIR_ALL in design.verbs
    payments = _payments(state, seat, repairs and state.has(seat, Power.REPAIR_COST), card)
    return [Play(card, target, pay) for target in targets for pay in payments]


def _builds(state: Suet, seat: int, card: Card, free: bool) -> list[Build]:
    """SU14, SU33"""
    if not state.labs[seat].has_room(state.pack.colour_of(card)):
        return []
    cheats = [None] if state.may_build(seat, card) else state.cheats_of(seat)
    costly = state.has(seat, Power.BUILD_COST)
    return [
        Build(card, cheat, pay, free)
        for cheat in cheats
        for pay in _payments(state, seat, costly, card, cheat)
    ]


def _payments(state: Suet, seat: int, due: bool, *in_use: Card | None) -> list[Card | None]:
    """The cards that could pay a cost; just None if there is no cost."""
    if not due:
        return [None]
    spare = state.hands[seat].copy()
    for card in in_use:
        if card is not None:
            spare.remove(card)
    return [*distinct(spare)]

"""Rules of thumb that play every seat of an imagined round. What a card does, they know from its trials."""

from collections.abc import Sequence

from game.bots.tactics import Effects
from game.core import Move
from game.games.suet.rules.answers import Answer
from game.games.suet.rules.moves import Build, Buy, Discard, FreeRepair, Play, Shield, UseCheat
from game.games.suet.rules.pack import Colour
from game.games.suet.rules.pieces import AtAnnouncement, AtComponent
from game.games.suet.rules.state import Suet
from game.rules.cards import Card
from game.rules.language.syntax import AtCard, AtSeat
from game.rules.language.triggers import Use

FIRST, BUILD, GAIN, NEVER = 20.0, 10.0, 5.0, -10.0
"""How moves rank. Doing nothing is 0, and a blow goes by its victim's lead."""


def colours_to_build(state: Suet, seat: int, cards: Sequence[Card]) -> set[Colour]:
    colours = state.pack.colours
    own = (card for card in cards if card in colours and state.may_build(seat, card))
    return {colours[card] for card in own if state.labs[seat].has_room(colours[card])}


def quick_move(state: Suet, moves: Sequence[Move], effects: Effects) -> Move:
    seat, pack = state.to_move, state.pack
    if isinstance(state.stack[-1], Answer):
        return _answer(state, seat, moves, effects)
    held = colours_to_build(state, seat, state.hands[seat])

    def is_wanted(card: Card) -> bool:
        return bool(colours_to_build(state, seat, [card]) - held)

    def rank(move: Move) -> float:
        match move:
            case Buy(give, take):
                return GAIN if is_wanted(take) and not colours_to_build(state, seat, [give]) else NEVER
            case Discard(card):
                return -2 if card in pack.answers or colours_to_build(state, seat, [card]) else -1
            case Use():  # those that gain have been taken
                return NEVER
            case Build():
                return BUILD + FIRST * move.free - (move.cheat is not None)
            case Play(card, AtSeat(owner)) if card in pack.ends:
                return 1 if owner != seat else NEVER if state.labs[seat].upgrade else GAIN
            case Play(_, AtCard(card)):
                return GAIN + 1 if is_wanted(card) else NEVER
            case Play(card, AtSeat(owner) | AtComponent(owner)):
                does, lead = effects.of_card(card), state.labs[owner].working
                if owner == seat and does["harm"] > 0 and not does["free"]:  # it asks for its victim later
                    return does["harm"] * max(map(state.standing, state.clockwise_from(seat)[1:])) ** 2 - 1
                if owner != seat:
                    blow = lead**2 * does["harm"] or 1 + lead / 2
                    return NEVER if does["free"] else blow - 1 + GAIN * does["progress"]
                if does["progress"] > 0.5 or does["cards"] > 0:
                    return FIRST if does["free"] else BUILD - 1
                return FIRST if does["plays"] > 0 and state.plays < len(held) else NEVER
        return FIRST * isinstance(move, FreeRepair | Shield | UseCheat)

    return max(moves, key=rank)


def _answer(state: Suet, seat: int, moves: Sequence[Move], effects: Effects) -> Move:
    """Stop a win, and block a blow at one's own Lab or card."""
    if not state.pending or (newest := state.pending[-1]).seat == seat:
        return moves[-1]
    at, card = newest.target, newest.card
    wins = state.labs[newest.seat].working == len(Colour) - 1 and card not in state.pack.ends
    wins = wins and (card in state.pack.colours or effects.of_card(card)["progress"] > 0.5)
    if isinstance(at, AtAnnouncement):
        hurts = any(each.number == at.number and each.seat == seat for each in state.pending)
    else:
        hurts = isinstance(at, AtComponent) and at.seat == seat and state.labs[seat].working > 1
    for move in moves if wins or hurts else ():
        match move:
            case Play(_, AtAnnouncement(newest.number)):
                return move
            case Play(_, AtComponent(newest.seat)) if wins:
                return move
    return moves[-1]

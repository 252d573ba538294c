"""Rules of thumb that play every seat of an imagined round. What a card does, they know from its trials."""

from collections.abc import Sequence

from game.bots.tactics import Effects
from game.core import Move
from game.games.event_master.bots.guesses import Gap, gap_between
from game.games.event_master.rules.moves import Build, DrawBlind, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.pieces import AtPiece, Swap, at_piece
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.tally import Tally
from game.games.event_master.rules.view import OpenTable
from game.rules.cards import Card
from game.rules.language.syntax import AtCard, AtSeat
from game.rules.language.triggers import Use

FIRST, WORK, HIRE, NEVER = 20.0, 10.0, 5.0, -10.0
"""How moves rank. Ending the turn is 0, and a blow goes by the size of its victim's Event."""


def gap_of(state: EventMaster, seat: int) -> Gap:
    """Until it has picked its own, any Objective will do."""
    card = state.objectives[seat]
    needs = state.pack.needs[state.players][state.pack.objective_cards[0] if card is None else card]
    return gap_between(state.tally(seat), needs)


def fits(state: OpenTable, card: Card, room: Sequence[int]) -> bool:
    for kind in state.pack.kinds[card]:  # noqa: SIM110 (`any` takes twice as long)
        if room[kind] > 0:
            return True
    return False


def rough_worth(state: EventMaster, seat: int) -> float:
    """For the choices that a card asks for, each of which is tried. Rivals go by what shows."""
    if state.over:
        return FIRST * WORK * (1 if seat in state.winners else -1)
    gap, hand = gap_of(state, seat), state.hands[seat]
    held = Tally.of_cards(state.pack, hand)
    cards = held.wanted_by(gap.short) + 0.6 * (len(hand) - held.size) + 0.1 * held.size
    crew = sum(piece.employee is not None for piece in state.events[seat])
    sizes = (len(state.events[rival]) - state.is_delayed(rival) for rival in state.clockwise_from(seat)[1:])
    work = state.work * bool(held.wanted_by(gap.short)) if state.turn == seat else -state.is_delayed(seat)
    return cards + crew + 1.5 * work - 3 * (gap.missing + gap.surplus) - sum(size**2 for size in sizes) / 8


def usual_move(state: EventMaster, moves: Sequence[Move], effects: Effects) -> Move:
    """In a turn or a refill."""
    seat = state.to_move
    gap, held = gap_of(state, seat), Tally.of_cards(state.pack, state.hands[seat])
    has_job = gap.surplus or held.wanted_by(gap.short)
    lacking = [short - has for short, has in zip(gap.short, held.built, strict=True)]

    def is_short(at: AtPiece) -> bool:
        return fits(state, state.piece(at).card, gap.short)

    def is_surplus(at: AtPiece) -> bool:
        return bool(gap.surplus) and fits(state, state.piece(at).card, gap.over)

    def rank(move: Move) -> float:
        match move:
            case Build(card):
                if gap.missing and fits(state, card, gap.short):
                    return WORK
                return 0.2 if state.strict_new_hand and not has_job else NEVER
            case Remove(number):
                return WORK - 1 if is_surplus(at_piece(seat, number)) else NEVER
            case Take(card) | Play(_, AtCard(card)):
                return FIRST if fits(state, card, lacking) else NEVER
            case Hire(dismiss=None) | DrawBlind():
                return HIRE
            case NewHand():
                return NEVER if has_job else 0.5
            case Play(_, Swap(mine, theirs)):
                return FIRST if is_surplus(mine) and is_short(theirs) else NEVER
            case Play(card, AtPiece(owner) as at) if owner == seat or effects.of_card(card)["builds"] > 0.5:
                return FIRST if (is_surplus(at) if owner == seat else is_short(at)) else NEVER
            case Play(_, AtSeat(owner) | AtPiece(owner)) if owner != seat:
                return len(state.events[owner]) / 2 - 0.7
            case Play(card, AtSeat()):
                is_stuck = not state.work or state.is_delayed(seat)
                return FIRST if effects.of_card(card)["plays"] <= 0 or (has_job and is_stuck) else NEVER
            case Hire() | Play() | Use():
                return NEVER
        return 0

    return max(moves, key=rank)

"""Rules of thumb that play every seat of an imagined round. What a card does, they know from its trials."""

from collections.abc import Sequence

from game.bots.tactics import Effects
from game.core import Move
from game.games.event_master.bots.features import by_type, fitting
from game.games.event_master.bots.guesses import Gap, gap_between
from game.games.event_master.rules.moves import Build, DrawBlind, Hire, NewHand, Play, Remove, Take
from game.games.event_master.rules.pieces import AtCard, AtPiece, AtSeat, Swap
from game.games.event_master.rules.state import EventMaster
from game.rules.cards import Card

FIRST, WORK, HIRE, NEVER = 20.0, 10.0, 5.0, -10.0
"""How moves rank. Ending the turn is 0, and a blow goes by the size of its victim's Event."""


def gap_of(state: EventMaster, seat: int) -> Gap:
    """Until it has picked its own, any Objective will do."""
    tally, card = state.tally(seat), state.objectives[seat]
    objective = state.pack.objectives[0] if card is None else state.pack.objective(card)
    return gap_between(tally.built, tally.wild, objective.needs(state.players))


def quick_move(state: EventMaster, moves: Sequence[Move], effects: Effects) -> Move:
    seat, pack = state.to_move, state.pack
    gap, held = gap_of(state, seat), by_type(pack, state.hands[seat])
    has_job = gap.surplus or fitting(held, gap.short)

    def is_short(card: Card, beyond: Sequence[int] = (0,) * len(held)) -> bool:
        return pack.is_equipment(card) and gap.short[kind := pack.kind_of(card)] > beyond[kind]

    def is_surplus(at: AtPiece) -> bool:
        return gap.over[pack.kind_of(state.piece(at).card)] > 0

    def rank(move: Move) -> float:
        match move:
            case Build(card):
                return WORK if gap.missing and is_short(card) else NEVER
            case Remove(number):
                return WORK - 1 if is_surplus(AtPiece(seat, number)) else NEVER
            case Take(card) | Play(_, AtCard(card)):
                return FIRST if is_short(card, held) else NEVER
            case Hire(dismiss=None) | DrawBlind():
                return HIRE
            case NewHand():
                return NEVER if has_job else 0.5
            case Play(_, Swap(mine, theirs)):
                return FIRST if is_surplus(mine) and is_short(state.piece(theirs).card) else NEVER
            case Play(card, AtPiece(owner) as at) if owner == seat or effects.of_card(card)["builds"] > 0.5:
                return (
                    FIRST if (is_surplus(at) if owner == seat else is_short(state.piece(at).card)) else NEVER
                )
            case Play(_, AtSeat(owner) | AtPiece(owner)) if owner != seat:
                return len(state.events[owner]) / 2 - 0.7
            case Play(card, AtSeat()):
                is_stuck = not state.work or state.delays[seat] is not None
                return FIRST if effects.of_card(card)["plays"] <= 0 or (has_job and is_stuck) else NEVER
            case Hire() | Play():
                return NEVER
        return 0

    return max(moves, key=rank)

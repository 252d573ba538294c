"""Each seat's chance of winning, from a whole state."""

from game.bots.odds import odds_of, outcome, shares
from game.games.event_master.bots.features import Standing, features, leads
from game.games.event_master.bots.weights import WEIGHTS
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.turn import Manage


def chances(state: EventMaster) -> tuple[float, ...]:
    if state.over:
        return outcome(state.players, state.winners)
    if not state.turns:
        return shares([1.0] * state.players)
    return shares(
        [odds_of(features(state, each, needs_of(state, each.seat)), WEIGHTS) for each in standings(state)]
    )


def standings(state: EventMaster) -> list[Standing]:
    has_worked = not (state.work and isinstance(state.stack[-1], Manage))
    next_up = state.turn + has_worked
    return [
        Standing(
            seat,
            tuple(state.hands[seat]),
            unseen=0,
            wait=(seat - next_up) % state.players,
            lead=lead,
            is_refilling=has_worked and seat == state.turn,
        )
        for seat, lead in enumerate(leads(state))
    ]


def needs_of(state: EventMaster, seat: int) -> tuple[int, ...]:
    objective = state.objectives[seat]
    assert objective is not None, "every seat has picked before the first turn"
    return state.pack.objective(objective).needs(state.players)

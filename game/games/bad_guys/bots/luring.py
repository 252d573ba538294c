"""Where to send a lured hero: onto rivals' cubes, or into an ambush for its token."""

from game.games.bad_guys.bots import supply_cost
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.fighting import clearing, meeting_hero
from game.games.bad_guys.rules.orders import lure_payments
from game.games.bad_guys.rules.pack import Cape, Space

TILES_FORGONE = 0.7
"""The same supply would buy two tiles, but only if a pair came on sale."""
LOST_SCHEME = 0.3
"""In cubes. A scheme takes the blow, and its cubes are left without cover."""


def landing(evaluation: Evaluation, hero: Cape, space: Space) -> float:
    """What we gain if the hero lands there."""
    table = evaluation.table
    if scheme := table.conducted[space]:
        return -evaluation.stake_in(scheme.seat) * LOST_SCHEME * evaluation.cube
    if (owner := table.occupant(space)) is None:
        return clearing(evaluation, hero, space)
    return meeting_hero(evaluation, owner, table.units_at(owner, space), hero, space).worth


def luring(evaluation: Evaluation, hero: Cape) -> float:
    """How much better the best landing is than leaving it to the dice."""
    landings = [landing(evaluation, hero, space) for space in range(len(evaluation.pack.locations))]
    return max(landings) - sum(landings) / len(landings)


def best_lure(evaluation: Evaluation) -> float:
    """The worth of a Lure order, less its price. Nothing, if the seat can't pay."""
    payments = lure_payments(evaluation.table, evaluation.seat)
    if not payments:
        return 0.0
    gain = max(luring(evaluation, Cape(hero)) for hero in range(evaluation.table.awake))
    return (
        gain
        - TILES_FORGONE * evaluation.tile
        - min(supply_cost.price(evaluation, payment) for payment in payments)
    )

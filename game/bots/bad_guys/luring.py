"""Where to send a lured hero: onto rivals' cubes, or into an ambush for its token."""

from game.bots.bad_guys import purse
from game.bots.bad_guys.fighting import clearing, meeting_hero
from game.bots.bad_guys.outlook import Outlook
from game.rules.bad_guys.orders import lure_payments
from game.rules.bad_guys.pack import Cape, Space

TILES_FORGONE = 0.7
"""The same supply would buy two tiles, but only if a pair came on sale."""
LOST_SCHEME = 0.3
"""In cubes. A scheme takes the blow, and its cubes are left without cover."""


def landing(outlook: Outlook, hero: Cape, space: Space) -> float:
    """What we gain if the hero lands there."""
    table = outlook.table
    if scheme := table.conducted[space]:
        return -outlook.stake_in(scheme.seat) * LOST_SCHEME * outlook.cube
    if (owner := table.occupant(space)) is None:
        return clearing(outlook, hero, space)
    return meeting_hero(outlook, owner, table.units_at(owner, space), hero, space).worth


def luring(outlook: Outlook, hero: Cape) -> float:
    """How much better the best landing is than leaving it to the dice."""
    landings = [landing(outlook, hero, space) for space in range(len(outlook.pack.locations))]
    return max(landings) - sum(landings) / len(landings)


def best_lure(outlook: Outlook) -> float:
    """The worth of a Lure order, less its price. Nothing, if the seat can't pay."""
    payments = lure_payments(outlook.table, outlook.seat)
    if not payments:
        return 0.0
    gain = max(luring(outlook, Cape(hero)) for hero in range(outlook.table.awake))
    return gain - TILES_FORGONE * outlook.tile - min(purse.price(outlook, payment) for payment in payments)

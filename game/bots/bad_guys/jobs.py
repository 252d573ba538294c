"""What there is to do on a space: the cubes to place and the tiles to take, each with its worth."""

from typing import NamedTuple

from game.bots.bad_guys.outlook import Outlook
from game.rules.bad_guys.pack import District, Knack, Space
from game.rules.bad_guys.table import Order

SCARCE_SUPPLY = 0.15
"""In cubes, for the first cube that earns a kind of supply. Later ones earn less and less."""
FOOTHOLD = 0.15
"""In cubes, for the first cube on a location: it widens the territory, and tiles can be bought there."""
SAFE_AT_HOME = 0.3
"""In cubes. No rival can replace a cube in a hideout."""
FOILING = 0.3
"""In cubes. It places nothing, but lays the cubes beneath open."""
DENIED_TILE = 0.3
"""How much of a tile's worth a rival loses when somebody else takes it."""
SENDING_HOME = 0.4
"""In cubes, for each unit: it wastes a round in coming back."""


class Job(NamedTuple):
    worth: float
    order: Order


class Jobs:
    """The jobs on each space, best first. One job is one unit's order for one round."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        table, seat = outlook.table, outlook.seat
        self._cubes_at_once = 2 if table.level(seat, Knack.SECOND_CUBE) else 1
        self._found_tiles = 1 if table.level(seat, Knack.EXTRA_TILE) else 0
        self._known: dict[Space, list[Job]] = {}

    def at(self, space: Space) -> list[Job]:
        if space not in self._known:
            self._known[space] = self._list(space)
        return self._known[space]

    def prospect(self, space: Space) -> float:
        """The worth of the largest heap of tiles that lies a step beyond."""
        tiles = self.outlook.table.tiles
        heaps = [len(tiles[each]) for each in self.outlook.pack.neighbours[space]]
        return self.outlook.tile * max(heaps, default=0)

    def _list(self, space: Space) -> list[Job]:
        outlook, at_once = self.outlook, self._cubes_at_once
        cubes = squares_to_take(outlook, space)
        jobs = [Job(sum(cubes[n : n + at_once]), Order.TERRORIZE) for n in range(0, len(cubes), at_once)]
        if jobs and outlook.table.conducted[space]:
            return [Job(FOILING * (outlook.cube - 1), Order.TERRORIZE), *jobs]
        if outlook.table.tiles[space]:
            jobs.append(Job(haul(outlook, space) + self._found_tiles * outlook.tile, Order.COLLECT))
        return sorted(jobs, reverse=True)


def squares_to_take(outlook: Outlook, space: Space) -> list[float]:
    """The worth of a cube on each square that isn't ours yet, best first."""
    table, seat = outlook.table, outlook.seat
    if not outlook.pack.is_location(space):
        return []
    place, owners = outlook.pack.places[space], table.cubes[space]
    if owners.count(seat) == place.squares:
        return []
    earned = 0 if place.district is District.GREEN else outlook.income[place.district]
    own = 1 + SCARCE_SUPPLY / (1 + earned) + SAFE_AT_HOME * (space == table.hideouts[seat])
    cubes = sorted((own + outlook.spite[owner] for owner in owners if owner != seat), reverse=True)
    cubes += [own] * (place.squares - len(owners))
    cubes[0] += FOOTHOLD * (seat not in owners)
    return [outlook.cube * each for each in cubes]


def haul(outlook: Outlook, space: Space) -> float:
    """The worth of taking all the tiles there."""
    denied = DENIED_TILE * outlook.temper.spite / len(outlook.rivals)
    return len(outlook.table.tiles[space]) * outlook.tile * (1 + denied)


def eviction(outlook: Outlook, owner: int, space: Space) -> float:
    """What we gain if that seat's units there are sent home."""
    table = outlook.table
    if space == table.hideouts[owner]:
        return 0.0
    return -outlook.stake_in(owner) * SENDING_HOME * outlook.cube * table.positions[owner].count(space)


def conducting(outlook: Outlook, space: Space) -> float:
    """The worth of conducting a scheme there."""
    rival = outlook.table.occupant(space, other_than=outlook.seat)
    evicted = 0.0 if rival is None else eviction(outlook, rival, space)
    return sum(squares_to_take(outlook, space)) + haul(outlook, space) + evicted

"""What there is to do on a space: the cubes to place and the tiles to take, each with its worth."""

from typing import NamedTuple

from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.rules.pack import District, Space
from game.games.bad_guys.rules.table import Order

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

    def __init__(self, evaluation: Evaluation) -> None:
        self.evaluation = evaluation
        table, seat = evaluation.table, evaluation.seat
        self._cubes_at_once = 2 if table.power(seat, "second-cube") else 1
        self._found_tiles = 1 if table.power(seat, "extra-tile") else 0
        self._known: dict[Space, list[Job]] = {}

    def at(self, space: Space) -> list[Job]:
        if space not in self._known:
            self._known[space] = self._list(space)
        return self._known[space]

    def prospect(self, space: Space) -> float:
        """The worth of the largest heap of tiles that lies a step beyond."""
        tiles = self.evaluation.table.tiles
        heaps = [len(tiles[each]) for each in self.evaluation.pack.neighbours[space]]
        return self.evaluation.tile * max(heaps, default=0)

    def _list(self, space: Space) -> list[Job]:
        evaluation, at_once = self.evaluation, self._cubes_at_once
        cubes = squares_to_take(evaluation, space)
        jobs = [Job(sum(cubes[n : n + at_once]), Order.TERRORIZE) for n in range(0, len(cubes), at_once)]
        if jobs and evaluation.table.conducted[space]:
            return [Job(FOILING * (evaluation.cube - 1), Order.TERRORIZE), *jobs]
        if evaluation.table.tiles[space]:
            jobs.append(Job(haul(evaluation, space) + self._found_tiles * evaluation.tile, Order.COLLECT))
        return sorted(jobs, reverse=True)


def squares_to_take(evaluation: Evaluation, space: Space) -> list[float]:
    """The worth of a cube on each square that isn't ours yet, best first."""
    table, seat = evaluation.table, evaluation.seat
    if not evaluation.pack.is_location(space):
        return []
    place, owners = evaluation.pack.places[space], table.cubes[space]
    if owners.count(seat) == place.squares:
        return []
    earned = 0 if place.district is District.GREEN else evaluation.income[place.district]
    own = 1 + SCARCE_SUPPLY / (1 + earned) + SAFE_AT_HOME * (space == table.hideouts[seat])
    cubes = sorted((own + evaluation.spite[owner] for owner in owners if owner != seat), reverse=True)
    cubes += [own] * (place.squares - len(owners))
    cubes[0] += FOOTHOLD * (seat not in owners)
    return [evaluation.cube * each for each in cubes]


def haul(evaluation: Evaluation, space: Space) -> float:
    """The worth of taking all the tiles there."""
    denied = DENIED_TILE * evaluation.style.spite / len(evaluation.rivals)
    return len(evaluation.table.tiles[space]) * evaluation.tile * (1 + denied)


def eviction(evaluation: Evaluation, owner: int, space: Space) -> float:
    """What we gain if that seat's units there are sent home."""
    table = evaluation.table
    if space == table.hideouts[owner]:
        return 0.0
    return -evaluation.stake_in(owner) * SENDING_HOME * evaluation.cube * table.positions[owner].count(space)


def conducting(evaluation: Evaluation, space: Space) -> float:
    """The worth of conducting a scheme there."""
    rival = evaluation.table.occupant(space, other_than=evaluation.seat)
    evicted = 0.0 if rival is None else eviction(evaluation, rival, space)
    return sum(squares_to_take(evaluation, space)) + haul(evaluation, space) + evicted

"""A keener evaluation: a cube is worth more where it lasts, and a tile more when it finishes a scheme."""

from collections.abc import Sequence
from functools import cached_property
from math import comb

from game.games.bad_guys.bots.evaluation import (
    CUBES_FROM_A_SCHEME,
    LEAST_PACE,
    TILE_WITHOUT_A_SCHEME,
    Evaluation,
)
from game.games.bad_guys.bots.hard.parameters import Parameters
from game.games.bad_guys.bots.jobs import eviction
from game.games.bad_guys.rules.hexes import TILES, Resource, Tile
from game.games.bad_guys.rules.pack import District, Space
from game.games.bad_guys.rules.table import Table

USUAL_SQUARES = 2
LEAST_WEAR = 0.01


class HardEvaluation(Evaluation):
    def __init__(self, table: Table, seat: int, parameters: Parameters) -> None:
        super().__init__(table, seat, parameters)
        self.parameters = parameters
        self._squares: dict[Space, list[float]] = {}

    @cached_property
    def rounds_left(self) -> int:
        return self.rounds_at(max(LEAST_PACE, *self.cube_counts) + round(self.parameters.haste))

    def lasting(self, wear: float, delay: int = 0) -> float:
        """The points of a cube that is placed so many rounds from now."""
        wear = max(LEAST_WEAR, wear)
        return (1 - (1 - wear) ** max(0, self.rounds_left - delay)) / wear

    @cached_property
    def cube(self) -> float:
        return self.lasting(self.parameters.wear)

    @cached_property
    def goon(self) -> float:
        return self.parameters.goon * (self.cube - 1)

    def squares(self, space: Space) -> list[float]:
        """The worth of a cube on each square that isn't ours yet, best first."""
        if space not in self._squares:
            self._squares[space] = self._list_squares(space) if self.pack.is_location(space) else []
        return self._squares[space]

    def _list_squares(self, space: Space) -> list[float]:
        parameters, place, owners = self.parameters, self.pack.places[space], self.table.cubes[space]
        if owners.count(self.seat) == place.squares:
            return []
        cube = self.lasting(self._wear_at(space))
        supply = parameters.green_supply if place.district is District.GREEN else parameters.scarce_supply
        own = cube + (cube - 1) * supply / (1 + self.income[place.district] / 2)
        cubes = sorted(
            [own + cube * self.spite[owner] for owner in owners if owner != self.seat], reverse=True
        )
        cubes += [own] * (place.squares - len(owners))
        if self.seat not in owners:
            cubes[0] += parameters.foothold * (cube - 1)
        return cubes

    def _wear_at(self, space: Space) -> float:
        parameters = self.parameters
        if space in self.table.hideouts:
            return parameters.wear * parameters.shelter
        return parameters.wear + parameters.exposure * (self.pack.places[space].squares - USUAL_SQUARES)

    def conducting(self, space: Space) -> float:
        """Its cover also makes the cubes last that are ours already."""
        covered = self.lasting(self.parameters.wear * self.parameters.shelter) - self.lasting(
            self._wear_at(space)
        )
        rival = self.table.occupant(space, other_than=self.seat)
        evicted = 0.0 if rival is None else eviction(self, rival, space)
        cubes = sum(self.squares(space)) + covered * self.pack.places[space].squares
        return cubes + self.haul(self.table.tiles[space]) + evicted

    @cached_property
    def scheme(self) -> float:
        """The points for finishing one, and the cubes for conducting it."""
        points = self.table.scheme_points(self.seat)
        return points + self.parameters.ambition * CUBES_FROM_A_SCHEME * self.cube

    @cached_property
    def tile(self) -> float:
        """Of one that serves a scheme, but doesn't finish it."""
        edges = [self.pack.schemes[plan].size for plan in self.table.plans[self.seat] if plan is not None]
        return self._time_for_tiles * self.scheme / min(edges) if edges else TILE_WITHOUT_A_SCHEME

    @cached_property
    def _time_for_tiles(self) -> float:
        return {1: 0.01, 2: self.parameters.late_tile}.get(self.rounds_left, 1.0)

    @cached_property
    def missing(self) -> dict[Resource, int]:
        """For each colour being planned, the tiles still to be found for its nearest scheme."""
        table, missing = self.table, dict[Resource, int]()
        for plan, edges in zip(table.plans[self.seat], table.plan_edges(self.seat), strict=True):
            if plan is not None:
                scheme = self.pack.schemes[plan]
                short = scheme.size - edges - matching(table.standby[self.seat], scheme.colour)
                missing[scheme.colour] = min(short, missing.get(scheme.colour, short))
        return missing

    def is_spare(self, tile: Tile) -> bool:
        return self.missing.keys().isdisjoint(TILES[tile])

    def haul(self, tiles: Sequence[Tile], unknown: int = 0) -> float:
        """The worth of getting these tiles, and so many more at random."""
        if not tiles:
            return 0.0
        parameters = self.parameters
        count = len(tiles) - (1 - parameters.spare_tile) * (
            sum(map(self.is_spare, tiles)) + unknown / len(TILES)
        )
        finished = max(
            (
                _luck(short - matching(tiles, colour), unknown, colour)
                for colour, short in self.missing.items()
                if short > 0
            ),
            default=0.0,
        )
        sooner = (1 - self._time_for_tiles + parameters.finishing) * self.scheme
        return self.tile * (count + unknown + parameters.denied_tile * len(tiles)) + finished * sooner


def matching(tiles: Sequence[Tile], colour: Resource) -> int:
    return sum([colour in TILES[tile] for tile in tiles])


def _luck(wanted: int, draws: int, colour: Resource) -> float:
    """The chance that enough random tiles have the colour."""
    if wanted > draws:
        return 0.0
    share, enough = matching(range(len(TILES)), colour) / len(TILES), range(max(0, wanted), draws + 1)
    return sum(comb(draws, hits) * share**hits * (1 - share) ** (draws - hits) for hits in enough)

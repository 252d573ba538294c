"""What things are worth, in points, at one moment of a game; and so what any change to it is worth."""

import math
from bisect import bisect
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import product
from operator import mul
from typing import NamedTuple

from game.core import Ask, Move
from game.games.bad_guys.bots.rehearsal import Rehearsal
from game.games.bad_guys.bots.weights import Weights
from game.games.bad_guys.rules.earning import Steps, steps_earned
from game.games.bad_guys.rules.hexes import TILES, Tile
from game.games.bad_guys.rules.orders import is_idle
from game.games.bad_guys.rules.pack import District, Space
from game.games.bad_guys.rules.supply import ACTIVE, Payment, Tracks, paid, steps_to_fill
from game.games.bad_guys.rules.table import GANGS, UNITS, Order, Phase, Table

LEAST_PACE = 9
"""The leader's points a round. Early on there are few cubes, but there will soon be more."""
EDGES_OF_A_SCHEME = 4
EACH_FURTHER = 0.7
"""What a gang's next goon, or a track's next token, is worth beside the last."""
COVER = 0.5
"""In cubes: what a scheme that lies on a location adds."""
FOILING = 0.6
"""What is left of a square's worth while a rival's scheme must be foiled first."""
ANSWERS_TRIED = 4
"""Of each question that a card asks in a rehearsal."""

Job = tuple[float, Order]


class Outcome(NamedTuple):
    gains: list[float]
    """By seat."""
    chance: float = 1.0
    """That the attacker wins, if there is a fight."""


class Judge:
    """Made for one decision. `perks` are what the seat's cards add to each deed."""

    def __init__(self, table: Table, seat: int, weights: Weights, perks: Mapping[str, float]) -> None:
        self.table, self.seat, self.weights, self.perks = table, seat, weights, perks
        owners = sum(table.cubes, ())
        self.cube_counts = [owners.count(each) for each in table.seats]
        self.rounds = _rounds_left(table, max(LEAST_PACE, *self.cube_counts))
        self.cube, self.waits = _lifetime(self.rounds, weights.decay, weights.patience)
        later = self.rounds - 1
        self.lasting = later / (later + weights.lateness)
        """From 1 down to 0, for what pays only in later rounds."""
        self._stakes: dict[int, list[float]] = {}
        self._incomes: dict[int, Steps] = {}
        self._jobs: dict[tuple[int, Space], list[Job]] = {}

    def at(self, table: Table) -> "Judge":
        """The same prices, for a table that differs only in what has no price."""
        twin = object.__new__(Judge)
        vars(twin).update(vars(self), table=table)
        return twin

    def settled(self) -> "Judge":
        """With every price worked out now, so that none depends on which twin asks first."""
        for seat, space in product(self.table.seats, range(len(self.table.tiles))):
            self.jobs(seat, space)
        self.standings()
        return self

    def taste(self, deed: str) -> float:
        return self.weights.tastes.get(deed, 0.0)

    def perk(self, deed: str) -> float:
        return self.perks.get(deed, 0.0) + self.taste(deed)

    # Trying things

    def rehearse(self, act: Callable[[Rehearsal], object]) -> Outcome:
        """A fight is played both ways, and each is weighted by its chance."""
        won = self._played(act, attacker_wins=True)
        gains, chance = self.changes(won), won.chance
        if chance < 1:
            otherwise = self.changes(self._played(act, attacker_wins=False))
            gains = [chance * win + (1 - chance) * loss for win, loss in zip(gains, otherwise, strict=True)]
        return Outcome(gains, chance)

    def answering(self, question: Ask, move: Move) -> float:
        return self.lead(self.rehearse(lambda world: world.make(move, question)).gains)

    def lead(self, gains: Sequence[float], seat: int | None = None) -> float:
        """What a seat, by default its own, makes of everyone's gains."""
        total: float = sum(map(mul, gains, self.stakes(self.seat if seat is None else seat)))
        return total

    def _played(self, act: Callable[[Rehearsal], object], attacker_wins: bool) -> Rehearsal:
        world = Rehearsal.of(self.table)
        world.attacker_wins = attacker_wins
        act(world)
        return world.play_out(self._pick)

    def _pick(self, world: Rehearsal, question: Ask, options: Sequence[Move]) -> Move:
        def worth(move: Move) -> float:
            return self.lead(self.changes(Rehearsal.of(world).make(move, question).play_out()), question.seat)

        return max(options[:: math.ceil(len(options) / ANSWERS_TRIED)], key=worth)

    def changes(self, after: Table) -> list[float]:
        """What each seat has gained. Fields are immutable, so `is` finds the few that have changed."""
        before = self.table
        gains = [float(new - old) for new, old in zip(after.points, before.points, strict=True)]
        for name, worth in _HOLDINGS:
            if (new := getattr(after, name)) is not (old := getattr(before, name)):
                for seat in before.seats:
                    if new[seat] != old[seat]:
                        gains[seat] += worth(self, after, seat) - worth(self, before, seat)
        for table, sign in (after, 1), (before, -1):
            other = before if table is after else after
            if table.cubes is not other.cubes:
                for space, cubes in enumerate(table.cubes):
                    for seat in cubes if cubes is not other.cubes[space] else ():
                        gains[seat] += sign * self.cube_at(seat, space)
            if table.conducted is not other.conducted:
                for scheme in filter(None, table.conducted):
                    gains[scheme.seat] += sign * COVER * (self.cube - 1)
            if table.lured_by is not other.lured_by or table.lured_next is not other.lured_next:
                for lurer in (*table.lured_by, *(seat for _hero, seat in table.lured_next)):
                    if lurer is not None:
                        gains[lurer] += sign * self.weights.lure * self.lasting
        return gains

    def standings(self) -> list[float]:
        """Each seat's points, with all that it holds."""
        table = self.table
        return [
            table.points[seat]
            + self.cube * self.cube_counts[seat]
            + self.lasting * self.tile * sum(table.plan_edges(seat))
            + sum(worth(self, table, seat) for _name, worth in _HOLDINGS)
            for seat in table.seats
        ]

    # Rivals

    def stakes(self, seat: int) -> list[float]:
        """What a point for each player is worth to this one. The rivals who are ahead matter most."""
        if seat not in self._stakes:
            weights, table = self.weights, self.table
            ahead = [points + self.cube * self.cube_counts[each] for each, points in enumerate(table.points)]
            ahead[seat] = -math.inf
            threats = [math.exp(weights.focus * (each - max(ahead))) for each in ahead]
            threats[seat] = 0
            self._stakes[seat] = stakes = [-weights.spite * each / sum(threats) for each in threats]
            stakes[seat] = 1.0
        return self._stakes[seat]

    # Cubes and tiles

    def income(self, seat: int) -> Steps:
        if seat not in self._incomes:
            self._incomes[seat] = steps_earned(self.table, seat)
        return self._incomes[seat]

    def cube_at(self, seat: int, space: Space) -> float:
        weights, table, share = self.weights, self.table, 1.0
        if weights.income:
            district = table.pack.places[space].district
            earned = 0 if district is District.GREEN else self.income(seat)[district]
            share += weights.income / (1 + earned)
        if weights.exposure and not self._claims[space] <= {seat}:
            share -= weights.exposure
        return 1 + (self.cube - 1) * share

    @cached_property
    def _claims(self) -> list[set[int]]:
        """For each space, whose cubes lie next to it."""
        cubes = self.table.cubes
        return [{seat for each in beside for seat in cubes[each]} for beside in self.table.pack.neighbours]

    @cached_property
    def tile(self) -> float:
        """Its share of a scheme: the points for finishing it, and the cubes for conducting it."""
        scheme = self.table.scheme_points(self.seat) + self.weights.conducting * self.cube
        return scheme / EDGES_OF_A_SCHEME * (1 + self.lasting) / 2 + self.taste("collect")

    def tile_worths(self, seat: int) -> tuple[float, ...]:
        spare = self.tile * self.weights.spare_tile * self.lasting
        return tuple([self.tile if each else spare for each in _wanted(self.table.plan_colours(seat))])

    @cached_property
    def own_tiles(self) -> tuple[float, ...]:
        return self.tile_worths(self.seat)

    def heap(self, seat: int, tiles: Sequence[Tile]) -> float:
        """A rival's are taken to be of middling use."""
        if seat == self.seat:
            return sum([self.own_tiles[tile] for tile in tiles])
        return len(tiles) * self.tile * (1 + self.weights.spare_tile) / 2

    def hoard(self, table: Table, seat: int) -> float:
        """Of its own standby, each tile that no scheme wants is worth less than the last."""
        tiles = table.standby[seat]
        spare = [tile for tile in tiles if seat == self.seat and self.own_tiles[tile] < self.tile]
        glut = (len(spare) - _stacked(len(spare))) * self.own_tiles[spare[0]] if spare else 0
        return self.heap(seat, tiles) - glut

    # Where units stand

    def jobs(self, seat: int, space: Space) -> list[Job]:
        """What orders could do there, best first."""
        if (jobs := self._jobs.get((seat, space))) is not None:
            return jobs
        table, is_own, jobs = self.table, seat == self.seat, []
        if table.pack.is_location(space):
            cubes, scheme, stakes = table.cubes[space], table.conducted[space], self.stakes(seat)
            cube = self.cube_at(seat, space) + is_own * self.perk("terrorize")
            share = FOILING if scheme and scheme.seat != seat else 1.0
            jobs += [
                (share * (cube - stakes[each] * self.cube), Order.TERRORIZE) for each in cubes if each != seat
            ]
            jobs += [(share * cube, Order.TERRORIZE)] * (table.pack.places[space].squares - len(cubes))
        if tiles := table.tiles[space]:
            jobs.append((self.heap(seat, tiles) + is_own * self.perks.get("collect", 0), Order.COLLECT))
        jobs.sort(reverse=True)
        self._jobs[seat, space] = jobs
        return jobs

    def prospect(self, space: Space, jobs: Sequence[Job], units: int) -> float:
        """What so many units can expect from these jobs there in the rounds to come."""
        idle, total, waits = self.weights.idling * self.cube, 0.0, self.waits
        for place, (worth, _order) in enumerate(jobs if units else ()):
            if worth > idle:
                total += waits[place // units] * (worth - idle)
        return total * self._safety[space]

    @cached_property
    def _safety(self) -> list[float]:
        """For each space, the chance that a unit is still there next round."""
        table = self.table
        heroes = sum(space is not None for space in table.hero_spaces) * (table.phase < Phase.HEROES)
        on_a_truck = (1 - self.weights.sweeping) ** heroes
        return [1.0] * len(table.pack.locations) + [on_a_truck] * len(table.pack.trucks)

    def onward(self, seat: int, space: Space) -> float:
        """For each of its own units there."""
        return self._onward[space] if seat == self.seat and self.weights.onward else 0.0

    @cached_property
    def _onward(self) -> list[float]:
        weights, neighbours = self.weights, self.table.pack.neighbours
        alone = [self.prospect(space, self.jobs(self.seat, space), 1) for space in range(len(neighbours))]
        return [
            weights.onward * max([alone[each] for each in beside], default=0)
            - weights.at_home * self.lasting * (space == self.table.hideouts[self.seat])
            for space, beside in enumerate(neighbours)
        ]

    def posts(self, table: Table, seat: int) -> float:
        spaces = table.positions[seat]
        return sum([self.post(seat, space, spaces.count(space)) for space in set(spaces)])

    def post(self, seat: int, space: Space, units: int) -> float:
        worth = self.prospect(space, self.jobs(seat, space), units) + units * self.onward(seat, space)
        if seat != self.seat and self.weights.thwarting and self.table.phase is Phase.ACTIONS:
            worth += self.weights.thwarting * self._ordered(seat, space)
        return worth

    def _ordered(self, seat: int, space: Space) -> float:
        """The jobs there that its units have orders for, and have yet to do."""
        orders, worth = [self.table.orders_left[seat][unit] for unit in self.table.units_at(seat, space)], 0.0
        for job, order in self.jobs(seat, space):
            if order in orders:
                orders.remove(order)
                worth += job
        return worth

    # Goons and supply

    def crew(self, table: Table, seat: int) -> float:
        goons, weights = table.goons[seat], self.weights
        worth = weights.goon * sum([_stacked(goons[gang]) for gang in GANGS])
        idle = sum([is_idle(table, seat, unit) for unit in UNITS if not goons[unit]])
        share = 1.0 if seat == self.seat else weights.rivals_goons
        return share * self.lasting * (worth - weights.first_goon * idle)

    def supply(self, seat: int, tracks: Tracks) -> float:
        weights, income, phase = self.weights, self.income(seat), self.table.phase
        tokens, active, short = _stock(tracks, income)
        cash = weights.cash if phase < Phase.SCHEMING else 0.0
        owned = (weights.token + self.taste("hoard")) * (self.rounds - 1)
        return owned * tokens + cash * active - weights.step * self.lasting * short

    def cost(self, seat: int, payment: Payment) -> float:
        tracks = self.table.tracks[seat]
        return self.supply(seat, tracks) - self.supply(seat, paid(tracks, payment))


_HOLDINGS: tuple[tuple[str, Callable[[Judge, Table, int], float]], ...] = (
    ("positions", Judge.posts),
    ("goons", Judge.crew),
    ("tracks", lambda judge, table, seat: judge.supply(seat, table.tracks[seat])),
    ("standby", Judge.hoard),
    ("hero_tokens", lambda judge, table, seat: table.token_points(seat)),
)


@lru_cache(16)
def _stacked(count: int) -> float:
    return sum(EACH_FURTHER**each for each in range(count))


@lru_cache(4096)
def _stock(tracks: Tracks, income: Steps) -> tuple[float, int, int]:
    """Tokens owned, tokens active, and the steps that they will still lack after this income."""
    short = sum(max(0, steps_to_fill(track) - earned) for track, earned in zip(tracks, income, strict=False))
    tokens = sum(_stacked(sum(track)) for track in tracks)
    return tokens, sum(track[ACTIVE] for track in tracks), max(0, short - income[District.GREEN])


@lru_cache(1024)
def _wanted(colours: tuple[tuple[int, ...], ...]) -> tuple[bool, ...]:
    return tuple(any(colour in each for each in colours for colour in tile) for tile in TILES)


@lru_cache(1024)
def _lifetime(rounds: int, decay: float, patience: float) -> tuple[float, tuple[float, ...]]:
    """The points of a cube placed now, and the share of that for one placed in each of the next rounds."""
    points = [(1 - (1 - decay) ** max(0, rounds - wait)) / decay for wait in range(5)]
    return points[0], tuple(patience**wait * points[wait] / points[0] for wait in range(1, 5))


def _rounds_left(table: Table, pace: int) -> int:
    """This one included, if the leader scores so much in each."""
    is_past = table.phase > Phase.HEROES
    waking = tuple([hero.wakes for hero in table.pack.line_up])
    timer, awake, points, rolls = table.timer, table.awake, max(table.points) + is_past * pace, 0
    while timer > 1 and awake < len(waking):  # the timer runs faster as the leader's points wake more heroes
        awake = max(awake, bisect(waking, points + rolls * pace))
        timer, rolls = timer - awake, rolls + 1
    return max(1, is_past + rolls + math.ceil(max(0, timer - 1) / awake))

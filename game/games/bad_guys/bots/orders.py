"""Steps 2 and 3: what each unit should do, alone or in a party."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from game.core import Move
from game.games.bad_guys.bots import fighting
from game.games.bad_guys.bots.fighting import NEVER, Party
from game.games.bad_guys.bots.judge import Job, Judge
from game.games.bad_guys.rules.moves import Collect, Done, GiveOrders, GoIn, Join, Lure, March, Terrorize
from game.games.bad_guys.rules.orders import destinations, joiners, ways_to_obey
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.table import UNITS, VILLAIN, Order


class Task(NamedTuple):
    gain: float
    """Over standing still."""
    order: Order
    space: Space


class Raid(NamedTuple):
    gain: float
    """Over what its units would have done."""
    party: Party
    space: Space


class Rota:
    """Tasks are handed out one unit at a time, so that no two count on the same job."""

    def __init__(self, judge: Judge, units: Sequence[int]) -> None:
        table, seat = judge.table, judge.seat
        self.judge, self.spaces = judge, list(table.positions[seat])
        self.reach = {unit: destinations(table, seat, unit) for unit in units}
        held = (space for rival in table.seats if rival != seat for space in table.positions[rival])
        self.hostile = {*held, *table.hero_spaces}
        self.left: dict[Space, list[Job]] = {}

    def work(self, unit: int, walk: Task) -> Task:
        """It can still take that walk afterwards."""
        judge, here = self.judge, self.spaces[unit]
        jobs, crowd = self._jobs(here), self.spaces.count(here)
        for place, (worth, order) in enumerate(jobs):
            if ways_to_obey(judge.table, judge.seat, unit, order):
                rest, staying = jobs[:place] + jobs[place + 1 :], self._share(here, crowd)
                used_up = judge.prospect(here, jobs, crowd) - judge.prospect(here, rest, crowd)
                leaving = judge.weights.delay * judge.lasting * (walk.gain + staying)
                return Task(worth - used_up + max(0, leaving - max(0, staying - used_up)), order, here)
        return Task(NEVER, Order.NONE, here)

    def walk(self, unit: int) -> Task:
        """Staying is a Move that is waived."""
        here = self.spaces[unit]
        staying = self._share(here, self.spaces.count(here))
        free = self.reach[unit] - self.hostile
        walks = ((self._share(at, self.spaces.count(at) + 1), at) for at in free)
        worth, space = max(walks, default=(staying, here))
        return Task(worth - staying, Order.MOVE, space) if worth > staying else Task(0, Order.MOVE, here)

    def assign(self, unit: int, task: Task) -> Task:
        if task.order is Order.MOVE:
            self.spaces[unit] = task.space
        else:
            jobs = self._jobs(task.space)
            place = [order for _worth, order in jobs].index(task.order)
            self.left[task.space] = jobs[:place] + jobs[place + 1 :]
        return task

    def best_raid(self, tasks: Mapping[int, Task]) -> Raid | None:
        """The likeliest few are tried on the rules."""
        judge, guesses = self.judge, sorted(self._guesses(tasks), reverse=True)
        raids = (
            Raid(fighting.attack(judge, party, space) - sum(tasks[unit].gain for unit in party), party, space)
            for _guess, party, space in guesses[: judge.weights.breadth]
        )
        return max((raid for raid in raids if raid.gain > 0), default=None)

    def _guesses(self, tasks: Mapping[int, Task]) -> Iterator[Raid]:
        judge, table, seat = self.judge, self.judge.table, self.judge.seat
        goons, at = table.goons[seat], table.positions[seat]
        eager = sorted(tasks, key=lambda unit: tasks[unit].gain - (unit == VILLAIN) - goons[unit] / 3)
        for space in set().union(*(self.reach[unit] for unit in tasks)) & self.hostile:
            able = [unit for unit in eager if space in self.reach[unit] and at[unit] != space]
            stayers = [unit for unit in eager if at[unit] == space]
            parties = [tuple(able[:count]) for count in range(1, len(able) + 1)]
            parties += [(unit,) for unit in able[1:] if unit == VILLAIN] + [(unit,) for unit in stayers[:1]]
            prize, can_outbid = self._prize(space)
            for party in (each for each in parties if len(each) == 1 or judge.taste("join") >= 0):
                cost = sum([tasks[unit].gain + self._share(at[unit], 1) / 2 for unit in party])
                if cost < prize:
                    odds = fighting.first_odds(table, seat, party, space)
                    odds = 1.0 if can_outbid and party == parties[0] else odds
                    guess = odds * prize - (1 - odds) * judge.cube - cost
                    if odds >= judge.weights.caution and guess > 0:
                        yield Raid(guess, party, space)

    def _prize(self, space: Space) -> tuple[float, bool]:
        """A hopeful guess, and whether it might be had without a fight."""
        judge, table, seat = self.judge, self.judge.table, self.judge.seat
        prize = judge.post(seat, space, 1)
        if heroes := table.heroes_at(space):
            is_new = heroes[0] not in table.hero_tokens[seat]
            return prize + judge.perk("hunt") + judge.cube * (0.5 + is_new), False
        rival = table.occupant(space, other_than=seat)
        assert rival is not None
        units = table.positions[rival].count(space)
        harm = -judge.stakes(seat)[rival] * (judge.post(rival, space, units) + units * judge.cube)
        return prize + harm + max(0, judge.perk("attack"), judge.perk("outbid")), judge.perk("outbid") > 0

    def _jobs(self, space: Space) -> list[Job]:
        return self.left[space] if space in self.left else self.judge.jobs(self.judge.seat, space)

    def _share(self, space: Space, crowd: int) -> float:
        """What the last of so many units there adds."""
        judge, jobs = self.judge, self._jobs(space)
        added = judge.prospect(space, jobs, crowd) - judge.prospect(space, jobs, crowd - 1)
        return added + judge.onward(judge.seat, space)


def give_orders(judge: Judge) -> GiveOrders:
    rota, tasks = Rota(judge, UNITS), {}
    for unit in reversed(UNITS):  # gangs take the work, which leaves the villain free to fight
        walk = rota.walk(unit)
        tasks[unit] = rota.assign(unit, max(walk, rota.work(unit, walk)))
    orders = {unit: task.order for unit, task in tasks.items()}
    party = raid.party if (raid := rota.best_raid(tasks)) else ()
    orders |= dict.fromkeys(party, Order.MOVE)
    free = sorted((unit for unit in UNITS if unit not in party), key=tasks.__getitem__)
    lures = _lures(ways_to_obey(judge.table, judge.seat, free[0], Order.LURE)) if free else []
    if lures and fighting.lure(judge, lures)[0] > tasks[free[0]].gain:
        orders[free[0]] = Order.LURE
    return GiveOrders(tuple(orders[unit] for unit in UNITS))


def _lures(moves: Sequence[Move]) -> list[Lure]:
    return [move for move in moves if isinstance(move, Lure)]


def carry_out(judge: Judge, moves: Sequence[Move]) -> Move:
    """Work first, since a new cube may widen the territory that the others move through."""
    if work := [move for move in moves if isinstance(move, Collect | Terrorize)]:
        return work[0] if isinstance(work[0], Collect) else terrorize(judge, work)
    if lures := _lures(moves):
        return fighting.lure(judge, lures)[1]
    raid, walks = marches(judge)
    if raid:
        return March(raid.party[0], raid.space)
    at = judge.table.positions[judge.seat]
    return next((March(unit, task.space) for unit, task in walks.items() if task.space != at[unit]), Done())


def marches(judge: Judge) -> tuple[Raid | None, dict[int, Task]]:
    movers = [unit for unit in UNITS if judge.table.orders_left[judge.seat][unit] is Order.MOVE]
    rota = Rota(judge, movers)
    walks = {unit: rota.assign(unit, rota.walk(unit)) for unit in movers}
    return rota.best_raid(walks), walks


def terrorize(judge: Judge, moves: Sequence[Move]) -> Move:
    """Over the cube of the rival who matters most."""
    stakes, squares = judge.stakes(judge.seat), [move for move in moves if isinstance(move, Terrorize)]
    return min(squares, key=lambda move: 0 if move.victim is None else stakes[move.victim])


def muster(judge: Judge, space: Space) -> tuple[Move, Party]:
    """With all who should still go in."""
    able = joiners(judge.table, judge.seat, space)
    rota, goons = Rota(judge, able), judge.table.goons[judge.seat]
    costs = {unit: rota.walk(unit).gain for unit in able}
    able.sort(key=lambda unit: costs[unit] - (unit == VILLAIN) - goons[unit] / 3)
    parties = [tuple(able[:count]) for count in range(len(able), -1, -1)]
    party = max(
        parties,
        key=lambda each: max(NEVER, fighting.attack(judge, each, space) - sum(costs[unit] for unit in each)),
    )
    return Join(party[0]) if party else GoIn(), party

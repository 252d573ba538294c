"""Steps 2 and 3. Orders are weighed as a set, since units share their jobs and their skills' uses."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from game.games.bad_guys.bots.fighting import entering
from game.games.bad_guys.bots.hard.evaluation import HardEvaluation
from game.games.bad_guys.bots.hard.threats import Threats
from game.games.bad_guys.bots.luring import best_lure
from game.games.bad_guys.rules.moves import March
from game.games.bad_guys.rules.orders import ways_to_obey
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.table import UNITS, Order, Orders, Phase


class OrderPlanner:
    """What it is worth to stand on each space, to go there, and to work there."""

    def __init__(self, evaluation: HardEvaluation) -> None:
        self.evaluation, self.parameters, self.threats = (
            evaluation,
            evaluation.parameters,
            Threats(evaluation),
        )
        self.table, self.seat = table, seat = evaluation.table, evaluation.seat
        self.positions = table.positions[seat]
        self._second_cubes = table.power(seat, "second-cube")
        self._found_tiles = table.power(seat, "extra-tile")
        self._next_round = evaluation.lasting(self.parameters.wear, delay=1) / evaluation.cube
        self._round_after = evaluation.lasting(self.parameters.wear, delay=2) / evaluation.cube
        self._evaluations: dict[tuple[Space, int], float] = {}
        self._marches: dict[tuple[int, Space], float] = {}

    def best_march(self, moves: Sequence[March]) -> March | None:
        """That which gains the most over staying put, if any gains."""
        staying = {unit: self._standing(unit, self.positions[unit]) for unit in {move.unit for move in moves}}
        gains = {move: self.marching(move.unit, move.space) - staying[move.unit] for move in moves}
        return max((move for move in moves if gains[move] > 0), key=gains.__getitem__, default=None)

    def orders(self) -> dict[Orders, float]:
        lure = self.parameters.luring * best_lure(self.evaluation)
        destinations = [self.destinations(unit) for unit in UNITS]
        safety = [self.threats.safety_now(self.table.units_at(self.seat, at), at) for at in self.positions]
        return {
            orders: self._working(orders, safety)
            + self._moving(orders, destinations)
            + lure * (Order.LURE in orders)
            for orders in product(*(self._sensible(unit, lure > 0) for unit in UNITS))
            if orders.count(Order.LURE) <= 1
        }

    def _sensible(self, unit: int, may_lure: bool) -> list[Order]:
        here = self.positions[unit]
        return [
            *[Order.COLLECT] * bool(self.table.tiles[here]),
            *[Order.TERRORIZE] * bool(self.evaluation.squares(here)),
            *[Order.LURE] * may_lure,
            Order.MOVE,
        ]

    def destinations(self, unit: int) -> list[tuple[float, Space]]:
        """As many as could be needed if the other units took the best."""
        moves = ways_to_obey(self.table, self.seat, unit, Order.MOVE)
        worths = [(self.marching(unit, move.space), move.space) for move in moves if isinstance(move, March)]
        return sorted(worths, reverse=True)[: len(UNITS)]

    def _moving(self, orders: Orders, destinations: list[list[tuple[float, Space]]]) -> float:
        total, taken = 0.0, []
        for order, choices in zip(orders, destinations, strict=True):
            if order is Order.MOVE:
                for worth, space in choices:
                    if space not in taken:
                        total += max(0.0, worth)
                        taken.append(space)
                        break
        return self.parameters.mobility * total

    def _working(self, orders: Orders, safety: list[float]) -> float:
        """This round's Collects and Terrorizes, and what is left there for the next."""
        evaluation, table, total = self.evaluation, self.table, 0.0
        heaps: dict[Space, float] = {}
        done, cubes_placed, second_cubes = Counter[Space](), Counter[Space](), self._second_cubes
        for unit, order in enumerate(orders):
            here = self.positions[unit]
            if order is Order.COLLECT and here not in heaps:
                heaps[here] = safety[unit]
            elif order is not Order.TERRORIZE:
                continue
            elif table.conducted[here] and here not in cubes_placed:
                total += safety[unit] * self.parameters.foiling * (evaluation.cube - 1)
                cubes_placed[here] = 0
            elif cubes := evaluation.squares(here)[cubes_placed[here] :][: 1 + (second_cubes > 0)]:
                total += safety[unit] * sum(cubes)
                cubes_placed[here] += len(cubes)
                second_cubes -= len(cubes) - 1
            else:
                continue
            done[here] += 1
        for here, jobs in done.items():
            total += self.parameters.staying * sum(
                self.evaluation_at(here, jobs + each) for each in range(jobs)
            )
        if heaps:
            tiles = [tile for space in heaps for tile in table.tiles[space]]
            total += (
                sum(heaps.values()) / len(heaps) * evaluation.haul(tiles, min(len(heaps), self._found_tiles))
            )
        return total

    def marching(self, unit: int, space: Space) -> float:
        if (unit, space) not in self._marches:
            self._marches[unit, space] = self._weigh_march(unit, space)
        return self._marches[unit, space]

    def _weigh_march(self, unit: int, space: Space) -> float:
        evaluation, parameters, table = self.evaluation, self.parameters, self.table
        odds, fights = entering(evaluation, unit, space)
        won, standing = 0.0, self._standing(unit, space)
        if (rival := table.occupant(space, other_than=self.seat)) is not None:
            if table.phase is Phase.ORDERS and self.threats.acts_sooner(rival):
                standing += parameters.forestalled * (
                    self.evaluation_at(space, 1) - self.evaluation_at(space, 0)
                )
            elif table.tiles[space] and self._will_collect(rival, space):
                won += (
                    parameters.spoiling
                    * evaluation.spite[rival]
                    * evaluation.tile
                    * (1 + len(table.tiles[space]))
                )
        if space in table.hero_spaces:
            won += parameters.trophy * sum(
                hero not in table.hero_tokens[self.seat] for hero in table.heroes_at(space)
            )
        return (
            parameters.fighting * fights
            + odds * (won + standing)
            - (1 - odds) * parameters.setback * (evaluation.cube - 1)
        )

    def _will_collect(self, rival: int, space: Space) -> bool:
        orders = self.table.orders_left[rival]
        is_guess = self.table.phase is Phase.ORDERS
        return is_guess or any(orders[unit] is Order.COLLECT for unit in self.table.units_at(rival, space))

    def _standing(self, unit: int, space: Space) -> float:
        """The worth of ending our turn there."""
        if not self._next_round:
            return 0.0
        friends = self.friends_at(space, unit)
        return self.threats.safety_next((unit, *friends), space) * self.evaluation_at(space, len(friends))

    def friends_at(self, space: Space, unit: int) -> list[int]:
        """Our other units that stand there and have no Move to make."""
        left = self.table.orders_left[self.seat]
        here = self.table.units_at(self.seat, space)
        return [each for each in here if each != unit and left[each] is not Order.MOVE]

    def evaluation_at(self, space: Space, jobs_taken: int) -> float:
        if (space, jobs_taken) not in self._evaluations:
            self._evaluations[space, jobs_taken] = self._weigh(space, jobs_taken)
        return self._evaluations[space, jobs_taken]

    def _weigh(self, space: Space, jobs_taken: int) -> float:
        """The next two rounds' jobs, and the chances that lie around."""
        evaluation, parameters, table = self.evaluation, self.parameters, self.table
        first, second, *_ = *self._jobs_at(space)[jobs_taken:], 0.0, 0.0
        neighbours = evaluation.pack.neighbours[space]
        if not evaluation.pack.is_location(space):
            first *= parameters.truck_safety**table.awake
        elif not (jobs_taken or table.conducted[space]):
            first += (
                parameters.footfall * evaluation.tile * (1 + len(neighbours)) / len(evaluation.pack.places)
            )
        heap = max([len(table.tiles[each]) for each in neighbours], default=0)
        room = parameters.elbow_room * len(neighbours) + parameters.territory * table.is_friendly(
            self.seat, space
        )
        beyond = (
            parameters.patience * parameters.foresight * second
            + parameters.roaming * evaluation.tile * heap
            + room * evaluation.cube
        )
        return self._next_round * parameters.patience * first + self._round_after * beyond

    def _jobs_at(self, space: Space) -> list[float]:
        evaluation, parameters = self.evaluation, self.parameters
        jobs = [*evaluation.squares(space)]
        if len(jobs) > 1 and self._second_cubes:
            jobs[0] += parameters.second_cube * jobs.pop(1)
        if jobs and self.table.conducted[space]:
            return [parameters.foiling * (evaluation.cube - 1), *jobs]
        if tiles := self.table.tiles[space]:
            jobs.append(
                evaluation.haul(tiles) + parameters.found_tile * evaluation.tile * bool(self._found_tiles)
            )
        return sorted(jobs, reverse=True)

"""What else there is to notice about a choice, beside its `judged` worth. weights.py prices each feature.

Amounts are in points, or in cubes times the points of a cube, so that one weight suits every round.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from game.bots.odds import Features, weighed
from game.games.bad_guys.bots.fighting import entering
from game.games.bad_guys.bots.hard.evaluation import HardEvaluation
from game.games.bad_guys.bots.hard.orders import OrderPlanner
from game.games.bad_guys.bots.hard.rival_model import Reading
from game.games.bad_guys.bots.hard.weights import MARCHES
from game.games.bad_guys.rules.orders import reach
from game.games.bad_guys.rules.pack import District, Space
from game.games.bad_guys.rules.table import UNITS, VILLAIN, Order, Orders

LARGE = 3
"""Squares."""


class ChoiceFeatures:
    def __init__(self, evaluation: HardEvaluation) -> None:
        self.evaluation, self.table, self.seat = evaluation, evaluation.table, evaluation.seat
        self.positions = self.table.positions[self.seat]
        self._cube_later = evaluation.lasting(evaluation.parameters.wear, delay=1)
        self._later = self._cube_later / evaluation.cube
        self._of_orders: dict[tuple[int, Order], Features] = {}

    @cached_property
    def campaign(self) -> OrderPlanner:
        return OrderPlanner(self.evaluation)

    @cached_property
    def _rivals(self) -> dict[int, Reading]:
        return {rival: Reading(self.evaluation, rival) for rival in self.evaluation.rivals}

    def conducting(self, space: Space) -> Features:
        evaluation, table, cube = self.evaluation, self.table, self._cube_later
        owners, beside = table.cubes[space], evaluation.pack.neighbours[space]
        return {
            "judged": evaluation.conducting(space),
            "tiles": evaluation.haul(table.tiles[space]),
            "ousts units": cube * (table.occupant(space, other_than=self.seat) is not None),
            "our units there": cube * self.positions.count(space),
            "our units beside": cube * sum(at in beside for at in self.positions),
            "joins territory": cube * any(table.is_friendly(self.seat, each) for each in beside),
            "our cubes": evaluation.cube * owners.count(self.seat),
            "rivals in reach": cube * sum(space in each.in_reach for each in self._rivals.values()),
            **self._squares(space, evaluation.cube),
        }

    def marching(self, unit: int, space: Space) -> Features:
        odds, fights = entering(self.evaluation, unit, space)
        features = {name: odds * amount for name, amount in self._standing(unit, space).items()}
        features |= {"judged": self.campaign.marching(unit, space), "fights": fights}
        features["beaten"] = (1 - odds) * self._cube_later
        if (rival := self.table.occupant(space, other_than=self.seat)) is not None:
            reading, cube = self._rivals[rival], odds * self.evaluation.cube
            features["attack"] = self._cube_later
            features["attack by a gang"] = self._cube_later * (unit != VILLAIN)
            features["attack on the leader"] = cube * self.evaluation.spite[rival]
            features["job denied"] = odds * reading.best_job(space)
            features["orders spoilt"] = cube * sum(each > Order.MOVE for each in reading.orders_at(space))
        features["attack on a hero"] = odds * (space in self.table.hero_spaces)
        return features

    def ordering(self, orders: Orders, judged: float) -> Features:
        features = defaultdict[str, float](float, judged=judged)
        for unit, order in enumerate(orders):
            if (unit, order) not in self._of_orders:
                self._of_orders[unit, order] = self._of_order(unit, order)
            for name, amount in self._of_orders[unit, order].items():
                features[name] += amount
        features["many terrorize"] = self.evaluation.cube * max(0, orders.count(Order.TERRORIZE) - 2)
        features["many move"] = self.evaluation.cube * max(0, orders.count(Order.MOVE) - 2)
        jobs = [(at, order) for at, order in zip(self.positions, orders, strict=True) if order > Order.MOVE]
        features["shared job"] = self.evaluation.cube * (len(jobs) - len(set(jobs)))
        return features

    def _of_order(self, unit: int, order: Order) -> Features:
        evaluation, here = self.evaluation, self.positions[unit]
        squares, haul = evaluation.squares(here), evaluation.haul(self.table.tiles[here])
        sooner = [each for each in self._rivals.values() if self.campaign.threats.acts_sooner(each.rival)]
        later = [each for each in self._rivals.values() if each not in sooner]
        units = self.table.units_at(self.seat, here)
        forestalled, ousted = _ousting(sooner, units, here, True), _ousting(later, units, here, False)
        if order is Order.MOVE:
            options = (self.marching(unit, space) for _, space in self.campaign.destinations(unit))
            return {
                "destination": max([weighed(each, MARCHES) for each in options], default=0.0),
                "move": self._cube_later,
                "move by the villain": self._cube_later * (unit == VILLAIN),
                "move after rivals": self._cube_later * len(sooner),
                "move from home": self._cube_later * (here == self.table.hideouts[self.seat]),
            }
        if order is Order.LURE:
            return {}
        work, left = (haul, sum(squares[:2])) if order is Order.COLLECT else (sum(squares[:2]), haul)
        kind = order.name.lower()
        return {
            kind: evaluation.cube,
            f"{kind}: work": work,
            f"{kind}: work left": self._later * left,
            f"{kind}: work left at risk": self._later * left * ousted,
            f"{kind}: forestalled": work * forestalled,
            f"{kind}: large": evaluation.cube * (len(squares) >= LARGE),
            f"{kind}: covered": evaluation.cube * bool(self.table.conducted[here]),
            f"{kind}: rivals' cubes": evaluation.cube
            * sum(each != self.seat for each in self.table.cubes[here]),
            "work, then moves on": self._later * self._best_in_reach(here),
        }

    def _standing(self, unit: int, space: Space) -> Features:
        evaluation, table, cube = self.evaluation, self.table, self._cube_later
        friends = self.campaign.friends_at(space, unit)
        terror = self._later * sum(evaluation.squares(space)[:2]) * (not table.conducted[space])
        haul = self._later * evaluation.haul(table.tiles[space])
        job, second = max(terror, haul), min(terror, haul)
        rivals, is_truck = list(self._rivals.values()), not evaluation.pack.is_location(space)
        later = [each for each in rivals if not self.campaign.threats.acts_sooner(each.rival)]
        ousted = _ousting(later, (unit, *friends), space, False)
        near = [each.rival for each in rivals if space in each.in_reach]
        counts = evaluation.cube_counts
        return {
            "terror": terror,
            "haul": haul,
            "second job": second,
            "any tile": self._later * evaluation.tile * bool(haul),
            "tile's points": float(bool(haul) and cube > 0),
            "friends": cube * len(friends),
            "job beside friends": job * bool(friends),
            "second job beside friends": second * bool(friends),
            "ousted": cube * ousted,
            "job at risk": job * ousted,
            "job in rivals' reach": job * len(near),
            "gang's job in rivals' reach": job * len(near) * (unit != VILLAIN),
            "acts early": job * sum(counts[rival] > counts[self.seat] for rival in near),
            "truck": cube * is_truck,
            "truck under heroes": cube * is_truck * table.awake,
            "home": cube * (space == table.hideouts[self.seat]),
            "friendly": cube * table.is_friendly(self.seat, space),
            "our cubes": cube * table.cubes[space].count(self.seat),
            "covered": cube * bool(table.conducted[space]),
            "next destination": self._later * self._best_in_reach(space),
            "units beside": cube
            * sum(
                self.positions[each] in evaluation.pack.neighbours[space] for each in UNITS if each != unit
            ),
            **({} if is_truck else self._squares(space, cube)),
        }

    def _squares(self, space: Space, cube: float) -> Features:
        evaluation, place, owners = (
            self.evaluation,
            self.evaluation.pack.places[space],
            self.table.cubes[space],
        )
        beside, open_squares = evaluation.pack.neighbours[space], len(evaluation.squares(space))
        rivals = [each for each in owners if each != self.seat]
        return {
            "empty squares": cube * (place.squares - len(owners)),
            "rivals' cubes": cube * len(rivals),
            "leader's cubes": cube * sum(evaluation.spite[each] for each in rivals),
            "large": cube * (place.squares >= LARGE),
            "small": cube * (place.squares == 1),
            "green": cube * open_squares * (place.district is District.GREEN),
            "new supply": cube * open_squares * (not evaluation.income[place.district]),
            "beside our hideout": cube * open_squares * (self.table.hideouts[self.seat] in beside),
            "beside a hideout": cube * open_squares * sum(each in beside for each in self.table.hideouts),
            "neighbours": cube * len(beside),
        }

    def _best_in_reach(self, start: Space) -> float:
        spaces = reach(self.table, self.seat, start) - {start}
        return max([self.campaign.evaluation_at(space, 0) for space in spaces], default=0.0)


def _ousting(rivals: Sequence[Reading], units: tuple[int, ...], space: Space, at_work: bool) -> float:
    safety = 1.0
    for rival in rivals:
        safety *= 1 - rival.will_oust(units, space, at_work)
    return 1 - safety

"""Reading rivals: what a sensible player would do in each one's seat, going by the open table alone."""

import math
from functools import cached_property

from game.games.bad_guys.bots import orders
from game.games.bad_guys.bots.evaluation import Evaluation
from game.games.bad_guys.bots.fighting import SPOILT_ORDER
from game.games.bad_guys.bots.hard.evaluation import HardEvaluation
from game.games.bad_guys.bots.jobs import SENDING_HOME, Jobs
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.orders import reach
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.table import UNITS, Order, Orders, Phase
from game.games.bad_guys.rules.targets import Occasion

DOUBT = 0.6
"""Points. Of two destinations that differ by less, a rival may well pick the worse."""


class Reading:
    def __init__(self, evaluation: HardEvaluation, rival: int) -> None:
        self.table, self.seat, self.rival = evaluation.table, evaluation.seat, rival
        self._jobs = Jobs(Evaluation(self.table, rival))
        self._reach = [reach(self.table, rival, start) for start in self.table.positions[rival]]
        self._elsewhere: dict[int, float] = {}
        self.in_reach: set[Space] = set().union(*self._reach)

    @cached_property
    def orders(self) -> Orders:
        """Those still to be carried out in this round; while they are secret, a guess."""
        if self.table.phase is Phase.ORDERS:
            return orders.give_orders(self._jobs.evaluation).orders
        return self.table.orders_left[self.rival]

    def orders_at(self, space: Space) -> list[Order]:
        return [self.orders[unit] for unit in self.table.units_at(self.rival, space)]

    def best_job(self, space: Space) -> float:
        jobs = self._jobs.at(space)
        return jobs[0].worth if jobs else 0.0

    def will_oust(self, units: tuple[int, ...], space: Space, at_work: bool) -> float:
        """The chance that one of the rival's Moves in this round sends these units of ours home."""
        table, evaluation, safety = self.table, self._jobs.evaluation, 1.0
        for unit in UNITS:
            if self.orders[unit] is Order.MOVE and space in self._reach[unit]:
                ours = fights.crew_of(table, self.seat, Occasion(space, units))
                odds = fights.odds(
                    fights.crew_of(table, self.rival, Occasion(space, (unit,), attacking=True)), ours
                )
                if odds < evaluation.style.least_odds:
                    continue
                harm = evaluation.spite[self.seat] * evaluation.cube * (SENDING_HOME + SPOILT_ORDER * at_work)
                gain = odds * (len(units) * harm + orders.PATIENCE * self.best_job(space))
                goons = min(table.goons[self.rival][unit], 2 - odds)
                lead = gain - goons * evaluation.goon - self._best_elsewhere(unit)
                safety *= 1 - odds * (1 + math.tanh(lead / (2 * DOUBT))) / 2
        return 1 - safety

    def _best_elsewhere(self, unit: int) -> float:
        if unit not in self._elsewhere:
            spaces = self._reach[unit].difference(self.table.positions[self.seat])
            self._elsewhere[unit] = max(
                [orders.marching(self._jobs, unit, space) for space in spaces], default=0.0
            )
        return self._elsewhere[unit]

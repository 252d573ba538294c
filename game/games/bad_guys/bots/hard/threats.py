"""Who may throw our units out of a space, going by the orders that rivals have or are likely to give."""

from collections import defaultdict

from game.games.bad_guys.bots.hard.evaluation import HardEvaluation
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.orders import reach
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.table import Order, Phase, Table
from game.games.bad_guys.rules.targets import Occasion


class Threats:
    def __init__(self, evaluation: HardEvaluation) -> None:
        self.evaluation, self.table = evaluation, evaluation.table
        self._in_reach: defaultdict[Space, list[tuple[int, int]]] = defaultdict(list)
        self._sooner: dict[tuple[int, int], float] = {}
        self._later: dict[tuple[int, int], float] = {}
        self._odds: dict[tuple[int, ...], dict[tuple[int, int], float]] = {}
        for rival in evaluation.rivals:
            for unit, start in enumerate(self.table.positions[rival]):
                for space in reach(self.table, rival, start):
                    self._in_reach[space].append((rival, unit))
                attacks, is_sooner = self._will_attack(rival, unit), self.acts_sooner(rival)
                self._sooner[rival, unit] = attacks * is_sooner
                self._later[rival, unit] = attacks * (not is_sooner) + evaluation.parameters.later_threat
        self._attackers = {
            key: fights.crew_of(
                self.table, key[0], Occasion(self.table.positions[key[0]][key[1]], key[1:], attacking=True)
            )
            for key in self._later
        }

    def acts_sooner(self, rival: int) -> bool:
        first, players = self.table.first, len(self.table.seats)
        return (rival - first) % players < (self.evaluation.seat - first) % players

    def safety_now(self, units: tuple[int, ...], space: Space) -> float:
        """The chance that these units are still there when our turn comes."""
        return self._safety(units, space, self._sooner)

    def safety_next(self, units: tuple[int, ...], space: Space) -> float:
        """The chance that they last from this turn of ours until the next."""
        return self._safety(units, space, self._later)

    def _safety(self, units: tuple[int, ...], space: Space, attacks: dict[tuple[int, int], float]) -> float:
        if units not in self._odds:
            ours = fights.crew_of(self.table, self.evaluation.seat, Occasion(space, units))
            self._odds[units] = {key: fights.odds(theirs, ours) for key, theirs in self._attackers.items()}
        odds, safety = self._odds[units], 1.0
        for attacker in self._in_reach[space]:
            safety *= 1 - attacks[attacker] * odds[attacker]
        return safety

    def _will_attack(self, rival: int, unit: int) -> float:
        table, parameters = self.table, self.evaluation.parameters
        if table.phase is Phase.ORDERS:
            return parameters.busy_threat if has_work(table, rival, unit) else parameters.idle_threat
        return parameters.idle_threat if table.orders_left[rival][unit] is Order.MOVE else 0.0


def has_work(table: Table, seat: int, unit: int) -> bool:
    space = table.positions[seat][unit]
    has_room = (
        table.pack.is_location(space) and table.cubes[space].count(seat) < table.pack.places[space].squares
    )
    return has_room or bool(table.tiles[space])

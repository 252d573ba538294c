"""What the game's currencies are worth to one seat just now, in points."""

from bisect import bisect
from functools import cached_property, lru_cache
from itertools import chain
from math import ceil

from game.games.bad_guys.bots.style import NORMAL, Style
from game.games.bad_guys.rules.earning import Steps, steps_earned
from game.games.bad_guys.rules.table import Phase, Table

LOST_TO_HEROES, LOST_TO_EACH_RIVAL = 0.12, 0.04
"""The chance in each round that a cube leaves the map."""
LEAST_PACE = 8
"""The leader's points a round. Early on there are few cubes, but there will soon be more."""
CUBES_FROM_A_SCHEME = 7.0
"""It places only two or three, but they oust a rival's, last longer under its cover, and bring tiles."""
TILE_WITHOUT_A_SCHEME = 0.5
GOON_IN_CUBES = 0.35
SPITE_FOR_THE_LEADER, SPITE_FOR_THE_REST = 1.5, 0.75
ROUNDS_A_LEAD_IS_PROJECTED = 4


class Evaluation:
    """Made for one decision and then thrown away, so that each figure is worked out at most once."""

    def __init__(self, table: Table, seat: int, style: Style = NORMAL) -> None:
        self.table, self.seat, self.style = table, seat, style
        self.pack = table.pack
        self.rivals = [rival for rival in table.seats if rival != seat]

    @cached_property
    def cube_counts(self) -> list[int]:
        owners = [*chain.from_iterable(self.table.cubes)]
        return [owners.count(seat) for seat in self.table.seats]

    @cached_property
    def rounds_left(self) -> int:
        """This one included."""
        return self.rounds_at(max(LEAST_PACE, *self.cube_counts))

    def rounds_at(self, pace: int) -> int:
        """How many are left if the leader scores so much in each."""
        table = self.table
        rounds = 1 if table.phase > Phase.HEROES else 0
        waking = tuple(hero.wakes for hero in self.pack.line_up)
        return max(
            1, rounds + _hero_rolls(waking, table.timer, table.awake, max(table.points) + rounds * pace, pace)
        )

    @cached_property
    def cube(self) -> float:
        """A point for each round that it can be expected to last."""
        loss = LOST_TO_HEROES + LOST_TO_EACH_RIVAL * len(self.rivals)
        return (1 - (1 - loss) ** self.rounds_left) / loss

    @cached_property
    def tile(self) -> float:
        """Its share of a scheme: the points for finishing it, and the cubes for conducting it."""
        edges = [self.pack.schemes[plan].size for plan in self.table.plans[self.seat] if plan is not None]
        if not edges:
            return TILE_WITHOUT_A_SCHEME
        points = self.table.scheme_points(self.seat)
        return (points + self.style.ambition * CUBES_FROM_A_SCHEME * self.cube) / min(edges)

    @cached_property
    def goon(self) -> float:
        return GOON_IN_CUBES * (self.cube - 1)

    @cached_property
    def income(self) -> Steps:
        return steps_earned(self.table, self.seat)

    @cached_property
    def spite(self) -> dict[int, float]:
        """What a point of each rival's costs us. Hurting one of several helps the others as much."""
        rounds = min(self.rounds_left, ROUNDS_A_LEAD_IS_PROJECTED)
        standing = {
            rival: self.table.points[rival] + rounds * self.cube_counts[rival] for rival in self.rivals
        }
        share, best = self.style.spite / len(self.rivals), max(standing.values())
        return {
            rival: min(1.0, share * (SPITE_FOR_THE_LEADER if points == best else SPITE_FOR_THE_REST))
            for rival, points in standing.items()
        }

    def stake_in(self, owner: int) -> float:
        """What we gain when that seat gains a point."""
        return 1.0 if owner == self.seat else -self.spite[owner]


@lru_cache(1024)
def _hero_rolls(waking: tuple[int, ...], timer: int, awake: int, points: int, pace: int) -> int:
    """How many more times step 4 will come. The timer runs faster as the leader's points wake more heroes."""
    rolls = 0
    while timer > 1 and awake < len(waking):
        awake = max(awake, bisect(waking, points + rolls * pace))
        timer, rolls = timer - awake, rolls + 1
    return rolls + ceil(max(0, timer - 1) / awake)

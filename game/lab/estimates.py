"""Running totals that know how far they can be trusted."""

import math
from dataclasses import dataclass
from statistics import NormalDist

FALSE_ALARMS = 0.05


def z_for(comparisons: int) -> float:
    """How many standard errors keep the chance of any false alarm among them all to 5% (Bonferroni)."""
    return NormalDist().inv_cdf(1 - FALSE_ALARMS / 2 / max(1, comparisons))


Z95 = z_for(1)


def z_for_any_time(games: int, comparisons: int) -> float:
    """As `z_for`, but it holds however often the totals are looked at: Robbins's normal mixture."""
    spread = max(1, games) / 2  # makes it tightest at about 16 games
    odds = math.sqrt(spread + 1) * max(1, comparisons) / FALSE_ALARMS
    return math.sqrt(2 * (1 + 1 / spread) * math.log(odds))


def wilson(hits: float, trials: int, z: float = Z95) -> tuple[float, float]:
    """The interval for a share. Unlike the usual one, it is sound for few trials and near 0 or 1."""
    if not trials:
        return 0.0, 1.0
    hits = min(hits, trials)
    middle = (hits + z * z / 2) / (trials + z * z)
    reach = z * math.sqrt(hits * (trials - hits) / trials + z * z / 4) / (trials + z * z)
    return max(0.0, middle - reach), min(1.0, middle + reach)


@dataclass(slots=True)
class Ratio:
    """One total over another. The error is taken game by game, as what happens in one game hangs together."""

    games: int = 0
    top: float = 0.0
    bottom: float = 0.0
    top_squares: float = 0.0
    bottom_squares: float = 0.0
    products: float = 0.0

    def add(self, top: float, bottom: float = 1.0) -> None:
        self.games += 1
        self.top += top
        self.bottom += bottom
        self.top_squares += top * top
        self.bottom_squares += bottom * bottom
        self.products += top * bottom

    @property
    def value(self) -> float:
        return self.top / self.bottom if self.bottom else 0.0

    @property
    def error(self) -> float:
        if self.games < 2 or not self.bottom:
            return math.inf
        value = self.value
        scatter = self.top_squares - 2 * value * self.products + value * value * self.bottom_squares
        return math.sqrt(max(0.0, scatter) * self.games / (self.games - 1)) / self.bottom

    def interval(self, z: float = Z95) -> tuple[float, float]:
        return self.value - z * self.error, self.value + z * self.error

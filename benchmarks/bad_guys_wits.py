"""Tunes the weights of Bad Guys' hard bot by an evolution strategy, and prints them for wits.py.

Each trial plays a seed twice against three normal bots, with all weights nudged one way and then the
other. The margin in points counts, since it says far more about a game than who won.
Run it from the top of the repository: python -m benchmarks.bad_guys_wits --help
"""

import argparse
import math
import random
from dataclasses import fields, replace

from game import make_bot, new_game
from game.bots.bad_guys.hard.judgement import KeenBot
from game.bots.bad_guys.hard.wits import HARD
from game.lab.simulation import usable_cores
from game.match.workers import worker_pool

NUDGE, PACE = 0.3, 0.09
"""In the logarithm of a weight: how far a trial goes, and how far a point of margin moves it."""
NAMES = [
    each.name
    for each in fields(HARD)
    if isinstance(getattr(HARD, each.name), float) and getattr(HARD, each.name)
]


def margin(weights: dict[str, float], seed: int) -> float:
    state, seat = new_game("bad-guys", 4, seed, options={"timer": 25, "first": 1}), seed % 4
    bots = [make_bot("bad-guys", "normal", seed + each) for each in range(4)]
    bots[seat] = KeenBot(seed, replace(HARD, **weights))
    while not state.over:
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
    points = list(state.points)
    return points.pop(seat) - max(points)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--generations", type=int, default=24)
    parser.add_argument("--trials", type=int, default=100, help="in a generation")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    weights, chance = {name: getattr(HARD, name) for name in NAMES}, random.Random(arguments.seed)
    with worker_pool(usable_cores()) as pool:
        for generation in range(arguments.generations):
            first = arguments.seed + generation * arguments.trials
            seeds = range(first, first + arguments.trials)
            ways = [{name: chance.choice((-1, 1)) for name in NAMES} for _ in seeds]
            ups, downs = (
                list(pool.map(margin, [_nudged(weights, way, by) for way in ways], seeds))
                for by in (NUDGE, -NUDGE)
            )
            gains = [(up - down) / 2 for up, down in zip(ups, downs, strict=True)]
            slope = {
                name: sum(way[name] * gain for way, gain in zip(ways, gains, strict=True)) for name in NAMES
            }
            weights = _nudged(weights, slope, PACE / arguments.trials / 2)
            played = ups + downs
            print(
                f"margin {sum(played) / len(played):.1f}, wins {sum(each > 0 for each in played) / len(played):.0%}"
            )
            print({name: round(weight, 3) for name, weight in weights.items()}, flush=True)


def _nudged(weights: dict[str, float], way: dict[str, float], by: float) -> dict[str, float]:
    return {name: weight * math.exp(by * way[name]) for name, weight in weights.items()}


if __name__ == "__main__":
    main()

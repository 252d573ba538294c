"""Tunes the weights of Bad Guys' hard bot by an evolution strategy, and prints them for parameters.py.

Four such bots play each game, each with every weight nudged up or down at random. Their leads in points
count, since those say far more about a game than who won.
Run it from the top of the repository: python -m benchmarks.tune_bad_guys --help
"""

import argparse
import math
import random
from dataclasses import fields, replace
from itertools import chain
from statistics import fmean

from game import new_game
from game.games.bad_guys.bots.hard.judgement import Judgement
from game.games.bad_guys.bots.hard.parameters import HARD, Parameters
from game.lab.simulation import usable_cores
from game.match.workers import worker_pool

NUDGE, PACE = 0.35, 0.035
"""In the logarithm of a weight: how far a trial goes, and how far a point of lead moves it."""
SEATS = 4

Weights = dict[str, float]


def starting_weights() -> Weights:
    """Each skill's has its effect's name, and scales all its levels."""
    weights = {each.name: getattr(HARD, each.name) for each in fields(HARD)}
    numbers = {name: weight for name, weight in weights.items() if isinstance(weight, float) and weight}
    return numbers | {effect: levels[0] for effect, levels in HARD.skills.items()}


def parameters_of(weights: Weights) -> Parameters:
    skills = {
        effect: tuple(level * weights[effect] / levels[0] for level in levels)
        for effect, levels in HARD.skills.items()
    }
    return replace(HARD, skills=skills, **{name: each for name, each in weights.items() if name.islower()})


def leads(seats: list[Weights], seed: int) -> list[float]:
    state = new_game("bad-guys", SEATS, seed, options={"timer": 25})
    bots = [Judgement(seed + seat, parameters_of(weights)) for seat, weights in enumerate(seats)]
    while not state.over:
        state.apply(bots[state.to_move].choose(state.view(state.to_move)))
    return [points - fmean(state.points) for points in state.points]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--generations", type=int, default=24)
    parser.add_argument("--games", type=int, default=200, help="in a generation")
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    weights, chance = starting_weights(), random.Random(arguments.seed)
    with worker_pool(usable_cores()) as pool:
        for generation in range(arguments.generations):
            first = arguments.seed + generation * arguments.games
            seeds = range(first, first + arguments.games)
            ways = [[{name: chance.choice((-1, 1)) for name in weights} for _ in range(SEATS)] for _ in seeds]
            tables = [[_nudged(weights, way, NUDGE) for way in table] for table in ways]
            trials = list(zip(chain(*ways), chain(*pool.map(leads, tables, seeds)), strict=True))
            slope = {name: fmean(way[name] * lead for way, lead in trials) for name in weights}
            weights = _nudged(weights, slope, PACE)
            print({name: round(weight, 3) for name, weight in weights.items()}, flush=True)


def _nudged(weights: dict[str, float], way: dict[str, float], by: float) -> dict[str, float]:
    return {name: weight * math.exp(by * way[name]) for name, weight in weights.items()}


if __name__ == "__main__":
    main()

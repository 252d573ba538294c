"""How often `hard`, at a tenth of its budget, beats three `normal` with cards that nobody fitted it to.

Run it from the top of the repository: python -m benchmarks.random_packs --help

Each pack is the standard one, in which every card with effects has been given random ones.
"""

import argparse
import contextlib
import random
from dataclasses import replace
from functools import partial
from typing import Any

from benchmarks.strength import UNTUNED_SEEDS, with_budget
from game.games import find_game
from game.lab.estimates import wilson
from game.lab.series import Entrant, Series, entrant

SECTIONS = {"suet": ("instants", "actions", "setbacks"), "event-master": ("actions",)}


def random_design(design: Any, chance: random.Random) -> Any:
    """The schema refuses most, so it is tried until one is allowed."""
    known = [name for name, verb in design.LANGUAGE.verbs.items() if verb.listed]
    while True:
        with contextlib.suppress(ValueError):
            verbs = chance.sample(known, chance.choice((1, 1, 2)))
            effects = ", ".join(f"{verb} {chance.choice((1, 1, 2, 3))}" for verb in verbs)
            return replace(design, effects=effects, text="")


def random_pack(game: str, seed: int) -> Any:
    pack, chance = find_game(game).load_pack(), random.Random(seed)
    sections = {name: getattr(pack, name) for name in SECTIONS[game]}
    return replace(
        pack,
        **{
            name: tuple(random_design(each, chance) for each in designs) for name, designs in sections.items()
        },
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=list(SECTIONS))
    parser.add_argument("--packs", type=int, default=25)
    parser.add_argument("--games", type=int, default=8, help="with each pack")
    arguments = parser.parse_args()
    game = find_game(arguments.game)
    hard = Entrant("hard", partial(with_budget, game, "hard", game.bot_kinds["hard"].SIMULATIONS // 10))
    entrants, outcomes = (hard, *[entrant(game, "normal")] * 3), []
    for number in range(arguments.packs):
        seed = UNTUNED_SEEDS + number * arguments.games
        series = Series(game, game.lab.recorder, entrants, seed, random_pack(game.id, seed), move_cap=3_000)
        outcomes += map(series.play, range(arguments.games))
    wins = sum(each.entrants[seat] == 0 for each in outcomes for seat in each.winners)
    low, high = wilson(wins, len(outcomes))
    print(
        f"{game.id}: hard wins {wins / len(outcomes):.1%} ({low:.1%} to {high:.1%}) of {len(outcomes)}; "
        f"{sum(each.record is None for each in outcomes)} unfinished count as lost"
    )


if __name__ == "__main__":
    main()

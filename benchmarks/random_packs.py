"""How often `hard`, at a tenth of its budget, beats three `normal` with cards that nobody fitted it to.

Run it from the top of the repository: python -m benchmarks.random_packs --help

Each pack is the standard one, with three in four of its cards and characters rewritten at random.
"""

import argparse
from functools import partial

from benchmarks.strength import UNTUNED_SEEDS, with_budget
from game.games import find_game
from game.lab.estimates import wilson
from game.lab.series import Entrant, Series, entrant
from tests.random_cards import random_pack


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=("suet", "event-master"))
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

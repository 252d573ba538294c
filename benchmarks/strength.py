"""How often one bot beats three of a weaker kind, with the seats rotated.

Run it from the top of the repository: python -m benchmarks.strength --help
"""

import argparse
from functools import partial

from game.bots import Bot
from game.bots.search import SearchBot
from game.definition import Game
from game.games import GAMES, find_game
from game.lab.series import Entrant, Series, entrant
from game.lab.simulation import simulate, usable_cores

UNTUNED_SEEDS = 500_000
"""Tune on seeds below this."""


def with_budget(game: Game, kind: str, simulations: int | None, seed: int) -> Bot:
    bot = game.make_bot(kind, seed)
    if simulations and isinstance(bot, SearchBot):
        bot.simulations = simulations
    return bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--rivals", default="normal")
    parser.add_argument("--simulations", type=int, help="for each choice; by default, as shipped")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=UNTUNED_SEEDS)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    arguments = parser.parse_args()
    game = find_game(arguments.game)
    bot = Entrant(arguments.bot, partial(with_budget, game, arguments.bot, arguments.simulations))
    entrants = (bot, *[entrant(game, arguments.rivals)] * 3)
    options = {"timer": 25} if game.id == "bad-guys" else {}
    series = Series(game, game.lab.recorder, entrants, arguments.seed, game.load_pack(), options)
    tally = simulate(series, arguments.games, arguments.jobs)
    low, high = tally.entrants[0].interval()
    print(
        f"{game.id}: {arguments.bot} wins {tally.entrants[0].rate:.1%} ({low:.1%} to {high:.1%}) of "
        f"{tally.finished} games against {arguments.rivals}; {len(tally.unfinished_seeds)} unfinished, "
        f"{tally.seconds:.0f} s"
    )


if __name__ == "__main__":
    main()

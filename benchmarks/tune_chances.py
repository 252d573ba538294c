"""Nudges a card game's fitted weights towards those that win more, and rewrites data/bots/GAME.json.

Run it from the top of the repository, after fit_chances: python -m benchmarks.tune_chances --help

A fit says what went with winning, which is not always what causes it. Here every listed weight is pushed up
or down at random in each game, so that one run of games tests them all. `hard` plays without its search.
"""

import argparse
import json
import random
from collections.abc import Callable
from statistics import fmean

from game import new_game
from game.bots import Bot
from game.bots.network import fitted_network
from game.bots.trials import Trials
from game.content import DATA
from game.games import find_game

NUDGES = {
    "suet": {
        **{"builds": 0.1, "mended": 0.14, "unseen": 0.05, "3 working": 0.22, "wins next turn": 0.45},
        **{"on offer": 0.06, "leads": 0.1, "broken": 0.1, "+ spares": 0.06, "+ known": 0.05},
        **{"+ defence": 0.11, "+ free harm": 0.14, "+ enhanced": 0.14, "+ plays": 0.08},
    },
    "event-master": {
        **{"wanted": 0.08, "unseen": 0.05, "1 step": 0.35, "steps": 0.15, "wins next turn": 0.5},
        **{"leads": 0.13, "delayed": 0.15, "idle": 0.15, "equipment": 0.06, "+ crew": 0.07},
        **{"+ harm": 0.06, "+ plays": 0.1, "+ builds": 0.2, "+ blows, with a rival near": 0.12},
    },
}
STYLE_NUDGES = {"spite": 0.35, "haste": 0.1}
"""These are only reported, for `HardBot.MANNER`."""
LARGE_EFFECT = 0.03


def effects(game: str, games: int, rival: Callable[[int], Bot]) -> dict[str, float]:
    """For each nudge, how much more often it won when that was up than when it was down."""
    hard, nudges, results = find_game(game).bot_kinds["hard"], NUDGES[game] | STYLE_NUDGES, []
    trials, fitted = Trials(hard.tactics, find_game(game).load_pack()), fitted_network(game)
    for seed in range(games):
        signs = dict(zip(nudges, random.Random(seed).choices((-1, 1), k=len(nudges)), strict=True))
        pairs = zip(fitted.features, fitted.direct, strict=True)
        trials.network = fitted._replace(
            direct=[old + signs.get(name, 0) * nudges.get(name, 0) for name, old in pairs]
        )
        trials.odds.cache_clear()
        bot = hard(seed, simulations=1)
        bot.MOST_CANDIDATES, bot.trials = 1, lambda _view: trials
        bot.MANNER = hard.MANNER._replace(
            **{name: getattr(hard.MANNER, name) + signs[name] * nudges[name] for name in STYLE_NUDGES}
        )
        state = new_game(game, 4, 30_000 + seed)
        bots = [bot if seat == seed % 4 else rival(seed * 4 + seat) for seat in range(4)]
        while not state.over and state.turns < 300:
            seat, moves = state.to_move, state.moves
            state.apply(moves[0] if len(moves) == 1 else bots[seat].choose(state.view(seat)))
        results.append((signs, seed % 4 in state.winners))
    mean = fmean(won for _, won in results)
    print(f"{mean:.1%} won")
    return {name: 2 * fmean(signs[name] * (won - mean) for signs, won in results) for name in nudges}


def tune(game: str, found: dict[str, float], games: int) -> None:
    """An effect that may be luck moves its weight little."""
    network, variance = fitted_network(game), 4 * 0.21 / games
    for name, effect in found.items():
        share = max(-1, min(1, effect / LARGE_EFFECT)) * effect**2 / (effect**2 + variance)
        print(f"{name:28}{effect:+7.1%}, so {share:+.2f} of its nudge")
        if name in NUDGES[game]:
            index = network.features.index(name)
            weight = round(network.direct[index] + share * NUDGES[game][name], 3)
            network.direct[index] = max(0.005, weight) if name.startswith("+") else weight
    (DATA / "bots" / f"{game}.json").write_text(json.dumps(network._asdict()) + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=list(NUDGES))
    parser.add_argument("--games", type=int, default=6000)
    arguments = parser.parse_args()
    rival = find_game(arguments.game).bot_kinds["normal"]
    tune(arguments.game, effects(arguments.game, arguments.games, rival), arguments.games)


if __name__ == "__main__":
    main()

"""How long Event Master takes, and whether its Objectives are fair, in games between `normal` bots."""

import argparse
import statistics
from collections import Counter

from game import make_bot, new_game
from game.rules.event_master.state import EventMaster

MOVE_CAP = 20_000


def play(players: int, seed: int) -> EventMaster:
    state, bot = new_game("event-master", players, seed), make_bot("event-master", "normal", seed)
    assert isinstance(state, EventMaster)
    for _ in range(MOVE_CAP):
        if state.over:
            break
        state.apply(bot.choose(state.view(state.to_move)))
    return state


def fairness(games: list[EventMaster]) -> str:
    """Each Objective's wins, over the wins that it would have if all were alike."""
    wins = Counter(game.objectives[seat] for game in games for seat in game.winners)
    fair = Counter[int | None]()
    for game in games:
        fair.update(dict.fromkeys(game.objectives, 12 // game.players))  # in twelfths, to stay whole
    shares = [12 * wins[objective] / due for objective, due in fair.items()]
    return f"Objectives win {min(shares):.2f} to {max(shares):.2f} of their fair share"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1667, help="for each number of players")
    parser.add_argument("--seed", type=int, default=100_000)
    arguments = parser.parse_args()
    everything = []
    for players in 2, 3, 4:
        first = arguments.seed + players * arguments.games
        games = [play(players, seed) for seed in range(first, first + arguments.games)]
        turns = statistics.median(game.turns / players for game in games)
        unfinished = sum(not game.over for game in games)
        print(
            f"{players} players: {unfinished} unfinished, median {turns:.2f} turns each; {fairness(games)}",
            flush=True,
        )
        everything += games
    print(f"All {len(everything):,} games: {fairness(everything)}")


if __name__ == "__main__":
    main()

"""How Bad Guys' maps differ, and how often each hideout wins, between `normal` bots in the advanced game."""

import argparse
from collections import Counter, defaultdict
from statistics import fmean

from game import make_bot, new_game
from game.core.dice import seed_from
from game.games import find_game
from game.games.bad_guys.rules import events

GAME = "bad-guys"


def measure(city, players, seeds):
    totals, wins = Counter(), defaultdict(list)
    for seed in seeds:
        state = new_game(GAME, players, seed, None, {"timer": 50, "advanced": "on", "map": city})
        bots, told = [make_bot(GAME, "normal", seed_from(seed, seat)) for seat in state.seats], []
        while not state.over:
            seat, moves = state.to_move, state.moves
            told += state.apply(bots[seat].choose(state.view(seat)) if len(moves) > 1 else moves[0])
        throws = [each for each in told if isinstance(each, events.Fought)]
        totals["throws between rivals"] += sum(
            None not in (each.attacker.seat, each.defender.seat) for each in throws
        )
        totals["schemes conducted"] += sum(isinstance(each, events.SchemeConducted) for each in told)
        totals["cubes at the end"] += sum(map(len, state.cubes))
        for seat, hideout in enumerate(state.hideouts):
            wins[state.pack.places[hideout].name].append((seat in state.winners) / len(state.winners))
    print(f"{city}:", "; ".join(f"{total / len(seeds):.1f} {name}" for name, total in totals.items()))
    print(
        " ", ", ".join(f"{name} {fmean(each):.1%} of {len(each)}" for name, each in wins.items()), flush=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", default=find_game(GAME).load_pack().map_names)
    parser.add_argument("--players", type=int, default=4, choices=find_game(GAME).players)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=100_000, help="of the first game")
    flags = parser.parse_args()
    if flags.games < 1:
        parser.error("--games must be 1 or more")
    for name in flags.maps:
        measure(name, flags.players, range(flags.seed, flags.seed + flags.games))

"""How often `hard`, on a small budget, wins each match of the careers.

python benchmarks/challenges.py [GAME]... [--games N] [--simulations N] [--only ID]...
"""

import argparse
import time
from collections import defaultdict
from statistics import mean

from game.bots.search import SearchBot
from game.games import GAMES
from game.lab.proof import play
from game.storage.careers import Stage, own_career

LEAST = 0.2


def share_won(stage: Stage, games: int, simulations: int) -> float:
    began, verdicts = time.process_time(), []
    for seed in range(games):
        bot = stage.game.make_bot("hard", seed)
        if isinstance(bot, SearchBot):
            bot.simulations = simulations
        verdicts.append(play(stage, bot, seed))
    challenge, won = stage.challenge, sum(each.is_won for each in verdicts)
    stars = [sum(star in each.earned for each in verdicts) for star in range(len(challenge.stars))]
    seconds = time.process_time() - began
    print(
        f"  {challenge.id:22} tier {challenge.tier}  {won}/{games}  stars {stars}  {seconds:.0f} s",
        flush=True,
    )
    return won / games


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=[*GAMES], metavar="GAME")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--simulations", type=int, default=6)
    parser.add_argument("--only", action="append", metavar="ID")
    arguments, is_sound = parser.parse_args(), True
    for name in arguments.names:
        print(name)
        tiers = defaultdict[int, list[float]](list)
        for stage in own_career(GAMES[name]).stages:
            challenge = stage.challenge
            if not challenge.is_puzzle and challenge.id in (arguments.only or [challenge.id]):
                tiers[challenge.tier].append(share_won(stage, arguments.games, arguments.simulations))
        means = [mean(tiers[tier]) for tier in sorted(tiers)]
        print("  by tier:", ", ".join(f"{each:.0%}" for each in means))
        is_sound &= means == sorted(means, reverse=True) and all(
            min(each) >= LEAST for each in tiers.values()
        )
    return int(not is_sound)


if __name__ == "__main__":
    raise SystemExit(main())

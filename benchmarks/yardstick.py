"""Measure what each standard card is worth, and write data/yardsticks/GAME.json, by which Balance judges.

Run it again when the standard pack, the bots or game/lab/forks.py change.
Run it from the top of the repository: python -m benchmarks.yardstick --help
"""

import argparse
import json
import time
from collections import defaultdict
from itertools import count

from game.games import GAMES
from game.lab.estimates import Ratio
from game.lab.forks import Bench
from game.lab.yardstick import file_of, workings

AT_EACH_END = 3


def at_the_ends(bench: Bench, gains: dict[str, Ratio]) -> list[str]:
    """Those that could well be the strongest of their kind, and the weakest. Only they decide a verdict."""
    kinds = defaultdict[str, list[str]](list)
    for key in gains:
        kinds[bench.loans[key].KIND].append(key)
    chosen = []
    for keys in kinds.values():
        chosen += sorted(keys, key=lambda key: -gains[key].interval()[1])[:AT_EACH_END]
        chosen.append(min(keys, key=lambda key: gains[key].interval()[0]))
    return [*dict.fromkeys(chosen)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=28, help="in which every card is tried")
    parser.add_argument("--more", type=int, default=50, help="for the strongest and the weakest")
    flags, seeds, started = parser.parse_args(), count(800_000), time.process_time()
    game = GAMES[flags.game]
    bench, firsts = Bench(game, game.box()), dict[object, str]()
    stands_for = {
        key: firsts.setdefault((each.section, workings(each.design)), key)
        for key, each in bench.loans.items()
        if each.ROUNDS and each.is_dealt
    }
    gains = {key: Ratio() for key in firsts.values()}
    for number in range(flags.games + flags.more):
        keys = [*gains] if number < flags.games else at_the_ends(bench, gains)
        for key, found in bench.play(next(seeds), keys).gains.items():
            if found:
                gains[key].add(sum(found), len(found))
    for key, gain in sorted(gains.items(), key=lambda each: -each[1].value):
        print(f"{key:40}{100 * gain.value:+6.1f} ±{196 * gain.error:4.1f} of {gain.bottom:.0f}")
    marks = ((key, [round(gains[it].value, 4), round(gains[it].error, 4)]) for key, it in stands_for.items())
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(mark)}" for key, mark in marks)
    file_of(game).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    print(f"{time.process_time() - started:.0f} s of processor")


if __name__ == "__main__":
    main()

"""A long run of the tests' monkey, with no screen. It prints each crash, and the gestures made in each scene.

Each round has its own seed and home folder, so `--seed N --gestures 1` plays round N again. Rounds over the
network also depend on timing.
"""

import argparse
import os
import sys
import tempfile
import traceback
from collections import Counter

from game.match import local, workers
from tests.matches import AtOnce
from tests.ui.driver import Driver
from tests.ui.monkey import STARTS, Monkey

ROUND = 250


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gestures", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", BEST_LAID_PLANS_BIND="127.0.0.1")
    workers.worker_pool = lambda count: AtOnce()
    local.fresh_seed = lambda: seed
    made, crashes, seed = Counter[str](), 0, arguments.seed
    while made.total() < arguments.gestures:
        with tempfile.TemporaryDirectory() as os.environ["BEST_LAID_PLANS_HOME"]:
            monkey = Monkey(driver := Driver(fast=seed % 3 > 0), seed)
            try:
                monkey.play(*STARTS[seed % len(STARTS)], ROUND)
            except Exception:
                crashes += 1
                print(f"Round {seed} crashed: {traceback.format_exc()}")
            driver.close()
        made += monkey.gestures
        print(f"Round {seed}: {made.total():,} gestures, {crashes} crashes", flush=True)
        seed += 1
    print(dict(made.most_common()))
    return bool(crashes)


if __name__ == "__main__":
    sys.exit(main())

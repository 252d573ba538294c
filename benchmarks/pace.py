"""How long one person waits against three `normal` bots at the default speed, and how often they are asked.

The real table runs on a clock of its own, and is drawn only when it waits for the person, whose moves a
`normal` bot makes at once. The bots' thinking takes as long on that clock as it took the processor.
"""

import argparse
import math
import os
import sys
import tempfile
import time
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import mean

from game import make_bot
from game.games import GAMES, find_game
from game.match import Match, Player
from game.match.local import plan_match
from tests.ui.driver import Driver

AIMS = {"suet": 13, "event-master": 11, "bad-guys": 16}
LONGEST = {"bad-guys": 25}
SEATS = "human", "normal", "normal", "normal"
FRAME = 1 / 60


class OneWorker(Executor):
    """Works at once, but hands each answer over only when a real worker would have had it."""

    def __init__(self):
        self.clock, self._due = 0.0, []

    def submit(self, function, /, *arguments):
        started = time.process_time()
        result, future = function(*arguments), Future()
        free_at = self._due[-1][0] if self._due else self.clock
        self._due.append((free_at + time.process_time() - started, future, result))
        return future

    def tick(self, seconds):
        self.clock += seconds
        while self._due and self._due[0][0] <= self.clock:
            _when, future, result = self._due.pop(0)
            future.set_result(result)


@dataclass
class Sitting:
    turns: list[float] = field(default_factory=list)
    """How long the person had waited in all, as each of their turns began; in Bad Guys, each round."""
    waited: float = 0
    prompts: int = 0


def own_turn(game, table):
    """False between the person's turns. In Bad Guys, everyone's turn is the round."""
    if game == "bad-guys":
        return table.board.table.round
    return table.board.turn == 0 and getattr(table.controller.view, "turns", 1) > 0


def sit_through(game, seed):
    worker, sitting, driver = OneWorker(), Sitting(), Driver(fast=False, muted=True)
    match = Match.begin(plan_match(find_game(game), [*map(Player, SEATS)], seed), worker)
    match.race = lambda: None  # the results' chart is no part of the wait
    table, person = driver.sit(match, settle=False).table, make_bot(game, "normal", seed)
    controller, turn = table.controller, None
    while not controller.over:
        if table.idle:
            driver.app.redraw()
            driver.app.step([], 0)
            sitting.prompts += 1
            if controller.showing:
                controller.dismiss_showing()
            else:
                controller.answer(person.choose(match.connections[0].view))
        worker.tick(FRAME)
        table.tick(FRAME)
        sitting.waited += FRAME
        turn, before = own_turn(game, table), turn
        if turn and turn != before:
            sitting.turns.append(sitting.waited)
    driver.close()
    return sitting


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(AIMS), help=" or ".join(GAMES))
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3, 4, 5])
    arguments = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    missed = False
    for game in arguments.games:
        with tempfile.TemporaryDirectory() as os.environ["BEST_LAID_PLANS_HOME"]:
            sittings = [sit_through(game, seed) for seed in arguments.seeds]
        by_seed = [[end - start for start, end in pairwise(each.turns)] for each in sittings]
        waits = [wait for each in by_seed for wait in each]
        aim = AIMS[game]
        missed |= mean(waits) > aim or max(waits) > LONGEST.get(game, math.inf)
        print(
            f"{game}: {mean(waits):.1f} s from one turn to the next (aim: {aim}), over {len(waits)} rounds;",
            f"by seed {', '.join(f'{mean(each):.1f}' for each in by_seed)}; longest {max(waits):.0f} s;",
            f"{sum(each.waited for each in sittings):.0f} s and",
            f"{sum(each.prompts for each in sittings)} prompts in all",
        )
    return missed


if __name__ == "__main__":
    sys.exit(main())

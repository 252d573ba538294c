"""How `simulate` scales: with a second job, and with ten times the games. It needs Linux or macOS.

Run it on a quiet machine from the top of the repository: python -m benchmarks.lab_scaling
"""

import json
import os
import subprocess
import sys
import time
from typing import Any, NamedTuple

TIMED_GAMES = 1000


class Run(NamedTuple):
    results: Any
    seconds: float
    peak_memory: int
    """Of the largest process, in the system's own unit."""


def run(game: str, seats: str, games: int, jobs: int) -> Run:
    flags = f"{game} --seats {seats} --games {games} --jobs {jobs} --seed 1 --json"
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "game", "simulate", *flags.split()], stdout=subprocess.PIPE
    )
    assert process.stdout
    output = process.stdout.read()
    usage = os.wait4(process.pid, 0)[2]
    return Run(json.loads(output), time.perf_counter() - started, usage.ru_maxrss)


def main() -> None:
    rounds = [[run("suet", "normal,normal", TIMED_GAMES, jobs) for jobs in (1, 2)] for _ in range(3)]
    same = len({str(each.results["wins_by_entrant"]) for pair in rounds for each in pair}) == 1
    speeds = ", ".join(f"{one.seconds / two.seconds:.2f}" for one, two in rounds)
    print(
        f"Two jobs, in three rounds: {speeds} times as fast; {'same' if same else 'DIFFERENT'} wins",
        flush=True,
    )
    few, many = (run("event-master", "easy,easy", games, 2) for games in (1_000, 10_000))
    print(f"Peak memory at 10,000 games: {many.peak_memory / few.peak_memory:.2f} times that at 1,000")


if __name__ == "__main__":
    main()

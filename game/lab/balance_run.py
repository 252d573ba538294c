"""A `Balance` that is played out by worker processes, while the window goes on."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from game.lab.balance import Balance, Job
from game.lab.forks import Bench, Played
from game.lab.simulation import usable_cores
from game.match.workers import worker_pool

_MOST_WORKERS = 8
"""Each must first learn the pack's cards for itself, so more would not be done sooner."""

_benches: Sequence[Bench]
"""A worker's."""


class BalanceRun:
    def __init__(self, balance: Balance) -> None:
        self._balance, self._workers = balance, min(usable_cores(), _MOST_WORKERS)
        self._pool = worker_pool(self._workers, partial(_brief, balance.benches))
        self._flying: list[tuple[Job, Future[tuple[Played, float]]]] = []

    def collect(self) -> bool:
        """Count the games that have come in, if any have, and hand out more. It never waits.

        They are counted in the order in which they began, or short games would count for too much.
        """
        balance, known = self._balance, self._balance.games
        while self._flying and self._flying[0][1].done() and balance.progress < 1:
            job, answer = self._flying.pop(0)
            balance.add(job, *answer.result())
        while len(self._flying) < 3 * self._workers and balance.progress < 1:
            job = balance.next_job()
            self._flying.append((job, self._pool.submit(_do, job)))
        return balance.games > known

    def stop(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _brief(benches: Sequence[Bench]) -> None:
    global _benches
    _benches = benches


def _do(job: Job) -> tuple[Played, float]:
    return job.do(_benches)

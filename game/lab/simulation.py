"""Bots play many games on every core, and the results are counted as they come."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from functools import partial
from itertools import islice

from game.lab.series import Outcome, Series, Stopped
from game.lab.tally import Tally
from game.match.workers import worker_pool

_TASKS_FOR_EACH_WORKER = 16
"""Enough that nobody idles while one long game holds up the count."""
_SECONDS_BETWEEN_LOOKS = 0.1
_MOST_WORKERS = 61
"""Windows can't wait for more."""

_briefing: Sequence[Series]
"""A worker's. Sent once, so that what the bots have worked out about a pack lasts from game to game."""


def usable_cores() -> int:
    affinity = getattr(os, "sched_getaffinity", None)
    return len(affinity(0)) if affinity else os.cpu_count() or 1


def simulate(series: Series, games: int, jobs: int) -> Tally:
    return side_by_side([series], games, jobs)[0]


def side_by_side(
    series: Sequence[Series],
    games: int,
    jobs: int,
    progress: Callable[[int], None] | None = None,
    should_stop: Callable[[], bool] = bool,
) -> list[Tally]:
    """A tally for each series. Games are counted in order, so a run that is stopped equals a shorter run."""
    started, tallies = time.perf_counter(), [Tally(each, games) for each in series]
    jobs = min(jobs, games * len(series), _MOST_WORKERS)
    tasks = ((which, number) for number in range(games) for which in range(len(series)))
    if jobs == 1:
        outcomes: Iterator[Outcome] = (series[which].play(number, should_stop) for which, number in tasks)
    else:
        outcomes = _from_workers(series, tasks, jobs, should_stop)
    with suppress(Stopped):
        while of_one_seed := list(islice(outcomes, len(series))):
            for tally, outcome in zip(tallies, of_one_seed, strict=True):
                tally.add(outcome)
            if progress:
                progress(tallies[0].games)
    for tally in tallies:
        tally.seconds = time.perf_counter() - started
    return tallies


def _from_workers(
    series: Sequence[Series], tasks: Iterator[tuple[int, int]], jobs: int, should_stop: Callable[[], bool]
) -> Iterator[Outcome]:
    pool = worker_pool(jobs, partial(_brief, series))
    try:
        with on_interrupt(signal.SIG_IGN):  # the workers inherit this, and so survive Ctrl-C while they load
            flying = deque(pool.submit(_play, *task) for task in islice(tasks, jobs * _TASKS_FOR_EACH_WORKER))
        while flying:
            if should_stop():
                raise Stopped
            if wait([flying[0]], _SECONDS_BETWEEN_LOOKS).done:
                flying.extend(pool.submit(_play, *task) for task in islice(tasks, 1))
                yield flying.popleft().result()
        pool.shutdown()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _brief(series: Sequence[Series]) -> None:
    global _briefing
    _briefing = series


def _play(which: int, number: int) -> Outcome:
    return _briefing[which].play(number)


@contextmanager
def on_interrupt(handler: Callable[..., object] | signal.Handlers) -> Iterator[None]:
    """Handle Ctrl-C in this way for a while. Only the main thread ever hears it."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)

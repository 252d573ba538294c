"""Worker processes for bots, so that no frame waits for one to think."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

_NICENESS = 5
"""On a busy machine, the window's frames come before a bot's thoughts."""
_MOST_TRIES = 5
"""A task that has lost so many workers is probably what kills them."""

T = TypeVar("T")


class _Workers(Executor):
    """If one is killed, all are started afresh and asked again.

    They live only while we hold one end of a pipe, so they never outlast us, even if we are killed.
    """

    def __init__(self, workers: int, prepare: Callable[[], None] | None) -> None:
        # Spawned everywhere: a fork would inherit the window's connection to the display.
        context = multiprocessing.get_context("spawn")
        theirs, self._lifeline = context.Pipe(duplex=False)
        self._start = partial(ProcessPoolExecutor, workers, context, _serve, (theirs, prepare))
        self._pool, self._lock, self._is_shut = self._start(), threading.Lock(), False

    def submit(self, function: Callable[..., T], /, *arguments: Any, **keywords: Any) -> Future[T]:
        answer: Future[T] = Future()
        self._ask(partial(function, *arguments, **keywords), answer, _MOST_TRIES)
        return answer

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Without `wait`, work in progress is abandoned. Python would otherwise wait for it as it exits."""
        with self._lock:
            self._is_shut = True
        self._pool.shutdown(wait, cancel_futures=cancel_futures)
        self._lifeline.close()

    def _ask(self, task: Callable[[], T], answer: Future[T], tries: int) -> None:
        pool = self._pool
        try:
            asked = pool.submit(task)
        except BrokenProcessPool as error:  # it was killed while it had nothing to do
            asked = Future()
            asked.set_exception(error)

        def pass_on(done: Future[T]) -> None:
            if done.cancelled() or answer.cancelled():
                answer.cancel()
            elif isinstance(done.exception(), BrokenProcessPool) and tries > 1 and self._replace(pool):
                self._ask(task, answer, tries - 1)
            elif failure := done.exception():
                answer.set_exception(failure)
            else:
                answer.set_result(done.result())

        asked.add_done_callback(pass_on)

    def _replace(self, broken: Executor) -> bool:
        with self._lock:
            if self._pool is broken and not self._is_shut:
                self._pool = self._start()
            return not self._is_shut


def worker_pool(workers: int, prepare: Callable[[], None] | None = None) -> Executor:
    """Each worker calls `prepare` once, before its first task."""
    return _Workers(workers, prepare)


def _serve(lifeline: Connection, prepare: Callable[[], None] | None) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()
    if prepare:
        prepare()


def _exit_when_cut(lifeline: Connection) -> None:
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)

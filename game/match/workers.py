"""Worker processes for bots, so that no frame waits for one to think."""

import contextlib
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing.connection import Connection

_NICENESS = 5
"""On a busy machine, the window's frames come before a bot's thoughts."""


class _Workers(ProcessPoolExecutor):
    """They live only while we hold one end of a pipe, so they never outlast us, even if we are killed."""

    def __init__(self, workers: int, prepare: Callable[[], None] | None) -> None:
        # Spawned everywhere: a fork would inherit the window's connection to the display.
        context = multiprocessing.get_context("spawn")
        theirs, self._lifeline = context.Pipe(duplex=False)
        super().__init__(workers, context, initializer=_serve, initargs=(theirs, prepare))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Without `wait`, work in progress is abandoned. Python would otherwise wait for it as it exits."""
        super().shutdown(wait, cancel_futures=cancel_futures)
        self._lifeline.close()


def worker_pool(workers: int, prepare: Callable[[], None] | None = None) -> ProcessPoolExecutor:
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

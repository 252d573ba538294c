"""Worker processes for bots, so that no frame waits for one to think."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor


def worker_pool(workers: int) -> ProcessPoolExecutor:
    # Spawned everywhere: a fork would inherit the window's connection to the display.
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), initializer=_serve_parent)


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and don't outlive it if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)

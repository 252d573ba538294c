"""An asyncio loop on a thread of its own, so that no frame ever waits for the network."""

import asyncio
import contextlib
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from typing import Any

_PATIENCE = 2.0
"""Seconds that closing may take. The thread is a daemon, so it can't keep the program from ending."""


class Background:
    def __init__(self, main: Coroutine[Any, Any, None]) -> None:
        self.finished: Future[None] = Future()
        # Windows' usual loop closes a listening socket for good after one failed accept.
        self._loop = asyncio.SelectorEventLoop()
        self._task = self._loop.create_task(main)
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def soon(self, do: Callable[[], object]) -> None:
        with contextlib.suppress(RuntimeError):  # it has stopped
            self._loop.call_soon_threadsafe(do)

    def stop(self) -> None:
        self.soon(self._task.cancel)
        self._thread.join(_PATIENCE)

    def _run(self) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(asyncio.wait([self._task]))
            self.finished.set_result(None if self._task.cancelled() else self._task.result())
        except Exception as error:
            self.finished.set_exception(error)

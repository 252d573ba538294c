"""A progress bar on standard error, if that is a terminal."""

import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_SECONDS_BETWEEN_DRAWINGS = 0.1
_LONGEST_BAR = 30


@contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int], None] | None]:
    """Gives a function to call with the number done. The bar is wiped at the end."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield None
        return
    started, drawn, width = time.monotonic(), 0.0, shutil.get_terminal_size().columns - 1

    def draw(done: int) -> None:
        nonlocal drawn
        if (now := time.monotonic()) - drawn < _SECONDS_BETWEEN_DRAWINGS:
            return
        drawn, words = now, f"{done:,} of {total:,} games"
        if done:
            minutes, seconds = divmod(round((now - started) * (total - done) / done), 60)
            words += f", {minutes}:{seconds:02} left"
        bar = ("#" * (_LONGEST_BAR * done // total)).ljust(_LONGEST_BAR, "-")
        _overwrite(f"[{bar}] {words}" if width > _LONGEST_BAR + len(words) + 2 else words, width)

    draw(0)
    try:
        yield draw
    finally:
        _overwrite("", width)


def _overwrite(line: str, width: int) -> None:
    print(f"\r{line[:width]:{width}}", end="\r", file=sys.stderr, flush=True)

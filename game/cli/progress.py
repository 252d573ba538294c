"""A progress bar on standard error, if that is a terminal."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def progress_bar(total: int, unit: str = " games") -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number done. The bar is wiped at the end."""
    from tqdm import tqdm  # here, so that other commands start without it

    is_seen = sys.stderr and sys.stderr.isatty()
    with tqdm(total=total, unit=unit, leave=False, miniters=1, disable=not is_seen) as bar:

        def advance(done: int) -> None:
            bar.update(done - bar.n)

        yield advance

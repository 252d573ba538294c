"""Making a file in a worker process, so that no frame waits, and saying where it went."""

import tempfile
import threading
import time
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import click
import pygame
from pygame import FRect

from game.art.fonts import plain, strong
from game.art.palette import GOLD, INK, MIST, PALE_RED, RED, WHITE, Theme
from game.art.unseen import draw_unseen
from game.content.words import _
from game.core import PlainError
from game.core.errors import cause_of
from game.match import workers
from game.storage.folders import exports_folder, free_path
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import SceneManager
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import panel

T = TypeVar("T")

_SECONDS_A_STEP = 0.3


class Product(NamedTuple):
    name: str
    suffix: str
    """Empty for a folder."""
    write: Callable[[Path], Iterable[float]]
    """It yields the share that is done."""


class Exporter:
    """One product at a time, each under a name of its own."""

    def __init__(self, app: SceneManager, theme: Theme) -> None:
        self._app, self._theme, self._pool = app, theme, workers.worker_pool(1)
        self._numbers, self._step = count(), Future[float | Path | str]()
        self._next: Callable[[], float | Path | str] | None = None
        self.outcome: float | Path | str | None = None
        """The share that is done; then where it is, or why it is not."""

    @property
    def is_busy(self) -> bool:
        return self._next is not None

    @property
    def news(self) -> str:
        match self.outcome:
            case float():
                return _("Saving…")
            case Path():
                return _("Saved as {file}").format(file=self.outcome)
            case str():
                return self.outcome
        return _("Files are saved in {folder}").format(folder=exports_folder())

    def ask(self, task: Callable[[], T]) -> Future[T | str]:
        """Text is the reason why it can't be done."""
        return self._pool.submit(partial(_in_the_worker, task))

    def start(self, product: Callable[[], Product]) -> None:
        self.cancel()
        self._next, self.outcome = partial(_go_on, next(self._numbers), product), 0.0
        self._step = self.ask(self._next)

    def cancel(self) -> None:
        if self._next:
            self._next = self.outcome = None
            self._pool.submit(_give_up)

    def listen(self) -> None:
        if self._next and self._step.done():
            self.outcome = self._step.result()
            if isinstance(self.outcome, float):
                self._step = self.ask(self._next)
            else:
                self._next = None
            self._app.redraw()

    def close(self) -> None:
        """The worker is left to clear away what it had begun."""
        self.cancel()
        threading.Thread(target=self._pool.shutdown).start()

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        outcome, theme = self.outcome, self._theme
        panel(
            canvas,
            rect,
            theme,
            GOLD if isinstance(outcome, Path) else RED if isinstance(outcome, str) else None,
        )
        actions: list[tuple[str, Callable[[], None]]] = []
        if isinstance(outcome, float):
            actions = [(_("Cancel"), self.cancel)]
        elif isinstance(outcome, Path):
            folder = outcome.parent if outcome.suffix else outcome
            actions = [(_("Open the folder"), partial(self._open, folder))]
            actions += [(_("Open the PDF"), partial(self._open, outcome))] * (outcome.suffix == ".pdf")
        words = FRect(rect.x + 18, rect.y + 4, rect.w - 30 - 188 * len(actions), rect.h - 8)
        text = self.news.partition("\n")[0][:300]
        canvas.add(Control("outcome", text, words))
        if isinstance(outcome, float):
            label = canvas.text(text, words.midleft, strong(17), "midleft")
            bar = FRect(label.right + 16, rect.centery - 7, words.right - label.right - 20, 14)
            canvas.box(bar, INK, 7, theme.edge)
            canvas.box(bar.move_to(w=max(14, bar.w * outcome)), GOLD, 7)
        else:
            colour = PALE_RED if isinstance(outcome, str) else WHITE if outcome else MIST
            style = canvas.fitted(text, canvas.reading(plain(16, colour)), *words.size)
            y = words.centery - canvas.height_of(text, style, words.w) / 2
            canvas.paragraph(text, (words.x, y), style, words.w, "topleft")
        for place, (name, act) in enumerate(actions, 1):
            button(
                canvas, FRect(rect.right - 188 * place, rect.centery - 20, 180, 40), name, act, theme=theme
            )

    def _open(self, path: Path) -> None:
        if click.launch(str(path)):
            self._app.notices.add(_("No program here opens {file}").format(file=path), at_once=True)


# The rest runs in the worker.

_begun: dict[int, Generator[float | Path, None, None]] = {}


def _in_the_worker(task: Callable[[], Any]) -> Any:
    if not pygame.display.get_init():
        draw_unseen()
    try:
        return task()
    except PlainError as error:
        return str(error)
    except OSError as error:
        return f"Can't write in {exports_folder()}: {cause_of(error)}."


def _go_on(number: int, product: Callable[[], Product]) -> float | Path:
    steps = _begun.pop(number, None) or _make(product())
    deadline = time.monotonic() + _SECONDS_A_STEP
    while isinstance(outcome := next(steps), float):
        if time.monotonic() > deadline:
            _begun[number] = steps
            return outcome
    return outcome


def _give_up() -> None:
    while _begun:
        _begun.popitem()[1].close()


def _make(product: Product) -> Generator[float | Path, None, None]:
    """Out of sight until it is whole."""
    (folder := exports_folder()).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(".part", ".", folder) as hidden:
        yield from product.write(draft := Path(hidden, "draft"))
        made = draft.rename(free_path(folder, product.name, product.suffix))
    yield made

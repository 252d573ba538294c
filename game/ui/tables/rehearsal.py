"""An unseen board plays events ahead of the one on show, so that their pictures are ready in time."""

import math
import time
from collections.abc import Iterator, Sequence
from functools import partial

from game.art.cache import draw_until
from game.core import Event, View
from game.ui.canvas import Canvas, Job
from game.ui.pointer import Pointer
from game.ui.tables.board import Board, BoardInput
from game.ui.tables.kit import Kit, Prompt
from game.ui.tables.prompt_bar import PromptBar
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Chooser

_MID_FLIGHT = 0.25


class Rehearsal:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._jobs: Iterator[Job] = iter(())
        self._job: Job | None = None
        self._like = Canvas((1, 1), Pointer())

    def begin(self, shown: Board, before: View, events: Sequence[Event], after: View) -> None:
        """It costs nothing until there is time to spare. What is left of the last is out of date."""
        self._jobs, self._job = self._play(shown.roster, shown.near, before, events, after), None

    def go_on(self, like: Canvas, deadline: float) -> None:
        self._like = like.blank()
        while time.perf_counter() < deadline and (job := self._job or next(self._jobs, None)):
            self._job = None if draw_until(deadline, job) else job

    def _play(
        self, roster: Roster, near: int, before: View, events: Sequence[Event], after: View
    ) -> Iterator[Job]:
        board, chooser = self._kit.board(roster, before), Chooser([], _ignore)
        board.face(near)
        draw = partial(self._draw, board, chooser)
        yield draw
        for event in events:
            wait = board.animate(event)
            for seconds in filter(None, (min(wait, _MID_FLIGHT), max(0, wait - _MID_FLIGHT))):
                board.tick(seconds, Pointer(), chooser)
                yield draw
        board.show(after)
        board.tick(math.inf, Pointer(), chooser)
        yield draw
        if after.moves:  # what can be played will glow
            yield partial(self._draw, board, Chooser(self._kit.routes(roster, after), _ignore))
        for seat in range(len(roster.players)):  # the very next event may begin anyone's turn
            board.turn = seat
            yield draw

    def _draw(self, board: Board, chooser: Chooser) -> None:
        canvas = Canvas(self._like.size_in_pixels, Pointer(), self._like.text_size)
        canvas.is_seen = False
        inputs = BoardInput(chooser, _ignore, _ignore, _ignore, _ignore)
        board.draw(canvas, inputs)
        board.draw_overhead(canvas, inputs)
        bar = PromptBar(board.roster, board.turn, board.whose_turn(), Prompt(""), (), urgent=True)
        bar.draw(canvas, board.common_areas.prompt, self._kit.theme)


def _ignore(*_arguments: object) -> None:
    pass

"""An unseen board plays events ahead of the one on show, so that their pictures are ready in time."""

import math
import time
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.art.cache import draw_until
from game.core import Event, View
from game.ui.canvas import Canvas, Job
from game.ui.pointer import Pointer
from game.ui.tables.board import Board, BoardInput
from game.ui.tables.kit import Kit, Narrator, Prompt
from game.ui.tables.prompt_bar import PromptBar
from game.ui.tables.routes import Chooser
from game.ui.widgets.log import Line, Log

_MID_FLIGHT = 0.25
_UNNOTICED = 0.02
"""Seconds."""


class Passage(NamedTuple):
    """One move, as a table is about to show it."""

    board: Board
    narrator: Narrator
    last_line: Sequence[Line]
    """Of the log so far, unless that is empty."""
    before: View
    script: Sequence[tuple[Event, Line | None]]
    after: View


class Rehearsal:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._jobs: Iterator[Job | None] = iter(())
        self._job: Job | None = None
        self._like = Canvas((1, 1), Pointer())
        self._is_new = self._deduces = False

    def begin(self, passage: Passage) -> None:
        """It costs nothing until there is time to spare. What is left of the last is out of date."""
        self._jobs = self._play(passage)
        self._job, self._is_new = None, bool(passage.script)

    def takes_head_start(self, frame_seconds: float) -> bool:
        """Once after `begin`: the first event waits a frame, if that is too short to notice."""
        is_new, self._is_new = self._is_new, False
        return is_new and frame_seconds < _UNNOTICED

    def go_on(self, like: Canvas, deduces: bool, deadline: float) -> None:
        self._like, self._deduces = like.blank(), deduces
        while time.perf_counter() < deadline and (job := self._job or next(self._jobs, None)):
            self._job = None if draw_until(deadline, job) else job

    def _play(self, passage: Passage) -> Iterator[Job | None]:
        """None ends the work for this frame."""
        shown, narrator, told, before, script, after = passage
        roster, chooser = shown.roster, Chooser([], _ignore)
        log = [*told, *(line for _event, line in script if line)]
        words = [partial(self._tell, shown, log[: end + 1][-2:]) for end in range(len(log))]
        yield from words[:2]
        board = self._kit.board(roster, before)
        board.face(shown.near)
        board.foresee([event for event, _line in script])
        draw = partial(self._draw, board, chooser)
        for event, _line in script:
            wait = board.animate(event)
            for seconds in filter(None, (min(wait, _MID_FLIGHT), max(0, wait - _MID_FLIGHT))):
                yield draw
                board.tick(seconds, Pointer(), chooser)
            if wait > _MID_FLIGHT:
                yield draw
            yield from words[2:3]
            del words[2:3]
        board.show(after)
        yield draw
        board.tick(math.inf, Pointer(), chooser)
        yield draw
        yield partial(self._draw_bar, board, narrator.prompt(after, bool(after.moves)))
        if after.moves:  # what can be played will glow
            yield partial(self._draw, board, Chooser(self._kit.routes(roster, after), _ignore))
        # The very next event may begin anyone's turn. That can take large pictures, which wait for a lull.
        for seat in range(len(roster.players)):
            board.turn = seat
            yield partial(self._draw_bar, board, Prompt(""))
        for seat in range(len(roster.players)):
            while shown.moving:
                yield None
            board.turn = seat
            yield draw

    def _draw(self, board: Board, chooser: Chooser) -> None:
        canvas, inputs = (
            self._unseen(),
            BoardInput(chooser, _ignore, _ignore, _ignore, _ignore, self._deduces),
        )
        board.draw(canvas, inputs)
        board.draw_overhead(canvas, inputs)
        self._draw_bar(board, Prompt(""))

    def _tell(self, board: Board, lines: Sequence[Line]) -> None:
        """The newest line is in the prompt too, and the one before it changes colour."""
        Log().draw(self._unseen(), board.common_areas.log, lines, board.roster.you, self._kit.theme)
        self._draw_bar(board, Prompt(lines[-1].text))

    def _draw_bar(self, board: Board, prompt: Prompt) -> None:
        bar = PromptBar(board.roster, board.turn, board.whose_turn(), prompt, (), urgent=not prompt.headline)
        bar.draw(self._unseen(), board.common_areas.prompt, self._kit.theme)

    def _unseen(self) -> Canvas:
        canvas = Canvas(self._like.size_in_pixels, Pointer(), self._like.text_size, self._like.roomiest)
        canvas.is_seen = False
        return canvas


def _ignore(*_arguments: object) -> None:
    pass

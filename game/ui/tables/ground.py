"""All of a table that is not overhead. It is kept, and where it can wait, laid again between frames."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.art.cache import draw_until
from game.ui.canvas import Canvas
from game.ui.scene import SceneManager

_MOST_FRAMES_LATE, _MOST_FRAMES_HIDDEN = 12, 60
"""On a machine with no time to spare, it is then laid all the same."""


class Moment(NamedTuple):
    """All that a ground depends on."""

    size: tuple[int, int]
    inputs: int
    game: object
    look: object


class Ground:
    def __init__(
        self, app: SceneManager, paint_board: Callable[[Canvas], None], paint_rest: Callable[[Canvas], None]
    ) -> None:
        """`paint_board` may be broken off and begun again. Once it finishes, its work is always shown."""
        self._app, self._paint_board, self._paint_rest = app, paint_board, paint_rest
        self.canvas = app.canvas.blank()
        self.moment: Moment | None = None
        self.is_flat = False
        """The compositor has it as one picture."""
        self._owed: Moment | None = None
        self._has_spare_time, self._frames_late = False, 0

    @property
    def is_behind(self) -> bool:
        """It still shows the game as it was, so the controls for the next move are yet to come."""
        return bool(self._owed and self.moment and self._owed.game != self.moment.game)

    def lay(self, like: Canvas, moment: Moment) -> None:
        self._paint_board(canvas := like.blank())
        self._finish(canvas, moment)

    def lay_soon(self, like: Canvas, moment: Moment, is_handled: bool) -> None:
        """At once after all, if an input could otherwise meet a control that is out of date."""
        old, has_time, self._has_spare_time = self.moment, self._has_spare_time, False
        if (
            old
            and has_time
            and self._frames_late < (_MOST_FRAMES_HIDDEN if is_handled else _MOST_FRAMES_LATE)
            and old.size == moment.size
            and (old.inputs == moment.inputs or is_handled)
            and (old.game == moment.game or not any(each.forward for each in self.canvas.controls))
        ):
            self._owed = moment
            self._frames_late += 1
        else:
            self.lay(like, moment)

    def catch_up(self, deadline: float) -> None:
        self._has_spare_time, app = True, self._app
        if self._owed and draw_until(deadline, partial(self._paint_board, canvas := self.canvas.blank())):
            self._finish(canvas, self._owed)
            app.compositor.flatten(app.window.surface, canvas.layers)
            self.is_flat = True
            app.show_again()

    def _finish(self, canvas: Canvas, moment: Moment) -> None:
        self._paint_rest(canvas)
        self.canvas, self.moment, self.is_flat = canvas, moment, False
        self._owed, self._frames_late = None, 0

"""A table with a coach, who explains one move at a time and lets no other be made."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect

from game.art.fonts import heading, plain
from game.art.palette import INK, PAPER
from game.content.words import _
from game.core import Move, View
from game.match.lessons import PUPIL, Lesson, Tutorial
from game.rules.cards import Card, Place
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scenes.aids.aid import Aid
from game.ui.scenes.aids.hearing import Hearing
from game.ui.scenes.set_up import SetUpScene
from game.ui.scenes.table import TableScene
from game.ui.tables.kit import Prompt
from game.ui.tables.pointing import POINTING, Gesture, next_gesture
from game.ui.widgets.buttons import Click, button

if TYPE_CHECKING:
    from game.ui.app import App


class Coach(Aid):
    table: "TutorialScene"
    gesture: Gesture | None = None
    _is_behind = False

    @property
    def moving(self) -> bool:
        return self._is_behind

    def reword(self, prompt: Prompt) -> Prompt:
        return Prompt(prompt.headline, self.gesture.words) if self.gesture else prompt

    def draw(self, canvas: Canvas) -> None:
        table, lesson, before = self.table, self.table.lesson, self.gesture
        self.gesture = lesson and next_gesture(canvas.controls, table.board, table.chooser, lesson.moves)
        # The prompt line was drawn before this frame's gesture was known.
        self._is_behind = (before and before.words) != (self.gesture and self.gesture.words)
        title, text = lesson[:2] if lesson else (_("Watch"), table.latest_news)
        rect = table.board.furniture.note
        style = canvas.reading(plain(20 if rect.h > 200 else 17, INK))
        style = canvas.fitted(text, style, rect.w - 24, rect.h - 78)
        canvas.add(Control("coach", title, rect, about=text))
        canvas.box(rect, PAPER, 14, POINTING, 3)
        canvas.icon("school", (rect.x + 23, rect.y + 21), 22, INK)
        canvas.text(title, (rect.x + 40, rect.y + 21), heading(20, INK), "midleft", rect.w - 50)
        canvas.paragraph(text, (rect.x + 12, rect.y + 37), style, rect.w - 24, "topleft")
        skip = FRect(rect.right - 158, rect.bottom - 39, 150, 32)
        button(canvas, skip, _("Skip the tutorial"), table.play_for_real, theme=table.kit.theme)
        if self.gesture:
            self.gesture.draw(canvas)


class TutorialScene(TableScene):
    sitting: Tutorial
    AIDS = Hearing, Coach

    def __init__(self, app: "App", game: str) -> None:
        self._taught: tuple[View, Lesson] | None = None
        super().__init__(app, Tutorial(game))

    @property
    def lesson(self) -> Lesson | None:
        """While the game waits for the pupil's move."""
        director = self.director
        is_asked = director.asking is not None and director.waits_for_person and not self.board.is_held
        return self._lesson() if is_asked else None

    @property
    def latest_news(self) -> str:
        log = self.director.logs[PUPIL]
        return log[-1].text if log else ""

    @property
    def spoken(self) -> str:
        return f"{self.lesson.text} {super().spoken}" if self.lesson else super().spoken

    def play_for_real(self) -> None:
        self.app.back_to_first()
        self.app.push(SetUpScene(self.app, self.sitting.header.game))

    def _lesson(self) -> Lesson:
        view = self.director.view_of(PUPIL)
        if self._taught is None or self._taught[0] is not view:
            self._taught = view, self.sitting.lesson(view)
        return self._taught[1]

    def _allowed(self, moves: Sequence[Move]) -> Sequence[Move]:
        return self._lesson().moves

    def _asks_twice(self) -> bool:
        return False

    def _refuse(self, card: Card | None, source: Place, destination: Place | None) -> None:
        self._explain("")

    def _explain(self, refusal: str) -> None:
        super()._explain(_("In this lesson, make the move that is marked in blue."))

    def _afterwards(self) -> dict[str, Click]:
        return {_("Play a real game"): self.play_for_real}

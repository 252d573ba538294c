"""A table with a coach, who explains one move at a time and lets no other be made."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.art.fonts import heading, plain
from game.art.palette import INK, PAPER
from game.content.words import _
from game.core import Move, View
from game.definition import Game
from game.match.tutorial import PUPIL, Aside, Lesson, Tutorial
from game.rules.cards import Card, Place
from game.scenes.aids.aid import Aid
from game.scenes.aids.audio import Audio
from game.scenes.set_up import SetUpScene
from game.scenes.table import TableScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import SceneManager
from game.ui.tables.gestures import POINTING, Gesture, next_gesture, press_of
from game.ui.tables.kit import Prompt
from game.ui.tables.routes import Button, Offer
from game.ui.tables.toolbar import Tool
from game.ui.widgets.buttons import Click, button


class Coach(Aid):
    table: "TutorialScene"
    gesture: Gesture | None = None
    _is_behind = False

    @property
    def moving(self) -> bool:
        return self._is_behind

    def reword(self, prompt: Prompt) -> Prompt:
        if self.table.aside:
            return Prompt(_("Read the note, then press Next."))
        if self.table.controller.can_hold:
            return Prompt(prompt.headline, _("Each card waits a moment, in case anyone answers it."))
        return Prompt(prompt.headline, self.gesture.words) if self.gesture else prompt

    def draw(self, canvas: Canvas) -> None:
        table, lesson, before = self.table, self.table.lesson, self.gesture
        if aside := table.aside:
            if landmark := table.board.landmark(aside.landmark):
                canvas.box(landmark.inflate(4, 4), None, 12, POINTING, 4)
            self._draw_note(canvas, aside.title, aside.text)
            self.gesture = press_of(canvas.controls, _("Next"))
        elif lesson:
            self.gesture = next_gesture(canvas.controls, table.board, table.chooser, lesson.moves)
            self._draw_note(canvas, lesson.title, lesson.text)
        else:
            self._draw_note(canvas, _("Watch"), table.latest_news)
            self.gesture = None
        # The prompt line was drawn before this frame's gesture was known.
        self._is_behind = (before and before.words) != (self.gesture and self.gesture.words)
        if self.gesture:
            self.gesture.draw(canvas)

    def _draw_note(self, canvas: Canvas, title: str, text: str) -> None:
        table, theme, rect = self.table, self.table.kit.theme, self.table.board.common_areas.note
        style = canvas.fitted(text, canvas.reading(plain(20, INK)), rect.w - 24, rect.h - 78)
        canvas.add(Control("coach", title, rect, about=text))
        canvas.box(rect, PAPER, 14, POINTING, 3)
        canvas.icon("school", (rect.x + 23, rect.y + 21), 22, INK)
        canvas.text(title, (rect.x + 40, rect.y + 21), heading(20, INK), "midleft", rect.w - 50)
        canvas.paragraph(text, (rect.x + 12, rect.y + 37), style, rect.w - 24, "topleft")
        skip = FRect(rect.right - 158, rect.bottom - 39, 150, 32)
        button(canvas, skip, _("Skip the tutorial"), table.play_for_real, theme=theme)
        book = FRect(rect.x + 8, skip.y, 44, skip.h)
        button(
            canvas,
            book,
            _("Rule book (F1)"),
            table.open_book,
            icon="book-open-variant",
            tip=True,
            theme=theme,
        )


class TutorialScene(TableScene):
    session: Tutorial
    AIDS = Audio, Coach

    def __init__(self, app: SceneManager, game: Game) -> None:
        self._taught: tuple[View, Lesson] | None = None
        self._read: set[str] = set()
        super().__init__(app, Tutorial(game, game.tutorial))

    @property
    def lesson(self) -> Lesson | None:
        """While the game waits for the pupil's move."""
        controller = self.controller
        is_asked = controller.asking is not None and controller.waits_for_person
        return self._lesson() if is_asked else None

    @property
    def aside(self) -> Aside | None:
        """The next that must be read before the lesson's move."""
        return self._unread(self.lesson) if self.lesson else None

    @property
    def latest_news(self) -> str:
        log = self.controller.logs[PUPIL]
        return log[-1].text if log else ""

    @property
    def spoken(self) -> str:
        taught = self.aside or self.lesson
        return f"{taught.text} {super().spoken}" if taught else super().spoken

    def play_for_real(self) -> None:
        self.app.back_to_first()
        self.app.push(SetUpScene(self.app, self.game))

    def _lesson(self) -> Lesson:
        view = self.controller.view_of(PUPIL)
        if self._taught is None or self._taught[0] is not view:
            self._taught = view, self.session.lesson(view)
        return self._taught[1]

    def _allowed(self, moves: Sequence[Move]) -> Sequence[Move]:
        return () if self._unread(self._lesson()) else self._lesson().moves

    def _unread(self, lesson: Lesson) -> Aside | None:
        return next((each for each in lesson.asides if each.title not in self._read), None)

    def _read_on(self, aside: Aside) -> None:
        self._read.add(aside.title)
        self._offered = None

    def _offers(self) -> list[Offer]:
        if aside := self.aside:
            return [Offer(Button(_("Next"), 2, primary=True), partial(self._read_on, aside), forward=True)]
        return [] if self.controller.can_hold else super()._offers()

    def _tools(self) -> list[Tool]:
        """The coach stands where they would be."""
        return []

    def _asks_twice(self) -> bool:
        return False

    def _refuse(self, card: Card | None, source: Place, destination: Place | None) -> None:
        self.explain("")

    def explain(self, refusal: str) -> None:
        super().explain(_("In this lesson, make the move that is marked in blue."))

    def _afterwards(self) -> dict[str, Click]:
        return {_("Play a real game"): self.play_for_real}

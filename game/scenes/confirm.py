"""Asking once more before something that can't be undone."""

from pygame import FRect

from game.art.fonts import plain
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import dialog


class ConfirmScene(Scene):
    name = "confirm"
    see_through = True

    def __init__(self, app: SceneManager, question: str, text: str, deed: str, do: Click) -> None:
        super().__init__(app)
        self._question, self._text, self._deed, self._do = question, text, deed, do

    def draw(self, canvas: Canvas) -> None:
        area = dialog(canvas, 640, 260, self._question)
        canvas.paragraph(self._text, area.midtop, canvas.reading(plain(17)), area.w)
        button(
            canvas,
            FRect(area.centerx - 230, area.bottom - 48, 220, 48),
            _("Cancel"),
            self.app.pop,
            primary=True,
        )
        button(canvas, FRect(area.centerx + 10, area.bottom - 48, 220, 48), self._deed, self._agree)

    def _agree(self) -> None:
        self.app.pop()
        self._do()

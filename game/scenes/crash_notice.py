"""What the player sees after an unexpected error (TM23)."""

from pygame import FRect

from game.art.fonts import plain
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.scene import Progress, Scene, SceneManager
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import cloth, dialog


class CrashNoticeScene(Scene):
    name = "trouble"

    def __init__(self, app: SceneManager, message: str) -> None:
        super().__init__(app)
        self._message = message

    @property
    def progress(self) -> Progress:
        return Progress(prompt=self._message)

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area = dialog(canvas, 900, 320, _("That was not part of the plan"))
        canvas.paragraph(self._message, area.midtop, plain(18), area.w)
        button(
            canvas,
            FRect(area.centerx - 230, area.bottom - 48, 220, 48),
            _("Main menu"),
            self.escape,
            primary=True,
        )
        button(canvas, FRect(area.centerx + 10, area.bottom - 48, 220, 48), _("Quit"), self.app.quit)

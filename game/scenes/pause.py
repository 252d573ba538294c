from pygame import FRect

from game.art.fonts import plain
from game.art.palette import MIST, Theme
from game.content.words import _
from game.scenes.settings import SettingsScene
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import dialog


class PauseScene(Scene):
    name = "pause"
    see_through = True

    def __init__(self, app: SceneManager, theme: Theme, show_rules: Click) -> None:
        super().__init__(app)
        self._theme, self._show_rules = theme, show_rules

    def draw(self, canvas: Canvas) -> None:
        app, theme = self.app, self._theme
        area = dialog(canvas, 380, 450, _("Paused"), theme)
        choices = {
            _("Back to the game"): app.pop,
            _("Rule book"): self._show_rules,
            _("Settings"): lambda: app.push(SettingsScene(app)),
            _("Main menu"): app.back_to_first,
            _("Quit"): app.quit,
        }
        for index, (label, click) in enumerate(choices.items()):
            button(
                canvas,
                FRect(area.x, area.y + index * 62, area.w, 50),
                label,
                click,
                primary=index == 0,
                theme=theme,
            )
        canvas.text(_("Every move is saved as it is made."), area.midbottom, plain(15, MIST), "midbottom")

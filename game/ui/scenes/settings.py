from pygame import FRect

from game.art.fonts import plain, strong
from game.art.painter import around
from game.art.palette import MIST
from game.content.words import _
from game.storage.settings import Speed
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.buttons import button, stepper, switch
from game.ui.widgets.panels import dialog


class SettingsScene(Scene):
    name = "settings"
    see_through = True

    def draw(self, canvas: Canvas) -> None:
        settings, change = self.app.settings, self.app.change_settings
        area = dialog(canvas, 600, 450, _("Settings"))
        names = {
            Speed.RELAXED: _("Relaxed"),
            Speed.NORMAL: _("Normal"),
            Speed.BRISK: _("Brisk"),
            Speed.HASTY: _("Hasty"),
        }
        canvas.text(_("Speed"), area.topleft, strong(17), "topleft")
        canvas.text(_("How fast cards fly and bots play."), (area.x, area.y + 22), plain(14, MIST), "topleft")
        stepper(
            canvas,
            FRect(area.right - 240, area.y, 240, 42),
            _("Speed"),
            names[settings.speed],
            self._step_speed,
        )
        switch(
            canvas,
            FRect(area.x, area.y + 84, area.w, 70),
            _("Always ask"),
            _(
                "In SUET, stop at every chance to answer a card. Otherwise the game stops only "
                "when it matters, and “Hold on!” covers the rest."
            ),
            settings.always_ask,
            lambda: change(always_ask=not settings.always_ask),
        )
        switch(
            canvas,
            FRect(area.x, area.y + 180, area.w, 50),
            _("Full screen"),
            _("F11 switches it at any time."),
            settings.full_screen,
            lambda: change(full_screen=not settings.full_screen),
        )
        button(
            canvas, around((area.centerx, area.bottom - 24), 220, 48), _("Done"), self.app.pop, primary=True
        )

    def _step_speed(self, step: int) -> None:
        speeds = list(Speed)
        self.app.change_settings(speed=speeds[(speeds.index(self.app.settings.speed) + step) % len(speeds)])

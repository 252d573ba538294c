"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from pygame import FRect

from game.art.fonts import strong
from game.art.painter import around
from game.content.words import _
from game.storage.settings import Language, Speed, TextSize
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.buttons import button, stepper, switch
from game.ui.widgets.panels import dialog

_VOLUME_STEP, _ROWS = 10, 6


class SettingsScene(Scene):
    name = "settings"
    see_through = True

    def draw(self, canvas: Canvas) -> None:
        settings, area = self.app.settings, dialog(canvas, 1080, 684, _("Settings"))
        names = _names()
        steppers: list[tuple[str, str, Callable[[int], None]]] = [
            (_("Language"), names[settings.language], partial(self._step, "language")),
            (_("Text size"), names[settings.text_size], partial(self._step, "text_size")),
            (_("Speed"), names[settings.speed], partial(self._step, "speed")),
            (_("Volume"), f"{settings.volume}%", self._step_volume),
        ]
        for row, (label, value, step) in enumerate(steppers):
            rect = FRect(area.x + 190, area.y + 84 * row, 260, 42)
            canvas.text(label, (area.x, rect.centery), canvas.reading(strong(17)), "midleft", 180)
            stepper(canvas, rect, label, value, step)
        for index, (key, label, explanation) in enumerate(_switches(), len(steppers)):
            column, row = divmod(index, _ROWS)
            is_on: bool = getattr(settings, key)
            flip = partial(self.app.change_settings, **{key: not is_on})
            switch(
                canvas,
                FRect(area.x + 510 * column, area.y + 84 * row, area.w - 510, 72),
                label,
                explanation,
                is_on,
                flip,
            )
        button(
            canvas, around((area.centerx, area.bottom - 24), 220, 48), _("Done"), self.app.pop, primary=True
        )

    def _step(self, key: str, step: int) -> None:
        value: Enum = getattr(self.app.settings, key)
        choices = list(type(value))
        self.app.change_settings(**{key: choices[(choices.index(value) + step) % len(choices)]})

    def _step_volume(self, step: int) -> None:
        self.app.change_settings(volume=max(0, min(100, self.app.settings.volume + _VOLUME_STEP * step)))
        self.app.sounds.play("build")


def _names() -> dict[Enum, str]:
    return {
        Speed.RELAXED: _("Relaxed"),
        Speed.NORMAL: _("Normal"),
        Speed.BRISK: _("Brisk"),
        Speed.HASTY: _("Hasty"),
        TextSize.NORMAL: _("Normal"),
        TextSize.LARGE: _("Large"),
        TextSize.LARGEST: _("Largest"),
        Language.SYSTEM: _("As the system"),
        Language.ENGLISH: "English",
        Language.HUNGARIAN: "Magyar (gépi fordítás)",
    }


def _switches() -> list[tuple[str, str, str]]:
    always_ask = _(
        "Stop at every chance to answer a card. Otherwise the game stops only "
        "when it matters, and “Hold on!” covers the rest."
    )
    return [
        ("voices", _("Characters talk"), _("Now and then, one of them has something to say.")),
        (
            "deduction",
            _("Deduction aid"),
            _("Lists the secret goals that each rival may have, and warns you."),
        ),
        ("muted", _("Mute"), _("F3 switches it at any time.")),
        ("full_screen", _("Full screen"), _("F11 switches it at any time.")),
        (
            "reduced_motion",
            _("Reduced motion"),
            _("Nothing flies, spins or flashes. The pace stays the same."),
        ),
        (
            "speech",
            _("Speech"),
            _("Prompts, focus and events go to your screen reader or voice. F2 switches it."),
        ),
        ("always_ask", _("Always ask"), always_ask),
    ]

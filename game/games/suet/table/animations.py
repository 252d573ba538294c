"""SUET's showpieces: the laugh-off, smoke from what is broken, and the winning device going off."""

import math

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art import shapes
from game.art.palette import GOLD, INK, MIST, WHITE, faded, lighter
from game.content.words import _
from game.games.suet import art
from game.games.suet.rules.pack import Colour, Genius
from game.ui.canvas import Canvas
from game.ui.widgets.callouts import Callouts
from game.ui.widgets.sprite import Tween

FIRING_SECONDS = 2.4
_SMOKING_SECONDS, _LAUGH_SECONDS, _CHARGING_SECONDS = 3.0, 0.8, 0.65
_PUFFS, _VOICES = 4, 4
SMOKE = "#aaa4b8"


class Animations:
    def __init__(self, callouts: Callouts, noises: list[str]) -> None:
        self._callouts, self._noises = callouts, noises
        self._laughs: list[tuple[Tween, int, Point]] = []
        self._smoking, self._firing = Tween(), Tween()
        self._winner: Genius | None = None

    @property
    def moving(self) -> bool:
        return bool(self._laughs) or self._smoking.running or self._firing.running

    @property
    def is_smoking(self) -> bool:
        return self._smoking.running

    def laugh_off(self, geniuses: list[tuple[int, Point]]) -> float:
        """Each in turn, and the winner last. Returns how long it takes."""
        self._laughs = [(Tween(rank * _LAUGH_SECONDS), *each) for rank, each in enumerate(geniuses)]
        return _LAUGH_SECONDS * len(geniuses) + 0.6

    def smoke(self) -> None:
        """It billows for a while and then hangs still, so that a waiting table draws nothing."""
        self._smoking = Tween(_SMOKING_SECONDS)

    def fire(self, winner: Genius) -> None:
        self._winner, self._firing = winner, Tween(FIRING_SECONDS)

    def tick(self, seconds: float) -> None:
        for tween in self._smoking, self._firing, *(wait for wait, _genius, _at in self._laughs):
            tween.elapsed += seconds
        while self._laughs and not self._laughs[0][0].running:
            _wait, genius, at = self._laughs.pop(0)
            if self._laughs:
                self._callouts.add(_("Heh heh."), at, MIST)
            else:
                self._callouts.add(_("Mwa-ha-ha-ha!"), at, seconds=1.6)
            self._noises.append(f"laugh-{genius % _VOICES}")

    def draw_smoke(self, canvas: Canvas, source: Point, size: float) -> None:
        for puff in range(_PUFFS):
            age = (puff / _PUFFS + 2 * self._smoking.share + 0.1) % 1
            at = source[0] + size * 0.22 * math.sin(5 * age + puff), source[1] - size * age
            width, opacity = 4 * round(size * (0.24 + 0.3 * age) / 4), round(1 - 0.6 * age, 1)
            canvas.icon("cloud", (at[0], at[1] + 1.5), width + 4, faded(INK, opacity))
            canvas.icon("cloud", at, width, faded(SMOKE, opacity))

    def draw_firing(self, canvas: Canvas) -> None:
        if not (self._winner and self._firing.running):
            return
        age = FIRING_SECONDS if Tween.still else self._firing.elapsed
        centre, tint = Vector2(canvas.rect.center) + Vector2(0, 40), lighter(self._winner.tint, 0.3)
        canvas.image(shapes.sunburst(canvas.pixel_size(FRect(0, 0, 620, 620)), GOLD, fading=True), centre)
        if age > _CHARGING_SECONDS:
            for width, colour in (120, faded(tint, 0.45)), (70, tint), (30, WHITE):
                canvas.box(FRect(centre.x - width / 2, -60, width, centre.y), colour, width / 2)
            for spark in range(24):
                reach = 150 + 700 * ((age - _CHARGING_SECONDS + spark / 9) % 1)
                canvas.icon("star-four-points", centre + Vector2(reach, 0).rotate(spark * 137), 34, GOLD)
        shake = Vector2(5, 0).rotate(age * 4000) if age < FIRING_SECONDS - 0.4 else Vector2()
        canvas.image(
            art.device(self._winner.device_picture, frozenset(Colour), canvas.pixels(340)), centre + shake
        )

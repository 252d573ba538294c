"""Keeps tokens from teleporting (TM09): say where one belongs, and be told where to draw it."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Vector2
from pygame.typing import Point

from game.ui.canvas import Canvas
from game.ui.widgets.sprite import MOVE_SECONDS, Tween

Paint = Callable[[Canvas, Point], None]


@dataclass
class _Glide:
    start: Vector2
    end: Vector2
    tween: Tween

    @property
    def at(self) -> Vector2:
        return self.start.lerp(self.end, self.tween.share)


class Motion:
    def __init__(self) -> None:
        self._glides: dict[Hashable, _Glide] = {}
        self._flights: list[tuple[_Glide, Paint]] = []
        self._timers: dict[Hashable, Tween] = {}
        self._is_instant = False

    @property
    def moving(self) -> bool:
        return bool(self._flights or self._timers) or any(
            each.tween.running for each in self._glides.values()
        )

    def __contains__(self, key: Hashable) -> bool:
        return key in self._glides

    def at(self, key: Hashable, home: Point, seconds: float = MOVE_SECONDS) -> Vector2:
        """Where a lasting token is now. Once its home changes, it glides there."""
        glide = self._glides.get(key)
        if glide is None or self._is_instant:
            glide = self._glides[key] = _Glide(Vector2(home), Vector2(home), Tween())
        elif glide.end != home:
            glide = self._glides[key] = _Glide(glide.at, Vector2(home), Tween(seconds))
        return glide.at

    def place(self, key: Hashable, at: Point) -> None:
        """Put a token somewhere at once, as when it is let go of."""
        self._glides[key] = _Glide(Vector2(at), Vector2(at), Tween())

    def fly(self, paint: Paint, start: Point, end: Point) -> None:
        """Something that is seen only on its way."""
        self._flights.append((_Glide(Vector2(start), Vector2(end), Tween(MOVE_SECONDS)), paint))

    def start(self, key: Hashable, seconds: float) -> None:
        self._timers[key] = Tween(seconds)

    def timer(self, key: Hashable) -> Tween | None:
        """None unless it is running."""
        return self._timers.get(key)

    def openness(self, key: Hashable) -> tuple[float, bool]:
        """For a token that a timer is flipping: how far it is from edge-on, and whether it has turned yet."""
        share = timer.share if (timer := self.timer(key)) else 1
        return abs(math.cos(math.pi * share)), share >= 0.5

    def forget_places(self, but_for: Hashable = None) -> None:
        self._glides = {key: glide for key, glide in self._glides.items() if key == but_for}

    def tick(self, seconds: float) -> None:
        self._is_instant = math.isinf(seconds)
        glides = [*self._glides.values(), *(glide for glide, _paint in self._flights)]
        for tween in [*(glide.tween for glide in glides), *self._timers.values()]:
            tween.elapsed += seconds
        self._flights = [flight for flight in self._flights if flight[0].tween.running]
        self._timers = {key: tween for key, tween in self._timers.items() if tween.running}

    def draw_flights(self, canvas: Canvas) -> None:
        for glide, paint in self._flights:
            paint(canvas, glide.at)

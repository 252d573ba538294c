"""Zooming and panning. While the view moves, one picture of the city stands in for all that is on it."""

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.games.bad_guys.art.legend import SEA
from game.games.bad_guys.table.layout import Layout
from game.ui.canvas import Canvas, Layer
from game.ui.widgets.sprite import Tween

WHOLE = FRect(0, 0, 1, 1)
_ZOOMS = 1, 1.4, 1.9
_GLIDE_SECONDS, _LONGEST_BLUR = 0.2, 1.2


class Camera:
    """Its rects are parts of the city, as shares of the whole."""

    def __init__(self) -> None:
        self.settled = self.goal = self._start = WHOLE
        self.level, self._glide = 0, Tween()
        self.is_ready = True
        """The pictures for the new size have been drawn, in the spare time between frames."""
        self._grip: Vector2 | None = None
        self._picture: Surface | None = None
        self._scaled = Surface((0, 0))
        self._last: tuple[object, Layer] | None = None

    @property
    def moving(self) -> bool:
        return self.goal != self.settled or self._glide.running

    @property
    def _now(self) -> FRect:
        share = self._glide.share
        return FRect(
            [start + (end - start) * share for start, end in zip(self._start, self.goal, strict=True)]
        )

    def zoom(self, steps: int, about: Point = (0.5, 0.5)) -> None:
        """What lies `about` that share of the view stays there."""
        self.level = max(0, min(len(_ZOOMS) - 1, self.level + steps))
        side = 1 / _ZOOMS[self.level]
        self.is_ready = abs(side - self.settled.w) < 0.001
        self._go_to(FRect(self.goal.topleft + Vector2(about) * (self.goal.w - side), (side, side)))

    def show_all(self) -> None:
        self.zoom(-self.level)

    def pan(self, views: Vector2, seconds: float = _GLIDE_SECONDS) -> None:
        self._go_to(self.goal.move(views * self.goal.w), seconds)

    def tick(self, seconds: float, grip: Vector2 | None) -> None:
        """`grip` is where the pointer holds the city, as a share of the view."""
        if grip is not None and self._grip is not None and grip != self._grip:
            self.pan(self._grip - grip, 0)
        self._grip = grip
        self._glide.elapsed += seconds
        if grip is None and self._glide.elapsed >= (self._glide.seconds if self.is_ready else _LONGEST_BLUR):
            self.settled, self._picture, self._last = self.goal, None, None

    def remember(self, city: Canvas, layout: Layout) -> None:
        if self._picture is None:
            world = in_pixels(city, layout.world)
            self._picture = Surface(world.size)
            self._picture.fill(SEA)
            self._picture.blits([(each, at.move(-world.x, -world.y)) for each, at in city.layers], False)

    def draw(self, canvas: Canvas, view: FRect) -> None:
        if not (picture := self._picture):
            return
        now, area = self._now, in_pixels(canvas, view)
        if self._last and self._last[0] == (now, area):
            canvas.put(*self._last[1])
            return
        part = Rect(
            now.x * picture.width, now.y * picture.height, now.w * picture.width, now.h * picture.height
        )
        if abs(now.w - self.settled.w) > 0.001:
            self._scaled = self._scaled if self._scaled.size == area.size else Surface(area.size, 0, picture)
            source = picture.subsurface(part.clip(picture.get_rect()))
            picture, part = pygame.transform.scale(source, area.size, self._scaled), self._scaled.get_rect()
        part = Rect(part.topleft, area.size).clamp(picture.get_rect()).clip(picture.get_rect())
        shown = area.inflate(-canvas.pixels(10), -canvas.pixels(10))
        canvas.put(picture.subsurface(shown.move(part.x - area.x, part.y - area.y)), shown)
        self._last = (now, area), canvas.layers[-1]

    def _go_to(self, goal: FRect, seconds: float = _GLIDE_SECONDS) -> None:
        if (goal := goal.clamp(WHOLE)) != self.goal:
            self._start, self.goal, self._glide = self._now, goal, Tween(seconds)


def in_pixels(canvas: Canvas, rect: FRect) -> Rect:
    return Rect([canvas.pixels(side) for side in rect])


def paste(canvas: Canvas, part: Canvas, frame: FRect, down: float = 0) -> None:
    """As much as shows through the frame."""
    area, drop = in_pixels(canvas, frame), canvas.pixels(down)
    for surface, at in part.layers:
        if area.contains(at := at.move(0, drop)):
            canvas.put(surface, at)
        elif seen := at.clip(area):
            canvas.put(surface.subsurface(seen.move(-at.x, -at.y)), seen)
    canvas.written += [line for line in part.written if not drop and frame.contains(line.rect.inflate(2, 2))]

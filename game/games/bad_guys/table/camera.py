"""Zooming and panning. While the view moves, one picture of the city stands in for all that is on it."""

import math

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.art.cache import kept
from game.games.bad_guys.art.legend import SEA
from game.games.bad_guys.table.layout import Layout
from game.ui.canvas import Canvas, Layer
from game.ui.widgets.sprite import Tween

WHOLE = FRect(0, 0, 1, 1)
_ZOOMS = 1, 1.4, 1.9
_GLIDE_SECONDS, _STRIPS = 0.2, 16


class Camera:
    """Its rects are parts of the city, as shares of the whole."""

    def __init__(self) -> None:
        self.settled = self.goal = self._start = self._laid = WHOLE
        self.level, self._glide = 0, Tween()
        self._grip: Vector2 | None = None
        self._city: tuple[list[Layer], Rect] = [], Rect()
        self._picture: _Picture | None = None

    @property
    def moving(self) -> bool:
        return not self.goal == self.settled == self._laid or self._glide.running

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
        # The new view is laid under the picture, while that is still gliding.
        if math.isinf(seconds) or (self._picture and self._picture.is_whole):
            self._glide.elapsed += seconds
            self.settled = self.goal if grip is None else self.settled
        if not self.moving:
            self._picture = None

    def remember(self, city: Canvas, layout: Layout) -> None:
        """The city has been laid like this."""
        self._city, self._laid = (city.layers, in_pixels(city, layout.world)), layout.window

    def draw(self, canvas: Canvas, view: FRect) -> None:
        if picture := self._picture:
            picture.go_on()  # so that it is finished even without spare time
        else:
            picture = self._picture = _Picture(*self._city)
        if picture.is_whole:
            canvas.put(*picture.showing(self._now, in_pixels(canvas, view), canvas.pixels(10)))
        else:
            canvas.soon += [picture.go_on] * _STRIPS

    def _go_to(self, goal: FRect, seconds: float = _GLIDE_SECONDS) -> None:
        if (goal := goal.clamp(WHOLE)) != self.goal:
            self._start, self.goal, self._glide = self._now, goal, Tween(seconds)


class _Picture:
    """Of the whole city. It is painted a strip at a time, since all at once would stall a frame."""

    def __init__(self, layers: list[Layer], world: Rect) -> None:
        self._layers, self._world = layers, world
        self._surface = self._scaled = Surface((0, 0))
        self._strips_left = _STRIPS
        self._last: tuple[object, Layer] | None = None

    @property
    def is_whole(self) -> bool:
        return not self._strips_left

    def go_on(self) -> None:
        if self.is_whole:
            return
        world, height = self._world, math.ceil(self._world.h / _STRIPS)
        self._surface = self._surface if self._surface.size == world.size else Surface(world.size)
        self._strips_left -= 1
        strip = Rect(0, self._strips_left * height, world.w, height)
        within = strip.move(world.topleft).collideobjectsall(self._layers, key=lambda layer: layer[1])
        self._surface.set_clip(strip)
        self._surface.fill(SEA)
        self._surface.blits([(each, at.move(-world.x, -world.y)) for each, at in within], False)

    def showing(self, window: FRect, area: Rect, frame: int) -> Layer:
        """That part of the city, filling the area but for its frame."""
        if self._last and self._last[0] == (window, area):
            return self._last[1]
        picture, (width, height) = self._surface, self._surface.size
        part = Rect(window.x * width, window.y * height, window.w * width, window.h * height)
        if Vector2(part.size).distance_to(area.size) > 3:
            self._scaled = self._scaled if self._scaled.size == area.size else Surface(area.size, 0, picture)
            source = picture.subsurface(part.clip(picture.get_rect()))
            picture, part = pygame.transform.scale(source, area.size, self._scaled), self._scaled.get_rect()
        shown = area.inflate(-frame, -frame)
        source_area = shown.move(part.x - area.x, part.y - area.y).clamp(picture.get_rect())
        self._last = (window, area), (picture.subsurface(source_area), shown)
        return self._last[1]


def in_pixels(canvas: Canvas, rect: FRect) -> Rect:
    return Rect([canvas.pixels(side) for side in rect])


@kept(128)
def _cut(surface: Surface, *part: int) -> Surface:
    """The same piece each time, or the compositor would take it for a change."""
    return surface.subsurface(part)


def paste(canvas: Canvas, part: Canvas, frame: FRect, down: float = 0) -> None:
    """As much as shows through the frame."""
    area, drop = in_pixels(canvas, frame), canvas.pixels(down)
    for surface, at in part.layers:
        if area.contains(at := at.move(0, drop)):
            canvas.put(surface, at)
        elif seen := at.clip(area):
            canvas.put(_cut(surface, *seen.move(-at.x, -at.y)), seen)
    canvas.written += [line for line in part.written if not drop and frame.contains(line.rect.inflate(2, 2))]

"""A die tumbling across the table, to settle on the value that the rules have already rolled."""

import math

from pygame import Vector2
from pygame.typing import Point

from game.art.dice import Die, draw_die
from game.art.painter import around
from game.ui.canvas import Canvas
from game.ui.widgets.sprite import Tween

ROLL_SECONDS = 0.75
_TUMBLE_DEGREES, _BOUNCES = 820, 3
_POSE = 20
"""Degrees from one picture to the next, so that there are few enough to keep."""


def spin_at(age: float) -> float:
    """Degrees still to turn, this long after the throw."""
    return _TUMBLE_DEGREES * _left(age) ** 2


def draw_throw(canvas: Canvas, die: Die, hand: Point, rest: Point, size: float, age: float) -> None:
    left = _left(age)
    at = Vector2(rest).lerp(hand, left**2)
    height = abs(math.sin(left * _BOUNCES * math.pi)) * left * size * 0.7
    canvas.halo(around(at + Vector2(3, size * 0.16), size * 0.55, size * 0.5), "#000000a0", size / 4, 5)
    canvas.image(
        draw_die(die, round(spin_at(age) / _POSE) * _POSE % 360, canvas.pixels(size)), at - Vector2(0, height)
    )


def _left(age: float) -> float:
    return 0 if Tween.still else max(0, 1 - age / ROLL_SECONDS)

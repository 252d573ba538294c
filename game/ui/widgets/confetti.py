"""A shower of paper for the winner."""

import math
import random

from game.art.painter import around
from game.art.palette import GOLD, GREEN, PAPER, RED
from game.ui.canvas import Canvas

SECONDS = 3.5
_SCRAPS = 90
_COLOURS = GOLD, RED, GREEN, PAPER, "#7fd1f5"


def draw_confetti(canvas: Canvas, age: float) -> None:
    chance, screen = random.Random(0), canvas.rect
    for scrap in range(_SCRAPS if age < SECONDS else 0):
        x, delay, phase = (
            chance.random() * screen.w,
            chance.random() * SECONDS / 2,
            chance.random() * math.tau,
        )
        y = (age - delay) * screen.h * (2 + chance.random()) / SECONDS - 10
        flutter = math.sin(age * 7 + phase)
        canvas.box(
            around((x + 18 * flutter, y), 11, 3 + round(9 * abs(flutter))), _COLOURS[scrap % len(_COLOURS)], 1
        )

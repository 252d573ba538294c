"""Comic-book shouts, such as "Blocked!", that pop up over the table and go."""

from dataclasses import dataclass

from pygame import FRect
from pygame.typing import Point

from game.art import fonts
from game.art.fonts import heading
from game.art.painter import Anchor
from game.art.palette import GOLD, INK
from game.ui.canvas import Canvas
from game.ui.widgets.sprite import Tween


@dataclass
class Callout:
    text: str
    at: Point
    life: Tween
    colour: str = GOLD
    anchor: Anchor = "center"

    def draw(self, canvas: Canvas) -> None:
        style = heading(24, INK)
        at = self.at[0], self.at[1] - 16 * self.life.share
        rect = FRect(0, 0, fonts.width_of(self.text, style, canvas.scale) + 32, 42)
        rect = rect.move_to(**{self.anchor: at}).clamp(canvas.rect)
        canvas.halo(rect, "#000000b0", 14, 6)
        canvas.box(rect, self.colour, 14, INK, 2.5)
        canvas.text(self.text, rect.center, style)


class Callouts:
    def __init__(self) -> None:
        self.showing: list[Callout] = []

    def add(
        self, text: str, at: Point, colour: str = GOLD, seconds: float = 1.1, anchor: Anchor = "center"
    ) -> None:
        self.showing.append(Callout(text, at, Tween(seconds), colour, anchor))

    def tick(self, seconds: float) -> None:
        for callout in self.showing:
            callout.life.elapsed += seconds
        self.showing = [callout for callout in self.showing if callout.life.running]

    def draw(self, canvas: Canvas) -> None:
        for callout in self.showing:
            callout.draw(canvas)

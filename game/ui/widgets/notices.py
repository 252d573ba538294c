"""Warnings that show for a while at the top of the window, and stop nothing."""

from pygame import FRect

from game.art.fonts import strong
from game.art.palette import GOLD, INK
from game.ui.canvas import Canvas

_SECONDS_SHOWN = 9.0
_WIDTH = 760


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._age = 0.0

    def add(self, text: str) -> None:
        self.waiting.append(text)

    def tick(self, seconds: float) -> bool:
        """True if a notice has just come or gone."""
        if not self.waiting:
            return False
        is_new = self._age == 0
        self._age += seconds
        if self._age < _SECONDS_SHOWN:
            return is_new
        del self.waiting[0]
        self._age = 0
        return True

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        text, style, measure = self.waiting[0], canvas.reading(strong(15, INK)), _WIDTH - 72
        rect = FRect(
            canvas.rect.centerx - _WIDTH / 2, 12, _WIDTH, canvas.height_of(text, style, measure) + 26
        )
        canvas.halo(rect, "#000000c0", 12)
        canvas.box(rect, GOLD, 12)
        canvas.icon("alert", (rect.x + 28, rect.centery), 26, INK)
        canvas.paragraph(text, (rect.x + 54, rect.y + 12), style, measure, "topleft")

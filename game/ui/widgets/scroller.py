"""A long column that scrolls by whole rows, with its bar."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect, Vector2

from game.art.palette import GOLD, MIST, faded
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.controls import Control

BAR = 14
"""The width that it takes from the rows."""


def turn_of(event: pygame.Event, page: int = 1) -> int:
    """How far on the wheel, Page Up or Page Down goes; 0 for any other event."""
    if event.type == pygame.KEYDOWN:
        return {pygame.K_PAGEUP: -page, pygame.K_PAGEDOWN: page}.get(event.key, 0)
    return -event.y if event.type == pygame.MOUSEWHEEL else 0


class Scroller:
    def __init__(self) -> None:
        self.first = 0
        self.shown = range(0)
        """The rows that were last drawn."""
        self.rect = FRect()
        self._wanted: int | None = None

    def turn(self, rows: int) -> None:
        self.first += rows

    def show(self, row: int) -> None:
        self._wanted = row

    def rows(self, canvas: Canvas, rect: FRect, heights: Sequence[float]) -> Iterator[tuple[int, FRect]]:
        """Those in sight, with their places. The bar is drawn too, if there are more."""

        def first_with(last: int) -> int:
            first, room = last, rect.h - heights[last]
            while first > 0 and (room := room - heights[first - 1]) >= 0:
                first -= 1
            return first

        self.rect, most = rect, first_with(len(heights) - 1) if heights else 0
        if self._wanted is not None and heights:
            wanted = max(0, min(self._wanted, len(heights) - 1))
            self.first = max(first_with(wanted), min(self.first, wanted))
        self.first, self._wanted = max(0, min(self.first, most)), None
        row, y = self.first, rect.y
        while row < len(heights) and (row == self.first or y + heights[row] <= rect.bottom):
            yield row, FRect(rect.x, y, rect.w - BAR * bool(most), heights[row])
            row, y = row + 1, y + heights[row]
        self.shown = range(self.first, row)
        if most:
            self._draw_bar(canvas, FRect(rect.right - BAR + 4, rect.y, BAR, rect.h), most, len(heights))

    def _draw_bar(self, canvas: Canvas, track: FRect, most: int, count: int) -> None:
        length = max(36, round(track.h * (count - most) / count))

        def slide(at: Vector2, _clicks: int = 1) -> None:
            self.first = round(most * (at.y - track.y - length / 2) / (track.h - length))

        canvas.add(
            Control(self, _("Scroll"), track, slide=slide, press=slide, repeats=True, is_backdrop=True)
        )
        canvas.box(FRect(track.centerx - 3, track.y, 6, track.h), "#00000070", 3)
        thumb = FRect(track.centerx - 3, track.y + (track.h - length) * self.first / most, 6, length)
        canvas.box(thumb, GOLD if canvas.hovers(self) else faded(MIST, 0.7), 3)

"""A pile spread out over the table, to look through or to pick from."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from pygame import FRect

from game.art import card_poses
from game.art.cards import ASPECT, Face
from game.art.fonts import heading, narrow, plain
from game.art.painter import around
from game.art.palette import GOLD, GREEN, MIST, Theme
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.buttons import arrows, button
from game.ui.widgets.panels import solid_panel

_WIDTHS = 190, 150, 96, 75
_GAP, _NOTE = 10, 20


@dataclass(frozen=True)
class BrowserCard:
    faces: tuple[Face, ...]
    """The first is laid out; all show in the zoom."""
    note: str = ""
    pick: Callable[[], None] | None = None
    spot: Hashable = None


class Browser:
    def __init__(self) -> None:
        self.page = 0

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        title: str,
        entries: Sequence[BrowserCard],
        theme: Theme,
        close: Callable[[], None] | None = None,
        smallest: float = 0,
    ) -> None:
        rect = around(rect.center, min(rect.w, max(520, len(entries) * (_WIDTHS[0] + _GAP) + 60)), rect.h)
        canvas.add(Control("browser", title, rect))
        solid_panel(canvas, rect, theme)
        canvas.text(
            title,
            (rect.x + 20, rect.y + 28),
            heading(24, GOLD),
            "midleft",
            rect.w - (320 if rect.w > 700 else 80),
        )
        if close:
            button(
                canvas,
                FRect(rect.right - 52, rect.y + 10, 40, 36),
                _("Close"),
                close,
                icon="close",
                theme=theme,
            )
        if not entries:
            canvas.text(_("There are no cards here."), rect.center, plain(20, MIST))
            return

        area = FRect(rect.x + 12, rect.y + 50, rect.w - 24, rect.h - 54)
        noted = any(entry.note for entry in entries)
        widths = [each for each in _WIDTHS if each >= smallest]
        width = next(
            (each for each in widths if math.prod(_grid(area, each, noted)) >= len(entries)), widths[-1]
        )
        columns, rows = _grid(area, width, noted)
        pages = math.ceil(len(entries) / (columns * rows))
        self.page %= pages
        if pages > 1:
            pager = FRect(rect.right - 250, rect.y + 10, 180, 36)
            arrows(canvas, pager, _("Page"), self._turn_page)
            canvas.text(f"{self.page + 1} / {pages}", pager.center, heading(18))

        shown = entries[self.page * columns * rows :][: columns * rows]
        rows = math.ceil(len(shown) / columns)
        columns = math.ceil(len(shown) / rows)
        cell = _cell(width, noted)
        grid = around(area.center, columns * cell[0], rows * cell[1])
        for index, entry in enumerate(shown):
            row, column = divmod(index, columns)
            card = FRect(grid.x + column * cell[0] + _GAP / 2, grid.y + row * cell[1], width, width * ASPECT)
            _draw_card(canvas, entry, index, card)

    def _turn_page(self, step: int) -> None:
        self.page += step


def _cell(width: float, noted: bool) -> tuple[float, float]:
    return width + _GAP, width * ASPECT + 6 + (_NOTE if noted and width > _WIDTHS[-1] else 0)


def _grid(area: FRect, width: float, noted: bool) -> tuple[int, int]:
    cell = _cell(width, noted)
    return int(area.w // cell[0]), int(area.h // cell[1])


def _draw_card(canvas: Canvas, entry: BrowserCard, index: int, rect: FRect) -> None:
    key, face = ("entry", index), entry.faces[0]
    zoom = entry.faces[1:] if rect.w == _WIDTHS[0] else entry.faces
    pick, about = entry.pick, f"{face.text} {entry.note}"
    canvas.add(
        Control(key, face.label, rect, pick, zoom=zoom, forward=bool(pick), about=about, spot=entry.spot)
    )
    glow = (GOLD if canvas.hovers(key) else GREEN) if entry.pick else None
    canvas.image(card_poses.upright(face, round(rect.w), canvas.scale, glow), rect.center)
    if entry.note and rect.w > _WIDTHS[-1]:
        canvas.text(entry.note, (rect.centerx, rect.bottom + 14), narrow(15), width=rect.w + _GAP - 2)

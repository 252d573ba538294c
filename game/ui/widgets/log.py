"""The story of the game in sentences, whose cards can be hovered over (TM11)."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from string import Formatter
from typing import NamedTuple

from pygame import FRect

from game.art import fonts
from game.art.cache import kept
from game.art.cards import Face
from game.art.fonts import Style, narrow, strong
from game.art.palette import GOLD, MIST, PALE_RED, RED, WHITE, Theme, faded, lighter
from game.core import Viewer
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.deeds import Deed
from game.ui.retained import retained
from game.ui.widgets.panels import panel

_SIZE, _LEADING, _GAP = 14, 1.18, 6
_NAME_LIGHTNESS = 0.55


class Mention(NamedTuple):
    text: str
    face: Face | None = None
    tint: str = ""
    """Of the player that it names."""


@dataclass(frozen=True)
class Line:
    parts: tuple[Mention, ...]
    tint: str
    is_outcome: bool = False
    """It would spoil its event, so it is told once that has been seen."""
    opens: tuple[int, ...] = ()
    """For a divider, the seats whose turn begins."""
    deed: Deed | None = None

    def hurts(self, seat: Viewer) -> bool:
        return seat is not None and self.deed is not None and self.deed.victim == seat

    @property
    def text(self) -> str:
        return "".join(part.text for part in self.parts)


def sentence(template: str, tint: str, **blanks: Mention | str | int) -> Line:
    parts = []
    for literal, name, _spec, _conversion in Formatter().parse(template):
        parts.append(Mention(literal))
        if name:
            blank = blanks[name]
            parts.append(blank if isinstance(blank, Mention) else Mention(str(blank)))
    return Line(tuple(part for part in parts if part.text), tint)


class Log:
    """Shows the newest lines that fit, or older ones once scrolled back."""

    def __init__(self) -> None:
        self.scrolled = 0
        self._more_above = False

    def scroll(self, lines: int) -> None:
        if lines < 0 or self._more_above:
            self.scrolled = max(0, self.scrolled + lines)

    def draw(self, canvas: Canvas, rect: FRect, lines: Sequence[Line], you: Viewer, theme: Theme) -> None:
        panel(canvas, rect, theme)
        self.scrolled = min(self.scrolled, max(0, len(lines) - 1))
        last, measure = len(lines) - self.scrolled, rect.w - 30
        first, height = last, 0.0
        while first and height + (taller := height_of(canvas, lines[first - 1], measure)) <= rect.h - 12:
            first, height = first - 1, height + taller
        self._more_above = first > 0
        y = rect.y + 10
        for number in range(first, last):
            ink = WHITE if number == len(lines) - 1 else MIST
            y += draw_line(canvas, lines[number], FRect(rect.x + 21, y, measure, 0), you, ink, number)


@retained(30)
def draw_line(
    canvas: Canvas, line: Line, area: FRect, you: Viewer, ink: str = WHITE, number: int | None = None
) -> float:
    """Returns its height. With its `number` in the log, its cards can be hovered over."""
    height, style = height_of(canvas, line, area.w), _style(canvas)
    if line.opens:
        _draw_divider(canvas, line, FRect(area.x - 11, area.y, area.w + 11, height - _GAP))
        return height
    if line.hurts(you):
        canvas.box(FRect(area.x - 17, area.y - 2, area.w + 22, height - 1), faded(RED, 0.2), 6)
        canvas.icon("alert", (area.x - 9, area.y + style.size * 0.6), 14, PALE_RED)
        ink = WHITE
    else:
        canvas.box(FRect(area.x - 11, area.y + 1, 4, height - _GAP), lighter(line.tint, 0.15), 2)
    for row, x, part in _flow(line.parts, style, area.w, canvas.scale):
        at = area.x + x, area.y + row * _LEADING * style.size
        colour = GOLD if part.face else lighter(part.tint, _NAME_LIGHTNESS) if part.tint else ink
        rect = canvas.text(part.text, at, _style(canvas, colour), "topleft", area.w + 4 - x)
        if part.face and number is not None:
            canvas.add(Control(("log", number, row, x), part.text, rect, zoom=(part.face,), zoom_avoids=area))
    return height


def _draw_divider(canvas: Canvas, line: Line, rect: FRect) -> None:
    style = strong(13, lighter(line.tint, _NAME_LIGHTNESS))
    words = canvas.paragraph(line.text, rect.topleft, style, rect.w, "topleft")
    canvas.box(FRect(rect.x, words + 1, rect.w, 1.5), lighter(line.tint, 0.15))


def _style(canvas: Canvas, colour: str = WHITE) -> Style:
    return canvas.reading(narrow(_SIZE, colour))


def height_of(canvas: Canvas, line: Line, width: float) -> float:
    if line.opens:
        return canvas.height_of(line.text, strong(13), width + 11) + _GAP + 1
    style = _style(canvas)
    return (_flow(line.parts, style, width, canvas.scale)[-1][0] + 1) * _LEADING * style.size + _GAP


@kept(200)
def _flow(
    parts: tuple[Mention, ...], style: Style, width: float, scale: float
) -> list[tuple[int, float, Mention]]:
    """The row and offset of each piece, wrapping between words but never before a full stop."""
    pieces: list[tuple[int, float, Mention]] = []
    row, x = 0, 0.0
    for part in parts:
        start, text = x, ""
        for word in re.findall(r"\s*\S+\s*|\s+", part.text):
            too_long = start + fonts.width_of((text + word).rstrip(), style, scale) > width - 4
            if too_long and (start or text) and re.search(r"\w", word):
                if text:
                    pieces.append((row, start, part._replace(text=text.rstrip())))
                row, start, text, word = row + 1, 0.0, "", word.lstrip()
            text += word
        pieces.append((row, start, part._replace(text=text)))
        x = start + fonts.width_of(text, style, scale)
    return [piece for piece in pieces if piece[2].text.strip()]

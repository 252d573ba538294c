"""Fira Sans, and fitting words into a width."""

from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

import pygame

from game.art.cache import in_album, kept
from game.art.palette import WHITE
from game.core import Keyword

SMALLEST = 13
"""TM06: no text is smaller than this at 1280×720."""


class Typeface(Keyword):
    HEADING = "fontpkg_fira_sans_condensed", "FiraSansCondensed-ExtraBold"
    NARROW = "fontpkg_fira_sans_condensed", "FiraSansCondensed-Medium"
    ASIDE = "fontpkg_fira_sans_condensed", "FiraSansCondensed-Italic"
    TEXT = "fontpkg_fira_sans", "FiraSans-Regular"
    STRONG = "fontpkg_fira_sans", "FiraSans-SemiBold"

    @property
    def file(self) -> Path:
        package, name = self.value
        spec = find_spec(package)  # found without importing it, which would be slower
        assert spec
        assert spec.origin
        return Path(spec.origin).parent / "files" / f"{name}.ttf"


class Style(NamedTuple):
    typeface: Typeface
    size: float
    colour: str = WHITE

    @property
    def leading(self) -> float:
        return self.size * 1.16


def heading(size: float, colour: str = WHITE) -> Style:
    return Style(Typeface.HEADING, size, colour)


def strong(size: float, colour: str = WHITE) -> Style:
    return Style(Typeface.STRONG, size, colour)


def plain(size: float, colour: str = WHITE) -> Style:
    return Style(Typeface.TEXT, size, colour)


def narrow(size: float, colour: str = WHITE) -> Style:
    return Style(Typeface.NARROW, size, colour)


def aside(size: float, colour: str = WHITE) -> Style:
    return Style(Typeface.ASIDE, size, colour)


@kept(120)
def _font(typeface: Typeface, pixels: int) -> pygame.Font:
    return pygame.Font(typeface.file, max(1, pixels))


@kept(4000)
def width_of(text: str, style: Style, scale: float) -> float:
    return _font(style.typeface, round(style.size * scale)).size(text)[0] / scale


@in_album
def lettering(text: str, style: Style, scale: float) -> pygame.Surface:
    return _font(style.typeface, round(style.size * scale)).render(text, True, style.colour)


@kept(600)
def fit(text: str, style: Style, width: float, scale: float) -> tuple[str, Style]:
    """Shrink a line to fit; if that is not enough, cut it short with an ellipsis."""
    while width_of(text, style, scale) > width and style.size - 1 >= SMALLEST:
        style = Style(style.typeface, style.size - 1, style.colour)
    while width_of(text, style, scale) > width and len(text) > 1:
        text = text[:-2].rstrip() + "…"
    return text, style


@kept(600)
def wrap(text: str, style: Style, width: float, scale: float) -> tuple[str, ...]:
    """The fewest lines that fit, evened out so that no word is left alone on the last."""
    words = [piece for word in text.split(" ") for piece in _pieces(word, style.typeface, width, scale)]
    lines = _fill_lines(words, style, width, scale)
    while 1 < len(lines) <= 3 and width > 20:
        width *= 0.94
        narrower = _fill_lines(words, style, width, scale)
        if len(narrower) > len(lines):
            break
        lines = narrower
    return lines


def _pieces(word: str, typeface: Typeface, width: float, scale: float) -> Iterator[str]:
    """Break a word, such as a file's path, that no shrinking would fit on a line."""
    smallest = Style(typeface, SMALLEST)
    while word:
        end = len(word)
        while end > 1 and width_of(word[:end], smallest, scale) > width:
            end -= 1
        yield word[:end]
        word = word[end:]


def _fill_lines(words: list[str], style: Style, width: float, scale: float) -> tuple[str, ...]:
    lines: list[str] = []
    for word in words:
        if lines and width_of(f"{lines[-1]} {word}", style, scale) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return tuple(lines)

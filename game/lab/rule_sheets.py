"""The rule book's words, set in two columns for paper. A unit here is a quarter of a millimetre."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import pygame

from game.art.fonts import Style, aside, heading, plain, wrap
from game.art.painter import Sheet
from game.art.palette import INK
from game.art.printed import Board
from game.rules.rulebook import BasePack

_WIDTH, _HEIGHT = (4 * each for each in Board.SIZE)
_COLUMN, _TOP, _BELOW_THE_TITLE = 362, 10, 104
_ACCENT = "#5a2a8b"
_TEXT, _HEADING = plain(15, INK), heading(22, _ACCENT)
_LINE, _PARAGRAPH_GAP, _ABOVE_A_HEADING = 19.5, 8, 10


class Line(NamedTuple):
    text: str
    style: Style
    at: tuple[float, float]
    width: float = _COLUMN + 8


def rule_sheets(rules: Mapping[str, str], pack: BasePack) -> list[Board]:
    """`rules` has a line for each paragraph, by heading. The first is the title, over the game's tagline."""
    pages = set_in_columns(rules, pack) if rules else []
    return [
        Board("", f"Page {number} of {len(pages)}", partial(_draw, lines))
        for number, lines in enumerate(pages, 1)
    ]


def set_in_columns(rules: Mapping[str, str], pack: BasePack) -> list[list[Line]]:
    """A paragraph is never split, nor parted from its heading."""
    (title, tagline), *topics = rules.items()
    credits = (
        " ".join(filter(None, (it.name, it.version, it.author and f"by {it.author}"))) for it in pack.credits
    )
    pages = [
        [
            Line(title, heading(54, _ACCENT), (0, 0), _WIDTH),
            Line(f"{tagline} Pack: {', '.join(credits)}.", aside(18, INK), (0, 64), _WIDTH),
        ]
    ]
    column, y = 0, float(_BELOW_THE_TITLE)
    for name, text in topics:
        for index, paragraph in enumerate(text.split("\n")):
            rows = [(name, _HEADING, 30.0)] * (index == 0)
            rows += [(line, _TEXT, _LINE) for line in wrap(paragraph, _TEXT, _COLUMN, 3)]
            if y + sum(height for *_row, height in rows) > _HEIGHT - _TOP:
                column += 1
                y = _BELOW_THE_TITLE if column == 1 else _TOP
                pages += [[]] * (column % 2 == 0)
            for words, style, height in rows:
                pages[-1].append(Line(words, style, (column % 2 * (_WIDTH - _COLUMN), y)))
                y += height
            y += _PARAGRAPH_GAP
        y += _ABOVE_A_HEADING
    return pages


def _draw(lines: list[Line], dots: float) -> pygame.Surface:
    sheet = Sheet(_WIDTH, _HEIGHT, dots / 4)
    for line in lines:
        sheet.text(line.text, line.at, line.style, "topleft", line.width)
    return sheet.surface

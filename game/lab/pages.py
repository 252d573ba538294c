"""What lies where on each printed sheet. Lengths are in millimetres from the top left of the page."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import pygame
from pygame import FRect

from game.art.cards import Side, draw_side, edge_of
from game.art.fonts import plain
from game.art.painter import Sheet, around
from game.art.palette import INK, WHITE
from game.art.printed import Art, Board, Printed
from game.content.words import later
from game.core import BadUsage
from game.lab.rule_sheets import rule_sheets
from game.rules.rulebook import BasePack

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD = 63.0, 88.0
DOTS_A_MILLIMETRE = 12
"""305 dpi."""

_ACROSS = 3
_AS_LARGE_AS = 200
"""A printed card is read as easily as one this wide on the screen, so long rules leave it its picture."""
_BLEED, _MARK_GAP, _MARK = 1.0, 1.5, 4.0
_CAPTION = 190, 4

Drawing = Side | Callable[[float], pygame.Surface]
"""A side of a card, or what draws at so many dots a millimetre."""


class Page(NamedTuple):
    fills: Sequence[tuple[str, FRect]] = ()
    pictures: Sequence[tuple[Drawing, FRect]] = ()
    """Over the fills."""


class Leaf(NamedTuple):
    """One sheet of paper. Nothing is drawn until it is wanted."""

    kind: str
    name: str
    front: Page
    back: Page = Page()


def leaves_of(
    art: Art, pack: BasePack, paper: str, rules: Mapping[str, str], leaving_out: BasePack | None = None
) -> list[Leaf]:
    """Cards, boards and rules. Whoever leaves a box out has its rules too. It needs pygame's fonts."""
    page, copies = FRect((0, 0), PAPERS[paper]), copies_of(art, pack, leaving_out)
    cards, leaves = [*copies.elements()], []
    for start in range(0, len(cards), _ACROSS**2):
        nine = cards[start : start + _ACROSS**2]
        front = _cards(page, [card.face for card in nine], mirrored=False)
        back = _cards(page, [card.back for card in nine], mirrored=True)
        leaves.append(Leaf(later("Cards"), ", ".join({card.face.name: 0 for card in nine}), front, back))
    for board in art.boards(pack, leaving_out):
        leaves.append(Leaf(board.kind, board.name, _board(page, board)))
    written = [] if leaving_out else [_board(page, each) for each in rule_sheets(rules, pack)]
    for front, back in zip_longest(written[::2], written[1::2], fillvalue=Page()):
        leaves.append(Leaf(later("Rules"), "", front, back))
    if not leaves:
        raise BadUsage(f"{pack.name} has no cards beyond the standard ones, and nothing else to print.")
    return leaves


def copies_of(art: Art, pack: BasePack, leaving_out: BasePack | None = None) -> Counter[Printed]:
    """How many there are of each card, less those that the other pack has."""
    old, new = (
        Counter(Printed(card.face, card.back) for card in art.cards_of(each) for _ in range(card.copies))
        if each
        else Counter[Printed]()
        for each in (leaving_out, pack)
    )
    return new - old


def draw_card(side: Side, pixels: float = CARD[0] * DOTS_A_MILLIMETRE) -> Sheet:
    return draw_side(side, _AS_LARGE_AS, pixels / _AS_LARGE_AS, on_paper=True)


def flattened(picture: pygame.Surface, ground: str) -> pygame.Surface:
    flat = pygame.Surface(picture.size, depth=24)
    flat.fill(ground)
    flat.blit(picture)
    return flat


def inked(drawing: Drawing) -> pygame.Surface:
    """As it goes to the printer."""
    if isinstance(drawing, Side):
        return flattened(draw_card(drawing).surface, edge_of(drawing))
    return flattened(drawing(DOTS_A_MILLIMETRE), WHITE)


def _cards(page: FRect, sides: list[Side], mirrored: bool) -> Page:
    """Backs are mirrored, so that they line up when the sheet is turned over its long edge."""
    grid, placed = around(page.center, CARD[0] * _ACROSS, CARD[1] * _ACROSS), []
    for index, side in enumerate(sides):
        row, column = divmod(index, _ACROSS)
        column = _ACROSS - 1 - column if mirrored else column
        placed.append((side, FRect((grid.x + column * CARD[0], grid.y + row * CARD[1]), CARD)))
    bleeds = [(edge_of(side), cell.inflate(2 * _BLEED, 2 * _BLEED)) for side, cell in placed]
    return Page([*bleeds, *(("#000000", mark) for mark in _cut_marks(grid))], placed)


def _cut_marks(grid: FRect) -> Iterator[FRect]:
    for line in range(_ACROSS + 1):
        for y in grid.y - _MARK_GAP - _MARK, grid.bottom + _MARK_GAP:
            yield FRect(grid.x + line * CARD[0] - 0.1, y, 0.2, _MARK)
        for x in grid.x - _MARK_GAP - _MARK, grid.right + _MARK_GAP:
            yield FRect(x, grid.y + line * CARD[1] - 0.1, _MARK, 0.2)


def _board(page: FRect, board: Board) -> Page:
    rect = around(page.center, *Board.SIZE).move(0, -_CAPTION[1] / 2)
    caption = partial(_caption, ". ".join(filter(None, (board.name, board.note))))
    return Page((), [(partial(_upright, board), rect), (caption, FRect(rect.bottomleft, _CAPTION))])


def _upright(board: Board, dots: float) -> pygame.Surface:
    picture = board.draw(dots)
    return pygame.transform.rotate(picture, 90) if picture.width > picture.height else picture


def _caption(text: str, dots: float) -> pygame.Surface:
    sheet = Sheet(_CAPTION[0] * 5, _CAPTION[1] * 5, dots / 5)
    sheet.text(text, sheet.rect.center, plain(14, INK), width=sheet.rect.w)
    return sheet.surface

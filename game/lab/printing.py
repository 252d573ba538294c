"""Print-and-play: a pack as a PDF. Lengths are in millimetres from the top left of the page."""

import io
from collections import Counter
from collections.abc import Iterator
from typing import Any

import pydyf
import pygame
from pygame import FRect

from game.art.cards import Back, Side, draw_side
from game.art.palette import PAPER, darker
from game.art.printed import Art, Printed
from game.core import BadUsage
from game.rules.rulebook import BasePack

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
CARD = 63.0, 88.0
DOTS_A_MILLIMETRE = 12
"""305 dpi."""

_ACROSS = 3
_AS_LARGE_AS = 200
"""A printed card is read as easily as one this wide on the screen, so long rules leave it its picture."""
_POINTS = 72 / 25.4
_BLEED, _MARK_GAP, _MARK = 1.0, 1.5, 4.0


class _PdfWriter:
    def __init__(self, paper: str) -> None:
        self.page, self.pdf = FRect((0, 0), PAPERS[paper]), pydyf.PDF()
        self._images: dict[str, bytes] = {}
        self._sides: dict[Side, str] = {}

    def add_cards(self, sides: list[Side], mirrored: bool) -> None:
        """Backs are mirrored, so that they line up when the sheet is turned over its long edge."""
        grid, stream = FRect(0, 0, CARD[0] * _ACROSS, CARD[1] * _ACROSS), pydyf.Stream(compress=True)
        grid.center, cells = self.page.center, []
        for index in range(len(sides)):
            row, column = divmod(index, _ACROSS)
            column = _ACROSS - 1 - column if mirrored else column
            cells.append(FRect((grid.x + column * CARD[0], grid.y + row * CARD[1]), CARD))
        for side, cell in zip(sides, cells, strict=True):
            stream.set_color_rgb(*pygame.Color(_edge_of(side)).normalized[:3])
            stream.rectangle(*self._in_points(cell.inflate(2 * _BLEED, 2 * _BLEED)))
            stream.fill()
        for side, cell in zip(sides, cells, strict=True):
            if side not in self._sides:
                face = draw_side(side, _AS_LARGE_AS, CARD[0] * DOTS_A_MILLIMETRE / _AS_LARGE_AS).surface
                self._sides[side] = self._add_image(face, _edge_of(side))
            self._place(stream, self._sides[side], cell)
        stream.set_color_rgb(0, 0, 0)
        for mark in _cut_marks(grid):
            stream.rectangle(*self._in_points(mark))
            stream.fill()
        self._add_page(stream)

    def add_sheet(self, picture: pygame.Surface) -> None:
        """With a blank page behind it, so that the whole file can be printed double-sided."""
        picture = pygame.transform.rotate(picture, 90) if picture.width > picture.height else picture
        rect, stream = (
            FRect((0, 0), pygame.Vector2(picture.size) / DOTS_A_MILLIMETRE),
            pydyf.Stream(compress=True),
        )
        rect.center = self.page.center
        self._place(stream, self._add_image(picture, "#ffffff"), rect)
        self._add_page(stream)
        self._add_page(pydyf.Stream())

    def _add_image(self, picture: pygame.Surface, ground: str) -> str:
        flat, jpeg = pygame.Surface(picture.size, depth=24), io.BytesIO()
        flat.fill(ground)
        flat.blit(picture)
        pygame.image.save(flat, jpeg, "card.jpg")
        details = {"Type": "/XObject", "Subtype": "/Image", "Width": flat.width, "Height": flat.height}
        details |= {"ColorSpace": "/DeviceRGB", "BitsPerComponent": 8, "Filter": "/DCTDecode"}
        self.pdf.add_object(image := pydyf.Stream([jpeg.getvalue()], details))
        self._images[name := f"I{len(self._images)}"] = image.reference
        return name

    def _place(self, stream: Any, image: str, rect: FRect) -> None:
        x, y, width, height = self._in_points(rect)
        stream.push_state()
        stream.set_matrix(width, 0, 0, height, x, y)
        stream.draw_x_object(image)
        stream.pop_state()

    def _add_page(self, stream: Any) -> None:
        self.pdf.add_object(stream)
        page = {"Type": "/Page", "Parent": self.pdf.pages.reference, "Contents": stream.reference}
        page["MediaBox"] = pydyf.Array(self._in_points(self.page))
        page["Resources"] = pydyf.Dictionary({"XObject": pydyf.Dictionary(self._images)})
        self.pdf.add_page(pydyf.Dictionary(page))

    def _in_points(self, rect: FRect) -> list[float]:
        return [round(each * _POINTS, 3) for each in (rect.x, self.page.h - rect.bottom, rect.w, rect.h)]


def _edge_of(side: Side) -> str:
    return PAPER if isinstance(side, Back) else darker(side.colour, 0.45)


def _cut_marks(grid: FRect) -> Iterator[FRect]:
    for line in range(_ACROSS + 1):
        for y in grid.y - _MARK_GAP - _MARK, grid.bottom + _MARK_GAP:
            yield FRect(grid.x + line * CARD[0] - 0.1, y, 0.2, _MARK)
        for x in grid.x - _MARK_GAP - _MARK, grid.right + _MARK_GAP:
            yield FRect(x, grid.y + line * CARD[1] - 0.1, _MARK, 0.2)


def _each_copy(cards: list[Printed]) -> Counter[Printed]:
    return Counter(card._replace(copies=1) for card in cards for _ in range(card.copies))


def pdf_of(art: Art, pack: BasePack, paper: str, leaving_out: BasePack | None = None) -> bytes:
    """It needs pygame's fonts and a display."""
    booklet = _PdfWriter(paper)
    copies = _each_copy(art.cards_of(pack))
    if leaving_out:
        copies -= _each_copy(art.cards_of(leaving_out))
    cards = list(copies.elements())
    for start in range(0, len(cards), _ACROSS**2):
        sheet = cards[start : start + _ACROSS**2]
        booklet.add_cards([card.face for card in sheet], mirrored=False)
        booklet.add_cards([card.back for card in sheet], mirrored=True)
    for picture in art.boards(pack, DOTS_A_MILLIMETRE, leaving_out):
        booklet.add_sheet(picture)
    if not booklet.pdf.pages["Count"]:
        raise BadUsage(f"{pack.name} has no cards beyond the standard ones, and nothing else to print.")
    booklet.pdf.info["Title"] = pydyf.String(pack.name)
    booklet.pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(
        {"PrintScaling": "/None", "Duplex": "/DuplexFlipLongEdge"}
    )
    booklet.pdf.write(out := io.BytesIO())
    return out.getvalue()

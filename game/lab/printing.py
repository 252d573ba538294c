"""Print-and-play: sheets as a PDF, and as pictures for the preview."""

import io
from collections.abc import Iterator, Sequence
from pathlib import Path

import pydyf
import pygame
from pygame import FRect

from game.art.palette import WHITE
from game.lab.pages import PAPERS, Drawing, Leaf, Page, inked
from game.storage.exports import write_file

_POINTS = 72 / 25.4


class _PdfWriter:
    def __init__(self, paper: str) -> None:
        self._paper, self.pdf = FRect((0, 0), PAPERS[paper]), pydyf.PDF()
        self._images: dict[Drawing, bytes] = {}

    def add(self, page: Page) -> None:
        stream, used = pydyf.Stream(compress=True), {}
        for colour, rect in page.fills:
            stream.set_color_rgb(*pygame.Color(colour).normalized[:3])
            stream.rectangle(*self._in_points(rect))
            stream.fill()
        for number, (drawing, rect) in enumerate(page.pictures):
            used[name := f"I{number}"] = self._image_of(drawing)
            x, y, width, height = self._in_points(rect)
            stream.push_state()
            stream.set_matrix(width, 0, 0, height, x, y)
            stream.draw_x_object(name)
            stream.pop_state()
        self.pdf.add_object(stream)
        details = {"Type": "/Page", "Parent": self.pdf.pages.reference, "Contents": stream.reference}
        details["MediaBox"] = pydyf.Array(self._in_points(self._paper))
        details["Resources"] = pydyf.Dictionary({"XObject": pydyf.Dictionary(used)})
        self.pdf.add_page(pydyf.Dictionary(details))

    def _image_of(self, drawing: Drawing) -> bytes:
        """Copies of a card share one."""
        if drawing not in self._images:
            picture, jpeg = inked(drawing), io.BytesIO()
            pygame.image.save(picture, jpeg, "card.jpg")
            details = {
                "Type": "/XObject",
                "Subtype": "/Image",
                "Width": picture.width,
                "Height": picture.height,
            }
            details |= {"ColorSpace": "/DeviceRGB", "BitsPerComponent": 8, "Filter": "/DCTDecode"}
            self.pdf.add_object(image := pydyf.Stream([jpeg.getvalue()], details))
            self._images[drawing] = image.reference
        return self._images[drawing]

    def _in_points(self, rect: FRect) -> list[float]:
        return [round(each * _POINTS, 3) for each in (rect.x, self._paper.h - rect.bottom, rect.w, rect.h)]


def write_pdf(file: Path, leaves: Sequence[Leaf], paper: str, title: str) -> Iterator[float]:
    """Yields the share that is done. Every leaf is two pages, so that all of it prints double-sided."""
    booklet = _PdfWriter(paper)
    for done, leaf in enumerate(leaves):
        yield done / len(leaves)
        booklet.add(leaf.front)
        booklet.add(leaf.back)
    booklet.pdf.info["Title"] = pydyf.String(title)
    booklet.pdf.catalog["ViewerPreferences"] = pydyf.Dictionary(
        {"PrintScaling": "/None", "Duplex": "/DuplexFlipLongEdge"}
    )
    booklet.pdf.write(out := io.BytesIO())
    write_file(file, out.getvalue())


def picture_of(page: Page, paper: str, height: int) -> pygame.Surface:
    """Shrunk from what the printer gets, so that every line breaks in the same place."""
    scale = height / PAPERS[paper][1]

    def in_pixels(rect: FRect) -> pygame.Rect:
        left, top, right, bottom = (round(each * scale) for each in (*rect.topleft, *rect.bottomright))
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    surface = pygame.Surface(in_pixels(FRect((0, 0), PAPERS[paper])).size, depth=24)
    surface.fill(WHITE)
    for colour, rect in page.fills:
        surface.fill(colour, in_pixels(rect))
    drawn = {drawing: inked(drawing) for drawing in dict(page.pictures)}
    for drawing, rect in page.pictures:
        surface.blit(pygame.transform.smoothscale(drawn[drawing], in_pixels(rect).size), in_pixels(rect))
    return surface

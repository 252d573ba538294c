"""Drawing in table units, which are pixels at 1280×720, so that everything is sharp at any size."""

from typing import Literal, NamedTuple

import pygame
from pygame import FRect
from pygame.typing import Point

from game.art import fonts, pictures, shapes
from game.art.fonts import Style

Anchor = Literal["center", "topleft", "midtop", "midleft", "midright", "midbottom", "topright"]


class Written(NamedTuple):
    """A line of text as it ended up, for whoever must know what the screen says."""

    text: str
    style: Style
    rect: FRect
    cut_short: bool


class Painter:
    def __init__(self, scale: float) -> None:
        self.scale = scale
        self.written: list[Written] = []

    def put(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        raise NotImplementedError

    def pixels(self, length: float) -> int:
        return round(length * self.scale)

    def pixel_size(self, rect: FRect) -> shapes.Size:
        return round(rect.w * self.scale) or 1, round(rect.h * self.scale) or 1

    def image(self, surface: pygame.Surface, at: Point, anchor: Anchor = "center") -> FRect:
        rect, scale = surface.get_rect(), self.scale
        setattr(rect, anchor, (round(at[0] * scale), round(at[1] * scale)))
        self.put(surface, rect)
        return FRect(rect.x / scale, rect.y / scale, rect.w / scale, rect.h / scale)

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 0,
        border: str | None = None,
        thickness: float = 1.5,
        dash: float = 0,
        fill_below: str | None = None,
    ) -> None:
        scale, size = self.scale, self.pixel_size(rect)
        surface = shapes.rounded(
            size, radius * scale, fill, border, thickness * scale, dash * scale, fill_below
        )
        self.image(surface, rect.topleft, "topleft")

    def halo(self, rect: FRect, colour: str, radius: float, spread: float = 8) -> None:
        size = self.pixel_size(rect)
        self.image(shapes.halo(size, max(1, self.pixels(spread)), colour, radius * self.scale), rect.center)

    def disc(self, at: Point, radius: float, fill: str | None, border: str | None = None) -> None:
        self.box(around(at, 2 * radius, 2 * radius), fill, radius, border, max(1.5, radius / 12))

    def icon(self, name: str, at: Point, size: float, colour: str) -> None:
        self.image(pictures.icon(name, self.pixels(size), colour), at)

    def picture(self, name: str, at: Point, size: float) -> None:
        self.image(pictures.picture(name, self.pixels(size)), at)

    def text(
        self, text: str, at: Point, style: Style, anchor: Anchor = "center", width: float = 9999
    ) -> FRect:
        """One line, shrunk if need be to fit `width`."""
        shown, style = fonts.fit(text, style, width, self.scale)
        rect = self.image(fonts.lettering(shown, style, self.scale), at, anchor)
        self.written.append(Written(shown, style, rect, shown != text))
        return rect

    def paragraph(self, text: str, at: Point, style: Style, width: float, anchor: Anchor = "midtop") -> float:
        """Wrapped text hanging from `at`. Returns where its last line ends."""
        y = at[1]
        for line in fonts.wrap(text, style, width, self.scale):
            self.text(line, (at[0], y), style, anchor, width)
            y += style.leading
        return y

    def fitted(self, text: str, style: Style, width: float, height: float) -> Style:
        """The style, made smaller if the paragraph would not fit, but never too small to read."""
        while self.height_of(text, style, width) > height and style.size - 0.5 >= fonts.SMALLEST:
            style = style._replace(size=style.size - 0.5)
        return style

    def height_of(self, text: str, style: Style, width: float) -> float:
        return len(fonts.wrap(text, style, width, self.scale)) * style.leading


class Sheet(Painter):
    """Paints on a transparent surface of its own."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        super().__init__(scale)
        self.rect = FRect(0, 0, width, height)
        self.surface = pygame.Surface(self.pixel_size(self.rect), pygame.SRCALPHA)

    def put(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        self.surface.blit(surface, rect)

    def upside_down(self, other: "Sheet", topleft: Point) -> None:
        area = self.image(pygame.transform.rotate(other.surface, 180), topleft, "topleft")
        for line in other.written:
            centre = area.right - line.rect.centerx, area.bottom - line.rect.centery
            self.written.append(line._replace(rect=around(centre, *line.rect.size)))


def around(at: Point, width: float, height: float) -> FRect:
    return FRect(at[0] - width / 2, at[1] - height / 2, width, height)

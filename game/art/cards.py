"""One card template for every game: a full face for the hand and the zoom, a small one for the table."""

from dataclasses import dataclass
from typing import Protocol

import pygame
from pygame import FRect
from pygame.typing import Point

from game.art import fonts, shapes
from game.art.fonts import Style, aside, heading, narrow
from game.art.painter import Painter, Sheet
from game.art.palette import GOLD, INK, PAPER, WHITE, darker, faded, lighter

ASPECT = 1.4
FULL_WIDTH = 150
SMALLEST_FULL = 130
"""Narrower than this, a card shows its small face."""
SMALLEST_LETTERED = 50
_SMALLEST_BANNERED = 92

TUCKED_WIDTH = 100
"""Of a full face in a fan, this much at least is in sight."""

_HEADER, _BANNER, _FOOT, _LEAST_ART = 26, 19, 17, 44
_SLIVER, _FINE_PRINT, _FINEST_PRINT = 18, 10, 6
_TWO_ENDED_PRINT, _MOST_FAR_TEXT = 11, 46
_ALARM = "#b5121a"


class Figure(Protocol):
    """A picture that is drawn by code rather than read from a file."""

    def paint(self, painter: Painter, at: Point, size: float) -> None: ...


@dataclass(frozen=True, slots=True)
class Badge:
    icon: str
    tint: str


@dataclass(frozen=True, slots=True)
class FarEnd:
    """Printed upside down at the foot, to be read once the card is turned."""

    label: str
    colour: str
    text: str = ""
    """Only paper shows it. A screen turns the card, and shows its other face."""


@dataclass(frozen=True, slots=True)
class Lettering:
    """How a face's words are set, to suit where it lies and who reads it."""

    size: float = 1
    """The player's text size. The flavour and the picture give way to the words."""
    crowded: bool = False
    """A full face keeps its words to the left, and a small one is named however narrow it is."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Face:
    name: str
    kind: str
    colour: str
    symbol: str
    picture: str | Figure
    banner: str
    text: str
    flavour: str
    caption: str = ""
    """The small face's few words. Without any, it shows its banner where that fits."""
    badge: Badge | None = None
    second_type: Badge | None = None
    """It is of two types at once, and its picture is half in the colour of each."""
    far_end: FarEnd | None = None
    wrecked: bool = False
    """Cracked. The small face lies upside down, with its `kind` shouting from the top."""
    lettering: Lettering = Lettering()

    @property
    def label(self) -> str:
        return f"{self.name}: {self.banner}"


@dataclass(frozen=True, slots=True)
class Back:
    colour: str
    emblem: str
    shade: float = 0.5
    """How much darker it is inside the frame."""


Side = Face | Back


def corner_radius(width: float) -> float:
    return 3 + width * 0.045


def draw_side(side: Side, width: float, scale: float, on_paper: bool = False) -> Sheet:
    if isinstance(side, Back):
        sheet = _back(side, width, scale)
    elif width >= SMALLEST_FULL:
        sheet = _full(side, scale * width / FULL_WIDTH, fonts.SMALLEST * FULL_WIDTH / width, on_paper)
    else:
        sheet = _small(side, width, scale)
    radius = corner_radius(width) * scale
    edge, thickness = edge_of(side), (1 + width / 130) * scale
    if on_paper:  # or the soft edge of each corner would show as a hairline in the bleed
        sheet.surface.blit(shapes.rounded(sheet.surface.size, 0.75 * radius, None, edge, thickness))
    shapes.cut_round(sheet.surface, radius)
    sheet.surface.blit(shapes.rounded(sheet.surface.size, radius, None, edge, thickness))
    return sheet


def edge_of(side: Side) -> str:
    """The colour of its border."""
    return PAPER if isinstance(side, Back) else darker(side.colour, 0.45)


def rules_fit(face: Face, scale: float = 1, with_picture: bool = True) -> bool:
    """Whether its rules text can be read on a card in the hand, with the picture at its smallest or gone."""
    feet = 3 + _FOOT * (bool(face.kind) + bool(face.far_end))
    room = FULL_WIDTH * ASPECT - _HEADER - _LEAST_ART * with_picture - _BANNER - feet
    style = narrow(13.5 if with_picture else fonts.SMALLEST, INK)
    return Painter(scale).height_of(face.text, style, FULL_WIDTH - 12) <= room


def _back(back: Back, width: float, scale: float) -> Sheet:
    sheet = Sheet(width, width * ASPECT, scale)
    sheet.image(shapes.sunburst(sheet.surface.size, back.colour), sheet.rect.center)
    frame = sheet.rect.inflate(-width * 0.16, -width * 0.16)
    sheet.box(frame, faded(darker(back.colour, back.shade), 0.55), width * 0.05, GOLD, max(0.8, width / 80))
    sheet.picture(back.emblem, sheet.rect.center, width * 0.68)
    return sheet


def _shrunk(sheet: Sheet, text: str, style: Style, width: float, height: float, least: float) -> Style:
    while sheet.height_of(text, style, width) > height and style.size - 0.5 >= least:
        style = style._replace(size=style.size - 0.5)
    return style


def _full(face: Face, scale: float, legible: float, on_paper: bool) -> Sheet:
    """`legible` is the smallest type that can be read at the size at which it will be shown."""
    sheet = Sheet(FULL_WIDTH, FULL_WIDTH * ASPECT, scale)
    width, middle = sheet.rect.w, sheet.rect.centerx
    sheet.box(sheet.rect, PAPER, fill_below="#eadcbc")

    foot = sheet.rect.h - (1 if face.far_end else 3)
    if face.far_end:
        foot = _far_end(sheet, face.far_end, face.far_end.text if on_paper else "")
    foot -= _FOOT * bool(face.kind)
    size, in_sight = face.lettering.size, TUCKED_WIDTH if face.lettering.crowded else width

    def centred(text: str, y: float, style: Style) -> None:
        """In the part that is in sight, if it fits there."""
        strip = in_sight if fonts.width_of(text, heading(13), scale) <= in_sight - 8 else width
        sheet.text(text, (strip / 2, y), style, width=min(width - 12, strip - 8))

    if face.kind:
        centred(
            face.kind.upper(), foot + 8, heading(13, _ALARM if face.wrecked else darker(face.colour, 0.2))
        )

    # The picture takes whatever room the words leave, and long rules crowd out the flavour.
    rules, flavour, measure = narrow(13.5, INK), aside(13, "#5c4d36"), width - 12
    if on_paper and face.far_end:
        rules = narrow(_TWO_ENDED_PRINT, INK)
    most = foot - _HEADER - _LEAST_ART - _BANNER - 7
    if in_sight < width and sheet.height_of(face.text, rules, in_sight - 6) <= most:
        middle, measure = in_sight / 2 + 1, in_sight - 6
    if size > 1:
        rules = sheet.fitted(face.text, narrow(round(27 * size) / 2, INK), measure, most)
    # Longer rules take smaller type, then the picture's room, and then type that needs the zoom.
    rules = _shrunk(sheet, face.text, rules, measure, most + 7, max(legible, _FINE_PRINT))
    rules = _shrunk(sheet, face.text, rules, measure, most + 7 + _LEAST_ART, _FINEST_PRINT)
    room = foot - _HEADER - _BANNER - 7 - sheet.height_of(face.text, rules, measure)
    has_joke = (
        face.lettering == Lettering() and room - sheet.height_of(face.flavour, flavour, measure) >= _LEAST_ART
    )
    joke = face.flavour if has_joke else ""
    least = max(0, min(_LEAST_ART, room + 7))
    art = FRect(0, _HEADER, width, max(least, min(104, room - sheet.height_of(joke, flavour, measure))))
    if art.h >= _SLIVER:
        _art(sheet, face, art, min(art.h - 3, 100))
    else:
        art.h = 0
    if face.wrecked:
        _crack(sheet, art)

    sheet.box(FRect(0, art.bottom, width, _BANNER), INK)
    centred(face.banner, art.bottom + _BANNER / 2, heading(min(17, round(14 * size)), GOLD))
    sheet.paragraph(face.text, (middle, art.bottom + _BANNER + 3), rules, measure)
    sheet.paragraph(joke, (middle, foot - 2 - sheet.height_of(joke, flavour, measure)), flavour, measure)

    sheet.box(FRect(0, 0, width, _HEADER), face.colour, fill_below=darker(face.colour, 0.2))
    sheet.icon(face.symbol, (15, 14), 17, WHITE)
    if in_sight == width or fonts.width_of(face.name, heading(13), scale) <= in_sight - 32:
        sheet.text(face.name, (27, 14), heading(round(16 * size)), "midleft", in_sight - 32)
    else:
        lines = fonts.wrap(face.name, narrow(13), in_sight - 28, scale)
        lines = lines if len(lines) <= 2 else (lines[0], " ".join(lines[1:]))
        for index, line in enumerate(lines):
            sheet.text(line, (26, 19.5 + 12 * index - 6 * len(lines)), narrow(13), "midleft", width - 32)
    if face.second_type:
        _badge(sheet, Badge(face.symbol, face.colour), (17, _HEADER + 16), 11)
        _badge(sheet, face.second_type, (17, min(art.bottom - 12, _HEADER + 40)), 11)
    if face.badge and art.h >= 28:
        _badge(sheet, face.badge, (17, _HEADER + 16), 12)
    return sheet


def _small(face: Face, width: float, scale: float) -> Sheet:
    sheet = Sheet(width, width * ASPECT, scale)
    height, lettered = sheet.rect.h, width >= SMALLEST_LETTERED
    style = narrow(13, darker(face.colour, 0.5))
    is_crowded = face.lettering.crowded
    has_banner = (is_crowded or width >= _SMALLEST_BANNERED) and not face.wrecked
    caption = face.caption or (face.banner if has_banner else "")
    style = style._replace(size=round(13 * face.lettering.size)) if width >= _SMALLEST_BANNERED else style
    lines = fonts.wrap(caption, style, width - 3, scale)[: 2 + is_crowded] if lettered else ()
    band = 4 + style.size * len(lines) if lines else _FOOT + 2 if face.wrecked and lettered else 0
    art = FRect(0, 0, width, height - band)
    _art(sheet, face, art, min(width - 6, art.h - 8), drop=min(6, (art.h - width + 10) / 2))

    if face.wrecked:
        sheet.surface = pygame.transform.rotate(sheet.surface, 180)
        _crack(sheet, sheet.rect)
        sheet.box(FRect(0, 0, width, band), PAPER)
        if band:
            sheet.text(face.kind.upper(), (width / 2, band / 2 + 1), heading(16, _ALARM), width=width - 5)
    elif lines:
        sheet.box(FRect(0, art.bottom, width, band + 1), PAPER)
        for index, line in enumerate(lines):
            sheet.text(line, (width / 2, art.bottom + 1 + style.size * (index + 0.5)), style, width=width - 3)

    radius = min(11, max(6, width * 0.145))
    y = height - radius - 3 if face.wrecked else radius + 3
    _badge(sheet, Badge(face.symbol, darker(face.colour, 0.55)), (radius + 3, y), radius)
    if second := face.second_type:
        _badge(sheet, Badge(second.icon, darker(second.tint, 0.55)), (width - radius - 3, y), radius)
    if face.badge and lettered:
        # Both badges keep to the left edge, which stays in sight when cards overlap.
        y = y if face.wrecked else art.bottom - radius - 2
        _badge(sheet, face.badge, (width - radius - 3 if face.wrecked else radius + 3, y), radius)
    return sheet


def _art(sheet: Sheet, face: Face, art: FRect, size: float, drop: float = 0) -> None:
    sheet.image(shapes.sunburst(sheet.pixel_size(art.inflate(0, 1)), face.colour), art.topleft, "topleft")
    if face.second_type:
        rays = shapes.sunburst(sheet.pixel_size(art.inflate(0, 1)), face.second_type.tint)
        half = rays.subsurface(rays.width // 2, 0, rays.width - rays.width // 2, rays.height)
        sheet.image(half, art.topright, "topright")
    if isinstance(face.picture, str) and face.picture.endswith("/"):  # its pack names none
        sheet.icon(face.symbol, (art.centerx, art.centery + drop), size * 0.7, PAPER)
    elif isinstance(face.picture, str):
        sheet.picture(face.picture, (art.centerx, art.centery + drop), size)
    else:
        face.picture.paint(sheet, (art.centerx, art.centery + drop), size)


def _badge(sheet: Sheet, badge: Badge, at: tuple[float, float], radius: float) -> None:
    sheet.disc(at, radius, badge.tint, PAPER)
    sheet.icon(badge.icon, at, radius * 1.35, WHITE)


def _far_end(sheet: Sheet, end: FarEnd, text: str) -> float:
    """Returns where the rest of the card must end."""
    width, measure = sheet.rect.w, sheet.rect.w - 12
    style = _shrunk(sheet, text, narrow(_TWO_ENDED_PRINT, WHITE), measure, _MOST_FAR_TEXT, _FINEST_PRINT)
    strip = Sheet(width, _FOOT + 1 + (sheet.height_of(text, style, measure) + 5 if text else 0), sheet.scale)
    strip.box(strip.rect, darker(end.colour, 0.35))
    label = (heading if text else narrow)(13, lighter(end.colour, 0.62))
    strip.text(end.label, (width / 2, _FOOT / 2 + 1.5), label, width=width - 4)
    if text:
        strip.paragraph(text, (width / 2, _FOOT + 1), style, measure)
    sheet.upside_down(strip, (0, sheet.rect.h - strip.rect.h))
    return sheet.rect.h - strip.rect.h


def _crack(sheet: Sheet, art: FRect) -> None:
    width, height = sheet.pixel_size(art)
    sheet.box(art, faded(INK, 0.42))
    zigzag = (0.62, 0), (0.44, 0.38), (0.6, 0.5), (0.38, 0.7), (0.52, 0.8), (0.4, 1.02)
    points = " ".join(f"{x * width},{y * height}" for x, y in zigzag)
    crack = "".join(
        f'<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="{stroke * sheet.scale}"/>'
        for colour, stroke in ((PAPER, 6), (INK, 3.5))
    )
    sheet.image(shapes.from_svg((width, height), crack), art.topleft, "topleft")

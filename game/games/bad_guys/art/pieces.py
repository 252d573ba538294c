"""Tiles, cubes, figures and tokens."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.art import shapes
from game.art.cache import cached
from game.art.fonts import heading
from game.art.painter import Painter, Sheet
from game.art.palette import GOLD, INK, PAPER, WHITE, darker, lighter
from game.art.portraits import Character, portrait
from game.games.bad_guys.art.legend import CAPES, ORDERS, RESOURCE_GROUNDS, RESOURCES, Look
from game.games.bad_guys.rules.hexes import TILES, Resource, Tile
from game.games.bad_guys.rules.pack import Cape, Pack, Villain
from game.games.bad_guys.rules.table import VILLAIN, Order

ROOT_3 = math.sqrt(3)


def _corners(radius: float, centre: float) -> list[Vector2]:
    """Clockwise, so that corners d and d + 1 bound the edge in direction d."""
    return [Vector2(centre) + Vector2(radius, 0).rotate(60 * corner - 30) for corner in range(7)]


def _points(corners: list[Vector2]) -> str:
    return " ".join(f"{corner.x:.2f},{corner.y:.2f}" for corner in corners)


@cached
def hexagon(
    radius: float, scale: float, fill: str | None, border: str | None, thickness: float = 1.5
) -> pygame.Surface:
    side = 2 * math.ceil((radius + thickness) * scale)
    style = (
        f'{shapes.paint("fill", fill)} {shapes.paint("stroke", border)} stroke-width="{thickness * scale}"'
    )
    outline = _points(_corners(radius * scale, side / 2)[:6])
    return shapes.from_svg((side, side), f'<polygon points="{outline}" {style} stroke-linejoin="round"/>')


def paint_hexagon(
    painter: Painter, at: Point, radius: float, fill: str | None, border: str | None, thickness: float = 1.5
) -> None:
    painter.image(hexagon(radius, painter.scale, fill, border, thickness), at)


@cached
def tile(kind: Tile, spin: int, radius: float, scale: float, lit: tuple[int, ...] = ()) -> pygame.Surface:
    """`lit` are the directions of edges to pick out."""
    sheet = Sheet(2 * radius + 8, 2 * radius + 8, scale)
    corners = _corners(radius * scale, sheet.surface.width / 2)
    body = ""
    for half, colour in enumerate(TILES[kind]):
        outline = _points([corners[(spin + 3 * half + step) % 6] for step in range(4)])
        body += f'<polygon points="{outline}" fill="{RESOURCES[colour].tint}"/>'
    stroke = f'fill="none" stroke-linejoin="round" stroke-linecap="round" stroke-width="{scale * 1.6}"'
    body += f'<polygon points="{_points(corners[:6])}" stroke="{INK}" {stroke}/>'
    for edge in lit:
        line = f'<polyline points="{_points(corners[edge : edge + 2])}" stroke-linecap="round"'
        for pen, width in (INK, 7), (WHITE, 4):
            body += f'{line} stroke="{pen}" stroke-width="{scale * width}"/>'
    sheet.image(shapes.from_svg(sheet.surface.size, body), (0, 0), "topleft")
    for half, colour in enumerate(TILES[kind]):
        at = Vector2(sheet.rect.center) + Vector2(radius * 0.43, 0).rotate(60 * (spin + 1) + 180 * half)
        sheet.icon(RESOURCES[colour].symbol, at, radius * 0.82, INK)
    return sheet.surface


UPRIGHT = 2
"""The spin that puts a tile's first colour on its left."""


def paint_tile(painter: Painter, at: Point, kind: Tile, radius: float, spin: int = UPRIGHT) -> None:
    painter.image(tile(kind, spin, radius, painter.scale), at)


def paint_plaque(
    painter: Painter, at: Point, radius: float, colour: Resource, picture: str, is_skill: bool
) -> None:
    """A skill or a scheme as a hex, marked with the resource that serves it."""
    paint_hexagon(
        painter, at, radius, RESOURCE_GROUNDS[colour], RESOURCES[colour].tint if is_skill else PAPER, 2
    )
    painter.picture(f"bad-guys/{picture}", at, radius * 1.35)
    corner = at[0] - radius * 0.62, at[1] - radius * 0.6
    painter.disc(corner, 7.5, RESOURCES[colour].tint, INK)
    painter.icon(RESOURCES[colour].symbol, corner, 11, INK)


def paint_chip(painter: Painter, at: Point, radius: float, look: Look) -> None:
    painter.disc(at, radius, look.tint, PAPER)
    painter.icon(look.symbol, at, radius * 1.3, WHITE)


def _figure(sheet: Sheet, body: str) -> None:
    """SVG in table units about the sheet's middle, outlined in ink."""
    place = f"translate({sheet.surface.width / 2} {sheet.surface.height / 2}) scale({sheet.scale})"
    pen = f'stroke="{INK}" stroke-width="1.6" stroke-linejoin="round"'
    sheet.surface.blit(shapes.from_svg(sheet.surface.size, f'<g transform="{place}" {pen}>{body}</g>'))


@cached
def cube(tint: str, symbol: str, scale: float) -> pygame.Surface:
    sheet = Sheet(24, 24, scale)
    _figure(
        sheet,
        f'<path d="M-10 -7l3 -3h17l-3 3z" fill="{lighter(tint, 0.3)}"/>'
        f'<path d="M7 -7l3 -3v17l-3 3z" fill="{darker(tint, 0.25)}"/>'
        f'<path d="M-10 -7h17v17h-17z" fill="{darker(tint, 0.55)}"/>',
    )
    sheet.icon(symbol, (10.5, 13.5), 15, WHITE)
    return sheet.surface


def paint_cube(painter: Painter, at: Point, villain: Villain, size: float = 1) -> None:
    painter.image(cube(villain.tint, villain.symbol, painter.scale * size), at)


@cached
def hideout(symbol: str, scale: float) -> pygame.Surface:
    sheet = Sheet(28, 28, scale)
    _figure(sheet, f'<path d="M0 -12l12 10h-3.5v12h-17v-12h-3.5z" fill="{WHITE}"/>')
    sheet.icon(symbol, (14, 16), 13, INK)
    return sheet.surface


@cached
def pawn(tint: str, symbol: str, picture: str, goons: int | None, scale: float) -> pygame.Surface:
    """Its coat shows whose it is, and a gang's goons. A villain has none, and is a head taller."""
    sheet, coat = Sheet(44, 60, scale), "M-8 -4L-16 17Q-16 23 0 23Q16 23 16 17L8 -4z"
    _figure(
        sheet,
        '<ellipse cy="21" rx="20" ry="6.5" fill="#000000" fill-opacity="0.4" stroke="none"/>'
        f'<path d="{coat}" fill="none" stroke="{WHITE}" stroke-width="6"/>'
        f'<path d="{coat}" stroke-width="3.4"/>'
        f'<path d="{coat}" fill="{darker(tint, 0.42)}"/>'
        f'<path d="M-14.5 19Q0 24 14.5 19" fill="none" stroke="{tint}" stroke-width="2.6"/>',
    )
    size, head = (34, (22, 19)) if goons is None else (27, (22, 22))
    sheet.disc(head, size / 2 + 1.6, INK)
    sheet.image(portrait(Character("", "", f"bad-guys/{picture}", tint), size, scale), head)
    sheet.icon(symbol, (22 if goons is None else 15.5, 42.5), 15, WHITE)
    if goons is not None:
        sheet.text(str(goons), (29, 42.5), heading(16))
    return sheet.surface


def paint_unit(villain: Villain, unit: int, goons: int, size: float, painter: Painter, at: Point) -> None:
    picture, count = (villain.picture, None) if unit == VILLAIN else ("goon", goons)
    painter.image(pawn(villain.tint, villain.symbol, picture, count, painter.scale * size), at)


@cached
def spotlight(scale: float) -> pygame.Surface:
    """Behind the unit that is being given its order. White, ringed in ink, it shows on any ground."""
    sheet = Sheet(140, 92, scale)
    _figure(
        sheet,
        f'<rect x="-29" y="-39" width="58" height="78" rx="22" fill="{GOLD}" stroke-width="7"/>'
        f'<path d="M-64 -7h12v-11l21 18l-21 18v-11h-12z" fill="{WHITE}" stroke-width="5"/>'
        f'<rect x="-23" y="-33" width="46" height="66" rx="17" fill="{WHITE}" stroke="none"/>',
    )
    return sheet.surface


def gang_letter(number: int) -> str:
    return "ABC"[number - 1]


def hero_character(pack: Pack, cape: Cape) -> Character:
    hero = pack.heroes[cape]
    return Character(hero.name, hero.flavour, f"bad-guys/{hero.picture}", CAPES[cape].tint)


@cached
def burst(fill: str, scale: float) -> pygame.Surface:
    sheet, points = (
        Sheet(56, 56, scale),
        [Vector2(0, -19 if n % 2 else -26).rotate(18 * n) for n in range(20)],
    )
    _figure(sheet, f'<polygon points="{_points(points)}" fill="{fill}"/>')
    return sheet.surface


@cached
def hero(character: Character, strength: int, scale: float) -> pygame.Surface:
    sheet = Sheet(64, 64, scale)
    sheet.image(burst(INK, scale * 1.12), (32, 32))
    sheet.image(burst("#ffe36b", scale), (32, 32))
    sheet.disc((32, 32), 17, INK)
    sheet.image(portrait(character, 32, scale), (32, 32))
    sheet.disc((46, 46), 10, INK, GOLD)
    sheet.text(str(strength), (46, 46), heading(15))
    return sheet.surface


def paint_hero(painter: Painter, at: Point, pack: Pack, cape: Cape, size: float = 1) -> None:
    painter.image(hero(hero_character(pack, cape), pack.heroes[cape].strength, painter.scale * size), at)


@cached
def order_token(order: Order, size: float, scale: float) -> pygame.Surface:
    sheet, look = Sheet(size + 3, size + 3, scale), ORDERS.get(order, Look("", "#2a2238", "help"))
    sheet.disc(sheet.rect.center, size / 2 + 1.5, INK)
    paint_chip(sheet, sheet.rect.center, size / 2, look)
    return sheet.surface


@dataclass(frozen=True)
class TileFigure:
    kind: Tile

    def paint(self, painter: Painter, at: Point, size: float) -> None:
        paint_tile(painter, at, self.kind, round(size / 2.2))


@dataclass(frozen=True)
class ChipFigure:
    look: Look

    def paint(self, painter: Painter, at: Point, size: float) -> None:
        paint_chip(painter, at, round(size / 2.3), self.look)

"""Hexes, tiles, cubes and tokens."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector2
from pygame.typing import Point

from game.art import pictures, shapes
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
def block(radius: float, scale: float, tint: str, picture: str, is_bare: bool) -> pygame.Surface:
    """A space of the city, whose landmark fades back once there are pieces on it."""
    sheet = Sheet(2 * radius + 4, 2 * radius + 4, scale)
    centre = sheet.rect.center
    paint_hexagon(sheet, centre, radius - 1.5, darker(tint, 0.12), lighter(tint, 0.3))
    paint_hexagon(sheet, centre, radius - 6, tint, None)
    landmark = pictures.picture(f"bad-guys/{picture}", sheet.pixels(radius * 0.98)).copy()
    landmark.fill((255, 255, 255, 215 if is_bare else 70), special_flags=pygame.BLEND_RGBA_MULT)
    sheet.image(landmark, (centre[0], centre[1] + radius * 0.07))
    return sheet.surface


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


def paint_cube(painter: Painter, at: Point, villain: Villain, size: float = 17) -> None:
    cube = pygame.FRect(at[0] - size / 2, at[1] - size / 2, size, size)
    painter.box(cube.move(1.5, 2), darker(villain.tint, 0.55), 3, INK, 1)
    painter.box(cube, villain.tint, 3, INK, 1)
    painter.icon(villain.symbol, at, size - 4, INK)


@cached
def unit(villain: Villain, number: int, goons: int, size: float, scale: float) -> pygame.Surface:
    """A gang carries its letter and its goons on its right, which stays in sight in a crowd."""
    sheet = Sheet(size + 12, size + 12, scale)
    centre = Vector2(sheet.rect.center)
    sheet.disc(centre, size / 2 + 1.5, villain.tint, INK)
    picture = villain.picture if number == VILLAIN else "goon"
    sheet.image(portrait(Character("", "", f"bad-guys/{picture}", villain.tint), size - 5, scale), centre)
    if number != VILLAIN:
        upper, lower = (centre + Vector2(1, side) * size * 0.33 for side in (-1, 1))
        mark = centre + Vector2(-1, 1) * size * 0.3  # whose it is, without its colour (TM12)
        sheet.disc(mark, 7.5, villain.tint, INK)
        sheet.icon(villain.symbol, mark, 12, INK)
        sheet.disc(lower, 9, INK, villain.tint)
        sheet.text(str(goons), lower, heading(13))
        sheet.disc(upper, 8, villain.tint, INK)
        sheet.text(gang_letter(number), upper, heading(13, INK))
    return sheet.surface


def gang_letter(number: int) -> str:
    return "ABC"[number - 1]


def hero_character(pack: Pack, cape: Cape) -> Character:
    hero = pack.heroes[cape]
    return Character(hero.name, hero.flavour, f"bad-guys/{hero.picture}", CAPES[cape].tint)


def paint_hero(painter: Painter, at: Point, pack: Pack, cape: Cape, size: float) -> None:
    paint_hexagon(painter, at, round(size * 0.64, 1), GOLD, INK)
    painter.image(portrait(hero_character(pack, cape), size, painter.scale), at)


@cached
def order_token(order: Order | None, size: float, scale: float) -> pygame.Surface:
    """None is the back that all orders share."""
    sheet = Sheet(size, size, scale)
    paint_chip(sheet, sheet.rect.center, size / 2, ORDERS[order] if order else Look("", "#2a2238", "help"))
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


@cached
def weakness_card(cape: Cape, face_up: bool, scale: float) -> pygame.Surface:
    sheet = Sheet(21, 27, scale)
    sheet.box(sheet.rect, PAPER if face_up else CAPES[cape].tint, 4, PAPER, 1)
    sheet.icon("shield-off" if face_up else "help", sheet.rect.center, 16, INK if face_up else WHITE)
    return sheet.surface

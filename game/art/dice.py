"""Dice as real solids: turned in three dimensions, lit from the upper left, and drawn face by face."""

import math
from dataclasses import dataclass

import pygame
from pygame import Vector3

from game.art import shapes
from game.art.cache import cached
from game.art.palette import INK, darker, lighter

Flat = tuple[float, float]
"""A point on a face, from -1 to 1 each way."""

_LIGHT = Vector3(-0.45, -0.6, 0.66)

_CORNERS, _SIDES = ((-1, -1), (1, 1), (-1, 1), (1, -1)), ((-1, 0), (1, 0))
_PIPS = {1: ((0, 0),), 2: _CORNERS[:2], 3: (*_CORNERS[:2], (0, 0)), 4: _CORNERS, 5: (*_CORNERS, (0, 0))}
_PIPS[6] = (*_CORNERS, *_SIDES)
_DIGITS: dict[int, tuple[Flat, ...]] = {
    1: ((-0.5, -0.5), (0.1, -1), (0.1, 1)),
    2: ((-0.6, -0.6), (-0.3, -1), (0.3, -1), (0.6, -0.6), (0.5, -0.1), (-0.6, 1), (0.65, 1)),
    3: ((-0.6, -1), (0.55, -1), (-0.1, -0.15), (0.45, 0), (0.62, 0.5), (0.25, 1), (-0.6, 0.85)),
    4: ((0.35, 1), (0.35, -1), (-0.7, 0.4), (0.75, 0.4)),
}


@dataclass(frozen=True)
class Facet:
    value: int
    normal: Vector3
    up: Vector3
    corners: list[Vector3]

    def point(self, flat: Flat, reach: float) -> Vector3:
        centre = sum(self.corners, Vector3()) / len(self.corners)
        return centre + (self.normal.cross(self.up) * flat[0] - self.up * flat[1]) * reach


def _cube() -> list[Facet]:
    axes = {1: (0, 0, 1), 2: (1, 0, 0), 3: (0, 1, 0)}
    facets = []
    for value, axis in axes.items():
        for pips, normal in (value, Vector3(axis)), (7 - value, -Vector3(axis)):
            up = Vector3(axis[1], axis[2], axis[0])
            corners = [
                (normal + (up + normal.cross(up)).rotate(90 * turn, normal)) * 0.57 for turn in range(4)
            ]
            facets.append(Facet(pips, normal, up, corners))
    return facets


def _tetrahedron() -> list[Facet]:
    tips = [Vector3(tip) * 0.62 for tip in ((1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1))]
    facets = []
    for index, far in enumerate(tips):
        corners = [tip for tip in tips if tip is not far]
        facets.append(Facet(index + 1, -far.normalize(), (corners[0] + far / 3).normalize(), corners))
    return facets


_SOLIDS = {6: _cube(), 4: _tetrahedron()}
_REST = {6: (-30, 0, 24), 4: (18, -27, 0)}
"""How a settled die lies, in degrees about x, y and z. A D6 is seen from above, with its result on top."""


@dataclass(frozen=True)
class Die:
    sides: int
    value: int
    tints: tuple[str, ...]
    """One for all faces, or one for each."""
    ink: str = INK

    def facets(self, spin: float) -> list[Facet]:
        """Those in sight, `spin` degrees of tumbling before it settles; the one nearest the eye is last."""
        rolled = next(facet for facet in _SOLIDS[self.sides] if facet.value == self.value)
        right, (lean_x, lean_y, twist) = rolled.normal.cross(rolled.up), _REST[self.sides]

        def turned(point: Vector3) -> Vector3:
            settled = Vector3(point.dot(right), -point.dot(rolled.up), point.dot(rolled.normal))
            return settled.rotate_z(twist).rotate_x(-lean_x).rotate_y(lean_y).rotate(spin, (0.55, -1, 0.35))

        facets = [
            Facet(each.value, turned(each.normal), turned(each.up), [*map(turned, each.corners)])
            for each in _SOLIDS[self.sides]
        ]
        return sorted((each for each in facets if each.normal.z > 0.01), key=lambda each: each.normal.z)


@cached
def draw_die(die: Die, spin: float, pixels: int) -> pygame.Surface:
    body = ""
    for facet in die.facets(spin):
        tint, light = die.tints[(facet.value - 1) % len(die.tints)], facet.normal.dot(_LIGHT)
        fill = (
            lighter(tint, (light - 0.7) * 0.6)
            if light > 0.7
            else darker(tint, min(0.6, (0.7 - light) * 0.42))
        )
        body += f'<polygon points="{_points(facet.corners)}" fill="{fill}" stroke="{INK}" stroke-width="5"/>'
        body += _pips(facet, die.ink) if die.sides == 6 else _digit(facet, die.ink)
    place = f"translate({pixels / 2} {pixels / 2}) scale({pixels / 230})"
    return shapes.from_svg((pixels, pixels), f'<g transform="{place}" stroke-linejoin="round">{body}</g>')


def _pips(facet: Facet, ink: str) -> str:
    centre = facet.point((0, 0), 0) * 100
    across, down = (facet.point(way, 0.3) * 100 - centre for way in ((1, 0), (0, 1)))
    plane = " ".join(f"{each.x:.2f} {each.y:.2f}" for each in (across, down, centre))
    pips = "".join(f'<circle cx="{x}" cy="{y}" r="0.36"/>' for x, y in _PIPS[facet.value])
    return f'<g transform="matrix({plane})" fill="{ink}">{pips}</g>'


def _digit(facet: Facet, ink: str) -> str:
    stroke = _points([facet.point(flat, 0.27) for flat in _DIGITS[facet.value]])
    width = 11 * math.sqrt(facet.normal.z)
    pen = f'stroke="{ink}" stroke-width="{width}" stroke-linecap="round"'
    return f'<polyline points="{stroke}" fill="none" {pen}/>'


def _points(points: list[Vector3]) -> str:
    return " ".join(f"{point.x * 100:.1f},{point.y * 100:.1f}" for point in points)

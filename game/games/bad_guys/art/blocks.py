"""The city's hexes. Each is a block on a plate of its district's colour, and a territory's blocks join."""

import re
from itertools import product
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.art import shapes
from game.art.cache import cached
from game.art.painter import Sheet
from game.art.palette import INK, PAPER, WHITE, darker, lighter
from game.games.bad_guys.art.legend import SEA
from game.games.bad_guys.rules.pack import Location

Edges = tuple[bool, ...]
"""Clockwise from the east."""
NO_EDGES = (False,) * 6
_GUTTER, _RIM, _QUAY, _DEPTH = 3, 6.5, 5, 7
_MARGIN = 2 * (_QUAY + _DEPTH + 4)

WEAVES = "plain", "stripes", "dots", "checks"
"""By seat. They differ in lightness as well as in pattern, so that none needs its colour (TM12)."""

LANDMARKS = {
    "beacon": "light",
    "docks": "pier|wharf|harbou?r|port$|ship|ferry",
    "marina": "boat|yacht|lake|beach|bay",
    "belfry": "cathedral|church|abbey|chapel|temple|clock|tower",
    "city-hall": "hall|palace|court|capitol|parliament",
    "library": "college|school|universit|book",
    "museum": "gallery|castle",
    "bank": "mint|vault|treasur",
    "stadium": "race|arena|field|track",
    "park": "orchard|garden|wood|forest|grove",
    "maze": "meadow|green|common|lawn",
    "old-mill": "mill",
    "foundry": "factory|works|forge|mine",
    "subway": "station|rail|tunnel",
    "opera": "theat|cinema|concert",
    "observatory": "lab|planet",
    "farm": "barn|ranch|stable|ice",
    "camp": "circus|tent",
    "shop": "market|store|mall|baker|caf|diner|ery$",
    "offices": "exchange|hotel|office|plaza|centre",
    "villa": "house|manor|home|cottage",
    **dict.fromkeys(["airport", "arcade", "casino", "dam", "funfair", "garage", "hospital", "zoo"], "^$"),
}


def landmark_of(place: Location) -> str:
    """Where a pack gives none, one that suits the name, or else some ordinary building."""
    fitting = (name for name, words in LANDMARKS.items() if re.search(f"{name}|{words}", place.name.lower()))
    ordinary = "villa", "shop", "offices"
    return f"bad-guys/{place.picture or next(fitting, ordinary[(place.district + place.number) % 3])}"


class Layer(NamedTuple):
    insets: list[float]
    fill: str
    down: float = 0


class Cell(NamedTuple):
    """A hex, which may be squashed as if seen from a chair."""

    width: float
    pitch: float
    """From one row to the next."""

    def corners(self, insets: list[float], down: float = 0) -> list[Vector2]:
        """With each edge drawn in by so much."""
        points = []
        for edge in range(6):
            one, other = (self.width / 2 - insets[each] for each in (edge - 1, edge))
            corner = Vector2(one, (2 * other - one) / 3**0.5).rotate(60 * edge - 60)
            points.append(Vector2(corner.x, corner.y * self.pitch / self.width * 2 / 3**0.5 + down))
        return points

    def sheet(self, scale: float) -> Sheet:
        return Sheet(self.width + _MARGIN, self.pitch * 4 / 3 + _MARGIN, scale)

    def drawn(self, scale: float, *layers: Layer) -> pygame.Surface:
        """Not as SVG, which takes ten times as long: a zoom needs every block afresh."""
        surface = self.sheet(scale).surface
        middle = Vector2(surface.size) / 2 - (0.5, 0.5)
        for insets, fill, down in layers:
            points = [middle + each * scale for each in self.corners(insets, down)]
            inside = [
                middle + each * scale for each in self.corners([each + 0.5 / scale for each in insets], down)
            ]
            pygame.draw.polygon(surface, fill, [round(each) for each in inside])
            pygame.draw.aalines(surface, fill, True, points)
            pygame.draw.aalines(surface, fill, True, inside)
        return surface


@cached
def outline(
    cell: Cell, scale: float, fill: str | None, border: str | None, width: float = 4
) -> pygame.Surface:
    size, corners = (
        cell.sheet(scale).surface.size,
        cell.corners([_GUTTER + width / 2 - 1 if border else 0] * 6),
    )
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in corners)
    body = "".join(
        f'<polygon points="{points}" {shapes.paint("fill", inside)} {shapes.paint("stroke", pen)} '
        f'stroke-width="{thickness}" stroke-linejoin="round"/>'
        for inside, pen, thickness in [(None, border and INK, width + 2.5), (fill, border, width)]
    )
    place = f"translate({size[0] / 2} {size[1] / 2}) scale({scale})"
    return shapes.from_svg(size, f'<g transform="{place}">{body}</g>')


@cached
def sea_hex(cell: Cell, scale: float) -> pygame.Surface:
    """Where a block could go."""
    rim, inside = Layer([_GUTTER] * 6, lighter(SEA, 0.14)), Layer([_GUTTER + 2] * 6, lighter(SEA, 0.03))
    return cell.drawn(scale, rim, inside)


@cached
def block(
    cell: Cell,
    scale: float,
    plate: str,
    coast: Edges = NO_EDGES,
    top: str = PAPER,
    cubes: tuple[tuple[str, str], ...] = (),
    joined: Edges = NO_EDGES,
    is_own: bool = False,
) -> pygame.Surface:
    """It has a band for each of the `cubes`, given as a tint and a weave. One's own has a white rim."""
    outer, quay = _seamless(coast, -_QUAY - 1.5), _seamless(coast, -_QUAY)
    cliff = [Layer(outer, INK, _DEPTH), Layer(quay, darker(plate, 0.45), _DEPTH - 1.5)] * any(coast)
    apart = tuple(not each for each in joined)
    ink = Layer(_seamless(apart, _GUTTER - 0.5), INK, 1)
    rim = Layer(_seamless(apart, _GUTTER + 1), WHITE if is_own else darker(top, 0.6 if cubes else 0.12))
    bare = [] if cubes else [Layer(_seamless(apart, _GUTTER + 3), top)]
    surface = cell.drawn(scale, *cliff, Layer(quay, plate), ink, rim, *bare)
    if cubes:
        surface.blit(_bands(cell, scale, cubes, apart))
    return surface


def _seamless(edges: Edges, inset: float) -> list[float]:
    """Other edges overlap their neighbours' a little."""
    return [inset if is_set else -0.6 for is_set in edges]


def _bands(cell: Cell, scale: float, cubes: tuple[tuple[str, str], ...], apart: Edges) -> pygame.Surface:
    seam = [(_GUTTER + _RIM) * each for each in apart]
    face = cell.drawn(
        scale, Layer([each - 0.7 for each in seam], "#b0b0b0"), Layer([each + 1.2 for each in seam], WHITE)
    )
    for index, (tint, weave) in enumerate(cubes):
        left, right = (
            round(face.width / 2 + (at / len(cubes) - 0.5) * (cell.width + 4) * scale)
            for at in (index, index + 1)
        )
        face.set_clip((left, 0, right - left, face.height))
        face.blit(cloth(face.size, scale, tint, weave), special_flags=pygame.BLEND_RGB_MULT)
    return face


def _at_grey(tint: str, grey: int) -> str:
    """As light as that, however light a pack's own tint is."""
    own = pygame.Color(tint).grayscale().r
    return lighter(tint, (grey - own) / (255 - own)) if grey > own else darker(tint, 1 - grey / max(1, own))


def ground_of(tint: str, weave: str) -> str:
    return _at_grey(tint, {"plain": 76, "stripes": 212, "dots": 132, "checks": 182}[weave])


@cached
def cloth(size: tuple[int, int], scale: float, tint: str, weave: str) -> pygame.Surface:
    """What marks a player's ground."""
    surface, step = pygame.Surface(size, pygame.SRCALPHA), round(20 * scale)
    surface.fill(ground_of(tint, weave))
    marks = {
        "plain": "",
        "stripes": f'<path d="M0 0h5L0 5zM15 0h5v5L5 20H0v-5zM20 15v5h-5z" fill="{_at_grey(tint, 145)}"/>',
        "dots": f'<g fill="{_at_grey(tint, 236)}"><circle cx="5" cy="5" r="2.7"/>'
        '<circle cx="15" cy="15" r="2.7"/></g>',
        "checks": f'<path d="M0 0h10v20h10V10H0z" fill="{_at_grey(tint, 112)}"/>',
    }
    mark = shapes.from_svg((step, step), f'<g transform="scale({step / 20})">{marks[weave]}</g>')
    surface.fblits((mark, at) for at in product(range(0, size[0], step), range(0, size[1], step)))
    return surface


@cached
def swatch(size: tuple[int, int], scale: float, tint: str, weave: str) -> pygame.Surface:
    """A patch of a player's ground, as a key to the map."""
    patch = shapes.rounded(size, 9 * scale, WHITE).copy()
    patch.blit(cloth(size, scale * 0.7, tint, weave), special_flags=pygame.BLEND_RGB_MULT)
    return patch

"""Smooth shapes, sized in pixels. They go through SVG, since pygame can't anti-alias a fill."""

import io
import math
import random

import pygame

from game.art.cache import cached, kept
from game.art.palette import darker, lighter

Size = tuple[int, int]


def from_svg(size: Size, body: str) -> pygame.Surface:
    width, height = max(1, size[0]), max(1, size[1])
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return pygame.image.load(io.BytesIO(svg.encode()), "shape.svg").convert_alpha()


def paint(part: str, colour: str | None) -> str:
    """SVG attributes that give the `fill` or the `stroke` a colour."""
    if colour is None:
        return f'{part}="none"'
    return f'{part}="{colour[:7]}" {part}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'


@cached
def rounded(
    size: Size,
    radius: float,
    fill: str | None,
    border: str | None = None,
    thickness: float = 0,
    dash: float = 0,
    fill_below: str | None = None,
) -> pygame.Surface:
    """A rounded box. With `fill_below` it shades from `fill` at the top down to that."""
    width, height = size
    corner = math.ceil(radius + thickness) + 1
    if not dash and width > 4 * corner:
        slim = 2 * corner + 1, height if fill_below or height <= 4 * corner else 2 * corner + 1
        return _stretched(rounded(slim, radius, fill, border, thickness, 0, fill_below), size, corner)
    inset = thickness / 2 if border else 0
    shading, filling = "", paint("fill", fill)
    if fill_below:
        stops = f'<stop stop-color="{fill}"/><stop offset="1" stop-color="{fill_below}"/>'
        line = f'gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{height}"'
        shading, filling = f'<linearGradient id="g" {line}>{stops}</linearGradient>', 'fill="url(#g)"'
    stroke = f'{paint("stroke", border)} stroke-width="{thickness}"'
    frame = pygame.FRect(inset, inset, width - 2 * inset, height - 2 * inset)
    box = f'<rect x="{inset}" y="{inset}" width="{frame.w}" height="{frame.h}" rx="{radius}" {filling}'
    if dash:
        return from_svg(
            size, f'{shading}{box}/><path d="{_dashes(frame, radius, dash)}" fill="none" {stroke}/>'
        )
    return from_svg(size, f"{shading}{box} {stroke}/>")


def _stretched(box: pygame.Surface, size: Size, corner: int) -> pygame.Surface:
    """With its middle row and column repeated, which is far quicker than drawing it large."""

    def spans(short: int, long: int) -> list[tuple[int, int, int, int]]:
        """Where each part starts and how long it is, before and after."""
        if short == long:
            return [(0, short, 0, long)]
        return [
            (0, corner, 0, corner),
            (corner, 1, corner, long - 2 * corner),
            (corner + 1, corner, long - corner, corner),
        ]

    large = pygame.Surface(size, pygame.SRCALPHA, box)
    for x, width, new_x, new_width in spans(box.width, size[0]):
        for y, height, new_y, new_height in spans(box.height, size[1]):
            part = large.subsurface(new_x, new_y, new_width, new_height)
            pygame.transform.scale(box.subsurface(x, y, width, height), part.size, part)
    return large


def _dashes(frame: pygame.FRect, radius: float, dash: float) -> str:
    """Solid corners with dashes evenly between them; the renderer's own dashes leave streaks."""
    corners = [
        pygame.Vector2(at) for at in (frame.topleft, frame.topright, frame.bottomright, frame.bottomleft)
    ]
    path = ""
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        along = (end - start).normalize() * radius
        first, last, beyond = start + along, end - along, end + along.rotate(90)
        pieces = 2 * round(first.distance_to(last) / dash / 2) + 1
        for piece in range(1, pieces, 2):
            a, b = first.lerp(last, piece / pieces), first.lerp(last, (piece + 1) / pieces)
            path += f"M{a.x} {a.y}L{b.x} {b.y}"
        path += f"M{last.x} {last.y}Q{end.x} {end.y} {beyond.x} {beyond.y}"
    return path


@cached
def halo(size: Size, spread: int, colour: str, radius: float) -> pygame.Surface:
    """A soft shadow or glow, `2 * spread` larger than `size` on every side. Blurred small, for speed."""
    shrink = max(1, spread // 3)
    full = size[0] + 4 * spread, size[1] + 4 * spread
    small = pygame.Surface((full[0] // shrink, full[1] // shrink), pygame.SRCALPHA)
    small.fill(colour[:7] + "00")
    core = small.get_rect().inflate(-3.2 * spread / shrink, -3.2 * spread / shrink)
    pygame.draw.rect(small, colour, core, border_radius=round((radius + spread / 2) / shrink))
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, max(1, spread // shrink)), full)


@cached
def sunburst(size: Size, colour: str, fading: bool = False) -> pygame.Surface:
    """Rays from the middle. A fading one melts into whatever is behind it."""
    x, y = size[0] / 2, size[1] / 2
    reach = min(x, y) if fading else math.hypot(x, y)

    def gradient(name: str, inner: str, outer: str) -> str:
        return (
            f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{x}" cy="{y}" r="{reach}">'
            f'<stop stop-color="{inner}"/>'
            f'<stop offset="1" stop-color="{outer}" stop-opacity="{0 if fading else 1}"/></radialGradient>'
        )

    corners = [(x + 2 * reach * math.cos(turn), y + 2 * reach * math.sin(turn)) for turn in _RAY_EDGES]
    rays = "".join(
        f"M{x} {y}L{a[0]:.1f} {a[1]:.1f}L{b[0]:.1f} {b[1]:.1f}z"
        for a, b in zip(corners[::2], corners[1::2], strict=True)
    )
    return from_svg(
        size,
        gradient("ground", lighter(colour, 0.3), darker(colour, 0.25))
        + gradient("rays", lighter(colour, 0.45), darker(colour, 0.08))
        + f'<rect width="{size[0]}" height="{size[1]}" fill="url(#ground)"/>'
        + f'<path d="{rays}" fill="url(#rays)"/>',
    )


_RAY_EDGES = [math.tau * (step + 0.5) / 32 for step in range(32)]


@cached
def cloth(size: Size, colour: str) -> pygame.Surface:
    """Dark grained felt under a lamp."""
    light = pygame.Surface((48, 27))
    for x in range(48):
        for y in range(27):
            distance = math.hypot((x - 23.5) / 24, (y - 12) / 17)
            light.set_at((x, y), darker(colour, min(0.78, 0.5 * distance**2)))
    felt = pygame.transform.smoothscale(light, size).convert()
    specks = bytes(speck // 32 for speck in random.Random(0).randbytes(128 * 128) for _ in "rgb")
    grain = pygame.image.frombytes(specks, (128, 128), "RGB").convert()
    for x in range(0, size[0], 128):
        for y in range(0, size[1], 128):
            felt.blit(grain, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    return felt


def cut_round(surface: pygame.Surface, radius: float) -> pygame.Surface:
    """Round off a surface's corners, in place."""
    surface.blit(rounded(surface.size, radius, "#ffffff"), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached
def veil(size: Size) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill("#07040db4")
    return surface


@kept(24)
def arrowhead(pixels: int, degrees: int, colour: str) -> pygame.Surface:
    shape = f'<path d="M9 0L-7 -8L-4 0L-7 8z" fill="{colour}" stroke="#1d1726" stroke-linejoin="round"/>'
    place = f"translate({pixels / 2} {pixels / 2}) scale({pixels / 24}) rotate({degrees})"
    return from_svg((pixels, pixels), f'<g transform="{place}">{shape}</g>')

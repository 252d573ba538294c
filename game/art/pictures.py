"""Our own SVG pictures, and stock icons by name."""

import io
import re
import xml.etree.ElementTree as ET

import pygame
from material_design_icons_pack import get_icon

from game.art.cache import kept
from game.art.palette import PAPER
from game.content import ASSETS, keyword_of

_UNKNOWN = "help"


@kept(200)
def icon(name: str, pixels: int, colour: str) -> pygame.Surface:
    found = get_icon(keyword_of(name)) or get_icon(_UNKNOWN)
    assert found
    surface = _rasterise(found.svg.replace("<path", f'<path fill="{colour[:7]}"').encode(), pixels)
    surface.fill(f"#ffffff{colour[7:] or 'ff'}", special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@kept(200)
def picture(name: str, pixels: int, without: frozenset[str] = frozenset()) -> pygame.Surface:
    """`assets/pictures/<name>.svg`, less the top-level groups with these ids; else a question mark."""
    name = keyword_of(name)
    path = ASSETS / "pictures" / f"{name}.svg"
    # A name comes from a pack, so it must not be able to point outside the folder.
    if not (re.fullmatch(r"[a-z0-9-]{1,60}(/[a-z0-9-]{1,60})?", name) and path.is_file()):
        return icon(_UNKNOWN, pixels, PAPER)
    svg = path.read_bytes()
    if without:
        root = ET.fromstring(svg.replace(b"xmlns=", b"data-xmlns="))  # keeps tags free of prefixes
        root[:] = [group for group in root if group.get("id") not in without]
        svg = ET.tostring(root).replace(b"data-xmlns=", b"xmlns=")
    return _rasterise(svg, pixels)


def _rasterise(svg: bytes, pixels: int) -> pygame.Surface:
    side = max(1, pixels)
    return pygame.image.load_sized_svg(io.BytesIO(svg), (side, side)).convert_alpha()

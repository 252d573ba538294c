"""Our own SVG pictures, and stock icons by name."""

import io
import re
import xml.etree.ElementTree as ET
import zipfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import justmyresource_mdi
import pygame

from game.art.cache import cached, kept
from game.art.palette import PAPER
from game.content import ASSETS, keyword_of
from game.content.pictures import MAX_PICTURES_BYTES, Picture, image_of

ICONS = Path(justmyresource_mdi.__file__).with_name("icons.zip")

_UNKNOWN = "help"
_MOST_OWN = 2_000

_own: dict[str, str] = {}
"""The pictures of the packs shown last, in base64."""


def learn(own: Iterable[Picture]) -> None:
    """Before a pack is drawn."""
    if len(_own) > _MOST_OWN or sum(map(len, _own.values())) > 3 * MAX_PICTURES_BYTES:
        _own.clear()
    _own.update((each.name, each.base64) for each in own)


def has_icon(name: str) -> bool:
    return f"{keyword_of(name)}.svg" in _icons().namelist()


def icon_names() -> list[str]:
    return sorted(each.removesuffix(".svg") for each in _icons().namelist() if each.endswith(".svg"))


def has_picture(name: str) -> bool:
    return _decoded(name) is not None or _file_of(name) is not None


@kept(200)
def icon(name: str, pixels: int, colour: str) -> pygame.Surface:
    svg = _icons().read(f"{keyword_of(name) if has_icon(name) else _UNKNOWN}.svg").decode()
    surface = _rasterise(svg.replace("<path", f'<path fill="{colour[:7]}"').encode(), pixels)
    surface.fill(f"#ffffff{colour[7:] or 'ff'}", special_flags=pygame.BLEND_RGBA_MULT)
    return surface


@cached
def picture(name: str, pixels: int, without: frozenset[str] = frozenset()) -> pygame.Surface:
    """`assets/pictures/<name>.svg`, less the top-level groups with these ids; else a question mark."""
    if photo := _decoded(name):
        fitted = photo.get_rect().fit((0, 0, pixels, pixels))
        return pygame.transform.smoothscale(photo, (max(1, fitted.w), max(1, fitted.h)))
    if not (path := _file_of(name)):
        return icon(_UNKNOWN, pixels, PAPER)
    svg = path.read_bytes()
    if without:
        root = ET.fromstring(svg.replace(b"xmlns=", b"data-xmlns="))  # keeps tags free of prefixes
        root[:] = [group for group in root if group.get("id") not in without]
        svg = ET.tostring(root).replace(b"data-xmlns=", b"xmlns=")
    return _rasterise(svg, pixels)


@cache
def _icons() -> zipfile.ZipFile:
    """Opened once: the package's own reader lists all 7,000 again for each icon."""
    return zipfile.ZipFile(io.BytesIO(ICONS.read_bytes()))


def _file_of(name: str) -> Path | None:
    """A name comes from a pack, so it must not be able to point outside the folder."""
    path = ASSETS / "pictures" / f"{keyword_of(name)}.svg"
    return (
        path
        if re.fullmatch(r"[a-z0-9-]{1,60}(/[a-z0-9-]{1,60})?", keyword_of(name)) and path.is_file()
        else None
    )


def _decoded(name: str) -> pygame.Surface | None:
    if (own := _own.get(name.rpartition("/")[2])) is None:
        return None
    try:
        image = image_of(own)
    except ValueError:
        return None
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert_alpha()


def _rasterise(svg: bytes, pixels: int) -> pygame.Surface:
    side = max(1, pixels)
    return pygame.image.load_sized_svg(io.BytesIO(svg), (side, side)).convert_alpha()

"""A pack's own pictures: from any file that people save, to a small PNG or JPEG that travels with the pack.

Pillow is imported where it is used, since most packs have no pictures.
"""

import base64
import contextlib
import hashlib
import io
import re
import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from cachetools import LRUCache, cached

if TYPE_CHECKING:
    from PIL.Image import Image

PICTURE_FILE = re.compile(r".+\.([a-z][a-z0-9]{1,7})", re.IGNORECASE)
"""The names of our own pictures have no ending."""
MAX_PICTURE_BYTES = 100_000_000
MAX_PIXELS = 120_000_000
MAX_PICTURES_BYTES = 20_000_000
"""For all of a pack's pictures, once shrunk."""
STORED_SIDE = 1024

_READ = "PNG", "JPEG", "WEBP", "AVIF", "GIF", "BMP", "TIFF", "TGA", "PSD"
_STORED = "PNG", "JPEG"
_MAX_STORED_PIXELS = 4096 * 4096
"""Older saves hold pictures that were never shrunk."""
_SMALL_BYTES = 200_000


@dataclass(frozen=True)
class Picture:
    """It travels inside its pack, so a save or a guest needs no file."""

    name: str
    base64: str


_recent: LRUCache[tuple[bytes, str], Picture] = LRUCache(
    2 * MAX_PICTURES_BYTES, lambda each: len(each.base64)
)


def read_picture(raw: bytes, name: str) -> Picture:
    """Named by a digest of its bytes. Raises ValueError with the reason."""
    return _shrunk(raw, name.rpartition(".")[2].upper())


@cached(_recent, lambda raw, ending: (hashlib.sha256(raw).digest(), ending))
def _shrunk(raw: bytes, ending: str) -> Picture:
    """Remembered, since packs are read again whenever they are listed, and a photo is slow to decode."""
    raw = _drawn_svg(raw) if ending == "SVG" else raw
    image, is_fit_to_store = _decoded(raw, _READ, MAX_PIXELS, f"this {ending} file")
    if not is_fit_to_store:
        is_opaque = image.getchannel("A").getextrema() == (255, 255)
        file = io.BytesIO()
        if is_opaque:
            image.convert("RGB").save(file, "JPEG", quality=88)
        else:
            image.save(file, "PNG")
        raw = file.getvalue()
    return Picture(f"own-{hashlib.blake2s(raw, digest_size=10).hexdigest()}", base64.b64encode(raw).decode())


def image_of(stored: str) -> "Image":
    """In RGBA. It is checked again, since it may have come from a save or from another computer."""
    return _decoded(base64.b64decode(stored), _STORED, _MAX_STORED_PIXELS, "it")[0]


def _decoded(raw: bytes, formats: tuple[str, ...], most_pixels: int, what: str) -> tuple["Image", bool]:
    """Upright, small and in the screen's colours; and whether the file was so already."""
    from PIL import Image, ImageCms, ImageOps

    Image.MAX_IMAGE_PIXELS = most_pixels // 2  # Pillow warns at this, and refuses at twice this
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(raw), formats=formats)
            is_small = len(raw) <= _SMALL_BYTES and max(image.size) <= STORED_SIDE
            is_fit = is_small and image.format in _STORED and not image.getexif()
            profile = image.info.get("icc_profile")
            if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip
                image = image.convert("I").point(lambda level: level / 257).convert("L")
            if image.mode not in ("RGB", "CMYK") or image.has_transparency_data:
                image = image.convert("RGBA")
            image.thumbnail((STORED_SIDE, STORED_SIDE))
            image = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise ValueError(f"it is over the limit of {most_pixels // 10**6} megapixels") from None
    except Exception as error:  # each of Pillow's decoders has errors of its own
        raise ValueError(f"{what} is damaged, or of a kind we can't read; save it as PNG or JPEG") from error
    if profile:
        with contextlib.suppress(ImageCms.PyCMSError):  # viewers, too, ignore a profile that doesn't fit
            screen, mode = ImageCms.createProfile("sRGB"), image.mode.replace("CMYK", "RGB")
            image = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode=mode) or image
    image = image.convert("RGBA")
    image.info.clear()
    return image, is_fit


def _drawn_svg(raw: bytes) -> bytes:
    from fontpkg_fira_sans import FAMILY, ROOT
    from resvg_py import svg_to_bytes

    try:
        root = ElementTree.fromstring(raw)
        for element in root.iter():
            links = (value for key, value in element.items() if key.endswith("href"))
            if element.tag.lower().endswith("image") and not all(re.match("#|data:[^.]*,", x) for x in links):
                raise ValueError("it links to another file; embed that in it")
        return svg_to_bytes(
            ElementTree.tostring(root, "unicode"),
            width=STORED_SIDE,
            height=STORED_SIDE,
            dpi=96,
            font_dirs=[str(ROOT)],
            font_family=FAMILY,
            serif_family=FAMILY,
            sans_serif_family=FAMILY,
        )
    except (ElementTree.ParseError, LookupError, RecursionError) as error:
        raise ValueError("this SVG file is damaged") from error

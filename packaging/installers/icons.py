"""Each system's icon, drawn from the one SVG. Both .ico and .icns are just lists of PNGs."""

import io
import struct

import pygame

from game.content import ASSETS

SVG = ASSETS / "pictures" / "icon.svg"
SIDES = 16, 24, 32, 48, 64, 128, 256

_ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(side: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(SVG, (side, side)), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    pictures = {side: png(side) for side in SIDES}
    header, entry = struct.Struct("<HHH"), struct.Struct("<BBxxHHII")
    index = header.pack(0, 1, len(pictures))
    offset = header.size + entry.size * len(pictures)
    for side, picture in pictures.items():
        index += entry.pack(side % 256, side % 256, 1, 32, len(picture), offset)  # 0 stands for 256
        offset += len(picture)
    return index + b"".join(pictures.values())


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return struct.pack(">4sI", kind, 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in _ICNS_SIDES.items()))

"""Packs written for a test."""

import io
import struct
import zipfile
import zlib

from game.rules import rulebook

HEAD = "game: suet\nname: Mine\nbased-on: standard\n"
STANDARD = rulebook("suet").load_pack()


def folder_of(parent, files):
    folder = parent / "my pack"
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def zip_of(parent, files):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    (path := parent / "my pack.zip").write_bytes(buffer.getvalue())
    return path


def png(width=4, height=4):
    """Orange. Only a small one has all its pixels."""

    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    rows = (b"\0" + b"\xff\x80\0" * min(width, 9)) * min(height, 9)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + header + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b"")


def action(pack, name):
    return next((each for each in pack.actions if each.name == name), None)

"""Packs written for a test."""

import io
import shutil
import struct
import zipfile
import zlib

import openpyxl

from game.games import find_game

HEAD = "game: suet\nname: Mine\nbased-on: standard\n"
STANDARD = find_game("suet").box(1)


def folder_of(parent, files):
    folder = parent / "my pack"
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def packs_of(parent, *lines, game="suet"):
    """A folder for each, named A, B and so on, and based on today's box unless it gives a `format`."""
    head = f"game: {game}\nbased-on: standard\n"
    for name, text in zip("ABCDEF", lines, strict=False):
        (parent / name).mkdir(parents=True, exist_ok=True)
        text = f"{head}name: {name}\n{text}" + "\nformat: 2" * ("format:" not in text)
        (parent / name / "pack.yaml").write_text(text, encoding="utf-8")
    return [parent / name for name in "ABCDEF"[: len(lines)]]


def reboxed(parent, monkeypatch, old="", new="", expansion=None):
    """SUET, with today's box as the first one was but for one edit, and with only this expansion."""
    game, data = find_game("suet"), parent / "data"
    shutil.copytree(game.data, data, ignore=shutil.ignore_patterns("expansion"))
    text = (data / "format-1" / "pack.yaml").read_text(encoding="utf-8")
    assert old in text
    (data / "pack.yaml").write_text(text.replace("\nformat: 1", "\nformat: 2").replace(old, new), "utf-8")
    if expansion is not None:
        (data / "expansion").mkdir()
        head = "game: suet\nformat: 2\nname: Big Box\nbased-on: standard\n"
        (data / "expansion" / "pack.yaml").write_text(head + expansion, encoding="utf-8")
    monkeypatch.setattr(type(game), "data", data)
    return game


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


def xlsx(sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer := io.BytesIO())
    return buffer.getvalue()


def ods(sheets, repeat=1):
    """With the run of empty rows and cells that LibreOffice writes. Each row in use stands `repeat` times."""

    def cell(value):
        kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
        return f"<table:table-cell office:value-type={kind}><text:p>{value}</text:p></table:table-cell>"

    def row(values, times):
        cells = "".join(map(cell, values)) + '<table:table-cell table:number-columns-repeated="1000"/>'
        return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'

    tables = "".join(
        f'<table:table table:name="{title}">{"".join(row(each, repeat) for each in rows)}'
        f"{row([], 1_000_000)}</table:table>"
        for title, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {spaces}>{body}</office:document-content>")
    return buffer.getvalue()

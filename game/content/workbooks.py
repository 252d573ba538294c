"""The rows of an .xlsx or .ods file, refused early if it would unfold into too much."""

import io
import re
import zipfile
from functools import reduce
from xml.etree.ElementTree import Element, ParseError, fromstring

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from game.content.document import MAX_NODES
from game.content.files import ZIP_TROUBLE
from game.core.errors import BadFile

MAX_UNPACKED = 10_000_000
_MAX_LETTERS = 500_000_000
_REPEATED = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}number-%s-repeated"
_SPACES = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}c"


def sheets_in(raw: bytes, name: str) -> dict[str, list[list[str]]]:
    """Hidden sheets are left out."""
    try:
        book = CalamineWorkbook.from_filelike(_measured(raw, name))
        shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = {title: book.get_sheet_by_name(title).to_python(skip_empty_area=False) for title in shown}
    except BadFile:
        raise
    except (CalamineError, ParseError, *ZIP_TROUBLE) as error:
        raise BadFile(f"{name} is not a workbook, is damaged or has a password.") from error
    return {
        title: [[f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row] for row in rows]
        for title, rows in sheets.items()
    }


def _measured(raw: bytes, name: str) -> io.BytesIO:
    """A copy with only the parts that were measured, since calamine has no limits of its own."""
    cells = longest = 0
    with zipfile.ZipFile(io.BytesIO(raw)) as archive, zipfile.ZipFile(copy := io.BytesIO(), "w") as kept:
        parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels", "mimetype"))]
        if sum(each.file_size for each in parts) > MAX_UNPACKED:
            raise BadFile(f"{name} would unpack to more than the limit of {MAX_UNPACKED:,} bytes.")
        for part in parts:
            with archive.open(part) as file:
                content = file.read(part.file_size)
            # Calamine reads an error, such as #REF!, as a blank. As text, it is refused where it matters.
            content = content.replace(b' t="e"', b' t="str"').replace(b' office:string-value=""', b"")
            kept.writestr(part.filename, content)
            root = fromstring(content if b"<" in content else "<empty/>")
            cells += sum(map(_area_of, [*root.iterfind(".//{*}sheetData"), *root.iterfind(".//{*}table")]))
            for text in (*root.iterfind("{*}si"), *root.iterfind(".//{*}table-cell")):
                letters = (len(each.text or "") + int(each.get(_SPACES, 0)) for each in text.iter())
                longest = max(longest, sum(letters))
    if cells > MAX_NODES or cells * longest > _MAX_LETTERS:
        raise BadFile(f"{name} spans more than {MAX_NODES:,} cells, or holds too much text.")
    return io.BytesIO(copy.getvalue())


def _area_of(sheet: Element) -> int:
    """From A1 to the last cell in use, as one far corner makes calamine lay out all that lies between."""
    height = width = y = 0
    for row in (*sheet.iterfind("{*}row"), *sheet.iterfind(".//{*}table-row")):
        x, y = 0, int(row.get("r") or y + int(row.get(_REPEATED % "rows", 1)))
        for cell in row:
            x += int(cell.get(_REPEATED % "columns", 1))
            if place := re.fullmatch(r"([A-Z]{1,9})(\d+)", cell.get("r", "").upper()):
                x, y = reduce(lambda left, letter: 26 * left + ord(letter) - 64, place[1], 0), int(place[2])
            if len(cell) or any(key.endswith("value-type") for key in cell.attrib):
                height, width = max(height, y), max(width, x)
    return height * width

"""A file's bytes as text, however an editor or a spreadsheet saved it."""

import codecs
import re
from itertools import combinations

from game.core.errors import BadFile

_CODE_PAGES = "cp1252", "cp1250"
"""Western and Central European. Nothing in a file says which it is."""


def text_of(raw: bytes, name: str) -> str:
    try:
        text = raw.decode(_unicode_form(raw))
    except UnicodeDecodeError as error:
        text = _from_a_code_page(raw, name, error.start)
    return re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " ")


def _unicode_form(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if re.match(rb"(?:[\t-~]\0){4}", raw):
        return "utf-16-le"
    return "utf-16-be" if re.match(rb"(?:\0[\t-~]){4}", raw) else "utf-8-sig"


def _from_a_code_page(raw: bytes, name: str, first_odd: int) -> str:
    """Only if it reads the same in each, has no UTF-8 mixed in, and is not in some other alphabet."""
    readings = [raw.decode(page, "replace") for page in _CODE_PAGES]
    differences = (
        index
        for pair in combinations(readings, 2)
        for index, (a, b) in enumerate(zip(*pair, strict=True))
        if a != b
    )
    doubt = next(differences, None)
    is_plain = not re.search(rb"[\xc2-\xdf][\x80-\xbf]|\xe2[\x80-\xbf]{2}|[\xc0-\xff]{4}|[\0\x81]", raw)
    if doubt is None and is_plain:
        return readings[0]
    line = raw.count(b"\n", 0, first_odd if doubt is None else doubt) + 1
    raise BadFile(
        f"{name}, line {line}: this is not UTF-8 text, and its accents could be read in several ways; "
        "save the file as UTF-8."
    )

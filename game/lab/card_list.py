"""A pack written out afresh, with its cards in a workbook. It reads back as the same pack."""

import io
import re
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import Enum
from functools import partial
from pathlib import Path
from typing import Any, get_args, get_origin

import yaml
from openpyxl import Workbook
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from game.content.document import OPENING_QUOTES
from game.content.files import MAX_UNPACKED
from game.content.keywords import columns_of, identity_of, keys_of, keyword_of
from game.content.nodes import node_at
from game.content.packs import CHALLENGES
from game.content.sheets import SPREADSHEETS
from game.content.words import Worded
from game.lab.sharing import files_beside, read_whole
from game.playable import Playable
from game.storage.exports import Files

WORKBOOK = "cards.xlsx"

_HEAD = f"# A whole pack, with its cards in {WORKBOOK}. Drop this folder on the window to install it.\n"
_LISTABLE = re.compile(r"[^,;\[\]]+")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")
"""In a workbook, `_x0041_` stands for A, and `_x005F_` for the underscore itself."""
_NOT_XML = re.compile("[\ufffe\uffff]")
_WIDEST = 60

Row = list[str | int | None]


class _Dumper(yaml.SafeDumper):
    def analyze_scalar(self, scalar: str) -> Any:
        """A pack takes curly quotes off a value, unless it stands in straight ones."""
        analysis = super().analyze_scalar(scalar)
        if scalar.startswith((*OPENING_QUOTES,)):
            analysis.allow_flow_plain = analysis.allow_block_plain = False
        return analysis


def card_list_files(game: Playable, path: Path) -> Files:
    """A section that rows can't hold, such as one whose entries have lists of their own, stays in YAML."""
    reader, pack = read_whole(game, path), game.load_pack(path)
    written, sheets = _written(pack, reader.picture_files), {}
    for key, (_field, hint) in keys_of(type(pack)).items():
        entry = get_args(hint)[0] if get_origin(hint) is tuple else None
        if entry and identity_of(entry) and (rows := _rows(entry, written.get(key, []))):
            sheets[key], written[key] = rows, WORKBOOK
    if challenges := node_at(reader.document.root, (CHALLENGES,)):
        written[CHALLENGES] = _as_text(challenges)
    text = _HEAD + yaml.dump(written, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)
    files: dict[str, Callable[[], bytes]] = {
        name: partial(reader.files.read, given, MAX_UNPACKED)
        for name, given in files_beside(reader).items()
        if given not in reader.files_read or not name.lower().endswith(SPREADSHEETS)
    }
    return files | {"pack.yaml": text.encode, WORKBOOK: partial(_workbook, sheets)}


def _written(value: Any, pictures: Mapping[str, str]) -> Any:
    """Less the rules text that follows from a card's effects, so that it goes on following them."""
    if isinstance(value, Enum):
        return keyword_of(value.name)
    if isinstance(value, tuple):
        return [_written(each, pictures) for each in value]
    if not is_dataclass(value):
        return value
    held = {key: getattr(value, field.name) for key, (field, _hint) in keys_of(type(value)).items()}
    if isinstance(value, Worded) and not value.has_own_text:
        del held["text"]
    return {
        key: pictures.get(each, each) if key.endswith("picture") else _written(each, pictures)
        for key, each in held.items()
        if each != "" or keys_of(type(value))[key][0].default != ""
    }


def _as_text(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {str(key.value): _as_text(each) for key, each in node.value}
    return [*map(_as_text, node.value)] if isinstance(node, yaml.SequenceNode) else node.value


def _rows(schema: type, entries: list[dict[str, Any]]) -> list[Row]:
    """With a column for every key, ready to be filled in. None at all if a cell can't hold some value."""
    columns = {
        heading: keys for heading, (keys, _) in columns_of(schema).items() if keys[0] in keys_of(schema)
    }
    columns = dict(sorted(columns.items(), key=lambda each: each[0] != "name"))
    rows: list[Row] = [[*columns]]
    for entry in entries:
        rows.append([])
        for *part, key in columns.values():
            value = (entry[part[0]] if part else entry).get(key)
            if isinstance(value, list):
                if not all(isinstance(each, str) and _LISTABLE.fullmatch(each) for each in value):
                    return []
                value = ", ".join(value)
            if _NOT_XML.search(str(value)):
                return []
            rows[-1].append(("yes" if value else "no") if isinstance(value, bool) else value)
    return rows


def _workbook(sheets: Mapping[str, list[Row]]) -> bytes:
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "B2"
        for x, column in enumerate(zip(*rows, strict=True), 1):
            widest = max(len(str(each or "")) for each in column)
            sheet.column_dimensions[get_column_letter(x)].width = min(_WIDEST, widest + 3)
            for y, value in enumerate(column, 1):
                if isinstance(value, int):
                    sheet.cell(y, x, value)
                elif value:
                    # The prefix keeps `=A1` or `3/4` as text even after the cell has been edited.
                    cell = sheet.cell(y, x, _LIKE_AN_ESCAPE.sub("_x005F_", value))
                    cell.data_type, cell.quotePrefix = "s", True
            sheet.cell(1, x).font = Font(bold=True)
    book.save(file)
    return file.getvalue()

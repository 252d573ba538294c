"""Where in a pack's files a change goes: into an entry, a row, or a new entry over the standard pack."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from yaml import MappingNode, Node, SequenceNode

from game.content.describing import as_written
from game.content.keywords import columns_of, identity_of
from game.content.nodes import is_blank
from game.core import BadFile
from game.workshop.csv_edits import CsvEdit, cells_of
from game.workshop.parts import Part
from game.workshop.reading import Sheet
from game.workshop.yaml_edits import rewritten
from game.workshop.yaml_file import YamlFile
from game.workshop.yaml_text import opened, plain


@dataclass(frozen=True)
class Placing:
    """Each change gives the new contents of the files that it alters, in the order to write them in."""

    yaml: YamlFile
    main: str
    files: Mapping[str, bytes]
    remarks: Sequence[str] = ()

    def put(self, part: Part, value: Any) -> dict[str, bytes]:
        """`value` is what the files are to say of it; None for nothing."""
        if (parent := part.parent) is None:
            return {self.main: rewritten(self.yaml, value, self.remarks)}
        if part.is_record and part.node and (sheet := part.reading.sheets.get(part.node)):
            return self._put_row(part, parent, sheet, value)
        if parent.is_record:
            key, entry = str(part.address[-1]), as_given(parent)
            return self.put(parent, without(entry, key) if value is None else {**entry, key: value})
        if part.node is None:
            return self.append(parent, value)
        items = (value if each is part.node else each for each in as_given(parent))
        return self.put(parent, [each for each in items if each is not None])

    def append(self, listing: Part, entry: Any) -> dict[str, bytes]:
        items = as_given(listing)
        sheet = listing.reading.sheets.get(items[-1]) if items else None
        cells = sheet and cells_of(plain(entry), columns_of(listing.item_hint))
        if not (sheet and cells) or "" in cells.values():
            return self.put(listing, [*items, entry])
        edit = self._edit_of(sheet)
        edit.append(sheet.section, cells)
        return {sheet.name: edit.content}

    def _put_row(self, row: Part, listing: Part, sheet: Sheet, value: Any) -> dict[str, bytes]:
        """An entry that a row can't hold moves to the YAML file, and arrives there before it leaves.

        What the designer wrote in columns of their own goes with it, as comments.
        """
        assert row.node
        edit, line, columns = self._edit_of(sheet), row.node.start_mark.line + 1, columns_of(row.hint)
        old, new = cells_of(plain(row.node), columns) or {}, cells_of(plain(value or {}), columns)
        if new and not (row.base and "" in new.values()):  # a blank cell would mean the standard value
            edit.change(line, {key: new.get(key, "") for key in old | new if old.get(key) != new.get(key)})
            return {sheet.name: edit.content}
        noting = replace(self, remarks=[f"{row.name}. {each}" for each in edit.own_cells(line)])
        edit.remove(line)
        moved = {} if value is None else noting.put(listing, [*as_given(listing), plain(value)])
        return moved | {sheet.name: edit.content}

    def _edit_of(self, sheet: Sheet) -> CsvEdit:
        if sheet.is_workbook:
            raise BadFile(f"{sheet.name} is a workbook; open the pack again to work on a copy.")
        return CsvEdit(self.files[sheet.name], sheet.name, sheet.layout)


def as_given(part: Part) -> Any:
    """What the files say of a record or a list, or else the least that they would have to."""
    if part.has_entries:
        if part.node is None:
            return [] if identity_of(part.item_hint) else [each.node for each in part.slots]
        return (
            opened(part.node) if isinstance(part.node, SequenceNode) else [part.node][is_blank(part.node) :]
        )
    if isinstance(part.node, MappingNode):
        return opened(part.node)
    if part.base is None or not (identity := identity_of(part.hint)):
        return {}
    stub = as_written(part.at(identity).base)
    for key in reversed(identity):
        stub = {key: stub}
    return stub


def without(entry: dict[str, Any], key: str) -> dict[str, Any]:
    return {each: value for each, value in entry.items() if each != key}


def lists_in(record: Part) -> Iterator[Part]:
    for part in record.fields.values():
        if part.has_entries and part.node:
            yield part
            yield from (inner for entry in part.slots if entry.node for inner in lists_in(entry))


def names_a_workbook(listing: Part) -> bool:
    return any(_is_workbook(listing, each) for each in as_given(listing))


def without_workbooks(listing: Part) -> list[Any]:
    """With their rows in their places."""
    items: list[Any] = []
    for item in as_given(listing):
        rows = listing.reading.entries_in(item, listing.item_hint, "")
        items += map(plain, rows) if _is_workbook(listing, item) else [item]
    return items


def _is_workbook(listing: Part, item: Node) -> bool:
    return item in listing.reading.sheets and listing.reading.sheets[item].is_workbook

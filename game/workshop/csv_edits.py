"""Changing a CSV file cell by cell. Every other byte stays as it is."""

import csv
import re
from collections.abc import Mapping
from typing import Any

from game.content.encodings import decoded
from game.content.headings import Columns
from game.content.sheets import Layout
from game.workshop.lines import Lines

_TOTAL = re.compile(r"""[\s,;"]*(total|sum)( cards)?:?[\d\s.,;"]+""", re.IGNORECASE)


def cells_of(entry: Mapping[str, Any], columns: Columns) -> dict[str, Any] | None:
    """By heading. None if a row can't hold it all."""
    cells: dict[str, Any] = {}
    for key, value in entry.items():
        cells |= (
            {f"{key}-{inner}": value[inner] for inner in value} if isinstance(value, dict) else {key: value}
        )
    for heading, value in cells.items():
        if heading not in columns or isinstance(value, dict):
            return None
        if isinstance(value, list):
            if not all(isinstance(each, str) and not {*",;[]"} & {*each} for each in value):
                return None
            cells[heading] = ", ".join(value)
    return cells


class CsvEdit:
    def __init__(self, raw: bytes, name: str, layout: Layout) -> None:
        self._file = Lines(*decoded(raw, name))
        self._lines = self._file.each
        self._layout, self._places = layout, {key: place for place, key in layout.columns.items()}
        self._cell = re.compile(rf' *"(?:[^"]|"")*"|[^{layout.separator}\r\n]*')

    @property
    def content(self) -> bytes:
        return self._file.encoded("".join(self._lines))

    def own_cells(self, line: int) -> list[str]:
        """Those that the pack doesn't read, each behind its heading."""
        layout = self._layout
        rows = (layout.separator.join(self._row(each)[0]) for each in (layout.top, line))
        header, row = csv.reader(rows, delimiter=layout.separator, skipinitialspace=True)
        return [
            f"{heading}: {cell}"
            for place, (heading, cell) in enumerate(zip(header, row, strict=False))
            if cell.strip() and place not in (*layout.columns, layout.type_column)
        ]

    def change(self, line: int, cells: Mapping[str, Any]) -> None:
        """A key that has no column gets one, after the last."""
        for key, value in cells.items():
            if key not in self._places and value != "":
                header, _ending = self._row(self._layout.top)
                self._places[key] = len(header)
                self._put(self._layout.top, len(header), key)
            if key in self._places:
                self._put(line, self._places[key], value)

    def append(self, section: str, cells: Mapping[str, Any]) -> None:
        last = max(number for number, line in enumerate(self._lines) if line.strip(",;\t\r\n "))
        place = last if _TOTAL.fullmatch(self._lines[last]) else last + 1
        width = len(self._row(self._layout.top)[0])
        self._lines.insert(place, self._layout.separator * (width - 1) + self._file.newline)
        if self._layout.type_column is not None:
            self._put(place + 1, self._layout.type_column, section)
        self.change(place + 1, cells)

    def remove(self, line: int) -> None:
        self._row(line)
        self._lines[line - 1] = ""

    def _row(self, line: int) -> tuple[list[str], str]:
        """Its cells as written, and its ending. A row of several lines is gathered on its first."""
        text, cells, at = "".join(self._lines[line - 1 :]), [], 0
        while cell := self._cell.match(text, at):
            cells.append(cell[0])
            if text[cell.end()] != self._layout.separator:
                break
            at = cell.end() + 1
        whole = self._layout.separator.join(cells)
        following = line
        while len(self._lines[line - 1]) <= len(whole):
            self._lines[line - 1] += self._lines[following]
            self._lines[following] = ""
            following += 1
        return cells, self._lines[line - 1][len(whole) :]

    def _put(self, line: int, place: int, value: Any) -> None:
        cells, ending = self._row(line)
        cells += [""] * (place + 1 - len(cells))
        text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        # Behind a space it is no formula to a spreadsheet, and the pack reads it without the space.
        text = " " + text if isinstance(value, str) and text.startswith((*"=+-@",)) else text
        is_quoted = re.search(r'^ |[",;\t]', text) or cells[place].startswith('"')
        cells[place] = '"' + text.replace('"', '""') + '"' if is_quoted else text
        self._lines[line - 1] = self._layout.separator.join(cells) + ending

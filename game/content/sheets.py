"""Lists of cards in a spreadsheet, as the same nodes that YAML would give."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from yaml import Mark, Node

from game.content.document import MAX_COLLECTIONS, MAX_NODES
from game.content.encodings import text_of
from game.content.headings import Columns, columns_in, misspelt, stem_of
from game.content.keywords import keyword_of
from game.content.nodes import node_of
from game.content.problems import Line, Problem, Problems
from game.core.errors import BadFile

WORKBOOKS = ".xlsx", ".ods"
SPREADSHEETS = ".csv", ".tsv", ".txt", *WORKBOOKS

_SEPARATORS = ",;\t"
_FOR_PEOPLE = {*map(stem_of, ("notes", "remarks", "comments"))}
_FOR_SECTIONS = {*map(stem_of, ("type", "section", "kind", "category"))}
_TOTAL = re.compile(r" *(total|sum)( cards)?:?[\d .,]+", re.IGNORECASE)
_MOST_ROWS_ABOVE_THE_HEADER = 20

Rows = dict[int, list[str]]
"""Those that are not blank, by line."""


@dataclass
class _Sheet:
    title: str
    place: str
    rows: Rows
    top: int = 0
    """The line of its headings, once a section has read it."""
    lines_read: set[int] = field(default_factory=set)
    columns_read: set[int] = field(default_factory=set)


@dataclass(frozen=True)
class Layout:
    """Where a section lies in a file, for writing to it."""

    top: int
    columns: dict[int, str]
    type_column: int | None
    """The one that names the section in each of its rows."""
    separator: str


class Spreadsheet:
    """Sections may share one: each has a sheet of its name, or the rows of its `Type`."""

    def __init__(self, raw: bytes, place: str, columns: Columns, notices: list[Problem]) -> None:
        self._place, self._is_workbook = place, place.lower().endswith(WORKBOOKS)
        self.layouts: dict[str, Layout] = {}
        self._separator = ""
        if self._is_workbook:
            from game.content.workbooks import sheets_in  # here, since it is slow to import

            sheets = sheets_in(raw, place).items()
            self._sheets = [
                _Sheet(name, f"{place} ({name})", _filled(enumerate(rows, 1))) for name, rows in sheets
            ]
        else:
            self._separator, rows = _csv_rows(text_of(raw, place, notices), place, columns)
            self._sheets = [_Sheet("", place, rows)]
        if sum(len(sheet.rows) for sheet in self._sheets) > MAX_COLLECTIONS:
            raise BadFile(f"{place} holds more than {MAX_COLLECTIONS:,} rows.")

    def entries(
        self,
        section: str,
        sections: Collection[str],
        columns: Columns,
        is_meant: Callable[[str, str], bool] | None,
        entry: Callable[[dict[str, str], Columns, Mark], Node],
    ) -> list[Node]:
        """A column with no cell that `is_meant` for its key is taken to be the designer's own."""
        own, others = stem_of(section), {*map(stem_of, sections)} - {stem_of(section)}
        sheet = self._sheet_for(section, others, columns)
        sheet.top = _top_of(sheet, columns)
        header = sheet.rows[sheet.top]
        rows = {line: row for line, row in sheet.rows.items() if line > sheet.top}
        found, type_column = columns_in(header, columns), None
        if "copies" in found.values() and rows and _TOTAL.fullmatch(" ".join(rows[max(rows)])):
            del rows[max(rows)], sheet.rows[max(sheet.rows)]
        for place in (place for place, heading in enumerate(header) if stem_of(heading) in _FOR_SECTIONS):
            types = {line: stem_of("".join(row[place : place + 1])) for line, row in rows.items()}
            if {own, *others} & {*types.values()}:
                # A section with a `type` of its own may have that in place of its name.
                is_key = found.get(place) == "type" and own not in types.values()
                rows = {
                    n: rows[n] for n, kind in types.items() if kind == own or (is_key and kind not in others)
                }
                found = found if is_key else columns_in([*header[:place], "", *header[place + 1 :]], columns)
                sheet.columns_read.add(place)
                type_column = None if is_key else place
                break
            if not rows and place not in found:  # other sections may share the file
                type_column = place
        if sheet.lines_read & rows.keys():
            raise BadFile(f"{sheet.place} is read twice; give each section a sheet, or add a `Type` column.")
        for place, key in [*found.items()] if is_meant else ():
            cells = [cell for row in rows.values() for cell in row[place : place + 1] if cell.strip()]
            if cells and is_meant and not any(is_meant(key, cell) for cell in cells):
                columns = {name: column for name, column in columns.items() if name != found[place]}
                del found[place]
        self.layouts[section] = Layout(sheet.top, found, type_column, self._separator)
        sheet.lines_read |= rows.keys()
        sheet.columns_read |= found.keys()
        if problems := list(self._faults_of(sheet, rows, found, columns)):
            raise Problems(problems[:100])
        return [
            entry(
                {column: row[place] for place, column in found.items() if place < len(row)},
                columns,
                Mark(sheet.place, 0, line - 1, 0, None, 0),
            )
            for line, row in rows.items()
        ]

    def unread(self) -> Iterator[Problem]:
        for sheet in self._sheets:
            if sheet.rows and not sheet.top and stem_of(sheet.title) not in _FOR_PEOPLE:
                yield Problem(Line(sheet.place, 1), "this sheet is not read by any section")
            elif sheet.top:
                header, below = sheet.rows[sheet.top], [line for line in sheet.rows if line > sheet.top]
                if headings := [
                    f"`{heading[:40]}`" if heading else f"column {place + 1}"
                    for place, heading in enumerate(header)
                    if place not in sheet.columns_read and stem_of(heading) not in _FOR_PEOPLE
                    if heading or any(any(sheet.rows[line][place : place + 1]) for line in below)
                ]:
                    listed = ", ".join(headings[:30])
                    yield Problem(Line(sheet.place, sheet.top), f"these columns are not read: {listed}")
                for line in [line for line in below if line not in sheet.lines_read][:20]:
                    sentence = "this row is not read: its type is not a section that names this file"
                    yield Problem(Line(sheet.place, line), sentence)

    def _sheet_for(self, section: str, others: set[str], columns: Columns) -> _Sheet:
        named = [sheet for sheet in self._sheets if stem_of(sheet.title) == stem_of(section)]
        if not (sheets := named or [sheet for sheet in self._sheets if stem_of(sheet.title) not in others]):
            raise BadFile(f"{self._place} has no sheet called `{section}`.")
        return max(sheets, key=lambda sheet: _best_header(sheet.rows, columns)[0])

    def _faults_of(
        self, sheet: _Sheet, rows: Rows, found: dict[int, str], columns: Columns
    ) -> Iterator[Problem]:
        header, top = sheet.rows[sheet.top], Line(sheet.place, sheet.top)
        absent = [column for column in columns if column not in found.values()]
        for place, heading in enumerate(header):
            if place in found and [*found.values()].count(found[place]) > 1:
                yield Problem(top, f"`{found[place]}` is given twice")
            elif place not in sheet.columns_read and (meant := misspelt(heading, absent)):
                yield Problem(top, f"`{heading[:40]}` is not a known heading; did you mean `{meant}`?")
        for line, row in () if self._is_workbook else rows.items():
            if any(cell for place, cell in enumerate(row) if place >= len(header) or not header[place]):
                yield Problem(Line(sheet.place, line), "a cell has no heading above it; is a comma unquoted?")


def _filled(rows: Iterable[tuple[int, list[str]]]) -> Rows:
    return {line: cells for line, row in rows if any(cells := [cell.strip() for cell in row])}


def _csv_rows(text: str, name: str, columns: Columns) -> tuple[str, Rows]:
    """Whichever separator gives the most known headings, and the rows by that."""
    if sum(map(text.count, _SEPARATORS + "\n")) > MAX_NODES:
        raise BadFile(f"{name} holds more than {MAX_NODES:,} cells.")
    head = [line[:5000] for line in text.split("\n") if line.strip(_SEPARATORS)][:_MOST_ROWS_ABOVE_THE_HEADER]

    def headings_by(separator: str) -> tuple[int, int]:
        rows = (next(csv.reader([line], delimiter=separator), []) for line in head)
        return _best_header(dict(enumerate(rows)), columns)[0]

    try:
        separator, rows, line = max(_SEPARATORS, key=headings_by), [], 1
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        for row in reader:
            rows.append((line, row))
            line = reader.line_num + 1
    except csv.Error as error:
        raise BadFile(f"{name} has a quotation mark that is never closed, or is not a CSV file.") from error
    return separator, _filled(rows)


def _best_header(rows: Rows, columns: Columns) -> tuple[tuple[int, int], int]:
    """How many of its headings are understood and how many are keys, and its line."""
    scores = (
        ((len(columns_in(rows[line], columns)), len(columns.keys() & map(keyword_of, rows[line]))), line)
        for line in list(rows)[:_MOST_ROWS_ABOVE_THE_HEADER]
    )
    return max(scores, key=lambda each: each[0], default=((0, 0), 0))


def _top_of(sheet: _Sheet, columns: Columns) -> int:
    (understood, _keys), top = _best_header(sheet.rows, columns)
    if not understood:
        usual = ", ".join(list(columns)[:4])
        raise BadFile(f"{sheet.place}, line 1: there is no row of headings, such as {usual}.")
    width = max(2, sum(map(bool, sheet.rows[top])))
    for line, row in sheet.rows.items():
        if line < top and sum(map(bool, row)) >= width:
            raise BadFile(f"{sheet.place}, line {line}: this looks like a card, but lies above the headings.")
    return top


def entry_of(cells: dict[str, str], columns: Columns, mark: Mark) -> Node:
    """An empty cell is a key that is left out."""
    tree: dict[str, Any] = {}
    for heading, cell in cells.items():
        if cell:
            (*outer, key), is_list = columns[heading]
            branch = tree.setdefault(outer[0], {}) if outer else tree
            branch[key] = (
                [each for each in re.split(r"[,;\n]", cell.strip("[]")) if each.strip()] if is_list else cell
            )
    return node_of(tree, mark)

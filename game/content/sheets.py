"""A list of cards saved from a spreadsheet, as the same nodes that YAML would give."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from typing import Any

from yaml import MappingNode, Mark, Node, ScalarNode, SequenceNode

from game.content.document import MAX_COLLECTIONS, MAX_NODES
from game.content.keywords import keyword_of
from game.content.problems import Line, Problem, Problems, advice_on
from game.core.errors import BadFile

_SEPARATORS = ",;\t"
_FOR_PEOPLE = "note", "notes", "remarks", "comment", "comments"
"""Columns that are not read."""
_MOST_ROWS_ABOVE_THE_HEADER = 20

Columns = Mapping[str, tuple[tuple[str, ...], bool]]
"""For each heading: the keys that lead to its value, and whether that is a list."""


def entries_in(text: str, name: str, columns: Columns) -> list[Node]:
    if sum(map(text.count, _SEPARATORS + "\n")) > MAX_NODES:
        raise BadFile(f"{name} holds more than {MAX_NODES:,} cells.")
    try:
        separator, top, header = _find_header(text, name, columns)
        rows = [(line, row) for line, row in _rows(text, separator) if line > top]
    except csv.Error as error:
        raise BadFile(f"{name} has a quotation mark that is never closed, or is not a CSV file.") from error
    if len(rows) > MAX_COLLECTIONS:
        raise BadFile(f"{name} holds more than {MAX_COLLECTIONS:,} rows.")
    problems = [Problem(Line(name, top), sentence) for sentence in _faults_of(header, columns)]
    for line, row in rows:
        if any(cell for index, cell in enumerate(row) if index >= len(header) or not header[index]):
            problems.append(Problem(Line(name, line), "a cell has no heading above it; is a comma unquoted?"))
    if problems:
        raise Problems(problems[:100])
    return [
        _entry(dict(zip(header, row, strict=False)), columns, Mark(name, 0, line - 1, 0, None, 0))
        for line, row in rows
    ]


def _rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader, line = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True), 1
    for row in reader:
        if any(cells := [cell.strip() for cell in row]):
            yield line, cells
        line = reader.line_num + 1


def _find_header(text: str, name: str, columns: Columns) -> tuple[str, int, list[str]]:
    """The row with the most known headings, by whichever separator gives most."""
    lines = text.split("\n", _MOST_ROWS_ABOVE_THE_HEADER)[:_MOST_ROWS_ABOVE_THE_HEADER]
    rows = [
        (
            separator,
            number,
            [keyword_of(cell) for cell in next(csv.reader([line[:5000]], delimiter=separator), [])],
        )
        for number, line in enumerate(lines, 1)
        for separator in _SEPARATORS
    ]
    best = max(rows, key=lambda each: len(columns.keys() & set(each[2])))
    if columns.keys().isdisjoint(best[2]):
        raise BadFile(f"{name}, line 1: there is no row of headings, such as {', '.join(list(columns)[:4])}.")
    separator, top, header = best
    width = sum(map(bool, header))
    for _separator, number, cells in (row for row in rows if row[0] == separator and row[1] < top):
        if sum(map(bool, cells)) >= max(2, width):
            raise BadFile(f"{name}, line {number}: this looks like a card, but lies above the headings.")
    return best


def _faults_of(header: list[str], columns: Columns) -> Iterator[str]:
    for heading in dict.fromkeys(filter(None, header)):
        if heading not in (*columns, *_FOR_PEOPLE):
            yield f"`{heading[:40]}` is not a known heading; {advice_on(heading, columns)}"
        elif header.count(heading) > 1:
            yield f"`{heading}` is given twice"


def _entry(cells: dict[str, str], columns: Columns, mark: Mark) -> Node:
    """An empty cell is a key that is left out."""
    tree: dict[str, Any] = {}
    for heading, cell in cells.items():
        if cell and heading in columns:
            (*outer, key), is_list = columns[heading]
            branch = tree.setdefault(outer[0], {}) if outer else tree
            branch[key] = (
                [each for each in re.split(r"[,;\n]", cell.strip("[]")) if each.strip()] if is_list else cell
            )
    return _node_of(tree, mark)


def _node_of(value: Any, mark: Mark) -> Node:
    if isinstance(value, dict):
        return MappingNode(
            "", [(_node_of(key, mark), _node_of(each, mark)) for key, each in value.items()], mark
        )
    if isinstance(value, list):
        return SequenceNode("", [_node_of(each, mark) for each in value], mark)
    return ScalarNode("", value, mark)

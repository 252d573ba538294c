"""Reading a pack that is being edited: quickly, and with each mistake traced to its value."""

from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from yaml import Mark, Node

from game.content.headings import Columns
from game.content.keywords import keyword_of
from game.content.nodes import Refusal, node_at
from game.content.packs import PackReader
from game.content.pictures import Picture
from game.content.problems import Line, Problem, Problems
from game.content.sheets import WORKBOOKS, Layout
from game.playable import Playable
from game.rules.rulebook import PACK_FORMAT, BasePack
from game.workshop.yaml_file import YamlFile
from game.workshop.yaml_text import plain


@dataclass(frozen=True)
class Spot(Line):
    node: Node
    entry: Node
    """The entry of a section that it lies in, or else itself."""


class Sheet(NamedTuple):
    name: str
    section: str
    layout: Layout

    @property
    def is_workbook(self) -> bool:
        return self.name.lower().endswith(WORKBOOKS)


class Reading(PackReader):
    """One state of the files. An entry that is as it was in the reading before is not read again."""

    def __init__(self, game: Playable, path: Path, file: YamlFile, before: "Reading | None" = None) -> None:
        super().__init__(path, file)
        self.schema = game.rules.pack
        self.box = game.box(1 if self.is_format_1 else PACK_FORMAT) if self.is_based else None
        self.sheets: dict[Node, Sheet] = {}
        """For each row of a spreadsheet, and each node that names one, if its rows could be read."""
        self.designs: dict[Node, Any] = {}
        """The entries of the sections, where they have no mistakes."""
        self._rows: dict[Node, list[Node]] = {}
        self._entry: Node | None = None
        self._known: dict[Hashable, Any] = {}
        self._known_before = before._known if before else {}
        self._cells: dict[Hashable, Node] = {}
        self._cells_before = before._cells if before else {}
        self._pictures = dict(before._pictures) if before else {}
        self.loaded: BasePack | None = None
        with suppress(Problems):
            self.loaded = game.read_pack(self)
        self._known_before, self._cells_before = {}, {}
        self.found: list[Problem] = [*self.problems, *self.flaws]

    @property
    def pictures(self) -> dict[str, Picture]:
        """The pack's own, by the names of their files."""
        return self._pictures

    @property
    def spreadsheets(self) -> set[str]:
        return set(self._spreadsheets)

    @property
    def workbooks(self) -> set[str]:
        return {name for name in self._spreadsheets if name.lower().endswith(WORKBOOKS)}

    @property
    def replaced(self) -> set[str]:
        sections = plain(node_at(self.document.root, ("replace",)) or [])
        return {keyword_of(str(each)) for each in (sections if isinstance(sections, list) else [sections])}

    def entries_in(self, node: Node, schema: Any, key: str) -> list[Node]:
        """With the rows of the spreadsheets that it names. What is wrong with those has been noted."""
        with suppress(Refusal, Problems):
            return self.items(node, schema, key)
        return []

    def line_of(self, node: Node) -> Spot:
        line = super().line_of(node)
        return Spot(line.file, line.number, node, self._entry or node)

    def line_about(self, sentence: str, otherwise: Line) -> Line:
        return otherwise  # the names of the entries that were not read again are unknown

    def record(self, node: Node, schema: Any, key: str, base: Any = None, also: Collection[str] = ()) -> Any:
        if also or self._entry:
            return super().record(node, schema, key, base, also)
        same = node, schema, id(base)
        if (design := self._known_before.get(same)) is None:
            problems, self._entry = len(self.problems), node
            others = len(self.flaws), len(self._rows)
            try:
                design = super().record(node, schema, key, base)
            finally:
                self._entry = None
            if len(self.problems) > problems:
                return design
            if others != (len(self.flaws), len(self._rows)):  # it depends on a file, which may change
                return self.designs.setdefault(node, design)
        self._known[same] = self.designs[node] = design
        return design

    def _in_a_sheet(self, item: Node, schema: Any, section: str) -> list[Node]:
        if not isinstance(item.value, str):
            return [item]
        if item not in self._rows:
            self._rows[item], problems = [], len(self.problems)
            self._rows[item] = rows = super()._in_a_sheet(item, schema, section)
            spreadsheet = self._spreadsheets.get(name := item.value.strip())
            if spreadsheet and len(self.problems) == problems:
                sheet = Sheet(name, section, spreadsheet.layouts[section])
                self.sheets |= dict.fromkeys((item, *rows), sheet)
        return self._rows[item]

    def _row(self, cells: dict[str, str], columns: Columns, mark: Mark) -> Node:
        """One whose cells are as they were keeps its node, on whatever line it is now."""
        same = mark.name, *cells.items()
        if node := self._cells_before.pop(same, None):
            node.start_mark.line = mark.line
        self._cells[same] = node = node or super()._row(cells, columns, mark)
        return node

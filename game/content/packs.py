"""Reading a pack: its YAML file, over the standard pack if it says so, with its spreadsheets and pictures."""

from dataclasses import is_dataclass, replace
from pathlib import Path
from typing import Any, get_origin

from yaml import Mark, Node, ScalarNode

from game.content.convert import Converter
from game.content.document import MAX_BYTES, Document
from game.content.encodings import text_of
from game.content.files import open_pack
from game.content.headings import Columns
from game.content.keywords import Between, columns_of, identity_of, keys_of, keyword_of
from game.content.nodes import Refusal, identity_in, node_at, text_at
from game.content.pictures import MAX_PICTURE_BYTES, MAX_PICTURES_BYTES, PICTURE_FILE, Picture, read_picture
from game.content.problems import Line, Problem, Problems
from game.content.sheets import SPREADSHEETS, Spreadsheet, entry_of
from game.core.errors import BadFile

MAX_SHEETS = 50
MAX_ENTRIES = 2_000
CHALLENGES = "challenges"
DIRECTIVES = "based-on", "replace", CHALLENGES
"""Keys that are no part of a pack's cards."""


def _names_in(pack: Any, section: str) -> set[str]:
    entries = getattr(pack, section.replace("-", "_"), ())
    return {identity_in(each, keys) for each in entries if "name" in (keys := identity_of(type(each)))}


class PackReader(Converter):
    document: Document

    def __init__(self, path: Path, document: Document | None = None) -> None:
        """`document` is its YAML file, if that has been parsed already."""
        self.path, self.files = path, open_pack(path)
        name = self.files.place_of(self.files.main)
        self.notices: list[Problem] = []
        """For each file that is not Unicode, what was assumed. Players are told these too."""
        if document is None:
            text = text_of(self.files.read(self.files.main, MAX_BYTES), name, self.notices)
            document = Document(text, name)
        super().__init__(document)
        self.top = Line(name, 1)
        self.flaws: list[Problem] = []
        """Mistakes that the pack can be played with."""
        self.files_read = {self.files.main: 0}
        """With the size of each."""
        self._pictures: dict[str, Picture] = {}
        self._replaced: set[str] = set()
        self._base: Any = None
        self._sections: list[str] = []
        self._spreadsheets: dict[str, Spreadsheet] = {}
        self._homes: dict[str, str] = {}
        """The section of each name in the standard pack."""
        self._strays: list[tuple[str, Problem]] = []

    @property
    def game(self) -> str:
        return text_at(self.document.root, ("game",)).strip()

    @property
    def is_based(self) -> bool:
        return node_at(self.document.root, ("based-on",)) is not None

    @property
    def is_format_1(self) -> bool:
        """A `format` that is wrong counts as today's, so that it is the only mistake to be reported."""
        node = node_at(self.document.root, ("format",))
        try:
            return node is None or self.number(node, "", Between(1, 1)) == 1
        except Refusal:
            return False

    @property
    def picture_files(self) -> dict[str, str]:
        """The file that each picture read so far came from."""
        return {picture.name: file for file, picture in self._pictures.items()}

    def pack(self, schema: Any, standard: Any) -> Any:
        """`standard` is needed only if the pack `is_based` on it."""
        root, self._base = self.document.root, standard and replace(standard, name=None)
        try:
            if based_on := node_at(root, ("based-on",)):
                self.keyword(based_on, ["standard"], "`based-on`")
            self._sections = [key for key, (_, hint) in keys_of(schema).items() if get_origin(hint) is tuple]
            for item in self.items(node, str, "") if (node := node_at(root, ("replace",))) else ():
                self._replaced.add(self.keyword(item, self._sections, "section"))
            kept = [section for section in self._sections if section not in self._replaced]
            self._homes = {name: section for section in kept for name in _names_in(self._base, section)}
            pack = self.record(root, schema, "the file", self._base, DIRECTIVES)
        except Refusal as refusal:
            self.note(self.line_of(refusal.node), str(refusal))
        if self.problems:
            raise Problems(self.problems + self.flaws + self.notices)
        self.doubts += [doubt for name, doubt in self._strays if name in _names_in(pack, self._homes[name])]
        self.doubts += [doubt for each in self._spreadsheets.values() for doubt in each.unread()]
        pictures = tuple(dict.fromkeys(self._pictures.values()))
        return replace(pack, pictures=pictures) if pictures else pack

    def inherited(self, base: Any, name: str, follows: Any, given: Any) -> Any:
        is_replaced = base is self._base and keyword_of(name) in self._replaced
        return None if is_replaced else super().inherited(base, name, follows, given)

    def home_of(self, name: str, key: str, line: Line) -> str | None:
        home = self._homes.get(keyword_of(name))
        if home is None or keyword_of(name) in _names_in(self._base, key.strip("`")):
            return None
        sentence = f"the standard pack has `{name}` under `{home}`, not {key}"
        self._strays.append((keyword_of(name), Problem(line, f"{sentence}; both are kept")))
        return sentence

    def items(self, node: Node, schema: Any, key: str) -> list[Node]:
        items = super().items(node, schema, key)
        if not (is_dataclass(schema) and (identity_of(schema) or "q" in keys_of(schema))):
            return items
        entries = [entry for item in items for entry in self._in_a_sheet(item, schema, key.strip("`"))]
        if len(entries) > MAX_ENTRIES:
            raise Refusal(node, f"a section may hold at most {MAX_ENTRIES:,} entries")
        return entries

    def text(self, node: Node, key: str) -> str:
        text = super().text(node, key)
        is_plain = isinstance(node, ScalarNode) and not node.style
        if (
            is_plain
            and key in ("`name`", "`text`", "`flavour`")
            and (rest := self.rest_of_line(node).strip())[:1] == "#"
        ):
            sentence = (
                f"`{rest[:30]}` is read as a comment; if it belongs to {key}, put that in double quotes"
            )
            self.doubts.append(Problem(self.line_of(node), sentence))
        if not text.isascii():  # `check` may find no font for it
            self.named.setdefault(f"“{text}”", self.line_of(node))
        if key.endswith("picture`") or key == "`symbol`":
            self.named.setdefault(f"`{text}`", self.line_of(node))
        return (
            self._picture(node, text) if key.endswith("picture`") and PICTURE_FILE.fullmatch(text) else text
        )

    def _in_a_sheet(self, item: Node, schema: Any, section: str) -> list[Node]:
        name = item.value.strip() if isinstance(item, ScalarNode) else ""
        if name.lower().endswith((".xls", ".xlsm", ".xlsb", ".numbers")):
            raise Refusal(item, f"save `{name[:60]}` as .xlsx, .ods or CSV, and name that file here")
        if not name.lower().endswith(SPREADSHEETS):
            return [item]
        opened, columns = self._spreadsheets, columns_of(schema)
        try:
            if name not in opened:
                self.files_read[name] = len(raw := self.files.read(name, MAX_BYTES))
                size = sum(self.files_read[each] for each in (*opened, name))
                if len(opened) >= MAX_SHEETS or size > MAX_BYTES:
                    raise BadFile(f"a pack may name {MAX_SHEETS} spreadsheets, of {MAX_BYTES:,} bytes in all")
                opened[name] = Spreadsheet(raw, self.files.place_of(name), columns, self.notices)
            is_meant = getattr(schema, "understands", None) if self.is_format_1 else None
            return opened[name].entries(section, self._sections, columns, is_meant, self._row)
        except Problems as problems:
            for problem in problems.each:
                self.note(problem.line, problem.sentence)
            return []
        except BadFile as error:
            raise Refusal(item, str(error).rstrip(".")) from error

    def _row(self, cells: dict[str, str], columns: Columns, mark: Mark) -> Node:
        return entry_of(cells, columns, mark)

    def _picture(self, node: Node, name: str) -> str:
        """One that can't be used is a flaw, and the card goes without."""
        try:
            if name not in self._pictures:
                if sum(len(each.base64) for each in self._pictures.values()) * 3 // 4 > MAX_PICTURES_BYTES:
                    raise BadFile(f"the pictures together are over the limit of {MAX_PICTURES_BYTES:,} bytes")
                self._pictures[name] = read_picture(raw := self.files.read(name, MAX_PICTURE_BYTES), name)
                self.files_read[name] = len(raw)
        except ValueError as error:
            self.flaws.append(
                Problem(self.line_of(node), f"`{name[:60]}` can't be used: {str(error).rstrip('.')}")
            )
            return ""
        return self._pictures[name].name

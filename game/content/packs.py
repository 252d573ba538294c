"""Reading a pack: its YAML file, over the standard pack if it says so, with its spreadsheets and pictures."""

import re
from dataclasses import is_dataclass, replace
from pathlib import Path
from typing import Any

from yaml import Node, ScalarNode

from game.content.convert import Converter
from game.content.document import MAX_BYTES, Document
from game.content.encodings import text_of
from game.content.files import open_pack
from game.content.keywords import columns_of, identity_of, keys_of, keyword_of
from game.content.nodes import Refusal, node_at, text_at
from game.content.pictures import MAX_PICTURE_BYTES, PICTURE_FILE, read_picture
from game.content.pictures import MAX_PICTURES_BYTES as MAX_PICTURES_BYTES
from game.content.pictures import Picture as Picture
from game.content.problems import Line, Problem, Problems
from game.content.sheets import entries_in
from game.core.errors import BadFile

MAX_SHEETS = 50
MAX_ENTRIES = 2_000
DIRECTIVES = "based-on", "replace"
"""Keys that say how to read a pack, and are no part of it."""


class PackReader(Converter):
    document: Document

    def __init__(self, path: Path) -> None:
        self.files = open_pack(path)
        name = self.files.place_of(self.files.main)
        super().__init__(Document(text_of(self.files.read(self.files.main, MAX_BYTES), name), name))
        self.top = Line(name, 1)
        self.flaws: list[Problem] = []
        """Mistakes that the pack can be played with."""
        self.doubts: list[Problem] = []
        """What may well be meant."""
        self.files_read = {self.files.main: 0}
        """With the size of each."""
        self._pictures: dict[str, Picture] = {}
        self._replaced: set[str] = set()
        self._base: Any = None

    @property
    def game(self) -> str:
        return text_at(self.document.root, ("game",)).strip()

    @property
    def is_based(self) -> bool:
        return node_at(self.document.root, ("based-on",)) is not None

    def pack(self, schema: Any, standard: Any) -> Any:
        """`standard` is needed only if the pack `is_based` on it."""
        root, self._base = self.document.root, standard and replace(standard, name=None)
        try:
            if based_on := node_at(root, ("based-on",)):
                self.keyword(based_on, ["standard"], "`based-on`")
            lists = [
                key
                for key, (_field, hint) in keys_of(schema).items()
                if getattr(hint, "__origin__", 0) is tuple
            ]
            for item in self.items(node, str) if (node := node_at(root, ("replace",))) else ():
                self._replaced.add(self.keyword(item, lists, "section"))
            pack = self.record(root, schema, "the file", self._base, DIRECTIVES)
        except Refusal as refusal:
            self.note(self.line_of(refusal.node), str(refusal))
        if self.problems:
            raise Problems(self.problems + self.flaws)
        pictures = tuple(dict.fromkeys(self._pictures.values()))
        return replace(pack, pictures=pictures) if pictures else pack

    def inherited(self, base: Any, name: str, follows: Any, given: Any) -> Any:
        is_replaced = base is self._base and keyword_of(name) in self._replaced
        return None if is_replaced else super().inherited(base, name, follows, given)

    def items(self, node: Node, schema: Any) -> list[Node]:
        items = super().items(node, schema)
        if not (is_dataclass(schema) and (identity_of(schema) or "q" in keys_of(schema))):
            return items
        entries = [entry for item in items for entry in self._in_a_sheet(item, schema)]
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
        if key.endswith("picture`") or key == "`symbol`":
            self.named.setdefault(f"`{text}`", self.line_of(node))
        return (
            self._picture(node, text) if key.endswith("picture`") and PICTURE_FILE.fullmatch(text) else text
        )

    def _in_a_sheet(self, item: Node, schema: Any) -> list[Node]:
        if not (
            isinstance(item, ScalarNode)
            and re.search(r"(?i)\.(csv|tsv|txt|xlsx?|ods|numbers)\s*$", item.value)
        ):
            return [item]
        name = item.value.strip()
        if not re.search(r"(?i)\.(csv|tsv|txt)$", name):
            raise Refusal(item, f"save `{name[:60]}` as CSV, and name that file here")
        if (
            name in self.files_read
            or sum(each not in self._pictures for each in self.files_read) > MAX_SHEETS
        ):
            raise Refusal(item, f"a pack may name at most {MAX_SHEETS} spreadsheets, each once")
        try:
            raw = self._read(name, MAX_BYTES)
            if sum(size for each, size in self.files_read.items() if each not in self._pictures) > MAX_BYTES:
                raise BadFile(f"the spreadsheets together are larger than the limit of {MAX_BYTES:,} bytes")
            place = self.files.place_of(name)
            return entries_in(text_of(raw, place), place, columns_of(schema))
        except Problems as problems:
            for problem in problems.each:
                self.note(problem.line, problem.sentence)
            return []
        except BadFile as error:
            raise Refusal(item, str(error).rstrip(".")) from error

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

    def _read(self, name: str, most: int) -> bytes:
        raw = self.files.read(name, most)
        self.files_read[name] = len(raw)
        return raw

"""Reading a pack: its YAML file, over the standard pack if it says so, with its spreadsheets and pictures."""

import base64
import hashlib
import io
import re
from dataclasses import dataclass, is_dataclass, replace
from pathlib import Path
from typing import Any

from yaml import Node, ScalarNode

from game.content.convert import Converter
from game.content.document import MAX_BYTES, Document
from game.content.encodings import text_of
from game.content.files import open_pack
from game.content.keywords import columns_of, identity_of, keys_of, keyword_of
from game.content.nodes import Refusal, node_at, text_at
from game.content.problems import Line, Problem, Problems
from game.content.sheets import entries_in
from game.core.errors import BadFile

MAX_PICTURE_BYTES = 4_000_000
MAX_PICTURE_SIDE = 4_096
MAX_PICTURES_BYTES = 20_000_000
MAX_SHEETS = 50
MAX_ENTRIES = 2_000
OWN_PICTURE = "own-"
"""How the name of a picture that came with a pack begins. The rest is a digest of its bytes."""
DIRECTIVES = "based-on", "replace"
"""Keys that say how to read a pack, and are no part of it."""

_PICTURE_FILE = re.compile(r".+\.(png|jpe?g|gif|svg|webp|bmp|tiff?|heic)", re.IGNORECASE)


@dataclass(frozen=True)
class Picture:
    """It travels inside its pack, so a save or a guest needs no file."""

    name: str
    base64: str


def check_picture(raw: bytes) -> None:
    """By its header alone, so that a small file can't unfold into a huge picture."""
    import imagesize  # here, since most packs have no pictures

    try:
        is_known = raw.startswith((b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff"))
        size = imagesize.get(io.BytesIO(raw)) if is_known else (0, 0)
    except ValueError:
        size = 0, 0
    if min(size) < 1:
        raise ValueError("it is not a PNG or JPEG picture")
    if max(size) > MAX_PICTURE_SIDE:
        raise ValueError(f"it is {size[0]}×{size[1]}, over the limit of {MAX_PICTURE_SIDE:,} pixels a side")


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
            self._picture(node, text) if key.endswith("picture`") and _PICTURE_FILE.fullmatch(text) else text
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
                if sum(self.files_read.values()) > MAX_PICTURES_BYTES:
                    raise BadFile(f"the pictures together are over the limit of {MAX_PICTURES_BYTES:,} bytes")
                check_picture(raw := self._read(name, MAX_PICTURE_BYTES))
                digest = hashlib.blake2s(raw, digest_size=10).hexdigest()
                self._pictures[name] = Picture(OWN_PICTURE + digest, base64.b64encode(raw).decode())
                self.named[f"`{OWN_PICTURE}{digest}`"] = self.line_of(node)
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

"""Nodes to dataclasses. The schema decides what a word means, so `No` and `1984` can be names.

Every problem is noted and the reading goes on, so that one run finds them all. A value may be read
over a `base`: it then keeps whatever it leaves out, and its lists' entries are matched by name.
"""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import MISSING, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from yaml import MappingNode, Node, SequenceNode

from game.content.document import Document
from game.content.keywords import (
    FOLLOWS,
    MAX_TEXT,
    SWITCHES,
    BadValue,
    Between,
    CardLine,
    identity_of,
    keys_of,
    keyword_of,
)
from game.content.nodes import (
    Refusal,
    as_one_line,
    hint_for,
    identity_in,
    is_blank,
    is_named,
    namesakes,
    node_at,
    scalar_of,
    text_at,
)
from game.content.problems import MOST_PROBLEMS, Line, Problem, Problems, advice_on
from game.core.errors import one_of

_FAILED: Any = object()
_CHANGES = "rename", "remove"
_TOO_LITTLE = re.compile("is missing|^`rename` needs")


class Converter:
    def __init__(self, document: Document | None) -> None:
        self.document = document
        self.problems: list[Problem] = []
        self.doubts: list[Problem] = []
        """What may well be meant."""
        self.named: dict[str, Line] = {}
        """Where each name was given, for faults that are found in the finished value."""

    def read(self, node: Node, schema: Any, key: str, base: Any = None) -> Any:
        value = self.convert(node, schema, key, base)
        if self.problems:
            raise Problems(self.problems)
        return value

    def line_of(self, node: Node) -> Line:
        mark = node.start_mark
        if not (mark and self.document):
            return Line("", 0)
        return Line(self.document.name if mark.name.startswith("<") else mark.name, mark.line + 1)

    def line_about(self, sentence: str, otherwise: Line) -> Line:
        """That of the longest name in the sentence."""
        return self.named.get(
            max((name for name in self.named if name in sentence), key=len, default=""), otherwise
        )

    def note(self, line: Line, sentence: str) -> Any:
        self.problems.append(Problem(line, sentence))
        if len(self.problems) >= MOST_PROBLEMS:
            raise Problems(self.problems)
        return _FAILED

    def convert(self, node: Node, wanted: Any, key: str, base: Any = None) -> Any:
        origin, arguments = get_origin(wanted), get_args(wanted)
        try:
            if origin is Annotated and isinstance(arguments[1], CardLine):
                return self.text(as_one_line(node), key)
            if origin is Annotated:
                return self.number(node, key, arguments[1])
            if origin in (UnionType, Union):
                (kind,) = (argument for argument in arguments if argument is not NoneType)
                return None if is_blank(node) else self.convert(node, kind, key)
            if origin is tuple:
                return self.listing(node, arguments[0], key, base)
            if is_dataclass(wanted):
                return self.record(node, wanted, key, base)
            if wanted is bool:
                return SWITCHES[self.keyword(node, SWITCHES, key)]
            if issubclass(wanted, Enum):
                members = {keyword_of(member.name): member for member in wanted}
                return members[self.keyword(node, members, key)]
            return self.text(node, key)
        except Refusal as refusal:
            return self.note(self.line_of(refusal.node), str(refusal))

    def items(self, node: Node, schema: Any, key: str) -> list[Node]:
        if isinstance(node, SequenceNode):
            return list(node.value)
        if is_blank(node):
            return []
        return [node]

    def listing(self, node: Node, schema: Any, key: str, base: tuple[Any, ...] | None) -> Any:
        identity = identity_of(schema)
        entries = dict(enumerate(base if base and identity else ()))
        places, changed = {identity_in(each, identity): place for place, each in entries.items()}, set()
        lines: dict[int, Line] = {}
        for number, item in enumerate(self.items(node, schema, key), len(entries)):
            written, line = text_at(item, identity), self.line_of(item)
            place = places.get(name := keyword_of(written), number)
            home = self.home_of(written, key, line) if identity and name not in places else None
            if place in changed:
                self.note(line, f"`{written}` is changed twice")
            elif removal := node_at(item, ("remove",)) if identity else None:
                if self.convert(removal, bool, "`remove`") is True and name in places:
                    del entries[place]
                    changed.add(place)
                    continue
                if name not in places and SWITCHES.get(keyword_of(str(removal.value))):
                    self.note(line, home or f"there is no `{name[:40]}` to remove{hint_for(name, places)}")
                    continue
            changed.add(place)
            known, lines[place] = len(self.problems), line
            entries[place] = self.convert(item, schema, key, entries.get(place))
            others = [each for each in self.problems[known:] if not _TOO_LITTLE.search(each.sentence)]
            is_incomplete = known + len(others) < len(self.problems)
            if is_incomplete and place == number and (hint := home or hint_for(name, places)):
                self.problems[known:] = others
                unknown = f"`{name[:40]}` is not in the standard pack, and too little for a new one{hint}"
                self.note(line, home or unknown)
        if any(each is _FAILED for each in entries.values()):
            return _FAILED
        if identity[-1:] == ("name",):
            self.doubts += namesakes(entries, identity, lines)
        return tuple(entries.values())

    def home_of(self, name: str, key: str, line: Line) -> str | None:
        """A sentence, if this new entry's name belongs to another list."""
        return None

    def record(self, node: Node, schema: Any, key: str, base: Any = None, also: Collection[str] = ()) -> Any:
        known, problems = keys_of(schema), len(self.problems)
        given = self.entries(node, [*known, *also, *(_CHANGES if identity_of(schema) else ())], key)
        has_typos = len(self.problems) > problems
        if "rename" in given:
            if base is None or "name" not in known:
                raise Refusal(given["rename"], "`rename` needs the `name` of something in the standard pack")
            given["name"] = given["rename"]
        elif base is not None and identity_of(schema) == ("name",) and not also:
            given = {word: each for word, each in given.items() if word != "name" or not is_named(base, each)}
        if base is not None and (name := node_at(node, ("name",))) and not also:
            self.named[getattr(base, "name", "?")] = self.line_of(name)
        values = {}
        for word, (field, hint) in known.items():
            inherited = self.inherited(base, field.name, field.metadata.get(FOLLOWS, ()), given)
            if word in given:
                values[field.name] = self.convert(given[word], hint, f"`{word}`", inherited)
                if word in ("name", "flavour-name") and isinstance(values[field.name], str):
                    self.named[values[field.name]] = self.line_of(given[word])
            elif inherited is not None:
                values[field.name] = inherited
            elif field.default is MISSING and not has_typos:  # a misspelt key has been named already
                self.note(self.line_of(node), f"`{word}` is missing")
        if len(self.problems) > problems:
            return _FAILED
        if "q" in given:  # a space on a map may have no other name
            self.named[f"`q: {values['q']}, r: {values['r']}`"] = self.line_of(node)
        try:
            return schema(**values)
        except ValueError as error:
            line = self.line_of(given.get(error.key, node) if isinstance(error, BadValue) else node)
            return self.note(self.line_about(str(error), line) if also else line, str(error))

    def inherited(self, base: Any, name: str, follows: Collection[str], given: Collection[str]) -> Any:
        return None if any(key in given for key in follows) else getattr(base, name, None)

    def entries(self, node: Node, known: Collection[str], key: str) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            raise Refusal(node, f"{key} should be made of `key: value` lines")
        given: dict[str, Node] = {}
        for name, value in node.value:
            try:
                if node.flow_style and is_blank(value) and keyword_of(str(name.value)) not in known:
                    raise Refusal(name, "between { and }, put text that contains a comma in double quotes")
                if (word := self.keyword(name, known, "key")) in given:
                    raise Refusal(name, f"`{word}` is given twice")
                given[word] = value
            except Refusal as refusal:
                self.note(self.line_of(name), str(refusal))
        return given

    def keyword(self, node: Node, known: Collection[str], key: str) -> str:
        word = keyword_of(scalar_of(node, key)[:100])
        if not word:
            raise Refusal(node, f"{key} is left blank; use {one_of(known)}")
        if word not in known:
            raise Refusal(node, f"`{node.value.strip()[:40]}` is not a known {key}; {advice_on(word, known)}")
        return word

    def number(self, node: Node, key: str, bounds: Between) -> int:
        text = scalar_of(node, key)
        plain = text.replace("−", "-").replace(",", ".")
        # A spreadsheet may write 3.00 or 1.2E+01.
        is_number = re.fullmatch(r"[+-]?\d{1,9}(\.0{1,2}|(\.\d+)?[Ee]\+\d\d)?", plain)
        if is_number and (value := float(plain)).is_integer() and bounds.least <= value <= bounds.most:
            return int(value)
        raise Refusal(
            node, f"{key} should be a whole number from {bounds.least} to {bounds.most}, not `{text[:40]}`"
        )

    def text(self, node: Node, key: str) -> str:
        text = unicodedata.normalize("NFC", " ".join(scalar_of(node, key).split()))
        if len(text) > MAX_TEXT:
            raise Refusal(node, f"{key} is longer than {MAX_TEXT} characters")
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
            raise Refusal(node, f"{key} holds a control character")
        # YAML reads `Henchman #2` as `Henchman` and a comment; a comment meant as one starts "# ".
        if not getattr(node, "style", "") and re.match(r"\s*#\S", self.rest_of_line(node)):
            raise Refusal(node, f"put {key} in double quotes, or all after the # is lost")
        if node.tag.startswith("!"):
            raise Refusal(node, f"put {key} in double quotes, or the word after the ! is lost")
        return text

    def rest_of_line(self, node: Node) -> str:
        end, lines = node.end_mark, self.document.lines if self.document else []
        return lines[end.line][end.column : end.column + MAX_TEXT] if end and end.line < len(lines) else ""

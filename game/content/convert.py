"""Nodes to dataclasses. The schema decides what a word means, so `No` and `1984` can be names."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import MISSING, dataclass, fields, is_dataclass
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from game.content.document import compose, read_text
from game.core.errors import BadFile, BadUsage, one_of

T = TypeVar("T")

MAX_TEXT = 300
_SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}


@dataclass(frozen=True)
class Between:
    """Bounds for a whole number: `Annotated[int, Between(1, 9)]`."""

    least: int
    most: int


class Shorthand:
    """A base for two-field dataclasses that are written `first`, or `first: second`."""


class _Problem(Exception):
    def __init__(self, node: Node, sentence: str) -> None:
        super().__init__(sentence)
        self.node = node


def load(path: Path, schema: type[T]) -> T:
    """Read a YAML file. A schema's `__post_init__` may refuse a value by raising ValueError."""
    text = read_text(path)
    try:
        value: T = _Converter(text.split("\n")).convert(compose(text, path), schema, "the file")
    except _Problem as problem:
        raise BadFile(f"{path}, line {problem.node.start_mark.line + 1}: {problem}.") from None
    return value


def from_values(values: Mapping[str, object], schema: type[T]) -> T:
    """Read options given in Python or on the command line, where a list is written `a,b`."""

    def node_of(value: object) -> Node:
        if isinstance(value, str) and "," in value:
            value = value.split(",")
        if isinstance(value, list | tuple):
            return SequenceNode("", [ScalarNode("", str(each)) for each in value])
        return ScalarNode("", "" if value is None else str(value))

    root = MappingNode("", [(ScalarNode("", str(key)), node_of(value)) for key, value in values.items()])
    try:
        options: T = _Converter([]).convert(root, schema, "the options")
    except _Problem as problem:
        raise BadUsage(f"Bad option: {problem}.") from None
    return options


def keyword_of(name: str) -> str:
    """The one spelling of a key or keyword: `Free_Build` and `free build` are `free-build`."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())


@cache
def _hints(schema: type) -> dict[str, Any]:
    return get_type_hints(schema, include_extras=True)


@dataclass
class _Converter:
    lines: list[str]

    def convert(self, node: Node, wanted: Any, key: str) -> Any:
        origin, arguments = get_origin(wanted), get_args(wanted)
        if origin is Annotated:
            return self.number(node, key, arguments[1])
        if origin in (UnionType, Union):
            (kind,) = (argument for argument in arguments if argument is not NoneType)
            return None if _is_blank(node) else self.convert(node, kind, key)
        if origin is tuple:
            items = node.value if isinstance(node, SequenceNode) else [] if _is_blank(node) else [node]
            return tuple(self.convert(item, arguments[0], key) for item in items)
        if is_dataclass(wanted):
            return self.record(node, wanted, key)
        if wanted is bool:
            return _SWITCHES[self.keyword(node, _SWITCHES, key)]
        if issubclass(wanted, Enum):
            members = {keyword_of(member.name): member for member in wanted}
            return members[self.keyword(node, members, key)]
        return self.text(node, key)

    def record(self, node: Node, schema: Any, key: str) -> Any:
        known = {keyword_of(field.name): field for field in fields(schema)}
        if issubclass(schema, Shorthand):
            parts = node.value[0] if isinstance(node, MappingNode) and len(node.value) == 1 else [node]
            given = dict(zip(known, parts, strict=False))
        else:
            given = self.entries(node, known, key)
        values = {}
        for word, field in known.items():
            if word in given:
                values[field.name] = self.convert(given[word], _hints(schema)[field.name], f"`{word}`")
            elif field.default is MISSING:
                raise _Problem(node, f"`{word}` is missing")
        try:
            return schema(**values)
        except ValueError as error:
            raise _Problem(node, str(error)) from error

    def entries(self, node: Node, known: Collection[str], key: str) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            raise _Problem(node, f"{key} should be made of `key: value` lines")
        given: dict[str, Node] = {}
        for name, value in node.value:
            word = self.keyword(name, known, "key")
            if word in given:
                raise _Problem(name, f"`{word}` is given twice")
            given[word] = value
        return given

    def keyword(self, node: Node, known: Collection[str], key: str) -> str:
        word = keyword_of(_scalar(node, key))
        if not word:
            raise _Problem(node, f"{key} is left blank; use {one_of(known)}")
        if word not in known:
            near = difflib.get_close_matches(word, known, n=1)
            advice = f"the nearest is `{near[0]}`" if near else f"use {one_of(known)}"
            raise _Problem(node, f"`{node.value[:40]}` is not a known {key}; {advice}")
        return word

    def number(self, node: Node, key: str, bounds: Between) -> int:
        text = _scalar(node, key)
        if re.fullmatch(r"[+-]?\d{1,9}", text) and bounds.least <= int(text) <= bounds.most:
            return int(text)
        raise _Problem(
            node, f"{key} should be a whole number from {bounds.least} to {bounds.most}, not `{text[:40]}`"
        )

    def text(self, node: Node, key: str) -> str:
        text = unicodedata.normalize("NFC", " ".join(_scalar(node, key).split()))
        if len(text) > MAX_TEXT:
            raise _Problem(node, f"{key} is longer than {MAX_TEXT} characters")
        if any(unicodedata.category(letter) == "Cc" for letter in text):
            raise _Problem(node, f"{key} holds a control character")
        # YAML reads `Henchman #2` as `Henchman` and a comment; a comment meant as one starts "# ".
        end = node.end_mark
        if end and re.match(r"\s*#\S", self.lines[min(end.line, len(self.lines) - 1)][end.column :]):
            raise _Problem(node, f"put {key} in double quotes, or all after the # is lost")
        return text


def _scalar(node: Node, key: str) -> str:
    if not isinstance(node, ScalarNode):
        raise _Problem(node, f"{key} should be a single value, not a list")
    return str(node.value).strip()


def _is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value in ("", "~", "null")

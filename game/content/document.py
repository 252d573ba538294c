"""A YAML file as a tree of nodes that still know their lines, refused early if it is too big."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

import yaml

from game.content.words import PACK_WORDS
from game.core.errors import BadFile

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_NODES = 200_000
MAX_COLLECTIONS = 12_000
"""Entries and lists, which cost far more than values. 2,000 cards come to half of it."""
OPENING_QUOTES = "“„”‘"

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MISALIGNED = "line this up with the lines like it above, using spaces"
_CAUSES = {
    "did not find expected '-' indicator": _MISALIGNED,
    "did not find expected key": _MISALIGNED,
    "mapping values are not allowed in this context": _MISALIGNED,
    "did not find expected ',' or ']'": "a [ on this line or the one before is never closed",
    "did not find expected ',' or '}'": "a { on this line or the one before is never closed",
    "found unexpected end of stream": "a quotation mark above is never closed",
}
_TAB_STOPS = 2, 4, 8
_LINE_KEYS = {"effects", "effect", "cost", "only_if", "when", "power", "ability"}
_TEXT_KEYS = "|".join(key.replace("_", "[-_ ]") for key in sorted(PACK_WORDS - {"ready_made"} | _LINE_KEYS))
_CURLY = re.compile(
    rf"""[{OPENING_QUOTES}]([^{OPENING_QUOTES}"\n]{{0,400}})[”“’](?= *(?:[,}}\]]|$|\s#))""", re.MULTILINE
)
_CURLY_VALUE = re.compile(r"(?:[:-][ \t]+|[\[{,] *)" + _CURLY.pattern, re.MULTILINE)
_TINT = re.compile(r"\btint *: +(#[0-9a-f]{6})\b", re.IGNORECASE)
_WITH_A_COLON = re.compile(
    rf"""^[ -]*(?:{_TEXT_KEYS}) *: +(?=.*:(?: |$))([^\s"'\[{{|>&*#][^#\n]*)$""", re.MULTILINE | re.I
)
_SIGNS = ",:#[]{}!@%?`-"
_STAND_INS = "".join(chr(0xFDD0 + place) for place in range(len(_SIGNS)))
"""Unicode keeps these for a program's own use. They hide signs from the parser, and are put back after it."""
_HIDE, _SHOW = str.maketrans(_SIGNS, _STAND_INS), str.maketrans(_STAND_INS, _SIGNS)


class Document:
    """A file is parsed as it is written. If that fails, or cuts a value short, it is read more loosely."""

    def __init__(self, text: str, name: str) -> None:
        self.name = name
        try:
            self.root, self.lines = self._parse(text)
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line if error.problem_mark else 0
            if error.context_mark and "simple key" in str(
                error.context
            ):  # the parser has gone past the cause
                line = error.context_mark.line
            advice = _advice_on("".join(text.split("\n")[line : line + 1]))
            advice = advice or _CAUSES.get(str(error.problem))
            raise BadFile(f"{name}, line {line + 1}: {advice or error.problem}.") from error
        except yaml.YAMLError as error:
            raise BadFile(f"{name} holds control characters, so it is not a YAML file.") from error

    def _parse(self, text: str) -> tuple[yaml.Node, list[str]]:
        with suppress(yaml.MarkedYAMLError, _CutShort):
            return self._compose(text, strictly=True)
        text = _hidden(_TINT, _hidden(_CURLY_VALUE, text))
        try:
            return self._compose(text)
        except yaml.MarkedYAMLError:
            readings = list(self._loose_readings(text))
            if len({_shape_of(root) for root, _lines in readings}) != 1:
                raise
            return readings[0]

    def _loose_readings(self, text: str) -> Iterator[tuple[yaml.Node, list[str]]]:
        """With ": " as a part of text, and with tabs as wide as each editor shows them."""
        for loose in dict.fromkeys(_hidden(_WITH_A_COLON, text.expandtabs(stop)) for stop in _TAB_STOPS):
            try:
                yield from [self._compose(loose)] if loose != text else []
            except yaml.MarkedYAMLError:
                if "\t" not in text:
                    raise  # what is still wrong, and not what has been understood

    def _compose(self, text: str, strictly: bool = False) -> tuple[yaml.Node, list[str]]:
        _check_size(text, self.name)
        root: yaml.Node | None = yaml.compose(text, _LOADER)
        if root is None:
            raise BadFile(f"{self.name} is empty.")
        lines = re.split("[\n\x85\u2028\u2029]", text)
        scalars = list(dict.fromkeys(_scalars_in(root)))
        for before, node in pairwise([*scalars[:1], *scalars]):
            if not node.style and not _read_as_meant(node, before, lines) and strictly:
                raise _CutShort
            node.value = node.value if strictly else node.value.translate(_SHOW)
        return root, lines


class _CutShort(Exception):
    """YAML has ended a value inside its curly quotes, or taken a tint and more for a comment."""


def _read_as_meant(node: yaml.ScalarNode, before: yaml.ScalarNode, lines: list[str]) -> bool:
    """Take off curly quotes, and take a bare tint out of its comment. False if the value was cut short."""
    start, end = (node if node.value else before).start_mark, node.end_mark
    line = lines[start.line] if start.line < len(lines) else ""
    if not node.value and (tint := _TINT.match(line, start.column)):
        node.value, node.end_mark = tint[1], None
        return not line[tint.end() : tint.end() + 80].lstrip().startswith((",", "}"))
    if node.value and start.line == end.line and (quoted := _CURLY.match(line, start.column)):
        if quoted[0] == node.value:
            node.value, node.style = quoted[1], '"'
        return quoted.end() <= end.column
    return True


def _hidden(pattern: re.Pattern[str], text: str) -> str:
    def hide(found: re.Match[str]) -> str:
        return (
            text[found.start() : found.start(1)]
            + found[1].translate(_HIDE)
            + text[found.end(1) : found.end()]
        )

    return pattern.sub(hide, text)


def _scalars_in(node: yaml.Node | tuple[yaml.Node, yaml.Node]) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    else:
        for inner in node if isinstance(node, tuple) else node.value:
            yield from _scalars_in(inner)


def _shape_of(node: yaml.Node | tuple[yaml.Node, yaml.Node]) -> object:
    if isinstance(node, yaml.ScalarNode):
        return " ".join(node.value.split())
    return tuple(map(_shape_of, node if isinstance(node, tuple) else node.value))


def _advice_on(line: str) -> str | None:
    if re.match(r" *\t", line):
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the lines of backticks"
    if line.count(": ") > 1 and "{" not in line:
        return 'put text that contains ": " in double quotes'
    if re.match(r"[ -]*[\w-]+:\S", line):
        return "put a space after the colon"
    return None


def _check_size(text: str, name: str) -> None:
    """Count depth and nodes as if aliases were written out, before any tree is built."""
    nodes = collections = 0
    opened: list[tuple[str | None, int]] = []
    anchored: dict[str | None, int] = {}
    for event in yaml.parse(text, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            if (collections := collections + 1) > MAX_COLLECTIONS:
                raise BadFile(f"{name} holds more than {MAX_COLLECTIONS:,} entries and lists.")
            opened.append((event.anchor, nodes))
            anchored[event.anchor] = MAX_NODES  # an alias inside its own anchor never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, nodes_before = opened.pop()
            anchored[anchor] = nodes - nodes_before
        nodes += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise BadFile(f"{name} is nested more than {MAX_DEPTH} levels deep.")
        if nodes > MAX_NODES:
            raise BadFile(f"{name} holds more than {MAX_NODES:,} values once its aliases are written out.")

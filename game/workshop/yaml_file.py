"""A YAML file that keeps its tree of nodes up to date as its text changes.

Only the entries whose lines differ are parsed again. All others keep their nodes, and so whatever has
been worked out from those.
"""

from bisect import bisect_right
from copy import copy
from dataclasses import dataclass
from typing import Any

import yaml
from yaml import CollectionNode, MappingNode, Node, SequenceNode

from game.content.document import MAX_COLLECTIONS, MAX_NODES, Document
from game.content.encodings import decoded, plain_text
from game.core import BadFile


@dataclass(slots=True)
class _Row:
    number: int


@dataclass(slots=True)
class _Mark:
    """As PyYAML's, but it moves with its line."""

    row: _Row
    column: int
    name = "<text>"

    @property
    def line(self) -> int:
        return self.row.number


class YamlFile(Document):
    def __init__(self, raw: bytes, name: str) -> None:
        self.name = name
        self.written = [""]
        """Its lines as they are in the file, with their endings."""
        self.aliases: dict[Node, Node] = {}
        """Each use of one, with the node that has its anchor."""
        self._rows: list[_Row] = []
        self._room = 0
        """How many nodes may yet be parsed apart, before the whole is measured against the limits again."""
        self.load(raw)

    def load(self, raw: bytes) -> None:
        """Raises BadFile, and stays as it was, if that is not YAML with keys at its top."""
        text, encoding = decoded(raw, self.name)
        written = text.splitlines(keepends=True)
        if written != self.written and not (self._room and self._patch(written)):
            root, lines, rows, aliases, nodes = _parsed(text, self.name)
            if not isinstance(root, MappingNode):  # the first key that was set would replace it all
                raise BadFile(f"{self.name} should be made of `key: value` lines.")
            self.root, self.lines, self._rows, self.aliases = root, lines, rows, aliases
            if "\t" in text and not any("\t" in line for line in self.lines):  # they were read as spaces
                tabbed = next(number for number, line in enumerate(written) if "\t" in line)
                width = len(self.lines[tabbed])
                stop = next(
                    n for n in (2, 4, 8) if len(written[tabbed].rstrip("\r\n").expandtabs(n)) == width
                )
                written = [line.expandtabs(stop) for line in written]
            collections = sum(isinstance(each, CollectionNode) for each in nodes)
            self._room = (
                0 if self.aliases else max(0, min(MAX_COLLECTIONS - collections, MAX_NODES - 2 * len(nodes)))
            )
        self.written, self.encoding = written, encoding

    def first_line_of(self, item: Node) -> int:
        """Of an item in a block list: the one with its dash."""
        line = item.start_mark.line
        if not self.lines[line][: item.start_mark.column].strip():
            line -= 1
            while line > 0 and not self.lines[line].lstrip().startswith("-"):
                line -= 1
        return line

    def is_block(self, node: Node) -> bool:
        """Whether it is a list or a mapping that is written one item below another."""
        return isinstance(node, CollectionNode) and not node.flow_style and node not in self.aliases

    def end_of(self, node: Node) -> Any:
        """A mark where its text ends. PyYAML's lies after any comments that follow a block."""
        while self.is_block(node):
            node = node.value[-1][1] if isinstance(node, MappingNode) else node.value[-1]
        return node.end_mark

    def _patch(self, written: list[str]) -> bool:
        """False, with nothing done, unless the change lies among the entries of one section."""
        start = _in_common(self.written, written)
        stop = len(self.written) - _in_common(self.written[start:][::-1], written[start:][::-1])
        growth = len(written) - len(self.written)
        pairs = self.root.value if self.is_block(self.root) else []
        ends = [*(key.start_mark.line for key, _value in pairs[1:]), len(self.written)]
        for (_key, section), end in zip(pairs, ends, strict=False):
            if not isinstance(section, SequenceNode) or section.flow_style:
                continue
            items = section.value
            if self.first_line_of(items[0]) <= start and stop <= end:
                # With the entry before, which new lines may belong to.
                first = max(0, bisect_right(items, start - 1, key=self.first_line_of) - 1)
                last = max(first + 1, bisect_right(items, stop - 1, key=self.first_line_of))
                top = self.first_line_of(items[first])
                bottom = self.first_line_of(items[last]) if last < len(items) else end
                return self._replace(
                    section, slice(first, last), slice(top, bottom), written[top : bottom + growth]
                )
        return False

    def _replace(self, section: SequenceNode, items: slice, old: slice, new: list[str]) -> bool:
        text = "".join(new)
        try:
            root, lines, rows, aliases, nodes = _parsed(text, self.name)
        except BadFile:
            return False
        if aliases or "\t" in text or not text.endswith("\n") or "\n..." in text or "---" in text:
            return False
        if not isinstance(root, SequenceNode) or root.flow_style or len(nodes) > self._room:
            return False
        if root.start_mark.column != self.lines[old.start].index("-"):
            return False
        if old.start <= section.start_mark.line:
            section.start_mark = root.start_mark
        self._room -= len(nodes)
        section.value[items] = root.value
        self.lines[old], self._rows[old] = lines[: len(new)], rows[: len(new)]
        for number in range(old.start, len(self._rows)):
            self._rows[number].number = number
        return True


def _in_common(one: list[str], other: list[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((number for number, (a, b) in pairs if a != b), min(len(one), len(other)))


def _parsed(text: str, name: str) -> tuple[Node, list[str], list[_Row], dict[Node, Node], set[Node]]:
    """Every node gets marks of its own, and so does each use of an alias.

    Last come those uses, and all the nodes.
    """
    document = Document(plain_text(text), name)
    lines, seen, aliases = document.lines, set[Node](), dict[Node, Node]()
    rows = [*map(_Row, range(len(lines) + 1))]
    uses = (each for each in yaml.scan("\n".join(lines)) if isinstance(each, yaml.AliasToken))

    def marked(node: Any) -> Any:
        if isinstance(node, tuple):
            return tuple(map(marked, node))
        start, end = node.start_mark, node.end_mark
        if node in seen:
            use = next(uses)
            anchor, node = node, copy(node)
            aliases[node] = anchor
            start, end = use.start_mark, use.end_mark
        elif isinstance(node.value, list):
            node.value = [*map(marked, node.value)]
        elif end is None:  # a tint, which YAML takes for a comment
            end = _Mark(rows[start.line], lines[start.line].index(node.value) + len(node.value))
        elif node.style in ("|", ">"):  # it runs on to the start of the next line with anything in it
            last = max(n for n in range(start.line, end.line + bool(end.column)) if lines[n].strip())
            end = _Mark(rows[last], len(lines[last]))
        seen.add(node)
        node.start_mark = _Mark(rows[start.line], start.column)
        node.end_mark = _Mark(rows[end.line], end.column)
        return node

    return marked(document.root), lines, rows, aliases, seen

"""The fewest changes to a YAML file's text that give it a new value."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from yaml import MappingNode, Node, SequenceNode

from game.content.keywords import keyword_of
from game.workshop.lines import Lines
from game.workshop.yaml_file import YamlFile
from game.workshop.yaml_text import block, inline, opened, plain, quoted, takes_lines


def rewritten(file: YamlFile, value: Any, remarks: Sequence[str] = ()) -> bytes:
    """`value` is plain data, with the file's own nodes wherever nothing is to change.

    The remarks become comments at the end.
    """
    edits = _Edits(file)
    edits.update(file.root, value, None, False)
    edits.write_out_aliases()
    return edits.applied(remarks)


def _is_for(item: Node, value: Any) -> bool:
    """Whether a list's new value may be this item's: False if it is made of another's nodes."""
    if isinstance(value, Node):
        return value is item
    nodes = [each for each in value.values() if isinstance(each, Node)] if isinstance(value, dict) else []
    return not nodes or (isinstance(item, MappingNode) and nodes[0] in opened(item).values())


class _Edits:
    def __init__(self, file: YamlFile) -> None:
        self._file, self._lines = file, Lines("".join(file.written), file.encoding)
        self._text, self._newline = self._lines.text, self._lines.newline
        self._starts = [0, *accumulate(map(len, file.written[:-1])), len(self._text)]
        self._splices: list[tuple[int, int, str]] = []
        self._changed: set[Node] = set()

    def applied(self, remarks: Sequence[str]) -> bytes:
        pieces, done = [], 0
        for start, end, text in sorted(self._splices, key=lambda each: each[:2]):
            pieces += [self._text[done:start], text]
            done = max(done, end)
        pieces.append(self._text[done:])
        for remark in remarks:
            pieces += ["# ", *filter(str.isprintable, " ".join(remark.split())), self._newline]
        return self._lines.encoded("".join(pieces))

    def write_out_aliases(self) -> None:
        """Those whose anchor is changed or cut, so that a change to one card is no change to another."""
        cuts = [range(start, end) for start, end, _text in self._splices]

        def is_cut(node: Node) -> bool:
            return any(self._start(node) in cut for cut in cuts)

        for alias, anchor in self._file.aliases.items():
            if (anchor in self._changed or is_cut(anchor)) and not is_cut(alias):
                self._splices.append((self._start(alias), self._end(alias), inline(plain(alias), True)))

    def update(self, node: Node, value: Any, key: Node | None, in_flow: bool) -> None:
        """`key` is the one that it is the value of."""
        if value is node:
            return
        self._changed.add(node)
        if node.value and node not in self._file.aliases:
            if isinstance(node, MappingNode) and isinstance(value, dict) and self._mapping(node, value):
                return
            if isinstance(node, SequenceNode) and isinstance(value, list) and self._list(node, value):
                return
        if (value := plain(value)) != plain(node):
            self._replace(node, value, key, in_flow)

    def _mapping(self, node: MappingNode, value: dict[str, Any]) -> bool:
        keys = [keyword_of(str(key.value)) for key, _each in node.value]
        kept = [key in value for key in keys]
        if not any(kept):
            return False
        for word, (key, each) in dict(zip(keys, node.value, strict=True)).items():
            if word in value:
                self.update(each, value[word], key, bool(node.flow_style))
        added = {key: plain(each) for key, each in value.items() if key not in keys}
        if node.flow_style:
            self._cut_from_flow(node.value, kept)
            self._insert(self._end(node.value[-1][1]), f", {inline(added)[1:-1]}" if added else "")
            return True
        for place, (key, each) in enumerate(node.value):
            if not any(kept[: place + 1]):  # the next key moves up, behind the dash if there is one
                self._splices.append((self._start(key), self._start(node.value[place + 1][0]), ""))
            elif not kept[place]:
                self._cut_lines(key.start_mark.line, each)
        gap = [""] if added and node is self._file.root and any(map(takes_lines, added.values())) else []
        self._add_lines(node, node.value[0][0].start_mark.column, [*gap, *block(added)])
        return True

    def _list(self, node: SequenceNode, value: list[Any]) -> bool:
        items = node.value
        if not value:
            return False
        kept, place = [], 0
        for item in items:
            kept.append(place < len(value) and _is_for(item, value[place]))
            if kept[-1]:
                self.update(item, value[place], None, bool(node.flow_style))
                place += 1
        added = plain(value[place:])
        if node.flow_style:
            self._cut_from_flow([(item, item) for item in items], kept)
            self._insert(self._end(items[-1]), f", {inline(added)[1:-1]}" if added else "")
            return True
        for item in (item for item, is_kept in zip(items, kept, strict=True) if not is_kept):
            self._cut_lines(self._file.first_line_of(item), item)
        indent = self._file.lines[self._file.first_line_of(items[0])].index("-")
        self._add_lines(node, indent, block(added, is_inner=bool(getattr(items[-1], "flow_style", False))))
        return True

    def _replace(self, node: Node, value: Any, key: Node | None, in_flow: bool) -> None:
        start, end = self._start(node), self._end(node)
        if key and self._file.is_block(node):
            self._cut_lines(max(node.start_mark.line, key.start_mark.line + 1), node)
            start = end = self._text.index(":", self._end(key)) + 1
        elif anchor := re.compile(r"&\S+ +").match(self._text, start, end):
            start = anchor.end()
        if key and not in_flow and (takes_lines(value) or (value == [] and start == end)):
            self._splices.append((len(self._text[:start].rstrip(" ")), end, ""))
            self._add_lines(node, key.start_mark.column + 2, block(value))
            return
        is_quoted = isinstance(value, str) and getattr(node, "style", "") == '"'
        text = quoted(value) if is_quoted else inline(value, in_flow)
        self._splices.append((start, end, " " * (self._text[start - 1 : start] in (":", "-")) + text))

    def _cut_from_flow(self, spans: Sequence[tuple[Node, Node]], kept: list[bool]) -> None:
        """Each goes with the comma after it, or with the one before if none that follows is kept."""
        last_kept = max(place for place, is_kept in enumerate(kept) if is_kept)
        for place, (first, last) in enumerate(spans):
            if place > last_kept:
                self._splices.append((self._end(spans[place - 1][1]), self._end(last), ""))
            elif not kept[place]:
                self._splices.append((self._start(first), self._start(spans[place + 1][0]), ""))

    def _cut_lines(self, first: int, last: Node) -> None:
        self._splices.append((self._starts[first], self._starts[self._file.end_of(last).line + 1], ""))

    def _add_lines(self, after: Node, indent: int, lines: Iterable[str]) -> None:
        text = "".join(f"{' ' * indent}{line}".rstrip() + self._newline for line in lines)
        self._insert(self._starts[self._file.end_of(after).line + 1], text)

    def _insert(self, at: int, text: str) -> None:
        self._splices.append((at, at, text))

    def _start(self, node: Node) -> int:
        return self._starts[node.start_mark.line] + node.start_mark.column

    def _end(self, node: Node) -> int:
        mark = self._file.end_of(node)
        return int(self._starts[mark.line] + mark.column)

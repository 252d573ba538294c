"""Small questions to ask of YAML's nodes."""

from collections.abc import Collection, Iterator, Mapping
from enum import Enum
from functools import reduce
from typing import Any

from yaml import MappingNode, Mark, Node, ScalarNode, SequenceNode

from game.content.keywords import MAX_TEXT, keyword_of
from game.content.problems import Line, Problem, advice_on


class Refusal(Exception):
    def __init__(self, node: Node, sentence: str) -> None:
        super().__init__(sentence)
        self.node = node


def node_of(value: object, mark: Mark | None = None) -> Node:
    """As YAML would give it, with every single value as text."""
    if isinstance(value, dict):
        return MappingNode("", [(node_of(key, mark), node_of(value[key], mark)) for key in value], mark)
    if isinstance(value, list | tuple):
        return SequenceNode("", [node_of(each, mark) for each in value], mark)
    return ScalarNode("", "" if value is None else str(value), mark)


def as_one_line(node: Node, is_inner: bool = False) -> Node:
    """YAML makes a list of `[a, b]` and a mapping of `draw: 2`, but a card's line is just its words.

    What is listed under a key stays together, in brackets.
    """
    if isinstance(node, ScalarNode):
        return ScalarNode("", "", node.start_mark) if is_blank(node) else node
    if isinstance(node, MappingNode):
        items = [
            f"{as_one_line(key).value} {as_one_line(value, True).value}".strip() for key, value in node.value
        ]
    else:
        items = [as_one_line(each).value for each in node.value]
    line = ", ".join(items)
    return ScalarNode("", f"({line})" if is_inner and len(items) > 1 else line, node.start_mark)


def node_at(node: Node | None, keys: tuple[str, ...]) -> Node | None:
    for key in keys:
        pairs, node = node.value if isinstance(node, MappingNode) else (), None
        for name, value in pairs:
            if isinstance(name.value, str) and keyword_of(name.value) == key:
                node = value
                break
    return node


def text_at(node: Node, keys: tuple[str, ...]) -> str:
    found = node_at(node, keys) if keys else None
    return str(found.value)[:MAX_TEXT] if isinstance(found, ScalarNode) else ""


def identity_in(entry: Any, keys: tuple[str, ...]) -> str:
    for key in keys:
        entry = getattr(entry, key)
    return keyword_of(entry.name if isinstance(entry, Enum) else entry)


def namesakes(
    entries: Mapping[int, Any], keys: tuple[str, ...], lines: Mapping[int, Line]
) -> Iterator[Problem]:
    """`lines` has the places of the entries that the file gives."""
    firsts: dict[str, int] = {}
    for place in sorted(entries, key=lines.__contains__):
        first = firsts.setdefault(identity_in(entries[place], keys), place)
        if first != place and place in lines:
            other, here = lines.get(first), lines[place]
            where = f"on line {other.number}" if other else "in the standard pack"
            where += f" of {other.file}" if other and other.file != here.file else ""
            yield Problem(here, f"`{reduce(getattr, keys, entries[place])}` is also {where}; both are kept")


def is_named(entry: Any, node: Node) -> bool:
    """Naming an entry in other capitals finds it, and doesn't rename it."""
    return isinstance(node, ScalarNode) and keyword_of(node.value) == keyword_of(entry.name)


def hint_for(name: str, known: Collection[str]) -> str:
    advice = advice_on(name, known) if known else ""
    return f"; {advice}" if advice.endswith("?") else ""


def scalar_of(node: Node, key: str) -> str:
    if not isinstance(node, ScalarNode):
        raise Refusal(node, f"{key} should be a single value, not a list")
    return str(node.value).strip()


def is_blank(node: Node) -> bool:
    return isinstance(node, ScalarNode) and node.value in ("", "~", "null")

"""Values as YAML that reads back as the same values."""

import json
import re
from collections.abc import Iterator
from typing import Any

from yaml import MappingNode, Node, ScalarNode, SequenceNode
from yaml.resolver import Resolver

from game.content.keywords import keyword_of

_BARE = re.compile(r"[^\W_][\w .,'’!?()+/&-]*")
_TEXT = "tag:yaml.org,2002:str"
_RESOLVER: Any = Resolver()


def opened(node: Node) -> Any:
    """One level of it as plain data. What lies inside stays nodes."""
    if isinstance(node, MappingNode):
        return {keyword_of(str(key.value)): value for key, value in node.value}
    if isinstance(node, SequenceNode):
        return list(node.value)
    return int(node.value) if re.fullmatch(r"0|-?[1-9][0-9]{0,8}", node.value) else node.value


def plain(value: Any) -> Any:
    """With no nodes left in it."""
    value = opened(value) if isinstance(value, Node) else value
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    return [*map(plain, value)] if isinstance(value, list | tuple) else value


def inline(value: Any, in_flow: bool = False) -> str:
    match value:
        case dict():
            return "{" + ", ".join(f"{inline(key, True)}: {inline(value[key], True)}" for key in value) + "}"
        case list():
            return "[" + ", ".join(inline(each, True) for each in value) + "]"
        case bool():
            return "yes" if value else "no"
        case int():
            return str(value)
    is_bare = _BARE.fullmatch(value) and value == value.strip() and not (in_flow and {*",?"} & {*value})
    return (
        value if is_bare and _RESOLVER.resolve(ScalarNode, value, (True, False)) == _TEXT else quoted(value)
    )


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def takes_lines(value: Any) -> bool:
    """Entries and drawings are written one below another, and a few words or numbers side by side."""
    if isinstance(value, dict):
        return not all(isinstance(each, int) for each in value.values())
    return isinstance(value, list) and any(isinstance(each, dict) or " - " in str(each) for each in value)


def block(value: Any, is_inner: bool = False) -> Iterator[str]:
    """The lines of a mapping or a list. An entry's own entries take a line each, as in the standard packs."""
    if isinstance(value, dict):
        for key, each in value.items():
            if takes_lines(each):
                yield f"{inline(key)}:"
                yield from (f"  {line}" for line in block(each, is_inner))
            else:
                yield f"{inline(key)}: {inline(each)}"
        return
    for each in value:
        first, *others = block(each, True) if takes_lines(each) and not is_inner else [inline(each)]
        yield from (f"- {first}", *(f"  {line}" for line in others))

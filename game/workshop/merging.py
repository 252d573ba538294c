"""Putting together two changes to one file, for when an editor saves over what it never saw.

Where both have changed the same thing, theirs is kept. Each raises BadFile for a file that can't be read.
"""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

from yaml import MappingNode, Node, SequenceNode

from game.content.encodings import decoded
from game.content.keywords import keyword_of
from game.workshop.lines import Lines
from game.workshop.yaml_edits import rewritten
from game.workshop.yaml_file import YamlFile
from game.workshop.yaml_text import opened, plain

_Change = tuple[int, int, list[str]]


def origin_of(theirs: bytes, versions: Sequence[bytes]) -> bytes:
    """The version that it is most like. They are given oldest first, and the latest wins a tie."""
    lines = {*_bare_lines(theirs)}
    return min(reversed(versions), key=lambda each: len(lines.symmetric_difference(_bare_lines(each))))


def merged_yaml(origin: bytes, ours: bytes, theirs: bytes) -> bytes:
    """Value by value: line by line, a new key could land in the entry next to its own."""
    was, mine, file = (YamlFile(each, "") for each in (origin, ours, theirs))
    value = _merged(plain(was.root), plain(mine.root), file.root)
    return theirs if plain(value) == plain(file.root) else rewritten(file, value)


def _merged(origin: Any, ours: Any, theirs: Node | None) -> Any:
    """None stands for what a file doesn't say."""
    if ours == origin:
        return theirs
    if isinstance(ours, dict) and isinstance(theirs, MappingNode):
        was, given = origin if isinstance(origin, dict) else {}, opened(theirs)
        values = {key: _merged(was.get(key), ours.get(key), given.get(key)) for key in given | ours}
        return {key: each for key, each in values.items() if each is not None}
    if isinstance(ours, list) and isinstance(theirs, SequenceNode):
        before, after = origin if isinstance(origin, list) else [], plain(theirs)
        if any(isinstance(each, dict) for each in (*before, *ours)):
            was, mine, other = (_by_name(each, before) for each in (before, ours, after))
            if (len(was), len(mine), len(other)) == (len(before), len(ours), len(after)):  # no namesakes
                given = dict(zip(other, theirs.value, strict=True))
                entries = (_merged(was.get(key), mine.get(key), given.get(key)) for key in given | mine)
                return [each for each in entries if each is not None]
    return ours if plain(theirs) == origin else theirs


def _by_name(entries: list[Any], origin: list[Any]) -> dict[str, Any]:
    """One that has only been renamed goes by the name that it had."""
    now, then = ({*map(_name_of, each)} for each in (entries, origin))
    gone = {_unnamed(each): _name_of(each) for each in origin if _name_of(each) not in now}
    return {
        name if (name := _name_of(each)) in then else gone.pop(_unnamed(each), name): each for each in entries
    }


def _name_of(entry: Any) -> str:
    """An entry with no name is known by its first value."""
    while isinstance(entry, dict) and entry:
        entry = entry.get("name", next(iter(entry.values())))
    return keyword_of(str(entry))


def _unnamed(entry: Any) -> str:
    return repr(entry | {"name": ""} if isinstance(entry, dict) else entry)


def merged_csv(origin: bytes, ours: bytes, theirs: bytes, top: int) -> bytes:
    """Row by row, unless they have changed the headings, on line `top`: our rows would no longer fit."""
    lines, mine, other = map(_bare_lines, (origin, ours, theirs))
    if not {*lines[top - 1 : top]} <= {*other}:
        return theirs
    changes = _changes(lines, other)
    changes += [one for one in _changes(lines, mine) if not any(_clash(one, each) for each in changes)]
    for start, end, new in sorted(changes, key=lambda each: each[:2], reverse=True):
        lines[start:end] = new
    if lines == other:
        return theirs
    file = Lines(*decoded(theirs, ""))
    with_endings = dict(zip(other, file.each, strict=True))
    return file.encoded("".join(with_endings.get(line, line + file.newline) for line in lines))


def _bare_lines(raw: bytes) -> list[str]:
    """The same whatever encoding and line endings a program saves with."""
    return [line.rstrip("\r\n") for line in Lines(*decoded(raw, "")).each]


def _changes(lines: list[str], new: list[str]) -> list[_Change]:
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return [(start, end, new[first:last]) for kind, start, end, first, last in steps if kind != "equal"]


def _clash(one: _Change, other: _Change) -> bool:
    return one == other or (one[0] < other[1] and other[0] < one[1])

"""Putting together two changes to one file, for when an editor saves over what it never saw."""

from collections.abc import Sequence
from difflib import SequenceMatcher

_Change = tuple[int, int, list[bytes]]


def origin_of(theirs: bytes, versions: Sequence[bytes]) -> bytes:
    """The version that it is most like. They are given oldest first, and the latest wins a tie."""
    lines = {*theirs.splitlines()}
    return min(reversed(versions), key=lambda each: len(lines.symmetric_difference(each.splitlines())))


def merged(origin: bytes, ours: bytes, theirs: bytes) -> bytes:
    """Where both have changed the same lines, theirs is kept."""
    lines = origin.splitlines(keepends=True)
    changes = _changes(lines, theirs)
    changes += [mine for mine in _changes(lines, ours) if not any(_clash(mine, each) for each in changes)]
    for start, end, new in sorted(changes, key=lambda each: each[:2], reverse=True):
        lines[start:end] = new
    return b"".join(lines)


def _changes(lines: list[bytes], changed: bytes) -> list[_Change]:
    new = changed.splitlines(keepends=True)
    steps = SequenceMatcher(None, lines, new).get_opcodes()
    return [(start, end, new[first:last]) for kind, start, end, first, last in steps if kind != "equal"]


def _clash(one: _Change, other: _Change) -> bool:
    return one == other or (one[0] < other[1] and other[0] < one[1])

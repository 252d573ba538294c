"""What each player has earned: stars, daily deals, achievements and finished tutorials.

Progress is a set of marks that only grows, so two windows can't disagree about it. Each mark is a
check-summed line, added to two files. Whatever one file lacks is copied to it from the other.
"""

import contextlib
import json
import os
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from game.storage.folders import data_folder, write_eventually

STAR, TUTORIAL = "star", "tutorial"
_COPIES = "progress.log", "progress-copy.log"

_owed = defaultdict[Path, list[bytes]](list)
"""By folder, the lines that a full disk has refused. They count all the same."""


class Mark(NamedTuple):
    player: str
    kind: str
    game: str
    key: str = ""
    value: str = ""


def profile(name: str) -> str:
    """The same for a name however it was typed, and empty for a nameless player."""
    return unicodedata.normalize("NFC", name).strip()


def stars(player: str, game: str) -> dict[str, frozenset[int]]:
    """For each challenge's id, the numbers of the goals that the player has ever met."""
    met = defaultdict[str, frozenset[int]](frozenset)
    for mark in marks(player, STAR):
        if mark.game == game and mark.value.isdecimal():
            met[mark.key] |= {int(mark.value)}
    return dict(met)


def add_stars(player: str, game: str, challenge: str, goals: Iterable[int]) -> None:
    add(*(Mark(player, STAR, game, challenge, str(goal)) for goal in goals))


def marks(player: str | None = None, kind: str | None = None) -> list[Mark]:
    """Oldest first, but for any that were restored from the other copy."""
    folder, whose = data_folder(), player and profile(player)
    with contextlib.suppress(OSError):
        _mend(folder)
    found = {line: mark for name in _COPIES for line, mark in _lines_in(folder / name).items()}
    found |= _whole_lines(b"\n".join(_owed[folder]))
    return [
        mark for mark in found.values() if mark and whose in (None, mark.player) and kind in (None, mark.kind)
    ]


def add(*new: Mark) -> None:
    """On the disk by the time that it returns, unless the disk is full."""
    folder = data_folder()
    for mark in new:
        text = json.dumps(mark._replace(player=profile(mark.player))._asdict()).encode()
        _owed[folder].append(b"%08x %b" % (zlib.crc32(text), text))
    write_eventually(partial(_mend, folder))


def _mend(folder: Path) -> None:
    """Give each copy the lines that it lacks. Raises OSError only if neither can take them."""
    held = {folder / name: _lines_in(folder / name) for name in _COPIES}
    wanted = dict.fromkeys(line for lines in (*held.values(), _owed[folder]) for line in lines)
    failures = []
    for path, lines in held.items():
        try:
            _append(path, [line for line in wanted if line not in lines])
        except OSError as error:
            failures.append(error)
    if len(failures) == len(held):
        raise failures[0]
    _owed[folder].clear()


def _append(path: Path, lines: list[bytes]) -> None:
    if lines:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a+b") as file:
            file.write(b"\n".join([b"", *lines, b""]))  # a break comes first, in case the last line was torn
            file.flush()
            os.fsync(file.fileno())


def _lines_in(path: Path) -> dict[bytes, Mark | None]:
    try:
        return _whole_lines(path.read_bytes())
    except OSError:
        return {}


@lru_cache(maxsize=4)
def _whole_lines(content: bytes) -> dict[bytes, Mark | None]:
    lines = content.splitlines()
    return {line: _mark_in(line[9:]) for line in lines if line[:9] == b"%08x " % zlib.crc32(line[9:])}


def _mark_in(text: bytes) -> Mark | None:
    """A later version's extra fields are ignored. A line of another shape is None, but is still kept."""
    with contextlib.suppress(ValueError, KeyError, TypeError):
        fields = json.loads(text)
        return Mark(*(str(fields[name]) for name in Mark._fields))
    return None

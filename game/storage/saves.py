"""The saves folder: keeping a game's journal on disk, and finding the game to continue."""

import contextlib
import os
import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.core import BadFile
from game.playable import Registry
from game.storage import journal
from game.storage.folders import SUFFIX, data_folder, saves_folder, write_eventually, write_whole

_CONTINUED = "-continued"
_CHECKSUM_WITHIN = 32


class Listing(NamedTuple):
    path: Path
    header: journal.Header


class SaveFile:
    """Appends to a file only while that file is exactly the journal so far.

    If it is damaged, read-only or being played on by another window, the whole journal goes to a
    new file instead, so no file is ever harmed.
    """

    def __init__(self, path: Path, content: bytes = b"") -> None:
        self.path = path
        self._content = bytearray(content)
        self._on_disk = len(content)
        self._syncer: ThreadPoolExecutor | None = ThreadPoolExecutor(1)
        self._syncing: Future[None] | None = None

    @classmethod
    def new(cls, game: str) -> "SaveFile":
        name = f"{game}-{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"
        return cls(saves_folder() / f"{name}{SUFFIX}")

    @classmethod
    def reopen(cls, saved: journal.Saved) -> "SaveFile":
        path = saved.path.absolute()
        if path.parent != saves_folder():
            with contextlib.suppress(OSError):  # only Continue would miss it
                write_whole(_last_opened_note(), os.fsencode(path))
        return cls(path, saved.whole_lines)

    def append(self, line: bytes) -> None:
        """Raises OSError if nothing can be written; the next call then tries all that is owed."""
        self._content += line
        self.flush()

    def flush(self) -> None:
        """Write whatever is owed."""
        if self._on_disk == len(self._content):
            return
        if not (self._on_disk and self._append_in_place()):
            path = _free_sequel(self.path) if self._on_disk else self.path
            write_whole(path, bytes(self._content))
            self.path = path
        self._on_disk = len(self._content)

    def retract(self, lines: int) -> None:
        """Drop the last lines. If the file can't be cut short, the next move goes to a new one."""
        before = self._content[: self._on_disk]
        for _ in range(lines):
            del self._content[self._content.rindex(b"\n", 0, -1) + 1 :]
        if self._on_disk > len(self._content):
            with contextlib.suppress(OSError), self.path.open("r+b") as file:
                if self._is_ours(file, before):
                    file.truncate(len(self._content))
            self._on_disk = len(self._content)

    @property
    def content(self) -> bytes:
        return bytes(self._content)

    def close(self) -> None:
        if self._syncer:
            self._syncer.shutdown()
        self._syncer = None
        write_eventually(self.flush)

    def _is_ours(self, file: BinaryIO, content: bytearray) -> bool:
        """Another window may have left it as long as we did, but not with our last line's checksum."""
        start = file.seek(max(0, self._on_disk - _CHECKSUM_WITHIN))
        return file.read(_CHECKSUM_WITHIN + 1) == content[start : self._on_disk]

    def _append_in_place(self) -> bool:
        try:
            with self.path.open("r+b", buffering=0) as file:
                if not self._is_ours(file, self._content):
                    return False
                owed = self._content[self._on_disk :]
                if file.write(owed) != len(owed):  # the disk is full
                    file.truncate(self._on_disk)
                    return False
        except OSError:
            return False
        if self._syncer is None:
            _sync(self.path)
        # A sync that is still queued will cover this line too.
        elif self._syncing is None or self._syncing.running() or self._syncing.done():
            self._syncing = self._syncer.submit(_sync, self.path)
        return True


def played_last_first() -> list[Path]:
    """Every save, less those whose game went on in another file."""
    paths = set(saves_folder().glob(f"*{SUFFIX}"))
    with contextlib.suppress(OSError):
        paths.add(Path(os.fsdecode(_last_opened_note().read_bytes())))
    times = {}
    for path in paths:
        with contextlib.suppress(OSError, ValueError):
            times[path] = path.stat().st_mtime_ns
    listed = (
        path for path in times if not (_sequel(path) in times and journal.goes_on_in(path, _sequel(path)))
    )
    return sorted(listed, key=times.__getitem__, reverse=True)


def game_to_continue(games: Registry) -> Listing | None:
    """The unfinished game that was played last and can be opened."""
    for path in played_last_first():
        if not journal.looks_finished(path):
            with contextlib.suppress(BadFile):
                return Listing(path, journal.read_header(path, games))
    return None


def delete(path: Path) -> None:
    """With the files that the same game was played in before, or they would take its place in the list."""
    for each in list(saves_folder().glob(f"*{SUFFIX}")):
        if _sequel(each) == path and journal.goes_on_in(each, path):
            delete(each)
    path.unlink(missing_ok=True)


def _sequel(path: Path) -> Path:
    stem, mark, number = path.stem.rpartition(_CONTINUED)
    if mark and number.isdecimal():
        return saves_folder() / f"{stem}{_CONTINUED}{int(number) + 1}{SUFFIX}"
    return saves_folder() / f"{path.stem}{_CONTINUED}1{SUFFIX}"


def _free_sequel(path: Path) -> Path:
    while (path := _sequel(path)).exists():
        pass
    return path


def _last_opened_note() -> Path:
    return data_folder() / "last-opened.txt"


def _sync(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())

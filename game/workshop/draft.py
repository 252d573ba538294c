"""A pack that is open for editing. Its files are the truth: each change is written to them at once."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.content.document import MAX_BYTES
from game.content.encodings import decoded
from game.content.files import folded, open_pack, read_file
from game.content.keywords import identity_of, keyword_of
from game.content.nodes import identity_in
from game.content.packs import MAX_ENTRIES
from game.content.pictures import MAX_PICTURE_BYTES, read_picture
from game.content.problems import Problem
from game.content.words import _
from game.core import BadFile, BadUsage
from game.core.errors import cause_of
from game.playable import Playable
from game.rules.rulebook import BasePack
from game.storage.folders import safe_name, write_whole
from game.storage.packs import without_folders
from game.workshop.merging import merged_csv, merged_yaml, origin_of
from game.workshop.mistakes import Mistake, mistakes_in
from game.workshop.parts import Address, Part
from game.workshop.placing import Placing, as_given, lists_in, names_a_workbook, without, without_workbooks
from game.workshop.reading import Reading
from game.workshop.yaml_file import YamlFile

MOST_STEPS = 200
_MOST_VERSIONS = 30


class _Step(NamedTuple):
    address: Address
    files: dict[str, bytes]
    """As they were on its other side."""


class Draft:
    """A change that is refused raises BadUsage, and one that can't be written BadFile. Neither does anything.

    A change that spoils the pack is written like any other. `pack` is then None, and `mistakes` says why.
    """

    def __init__(self, game: Playable, path: Path) -> None:
        """`path` is a folder or a YAML file. Raises BadFile if that is not YAML, or is for another game."""
        self.game, self.path = game, path
        pack_files = open_pack(path)
        self.folder, self._main = pack_files.root, pack_files.main
        self.revision = 0
        """It grows with each change."""
        self.outside_changes = 0
        """How many have been taken in, whether by `refresh` or on the way to a change."""
        self.unreadable = ""
        """Why nothing can be changed for now, after the file has been spoilt outside."""
        self._files = {self._main: self._on_disk(self._main)}
        self._versions: dict[str, deque[bytes]] = {}
        """Of each file, since it was last changed outside."""
        self._yaml = YamlFile(self._files[self._main], pack_files.place_of(self._main))
        self._done: deque[_Step] = deque(maxlen=MOST_STEPS)
        self._undone: deque[_Step] = deque()
        self._step: _Step | None = None
        self._is_typing = False
        self._whole: Part
        self._read(None)
        self.notices: list[Problem] = []
        """What was assumed of files that are not Unicode."""
        for name in sorted(self._files.keys() - self.reading.workbooks):
            decoded(self._files[name], name, self.notices)

    # What it holds

    @property
    def pack(self) -> BasePack | None:
        return None if self.unreadable else self.reading.loaded

    def at(self, address: Address = ()) -> Part:
        return self._whole.at(address)

    def find(self, address: Address, name: str) -> Part:
        """The entry of that name in a list."""
        return next(each for each in self.at(address).slots if keyword_of(each.name) == keyword_of(name))

    @cached_property
    def mistakes(self) -> list[Mistake]:
        return [Mistake((), self.unreadable)] if self.unreadable else [*mistakes_in(self._whole)]

    # Changes

    @contextmanager
    def step(self, address: Address = (), is_typing: bool = False) -> Iterator[None]:
        """All that is changed inside is one step to undo, and so is a run of typing at one address."""
        if self._step:
            yield
            return
        known = self._names_along(address)
        if self.refresh() and not self.unreadable and known != self._names_along(address):
            raise BadUsage(_("The file has just been changed outside. Look again, then try once more."))
        if self.unreadable:
            raise BadFile(self.unreadable)
        self._step = step = _Step(address, {})
        try:
            yield
        except (BadFile, BadUsage):
            self._step = None
            self._write(step.files)
            raise
        finally:
            self._step = None
        if step.files:
            if is_typing and self._is_typing and self._done and self._done[-1].address == address:
                step.files.update(self._done.pop().files)
            self._done.append(step)
            self._undone.clear()
            self._is_typing = is_typing

    def set(self, address: Address, value: Any, is_typing: bool = False) -> None:
        """A text, number, switch or list of such; or for an entry, a mapping of the keys that change."""
        with self.step(address, is_typing):
            part, value = self.at(address), _tidied(value)
            if part.is_record:
                for key, each in value.items():
                    self.set((*address, key), each)
            elif value != part.value:
                self._check_name(part, value)
                if address[-1] == "name" and part.parent and part.parent.parent and part.parent.base:
                    renamed = {**as_given(part.parent), "rename": value}
                    self._put(part.parent, without(renamed, "rename") if value == part.base else renamed)
                else:
                    self._put(part, value)

    def add(self, address: Address, values: Mapping[str, Any]) -> Address:
        """A new entry at the end of a list. If its name is taken, it is given a number."""
        with self.step(address):
            listing, entry = self.at(address), _tidied(dict(values))
            if len(listing.slots) >= MAX_ENTRIES:
                raise BadUsage(_("A section may hold at most {count} entries.").format(count=MAX_ENTRIES))
            *outer, key = identity_of(listing.item_hint) or ("",)
            if key == "name":
                named, taken = entry.setdefault(outer[0], {}) if outer else entry, _names_in(listing)
                name = named.get(key) or "?"
                numbered = (f"{re.sub(r' [0-9]+$', '', name)} {number}" for number in count(2))
                named[key] = (
                    name
                    if keyword_of(name) not in taken
                    else next(each for each in numbered if keyword_of(each) not in taken)
                )
            self._write(Placing(self._yaml, self._main, self._files).append(listing, entry))
            return *address, len(self.at(address).slots) - 1

    def copy(self, address: Address) -> Address:
        with self.step(address):
            return self.add(address[:-1], self.at(address).value)

    def remove(self, address: Address) -> None:
        with self.step(address):
            part = self.at(address)
            self._put(part, None if part.base is None else {**as_given(part), "remove": True})

    def restore(self, address: Address) -> None:
        """Bring back a standard entry that was removed, or else take back all that the pack says here."""
        with self.step(address):
            part = self.at(address)
            rest = without(as_given(part), "remove") if part.is_removed else {}
            if part.node:
                self._put(part, rest if len(rest) > 1 else None)

    def set_picture(self, address: Address, file: Path) -> None:
        """The file is copied into the pack."""
        raw = read_file(file, MAX_PICTURE_BYTES)
        try:
            read_picture(raw, file.name)
        except ValueError as error:
            raise BadFile(f"{file.name} can't be used: {error}.") from error
        stem, folder = safe_name(file.stem), _in_any_case(self.folder, "pictures")
        ending = file.suffix.lower() if re.fullmatch(r"\.[a-z][a-z0-9]{1,7}", file.suffix.lower()) else ".png"
        for number in count(1):
            target = _in_any_case(folder, f"{stem}{f'-{number}' * (number > 1)}{ending}")
            if not target.exists() or read_file(target, MAX_PICTURE_BYTES) == raw:
                break
        with self.step(address):
            _save(target, raw)
            self.set(address, target.relative_to(self.folder).as_posix())

    def write_out_workbooks(self) -> None:
        """Their rows become entries of the YAML file, since a workbook can't be changed in place."""
        with self.step():
            while listing := next(filter(names_a_workbook, lists_in(self._whole)), None):
                self._put(listing, without_workbooks(listing))

    # Undo, and changes from outside

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> Address:
        """Returns where the change was."""
        return self._move(self._done, self._undone)

    def redo(self) -> Address:
        return self._move(self._undone, self._done)

    def refresh(self) -> bool:
        """Take in what has been saved outside, as a step that can be undone. True if there was any.

        An editor that never saw our last changes saves over them. They are put back, as a second step.
        """
        theirs = {}
        for name, known in self._files.items():
            with suppress(BadFile):  # editors take a file away for a moment as they save it
                if (raw := self._on_disk(name)) != known:
                    theirs[name] = raw
        if not theirs:
            return False
        ours, both = {name: self._files[name] for name in theirs}, {}
        for name, raw in theirs.items():
            with suppress(BadFile):  # theirs is then taken as it is
                both[name] = self._merged(name, raw)
        self.outside_changes += 1
        self._done.append(_Step((), ours))
        self._undone.clear()
        self._take(theirs, afresh=True)
        if both and not self.unreadable:
            with suppress(BadFile), self.step():
                self._write(both)
        return True

    def reload(self) -> None:
        """For when a picture has changed."""
        self._take({}, afresh=True)

    def _merged(self, name: str, theirs: bytes) -> bytes:
        ours, versions = self._files[name], self._versions.pop(name, None)
        if not versions or (origin := origin_of(theirs, versions)) in (ours, theirs):
            return theirs
        if name == self._main:
            return merged_yaml(origin, ours, theirs)
        top = next((each.layout.top for each in self.reading.sheets.values() if each.name == name), 1)
        return merged_csv(origin, ours, theirs, top)

    def _move(self, source: deque[_Step], target: deque[_Step]) -> Address:
        self.refresh()
        if not source:
            return ()
        address, files = source[-1]
        now = {name: self._files[name] for name in files}
        self._write(files)
        source.pop()
        target.append(_Step(address, now))
        self._is_typing = False
        return address

    # Writing

    def _put(self, part: Part, value: Any) -> None:
        self._write(Placing(self._yaml, self._main, self._files).put(part, value))

    def _write(self, files: Mapping[str, bytes]) -> None:
        files = {name: raw for name, raw in files.items() if raw != self._files[name]}
        for name, raw in files.items():
            if len(raw) > MAX_BYTES:
                raise BadFile(f"{name} would be larger than the limit of {MAX_BYTES:,} bytes.")
        if self._step and self._main in files:
            self._yaml.load(files[self._main])  # so that what can't be opened again is never written
        written = {}
        try:
            for name, raw in files.items():
                _save(self._path_of(name), raw)
                written[name] = raw
                if self._step:
                    self._step.files.setdefault(name, self._files[name])
                self._versions.setdefault(name, deque([self._files[name]], _MOST_VERSIONS)).append(raw)
        finally:
            if files:
                self._take(written)

    def _take(self, files: Mapping[str, bytes], afresh: bool = False) -> None:
        self._files |= files
        self._whole.release()
        try:
            self._yaml.load(self._files[self._main])
            self._read(None if afresh else self.reading)
        except BadFile as error:
            self.unreadable = without_folders(str(error), [self.folder / self._main])
        self.revision += 1
        vars(self).pop("mistakes", None)

    def _read(self, before: Reading | None) -> None:
        self.reading = Reading(self.game, self.path, self._yaml, before)
        self._whole, self.unreadable = Part.whole(self.reading), ""
        if not self.reading.loaded:  # the reading may have stopped short of a spreadsheet
            for _listing in lists_in(self._whole):
                pass
        for name in self.reading.spreadsheets - self._files.keys():
            self._files[name] = self._on_disk(name)

    def _on_disk(self, name: str) -> bytes:
        return read_file(self._path_of(name), MAX_BYTES)

    def _path_of(self, name: str) -> Path:
        """A pack may spell a file's name in any letter case."""
        if not (self.folder / name).exists():
            wanted = folded(name.replace("\\", "/").removeprefix("./"))
            name = next((each for each in open_pack(self.path).names() if folded(each) == wanted), name)
        return (self.folder / name).resolve()

    def _names_along(self, address: Address) -> list[str] | None:
        with suppress(IndexError):
            return [
                self.at(address[: at + 1]).name for at, step in enumerate(address) if isinstance(step, int)
            ]
        return None

    def _check_name(self, part: Part, name: Any) -> None:
        entry = part.parent
        while entry and entry.parent and not entry.parent.has_entries:
            entry = entry.parent
        if entry and entry.parent and part.address[len(entry.address) :] == identity_of(entry.hint):
            if not name:
                raise BadUsage(_("It needs a name."))
            if keyword_of(name) in _names_in(entry.parent, but=entry):
                raise BadUsage(_("The name “{name}” is taken.").format(name=name))


def _names_in(listing: Part, but: Part | None = None) -> set[str]:
    """A standard entry keeps its name from others even when it is renamed or removed."""
    others, identity = [each for each in listing.slots if each is not but], identity_of(listing.item_hint)
    standard = (identity_in(each.base, identity) for each in others if each.base)
    return {*standard, *(keyword_of(each.name) for each in others)}


def _tidied(value: Any) -> Any:
    """Text as a pack will read it."""
    if isinstance(value, dict):
        return {keyword_of(key): _tidied(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_tidied, value)]
    if not isinstance(value, str):
        return value
    text = unicodedata.normalize("NFC", " ".join(value.split()))
    return "".join(
        each for each in text if unicodedata.category(each) not in ("Cc", "Cs") and each not in "\ufffe\uffff"
    )


def _in_any_case(folder: Path, name: str) -> Path:
    """Names that differ only in case are one name to a zip of the pack, and to most systems."""
    alike = (each for each in folder.glob("*") if folded(each.name) == folded(name))
    return folder / name if (folder / name).exists() else next(alike, folder / name)


def _save(path: Path, raw: bytes) -> None:
    try:
        write_whole(path, raw)
    except OSError as error:
        raise BadFile(f"Can't write {path.name}: {cause_of(error)}.") from error

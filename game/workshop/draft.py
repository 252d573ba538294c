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

from yaml import MappingNode, Node, SequenceNode

from game.content.describing import as_written
from game.content.document import MAX_BYTES
from game.content.encodings import decoded
from game.content.files import folded, open_pack, read_file
from game.content.keywords import columns_of, identity_of, keyword_of
from game.content.nodes import identity_in, is_blank
from game.content.packs import MAX_ENTRIES
from game.content.pictures import MAX_PICTURE_BYTES, read_picture
from game.content.problems import Problem
from game.content.sheets import WORKBOOKS
from game.content.words import _
from game.core import BadFile, BadUsage
from game.core.errors import cause_of
from game.playable import Playable
from game.rules.rulebook import BasePack
from game.storage.folders import write_whole
from game.workshop.csv_edits import CsvEdit, cells_of
from game.workshop.merging import merged, origin_of
from game.workshop.parts import Address, Part
from game.workshop.reading import Reading, Sheet, Spot
from game.workshop.yaml_edits import rewritten
from game.workshop.yaml_file import YamlFile
from game.workshop.yaml_text import opened, plain

MOST_STEPS = 200
_MOST_VERSIONS = 30


class Mistake(NamedTuple):
    address: Address
    """Of the value to blame, or else of its entry; empty for the pack as a whole."""
    sentence: str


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
        self._read(None)
        self.notices: list[Problem] = []
        """What was assumed of files that are not Unicode."""
        for name, raw in self._files.items():
            decoded(raw, name, self.notices)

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
        if self.unreadable:
            return [Mistake((), self.unreadable)]
        parts = [*self._whole.fields.values()] if self.reading.found else []
        entries = [slot for part in parts if part.has_entries for slot in part.slots]
        by_node = {each.node: each for each in (*parts, *entries)}
        mistakes = []
        for problem in dict.fromkeys(self.reading.found):
            spot, sentence = problem.line, problem.sentence
            if isinstance(spot, Spot) and (part := by_node.get(spot.entry)):
                mistakes.append(Mistake(_blamed(part, spot.node, sentence) or part.address, sentence))
            elif getattr(spot, "node", None) is self._yaml.root:
                mistakes.append(Mistake((), sentence))
            else:
                mistakes.append(Mistake((), f"{Path(spot.file).name}, line {spot.number}: {sentence}"))
        return mistakes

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
                    renamed = {**_opened(part.parent), "rename": value}
                    self._put(part.parent, _without(renamed, "rename") if value == part.base else renamed)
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
            self._append(listing, entry)
            return *address, len(self.at(address).slots) - 1

    def copy(self, address: Address) -> Address:
        with self.step(address):
            return self.add(address[:-1], self.at(address).value)

    def remove(self, address: Address) -> None:
        with self.step(address):
            part = self.at(address)
            self._put(part, None if part.base is None else {**_opened(part), "remove": True})

    def restore(self, address: Address) -> None:
        """Bring back a standard entry that was removed, or else take back all that the pack says here."""
        with self.step(address):
            part = self.at(address)
            rest = _without(_opened(part), "remove") if part.is_removed else {}
            if part.node:
                self._put(part, rest if len(rest) > 1 else None)

    def set_picture(self, address: Address, file: Path) -> None:
        """The file is copied into the pack."""
        raw = read_file(file, MAX_PICTURE_BYTES)
        try:
            read_picture(raw, file.name)
        except ValueError as error:
            raise BadFile(f"{file.name} can't be used: {error}.") from error
        stem = re.sub(r"[^\w-]+", "-", file.stem).strip("-")[:60] or "picture"
        ending = file.suffix.lower() if re.fullmatch(r"\.[a-z][a-z0-9]{1,7}", file.suffix.lower()) else ".png"
        for number in count(1):
            target = self.folder / "pictures" / f"{stem}{f'-{number}' * (number > 1)}{ending}"
            if not target.exists() or read_file(target, MAX_PICTURE_BYTES) == raw:
                break
        _save(target, raw)
        self.set(address, target.relative_to(self.folder).as_posix())

    def write_out_workbooks(self) -> None:
        """Their rows become entries of the YAML file, since a workbook can't be changed in place."""
        with self.step():
            while listing := next(filter(self._workbooks_in, _lists_in(self._whole)), None):
                items = listing.reading.entries_in
                written = [
                    [*map(plain, items(each, listing.item_hint, ""))]
                    if self._workbooks_in(listing, each)
                    else [each]
                    for each in _opened(listing)
                ]
                self._put(listing, [each for some in written for each in some])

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
            origin = origin_of(raw, self._versions.pop(name, deque([ours[name]])))
            if raw != origin and (together := merged(origin, ours[name], raw)) != raw:
                both[name] = together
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
        """What the files are to say of it; None for nothing."""
        parent, last = part.parent, part.address[-1:]
        if parent is None:
            self._write({self._main: rewritten(self._yaml, value)})
        elif part.is_record and part.node and (sheet := self.reading.sheets.get(part.node)):
            self._put_row(part, parent, sheet, value)
        elif parent.is_record:
            key, entry = str(last[0]), _opened(parent)
            self._put(parent, _without(entry, key) if value is None else {**entry, key: value})
        elif part.node is None:
            self._append(parent, value)
        else:
            items = (value if each is part.node else each for each in _opened(parent))
            self._put(parent, [each for each in items if each is not None])

    def _append(self, listing: Part, entry: Any) -> None:
        items = _opened(listing)
        sheet = self.reading.sheets.get(items[-1]) if items and isinstance(items[-1], Node) else None
        cells = sheet and cells_of(plain(entry), columns_of(listing.item_hint))
        if sheet and cells and "" not in cells.values():
            edit = self._edit_of(sheet)
            edit.append(sheet.section, cells)
            self._write({sheet.name: edit.content})
        else:
            self._put(listing, [*items, entry])

    def _put_row(self, row: Part, listing: Part, sheet: Sheet, value: Any) -> None:
        """An entry that a row can't hold moves to the YAML file."""
        assert row.node
        edit, line, columns = self._edit_of(sheet), row.node.start_mark.line + 1, columns_of(row.hint)
        old, new = cells_of(plain(row.node), columns) or {}, cells_of(plain(value or {}), columns)
        if new and not (row.base and "" in new.values()):  # a blank cell would mean the standard value
            edit.change(line, {key: new.get(key, "") for key in old | new if old.get(key) != new.get(key)})
        else:
            edit.remove(line)
            if value is not None:
                self._put(listing, [*_opened(listing), plain(value)])
        self._write({sheet.name: edit.content})

    def _edit_of(self, sheet: Sheet) -> CsvEdit:
        if sheet.name.lower().endswith(WORKBOOKS):
            raise BadFile(f"{sheet.name} is a workbook; open the pack again to work on a copy.")
        return CsvEdit(self._files[sheet.name], sheet.name, sheet.layout)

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
        try:
            self._yaml.load(self._files[self._main])
            self._read(None if afresh else self.reading)
        except BadFile as error:
            self.unreadable = str(error).replace(str(self.folder / "_")[:-1], "")
        self.revision += 1
        vars(self).pop("mistakes", None)

    def _read(self, before: Reading | None) -> None:
        self.reading = Reading(self.game, self.path, self._yaml, before)
        self._whole, self.unreadable = Part.whole(self.reading), ""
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

    def _workbooks_in(self, listing: Part, *only: Node) -> bool:
        sheets = (self.reading.sheets.get(each) for each in only or _opened(listing))
        return any(each and each.name.lower().endswith(WORKBOOKS) for each in sheets)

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


def _opened(part: Part) -> Any:
    """What the files say of a record or a list, or else the least that they would have to."""
    if part.has_entries:
        if part.node is None:
            return [] if identity_of(part.item_hint) else [each.node for each in part.slots]
        return (
            opened(part.node) if isinstance(part.node, SequenceNode) else [part.node][is_blank(part.node) :]
        )
    if isinstance(part.node, MappingNode):
        return opened(part.node)
    if part.base is None or not (identity := identity_of(part.hint)):
        return {}
    stub = as_written(part.at(identity).base)
    for key in reversed(identity):
        stub = {key: stub}
    return stub


def _without(entry: dict[str, Any], key: str) -> dict[str, Any]:
    return {each: value for each, value in entry.items() if each != key}


def _names_in(listing: Part, but: Part | None = None) -> set[str]:
    """A standard entry keeps its name from others even when it is renamed or removed."""
    others, identity = [each for each in listing.slots if each is not but], identity_of(listing.item_hint)
    standard = (identity_in(each.base, identity) for each in others if each.base)
    return {*standard, *(keyword_of(each.name) for each in others)}


def _lists_in(record: Part) -> Iterator[Part]:
    for part in record.fields.values():
        if part.has_entries and part.node:
            yield part
            yield from (inner for entry in part.slots if entry.node for inner in _lists_in(entry))


def _blamed(part: Part, node: Node, sentence: str) -> Address | None:
    """Where that node is. A sentence about an entry that names one of its keys belongs to that key."""
    if part.node is node:
        keys = re.findall(r"`([a-z-]+)`", sentence) if part.is_record else []
        return next((part.fields[key].address for key in keys if key in part.fields), part.address)
    if part.is_record or part.has_entries:
        inner = part.fields.values() if part.is_record else part.slots
        return next(filter(None, (_blamed(each, node, sentence) for each in inner if each.node)), None)
    return (
        part.address if part.node and isinstance(part.node.value, list) and node in part.node.value else None
    )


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


def _save(path: Path, raw: bytes) -> None:
    try:
        write_whole(path, raw)
    except OSError as error:
        raise BadFile(f"Can't write {path.name}: {cause_of(error)}.") from error

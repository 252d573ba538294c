"""The files of a pack, in a folder or a zip. No name in a pack can lead outside it."""

import re
import unicodedata
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from game.core.errors import BadFile, cause_of

MAX_FILES = 2_000
MAX_UNPACKED = 500_000_000

_MAIN = re.compile(r"pack\.ya?ml(\.txt)?", re.IGNORECASE)
"""Notepad adds the `.txt`."""
_LITTER = re.compile(r"\..*|~\$.*|__MACOSX|Thumbs\.db|desktop\.ini", re.IGNORECASE)
ZIP_TROUBLE = zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError
_ZIP_ENCODINGS = "utf-8", "cp437", "cp850", "cp852", "cp866", "cp1252", "cp1250"
"""Those in which systems write a zip's names without saying so."""


def folded(name: str) -> str:
    """The same in any letter case, and whether or not accents are written apart, as macOS writes them."""
    return unicodedata.normalize("NFC", name).casefold()


def read_file(path: Path, most: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadFile(f"{path} is not a file.")
        with path.open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        raise BadFile(f"Can't read {path}: {cause_of(error)}.") from error
    return _within(most, raw, str(path))


def _within(most: int, raw: bytes, name: str) -> bytes:
    if len(raw) > most:
        raise BadFile(f"{name} is larger than the limit of {most:,} bytes.")
    return raw


def _parts_of(name: str) -> tuple[str, ...]:
    path = PurePosixPath(name.replace("\\", "/"))
    if (
        path.is_absolute()
        or not path.parts
        or any(part == ".." or re.search(r"[:\0]", part) for part in path.parts)
    ):
        raise BadFile(f"`{name[:60]}` lies outside the pack.")
    return path.parts


class PackFiles:
    """Names are relative to the main file, and are found in any letter case."""

    root: Path
    """The folder or the zip."""
    main: str
    is_whole = True
    """False for a lone YAML file, whose neighbours may have nothing to do with it."""

    def names(self) -> list[str]:
        raise NotImplementedError

    def read(self, name: str, most: int) -> bytes:
        raise NotImplementedError

    def place_of(self, name: str) -> str:
        return str(self.root / name)


def open_pack(path: Path) -> PackFiles:
    try:
        return _Zip(path) if path.suffix.lower() == ".zip" and not path.is_dir() else _Folder(path)
    except OSError as error:
        raise BadFile(f"Can't read {path}: {cause_of(error)}.") from error


class _Folder(PackFiles):
    def __init__(self, path: Path) -> None:
        self.is_whole = path.is_dir()
        if self.is_whole:
            found = _mains_in(path) or [
                main for each in _entries(path) if each.is_dir() for main in _mains_in(each)
            ]
            path = _only(found, path)
        self.root, self.main = path.parent, path.name

    def names(self) -> list[str]:
        found, folders = list[Path](), [self.root]
        while folders:
            for each in _entries(folders.pop()):
                if not each.is_symlink():
                    (folders if each.is_dir() else found).append(each)
            if len(found) + len(folders) > MAX_FILES:
                raise BadFile(f"{self.root} holds more than {MAX_FILES:,} files.")
        return [each.relative_to(self.root).as_posix() for each in found]

    def read(self, name: str, most: int) -> bytes:
        path = self.root
        if name == self.main:
            return read_file(path / name, most)
        try:
            for part in _parts_of(name):
                alike = (each for each in _entries(path) if folded(each.name) == folded(part))
                exact = path / part
                path = exact if exact.exists() or not path.is_dir() else next(alike, exact)
            is_inside = path.resolve().is_relative_to(self.root.resolve())
        except OSError as error:
            raise BadFile(f"Can't read `{name[:60]}`: {cause_of(error)}.") from error
        if not is_inside:
            raise BadFile(f"`{name[:60]}` is a link to a file outside the pack.")
        return read_file(path, most)


def _entries(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if not _LITTER.fullmatch(each.name))


def _mains_in(folder: Path) -> list[Path]:
    return [each for each in _entries(folder) if _MAIN.fullmatch(each.name)]


def _only(mains: list[Path], pack: Path) -> Path:
    if not mains:
        raise BadFile(f"{pack} holds no file called pack.yaml.")
    if len(mains) > 1:
        raise BadFile(f"{pack} holds several packs: {mains[0]} and {mains[1]}. Give one at a time.")
    return mains[0]


class _Zip(PackFiles):
    def __init__(self, path: Path) -> None:
        self.root = path
        if path.stat().st_size > MAX_UNPACKED:
            raise BadFile(f"{path} is larger than the limit of {MAX_UNPACKED:,} bytes.")
        with path.open("rb") as file:  # counted first, since zipfile would list any number
            entries = sum(block.count(b"PK\x01\x02") for block in iter(lambda: file.read(1 << 20), b""))
        if entries > 2 * MAX_FILES:  # macOS adds one of its own for each
            raise BadFile(f"{path} holds more than {MAX_FILES:,} files.")
        try:
            with zipfile.ZipFile(path) as archive:
                listed = [each for each in archive.infolist() if not each.is_dir()]
        except ZIP_TROUBLE as error:
            raise BadFile(f"{path} is not a zip file, or is damaged.") from error
        if sum(each.file_size for each in listed) > MAX_UNPACKED:
            raise BadFile(f"{path} would unpack to more than the limit of {MAX_UNPACKED:,} bytes.")
        members = {_parts_of(each.filename): each for each in listed}
        members = {parts: each for parts, each in members.items() if not any(map(_LITTER.fullmatch, parts))}
        mains = sorted((parts for parts in members if _MAIN.fullmatch(parts[-1])), key=len)
        *top, self.main = _only([Path(*each) for each in mains if len(each) == len(mains[0])], path).parts
        inside = {
            "/".join(parts[len(top) :]): each
            for parts, each in members.items()
            if [*parts[: len(top)]] == top
        }
        self._names = {each: _spellings_of(name, each)[0] for name, each in inside.items()}
        self._members = {
            folded(spelling): each for name, each in inside.items() for spelling in _spellings_of(name, each)
        } | {folded(name): each for each, name in self._names.items()}

    def names(self) -> list[str]:
        return list(self._names.values())

    def read(self, name: str, most: int) -> bytes:
        member = self._members.get(folded(wanted := "/".join(_parts_of(name))))
        if member is None:
            raise BadFile(f"There is no `{name[:60]}` in {self.root.name}.")
        if folded(self._names[member]) != folded(wanted):
            self._names[member] = wanted  # the pack has shown which spelling is meant
        if member.flag_bits & 1 or member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadFile(
                f"{self.place_of(name)} has a password or an unusual compression; zip it again without."
            )
        try:
            with zipfile.ZipFile(self.root) as archive, archive.open(member) as file:
                raw = file.read(most + 1)
        except ZIP_TROUBLE as error:
            raise BadFile(f"{self.place_of(name)} is damaged.") from error
        return _within(most, raw, self.place_of(name))


def _spellings_of(name: str, member: zipfile.ZipInfo) -> list[str]:
    """The likeliest first."""
    if member.flag_bits & 0x800 or name.isascii() or name not in member.orig_filename.replace("\\", "/"):
        return [name]
    spellings = (name.encode("cp437").decode(encoding, "replace") for encoding in _ZIP_ENCODINGS)
    return [each for each in spellings if "\N{REPLACEMENT CHARACTER}" not in each]

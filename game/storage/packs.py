"""The packs on this computer: our expansions and examples, and those in the user's folder."""

import contextlib
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from game.content.files import MAX_UNPACKED, PackFiles, folded, open_pack
from game.content.packs import PackReader
from game.core import BadFile
from game.core.errors import cause_of
from game.playable import Playable, Registry, game_of_pack
from game.rules.rulebook import BasePack
from game.storage.folders import data_folder, free_path

SUFFIXES = ".zip", ".yaml", ".yml"
_KEPT = re.compile(
    r".*\.(ya?ml|csv|tsv|txt|xlsx|ods|md|json|png|jpe?g|webp|avif|svg|gif|bmp|tiff?|tga|psd)", re.IGNORECASE
)


@dataclass(frozen=True)
class Listed:
    path: Path
    game: str | None
    """None if it is too broken to say."""
    pack: BasePack | None
    reason: str = ""
    """Why there is no pack."""
    notice: str = ""
    """What was assumed of its files that are not Unicode."""
    is_whole: bool = False
    """It is not based on the standard pack."""


def packs_folder() -> Path:
    return data_folder() / "packs"


def listing_of(path: Path, games: Registry) -> Listed:
    game = None
    try:
        reader = PackReader(path)
        found = game_of_pack(reader, games)
        game = found.id
        pack = found.read_pack(reader)
        notice = without_folders(" ".join(map(str, reader.notices[:3])), [path])
        return Listed(path, game, pack, notice=notice, is_whole=not reader.is_based)
    except BadFile as error:
        return Listed(path, game, None, without_folders(str(error), [path]))


def without_folders(message: str, packs: list[Path]) -> str:
    for path in packs:
        message = message.replace(str(path.parent / "_")[:-1], "")
    return message


def installed() -> list[Path]:
    with contextlib.suppress(OSError):
        found = (each for each in sorted(packs_folder().iterdir()) if not each.name.startswith((".", "__")))
        return [each for each in found if each.is_dir() or each.suffix.lower() in SUFFIXES]
    return []


def packs_for(game: Playable, games: Registry) -> list[Listed]:
    """A broken one stays in the list, with its reason."""
    paths = filter(None, (game.expansion, game.data / "example", *installed()))
    listings = (listing_of(path, games) for path in paths)
    return [listed for listed in listings if listed.game in (game.id, None)]


def free_folder(name: str) -> Path:
    """In the user's folder, and in nobody's way."""
    return free_path(packs_folder(), name)


def install(source: Path, games: Registry) -> Listed:
    """Copy a pack into a new folder of its own, where it can be edited. It replaces nothing."""
    if source.resolve().parent == packs_folder().resolve():
        return listing_of(source, games)
    return listing_of(copy_of(source, games), games)


def copy_of(source: Path, games: Registry) -> Path:
    """In a new folder among the user's packs."""
    files, names = _files_of(source, games)
    folder = free_folder(source.parent.name if source.stem == "pack" else source.stem)
    draft, room = folder.with_name(f".{folder.name}.part"), MAX_UNPACKED
    try:
        for name in names:
            content = files.read(name, MAX_UNPACKED)
            if (room := room - len(content)) < 0:
                raise BadFile(f"{source.name} is larger than the limit of {MAX_UNPACKED:,} bytes.")
            target = draft / ("pack.yaml" if name == files.main else name.replace("\\", "/"))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content)
        draft.rename(folder)
    except OSError as error:
        raise BadFile(f"{source.name} can't be installed: {cause_of(error)}.") from error
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return folder


def _files_of(source: Path, games: Registry) -> tuple[PackFiles, list[str]]:
    """A lone YAML file brings only those of its neighbours that it names."""
    files, named = open_pack(source), []
    try:
        reader = PackReader(source)
    except BadFile:
        if not files.is_whole:
            raise
    else:
        with contextlib.suppress(BadFile):
            game_of_pack(reader, games).read_pack(reader)
        files, named = reader.files, list(reader.files_read)
    if not files.is_whole:
        return files, named
    wanted = {*map(folded, named)}
    return files, [name for name in files.names() if _KEPT.fullmatch(name) or folded(name) in wanted]


def stamp_of(path: Path) -> object:
    """Something that changes when any of a pack's files is saved."""
    try:
        pack = open_pack(path)
        files = [Path(pack.place_of(name)) for name in pack.names()] if path.is_dir() else [path]
        return [(file, file.stat().st_mtime_ns, file.stat().st_size) for file in files]
    except (OSError, BadFile):
        return None

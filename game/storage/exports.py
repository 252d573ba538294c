"""Writing what is made for other programs: PDFs, pictures, zips and spreadsheets."""

import os
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from game.core import BadFile, BadUsage
from game.core.errors import cause_of
from game.storage.folders import write_whole

Files = Mapping[str, Callable[[], bytes]]
"""By their names in a folder. Each is made only as it is written."""


def write_file(file: Path, content: bytes, sync: bool = True) -> None:
    try:
        write_whole(file, content, sync)
    except OSError as error:
        raise BadFile(f"Can't write {file}: {cause_of(error)}.") from error


def write_files(folder: Path, files: Files, overwrite: bool = False) -> Iterator[float]:
    """Yields the share that is done. If any of them is there already, none is written."""
    if not files:
        raise BadUsage("There is nothing to export: the standard box has all that this pack has.")
    if not overwrite and (taken := next((name for name in files if os.path.lexists(folder / name)), None)):
        raise BadFile(f"{folder / taken} exists already; name a new folder, or add --overwrite.")
    for done, (name, make) in enumerate(files.items()):
        yield done / len(files)
        write_file(folder / name, make(), sync=False)

"""A pack's own files, and the one zip that holds them."""

import io
import posixpath
import re
import zipfile
from pathlib import Path

from game.content.files import MAX_UNPACKED, folded
from game.content.packs import PackReader
from game.playable import Playable
from game.storage.careers import CareerReader

_PAPERS = re.compile(r"(read-?me|licen[cs]e|credits)(\.md|\.txt)?", re.IGNORECASE)


def read_whole(game: Playable, path: Path) -> PackReader:
    """With its challenges, which may name files too. Raises BadFile if any of it doesn't load."""
    reader = CareerReader(path, game)
    reader.career()
    return reader


def files_beside(reader: PackReader) -> dict[str, str]:
    """Those that the pack names, its read-me and its licence: each name in its plainest form, and as given.

    Whatever else lies in its folder is the designer's own business.
    """
    papers = filter(_PAPERS.fullmatch, reader.files.names()) if reader.files.is_whole else ()
    names = [name for name in (*reader.files_read, *papers) if name != reader.files.main]
    plainest = {posixpath.normpath(name.replace("\\", "/")): name for name in names}
    return {name: plainest[name] for name in {folded(each): each for each in plainest}.values()}


def zip_of(game: Playable, path: Path) -> bytes:
    reader, file = read_whole(game, path), io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, given in {"pack.yaml": reader.files.main, **files_beside(reader)}.items():
            archive.writestr(name, reader.files.read(given, MAX_UNPACKED))
    return file.getvalue()

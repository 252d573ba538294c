"""What anyone may know of a saved game, for a list of them."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.core import BadFile, View
from game.core.errors import cause_of
from game.playable import Registry
from game.storage import journal


@dataclass(frozen=True)
class SavePreview:
    header: journal.Header
    view: View
    played: datetime
    is_finished: bool
    moves: int


def preview_of(path: Path, games: Registry) -> SavePreview:
    header, state, moves = journal.skim(path, games)
    try:
        played = datetime.fromtimestamp(path.stat().st_mtime)
        return SavePreview(
            header, state.view(None), played, state.over or journal.looks_finished(path), moves
        )
    except OSError as error:
        raise BadFile(f"Can't read {path}: {cause_of(error)}.") from error

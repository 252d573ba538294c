"""What anyone may know of a saved game, for a list of them."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from game.core import BadFile, View
from game.core.errors import cause_of
from game.storage import journal


@dataclass(frozen=True)
class Glimpse:
    header: journal.Header
    view: View
    played: datetime


def glimpse_of(path: Path) -> Glimpse:
    header, state = journal.skim(path)
    try:
        return Glimpse(header, state.view(None), datetime.fromtimestamp(path.stat().st_mtime))
    except OSError as error:
        raise BadFile(f"Can't read {path}: {cause_of(error)}.") from error

"""Whose progress to show: the names that have played here, and the one that played last."""

import contextlib

from game.storage import progress, results
from game.storage.folders import data_folder, write_whole
from game.storage.journal import HUMAN

_FILE = "player.txt"


def current() -> str:
    """Before anyone has been chosen, whoever finished a game last."""
    try:
        return progress.profile((data_folder() / _FILE).read_bytes()[:400].decode())
    except (OSError, ValueError):
        return next(iter(_finishers()), "")


def choose(name: str) -> None:
    with contextlib.suppress(OSError):  # a save warns of a full disk
        write_whole(data_folder() / _FILE, name.encode(errors="replace"), sync=False)


def known() -> list[str]:
    """The current player first."""
    return [*dict.fromkeys([current(), *_finishers(), *(mark.player for mark in progress.marks())])]


def _finishers() -> list[str]:
    seated = (player for result in reversed(results.recorded()) for player in result.players)
    return [progress.profile(player.name) for player in seated if player.kind == HUMAN]

"""Who won each finished game, one JSON line each. It outlives the saves, and the record comes from it."""

import contextlib
import json
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.storage.codec import Decoder, encode
from game.storage.folders import data_folder, write_eventually
from game.storage.journal import Player


@dataclass(frozen=True)
class Result:
    game: str
    players: tuple[Player, ...]
    winners: tuple[int, ...]
    format: int = 1
    date: str = ""
    """As ISO 8601 writes a day. Early results lack this, the characters and the pack."""
    characters: tuple[str, ...] = ()
    pack: str = ""
    conceded: int | None = None
    """The game may have gone on, so the result is that seat's loss and nobody else's."""
    turns: int = 0
    """For each player; 0 in early results."""


def _file() -> Path:
    return data_folder() / "results.jsonl"


def record(result: Result) -> None:
    write_eventually(partial(_append, result))


def _append(result: Result) -> None:
    _file().parent.mkdir(parents=True, exist_ok=True)
    with _file().open("a", encoding="utf-8") as file:
        file.write(f"\n{json.dumps(encode(result))}")  # the break comes first, in case the last line was torn


def recorded() -> list[Result]:
    """A damaged line is skipped, and stays in the file."""
    results, decoder = [], Decoder([])
    with contextlib.suppress(OSError):
        for line in _file().read_bytes().splitlines():
            with contextlib.suppress(ValueError, RecursionError):
                results.append(decoder.decode(json.loads(line), Result))
    return results

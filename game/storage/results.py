"""Who won each finished game, one JSON line each. It outlives the saves, and the statistics come from it."""

import contextlib
import json
from collections import defaultdict
from collections.abc import Callable, Iterable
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

    def seat_of(self, person: Player) -> int | None:
        seats = range(len(self.players)) if self.conceded is None else [self.conceded]
        return next((seat for seat in seats if self.players[seat : seat + 1] == (person,)), None)


@dataclass
class Score:
    played: int = 0
    won: int = 0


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


def scores(
    results: Iterable[Result], person: Player, headings: Callable[[Result, list[Player]], Iterable[str]]
) -> dict[str, Score]:
    """How a person did under each heading. `headings` files a game, given the opponents in it."""
    found = defaultdict[str, Score](Score)
    for result in results:
        if (seat := result.seat_of(person)) is not None:
            rivals = [player for other, player in enumerate(result.players) if other != seat]
            for heading in dict.fromkeys(headings(result, rivals)):
                found[heading].played += 1
                found[heading].won += seat in result.winners
    return dict(found)

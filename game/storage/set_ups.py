"""How each game was last set up, so that seats, names and options are chosen only once."""

import contextlib
import json
from dataclasses import dataclass
from pathlib import Path

from game.content.files import read_file
from game.core import BadFile
from game.storage import people
from game.storage.codec import Decoder, encode
from game.storage.folders import data_folder, write_whole
from game.storage.journal import HUMAN, Player

_MAX_BYTES = 20_000


@dataclass(frozen=True)
class SetUp:
    players: tuple[Player, ...]
    characters: tuple[int, ...] = ()
    starter: int | None = None
    house_rules: tuple[tuple[str, str], ...] = ()
    pack: str = ""
    """Older files have one path here, and no `packs`."""
    turn_clock: int = 0
    packs: tuple[str, ...] = ()
    """In order: their paths, or for ours, which move with the program, the names of their folders."""


def _file(game: str, hosting: bool) -> Path:
    return data_folder() / "set-ups" / f"{game}{'-hosted' * hosting}.json"


def remember(game: str, hosting: bool, set_up: SetUp) -> None:
    if names := [player.name for player in set_up.players if player.kind == HUMAN]:
        people.choose(names[0])
    with contextlib.suppress(OSError):  # the game's own save warns of a full disk
        write_whole(_file(game, hosting), json.dumps(encode(set_up)).encode(), sync=False)


def recall(game: str, hosting: bool) -> SetUp | None:
    """None if there is none, or it is damaged."""
    with contextlib.suppress(BadFile, OSError, ValueError, RecursionError):
        set_up: SetUp = Decoder([]).decode(json.loads(read_file(_file(game, hosting), _MAX_BYTES)), SetUp)
        return set_up
    return None

"""The games' rules, and the registry that finds a game's parts by its id."""

import secrets
from collections.abc import Mapping
from importlib import import_module
from os import PathLike
from types import ModuleType

from game.content import keyword_of
from game.content.packs import PackReader
from game.content.problems import Problem, Problems
from game.core import BadUsage, State
from game.core.errors import one_of
from game.rules.rulebook import Rulebook

# A game's id, and the name of its package under rules/, bots/ and ui/tables/.
GAMES = {
    "suet": "suet",
    "event-master": "event_master",
    "bad-guys": "bad_guys",
}


def part_of(game: str, room: str) -> ModuleType:
    """A game's package in one room, imported only once it is wanted."""
    if game not in GAMES:
        raise BadUsage(f"There is no game called {game!r}; choose {one_of(GAMES)}.")
    return import_module(f"{room}.{GAMES[game]}")


def rulebook(game: str) -> Rulebook:
    book: Rulebook = part_of(game, __name__).RULEBOOK
    return book


def fresh_seed() -> int:
    return secrets.randbits(48)


def new_game(
    game: str,
    players: int,
    seed: int | None = None,
    pack: str | PathLike[str] | None = None,
    options: Mapping[str, object] | None = None,
) -> State:
    """A game dealt and waiting at its first question. The same seed gives the same game."""
    book = rulebook(game)
    state = book.set_up(players, fresh_seed() if seed is None else seed, book.load_pack(pack), options or {})
    state.advance()
    return state


def rulebook_for(reader: PackReader) -> Rulebook:
    """That of the game which a pack says it is for."""
    if (game := keyword_of(reader.game)) not in GAMES:
        advice = f"`game` should be {one_of(GAMES)}" + (f", not `{reader.game[:40]}`" if game else "")
        raise Problems([Problem(reader.top, advice)])
    return rulebook(game)

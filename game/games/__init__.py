"""The registry of games. Only commands, scenes and the two public functions look a game up by its id."""

import warnings
from collections.abc import Mapping

from game.bots import Bot
from game.core import State
from game.definition import Game
from game.games import bad_guys, event_master, suet
from game.playable import PackPaths, fresh_seed, game_named

GAMES: dict[str, Game] = {
    game.id: game
    for game in (
        suet.SuetGame(),
        event_master.EventMasterGame(),
        bad_guys.BadGuysGame(),
    )
}


def find_game(name: str) -> Game:
    return game_named(name, GAMES)


def new_game(
    game: str,
    players: int,
    seed: int | None = None,
    pack: PackPaths = None,
    options: Mapping[str, object] | None = None,
) -> State:
    """A game dealt and waiting at its first question. The same seed gives the same game."""
    found = find_game(game)
    cards, notices = found.combine(pack)
    for notice in notices if cards.parts else ():
        warnings.warn(notice, stacklevel=2)
    state = found.set_up(players, fresh_seed() if seed is None else seed, cards, options or {})
    state.advance()
    return state


def make_bot(game: str, kind: str, seed: int = 0) -> Bot:
    return find_game(game).make_bot(kind, seed)

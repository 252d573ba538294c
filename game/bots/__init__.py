"""Opponents. A bot is handed a view and nothing else, so it can't cheat."""

from game.bots.bot import Bot, RandomBot
from game.core import BadUsage
from game.core.errors import one_of
from game.rules import part_of

__all__ = ["Bot", "bot_kinds", "make_bot"]


def bot_kinds(game: str) -> dict[str, type[Bot]]:
    """A game's bots by name, weakest first."""
    return {"random": RandomBot, **part_of(game, __name__).BOTS}


def make_bot(game: str, kind: str, seed: int = 0) -> Bot:
    kinds = bot_kinds(game)
    if kind not in kinds:
        raise BadUsage(f"There is no bot called {kind!r}; choose {one_of(kinds)}.")
    return kinds[kind](seed)

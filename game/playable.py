"""The part of a game that needs no window: enough to deal it, save it, host it and let bots play it."""

import json
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from game.bots.bot import Bot, Bots, RandomBot
from game.content import DATA, from_values, keyword_of
from game.content.describing import as_written
from game.content.old_shape import in_old_shape
from game.content.packs import PackReader
from game.content.problems import Problem, Problems
from game.core import BadFile, BadUsage, State
from game.core.errors import one_of
from game.rules.rulebook import PACK_FORMAT, BasePack, Rulebook


@dataclass(frozen=True)
class Playable(ABC):
    """It holds nothing, so one that is sent to a worker process is the same game there."""

    id: ClassVar[str]
    title: ClassVar[str]
    players: ClassVar[range]

    @property
    @abstractmethod
    def rules(self) -> Rulebook: ...

    @property
    @abstractmethod
    def bots(self) -> Bots: ...

    @property
    def data(self) -> Path:
        """The folder of its standard pack."""
        return DATA / self.id

    @property
    def bot_kinds(self) -> dict[str, type[Bot]]:
        """By name, weakest first."""
        return {"random": RandomBot, **self.bots.kinds}

    def make_bot(self, kind: str, seed: int = 0) -> Bot:
        """`kind` may end in a style, as in `normal:bully`."""
        kinds, (kind, colon, style) = self.bot_kinds, kind.partition(":")
        if kind not in kinds:
            raise BadUsage(f"There is no bot called {kind!r}; choose {one_of(kinds)}.")
        if colon and not (self.bots.styles and kind in self.bots.kinds):
            raise BadUsage(f"The {kind} bot of {self.title} has no styles.")
        if colon and style not in self.bots.styles:
            raise BadUsage(f"There is no style called {style!r}; choose {one_of(self.bots.styles)}.")
        bot = kinds[kind](seed)
        bot.style_name = style
        return bot

    def load_pack(self, path: str | PathLike[str] | None = None) -> BasePack:
        """From a folder, a zip or a YAML file; by default the standard pack."""
        return self.box() if path is None else self.read_pack(PackReader(Path(path)))

    def box(self, format: int = PACK_FORMAT) -> BasePack:
        """What `standard` means to a pack of that format. A game that came later has only today's."""
        kept = self.data / f"format-{format}"
        return _box(self, kept if kept.is_dir() else self.data)

    def as_understood(self, pack: BasePack) -> Any:
        """Plain data, in the shape of the pack's format."""
        keys = self.data / f"format-{pack.format}" / "keys.json"
        return in_old_shape(pack, json.loads(keys.read_bytes())) if keys.is_file() else as_written(pack)

    def read_pack(self, reader: PackReader) -> BasePack:
        if reader.game and keyword_of(reader.game) != self.id:
            raise BadFile(f"{reader.top.file} is a pack for {reader.game[:40]!r}, not for {self.title}.")
        box = self.box(1 if reader.is_format_1 else PACK_FORMAT) if reader.is_based else None
        pack: BasePack = reader.pack(self.rules.pack, box)
        return pack if pack.game == self.id else replace(pack, game=self.id)

    def set_up(self, players: int, seed: int, pack: BasePack, options: Mapping[str, object]) -> State:
        """A state in which nothing has happened yet."""
        if players not in self.players:
            raise BadUsage(
                f"{self.title} seats {self.players[0]} to {self.players[-1]} players, not {players}."
            )
        chosen = from_values(options, self.rules.options)
        if chosen.first is not None and chosen.first > players:
            raise BadUsage(f"Seat {chosen.first} can't start: there are only {players} seats.")
        return self.rules.lay_out(players, seed, pack, chosen)


Registry = Mapping[str, Playable]
"""The games by id. It is handed to whatever learns which game is meant from a file or a message."""

P = TypeVar("P", bound=Playable)


def game_named(name: str, games: Mapping[str, P]) -> P:
    if name not in games:
        raise BadUsage(f"There is no game called {name!r}; choose {one_of(games)}.")
    return games[name]


def game_of_pack(reader: PackReader, games: Mapping[str, P]) -> P:
    if (name := keyword_of(reader.game)) not in games:
        advice = f"`game` should be {one_of(games)}" + (f", not `{reader.game[:40]}`" if name else "")
        raise Problems([Problem(reader.top, advice)])
    return games[name]


def fresh_seed() -> int:
    return secrets.randbits(48)


@cache
def _box(game: Playable, folder: Path) -> BasePack:
    return game.load_pack(folder)

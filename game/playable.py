"""The part of a game that needs no window: enough to deal it, save it, host it and let bots play it."""

import json
import os
import secrets
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from os import PathLike
from pathlib import Path
from typing import Any, ClassVar, TypeVar

from game.bots.bot import Bot, Bots, RandomBot
from game.content import DATA, from_values, keyword_of
from game.content.combining import Layer, Ledger
from game.content.describing import as_written
from game.content.keywords import MAX_TEXT
from game.content.old_shape import in_old_shape
from game.content.packs import PackReader
from game.content.pictures import MAX_PICTURES_BYTES
from game.content.problems import Problem, Problems
from game.content.words import _
from game.core import BadFile, BadUsage, State
from game.core.errors import one_of
from game.rules.rulebook import PACK_FORMAT, BasePack, Credit, Rulebook

EXPANSION = "expansion"
MAX_PACKS = 20

PackPaths = str | PathLike[str] | Sequence[str | PathLike[str]] | None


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

    @property
    def expansion(self) -> Path | None:
        """The folder of the one that ships with it."""
        return self.data / EXPANSION if (self.data / EXPANSION).is_dir() else None

    def load_pack(self, paths: PackPaths = None) -> BasePack:
        """From folders, zips or YAML files; by default the standard pack."""
        return self.combine(paths)[0]

    def combine(self, paths: PackPaths) -> tuple[BasePack, list[str]]:
        """Each read over those before it. With it come the clashes, and what was assumed of encodings."""
        given = [paths] if isinstance(paths, str | PathLike) else paths or ()
        found = [*{os.path.realpath(path): path for path in map(self.find_pack, given)}.values()]
        if len(found) > MAX_PACKS:
            raise BadFile(_("At most {count} packs can be combined.").format(count=MAX_PACKS))
        if len(found) > 1:
            return self._stack([*map(Layer, found)])
        if not found:
            return self.box(), []
        return self.read_pack(reader := PackReader(found[0])), [*map(str, reader.notices[:3])]

    def find_pack(self, path: str | PathLike[str]) -> Path:
        if os.fspath(path) != EXPANSION or Path(path).exists():
            return Path(path)
        if not self.expansion:
            raise BadFile(f"{self.title} has no expansion, and there is no folder called {EXPANSION} here.")
        return self.expansion

    def _stack(self, layers: list[Layer]) -> tuple[BasePack, list[str]]:
        format = 1 if all(each.is_format_1 for each in layers) else PACK_FORMAT
        ledger, parts = Ledger(self.box(format)), list[Credit]()
        for layer in layers:
            names = {"first": " + ".join(_(each.name) for each in parts), "second": _(layer.title)}
            if parts and not layer.is_based:
                sentence = _(
                    "{second} is a whole pack, not `based-on: standard`, so it can't follow {first}."
                )
                raise BadFile(sentence.format(**names))
            layer.ledger, layer.title = ledger, names["second"]
            if any(each.title == layer.title for each in layers[: len(parts)]):
                layer.title += f" ({len(parts) + 1})"
            try:
                parts += self.read_pack(layer).credits
            except Problems as error:
                if not parts:
                    raise
                heading = _("{second} can't be read over {first}.").format(**names)
                raise BadFile(f"{heading}\n{error}") from error
        if sum(len(each.base64) for each in ledger.pack.pictures) * 3 // 4 > MAX_PICTURES_BYTES:
            raise BadFile(
                f"These packs' pictures are together over the limit of {MAX_PICTURES_BYTES:,} bytes."
            )
        name = " + ".join(each.name for each in parts)[:MAX_TEXT]
        pack = replace(ledger.pack, format=format, name=name, author="", version="", parts=tuple(parts))
        return pack, [*ledger.notices, *(str(each) for layer in layers for each in layer.notices[:3])]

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

"""What a game tells the rest of the program about itself."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

from game import content
from game.content import Between
from game.core import BadFile, BadUsage, Dice, State

PACK_FORMAT = 1
MAX_CARDS = 2_000

Amount = Annotated[int, Between(1, 9)]
Copies = Annotated[int, Between(0, 99)]


def check_amount(verb: Enum, amount: int, counted: Container[Enum]) -> None:
    if amount != 1 and verb not in counted:
        raise ValueError(f"`{content.keyword_of(verb.name)}` takes no number")


def check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise ValueError(f"a pack may hold at most {MAX_CARDS:,} cards")


@dataclass(frozen=True, kw_only=True)
class BasePack:
    """The lines that every game's pack begins with."""

    game: str
    format: Annotated[int, Between(1, PACK_FORMAT)] = PACK_FORMAT
    name: str


@dataclass(frozen=True, kw_only=True)
class BaseOptions:
    """`first` counts seats from 1, as people do; without it, chance decides who starts."""

    first: Annotated[int, Between(1, 99)] | None = None

    def starter(self, players: int, dice: Dice) -> int:
        return dice.below(players) if self.first is None else self.first - 1


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    id: str
    title: str
    players: range
    state: type[State]
    pack: type[BasePack]
    options: type[BaseOptions]
    lay_out: Callable[[int, int, Any, Any], State]
    """(players, seed, pack, options) to a state in which nothing has happened yet."""
    vocabulary: tuple[ModuleType, ...]
    """The modules that define the steps, moves and events which a save may name."""
    move_cap: int
    """A simulated game that has taken this many moves counts as unfinished."""

    def load_pack(self, path: str | PathLike[str] | None = None) -> BasePack:
        """Read a pack's YAML file, or the `pack.yaml` in a folder; by default the standard pack."""
        if path is None:
            return _standard_pack(self)
        file = Path(path, "pack.yaml") if Path(path).is_dir() else Path(path)
        pack = content.load(file, self.pack)
        if content.keyword_of(pack.game) != self.id:
            raise BadFile(f"{file} is a pack for {pack.game!r}, not for {self.title}.")
        return pack

    def set_up(self, players: int, seed: int, pack: BasePack, options: Mapping[str, object]) -> State:
        if players not in self.players:
            raise BadUsage(
                f"{self.title} seats {self.players[0]} to {self.players[-1]} players, not {players}."
            )
        chosen = content.from_values(options, self.options)
        if chosen.first is not None and chosen.first > players:
            raise BadUsage(f"Seat {chosen.first} can't start: there are only {players} seats.")
        return self.lay_out(players, seed, pack, chosen)


@cache
def _standard_pack(book: Rulebook) -> BasePack:
    return book.load_pack(content.DATA / book.id)

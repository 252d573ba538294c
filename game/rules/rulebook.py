"""What a game tells the rest of the program about itself."""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from os import PathLike
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any

from game import content
from game.content import Between
from game.content.keywords import FOLLOWS, UNWRITTEN
from game.content.packs import PackReader, Picture
from game.core import BadFile, BadUsage, Dice, State

PACK_FORMAT = 1
MAX_CARDS = 2_000

Amount = Annotated[int, Between(1, 9)]
Copies = Annotated[int, Between(0, 99)]


def rules_text(*follows: str) -> Any:
    """A field that `fill_in` writes from these others, unless the pack gives it."""
    return field(default="", metadata={FOLLOWS: follows})


def fill_in(design: object, **defaults: str) -> None:
    for name, default in defaults.items():
        if not getattr(design, name):
            object.__setattr__(design, name, default)


def in_words(sentence: str, amount: int) -> str:
    """`{n}` is the number in words, and `{s}` makes a plural."""
    number = "one two three four five six seven eight nine".split()[amount - 1]  # noqa: SIM905
    return sentence.format(n=number, s="s" * (amount > 1))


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
    pictures: tuple[Picture, ...] = field(default=(), repr=False, metadata=UNWRITTEN)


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
        """From a folder, a zip or a YAML file; by default the standard pack."""
        return _standard_pack(self) if path is None else self.read_pack(PackReader(Path(path)))

    def read_pack(self, reader: PackReader) -> BasePack:
        if reader.game and content.keyword_of(reader.game) != self.id:
            raise BadFile(f"{reader.top.file} is a pack for {reader.game[:40]!r}, not for {self.title}.")
        pack: BasePack = reader.pack(self.pack, self.load_pack() if reader.is_based else None)
        return pack if pack.game == self.id else replace(pack, game=self.id)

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

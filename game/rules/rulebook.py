"""What a game's rules tell the rest of the program about themselves."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, is_dataclass
from functools import cached_property
from types import ModuleType
from typing import Annotated, Any

from game.content import Between
from game.content.keywords import FOLLOWS, UNWRITTEN
from game.content.pictures import Picture
from game.core import Dice, State, View
from game.rules.challenges import Position
from game.rules.language.vocabulary import Language
from game.rules.loans import Loan, Options

PACK_FORMAT = 2
MAX_CARDS = 2_000

Amount = Annotated[int, Between(1, 9)]
Copies = Annotated[int, Between(0, 99)]


def rules_text(*follows: str) -> Any:
    """A field that is written from these others, unless the pack gives it."""
    return field(default="", metadata={FOLLOWS: follows})


def fill_in(design: object, **defaults: str) -> None:
    for name, default in defaults.items():
        if not getattr(design, name):
            object.__setattr__(design, name, default)


def check_size(cards: int) -> None:
    if cards > MAX_CARDS:
        raise ValueError(f"a pack may hold at most {MAX_CARDS:,} cards")


@dataclass(frozen=True)
class Credit:
    name: str
    author: str = ""
    version: str = ""


@dataclass(frozen=True, kw_only=True)
class BasePack:
    """The lines that every game's pack begins with."""

    game: str
    format: Annotated[int, Between(1, PACK_FORMAT)] = 1
    name: str
    author: str = ""
    version: str = ""
    pictures: tuple[Picture, ...] = field(default=(), repr=False, metadata=UNWRITTEN)
    parts: tuple[Credit, ...] = field(default=(), metadata=UNWRITTEN)
    """The packs that were combined to make it, if there were several."""

    @property
    def credits(self) -> tuple[Credit, ...]:
        return self.parts or (Credit(self.name, self.author, self.version),)


@dataclass(frozen=True, kw_only=True)
class BaseOptions:
    """`first` counts seats from 1, as people do; without it, chance decides who starts."""

    first: Annotated[int, Between(1, 99)] | None = None

    def starter(self, players: int, dice: Dice) -> int:
        return dice.below(players) if self.first is None else self.first - 1


@dataclass(frozen=True, kw_only=True)
class Rulebook:
    state: type[State]
    view: type[View]
    pack: type[BasePack]
    options: type[BaseOptions]
    lay_out: Callable[[int, int, Any, Any], State]
    """(players, seed, pack, options) to a state in which nothing has happened yet."""
    vocabulary: tuple[ModuleType, ...]
    """The modules that define the steps, moves and events which a save may name."""
    move_cap: int
    """A simulated game that has taken this many moves counts as unfinished."""
    position: type[Position] = Position
    """How a challenge says where things lie."""
    loans: Callable[[Any], Iterable[Loan]] = lambda _pack: ()
    """The things in a pack that can be tried."""
    workshop_options: Options = ()
    """For games in which they are tried, so that all of each one counts."""
    upgrade: Callable[[dict[str, Any]], dict[str, Any]] = dict
    """A record as an earlier release saved it, in today's shape. Each is passed, before those inside it."""

    @property
    def language(self) -> Language | None:
        """None for a game whose cards have no lines."""
        return getattr(self.state, "LANGUAGE", None)

    @cached_property
    def stored_classes(self) -> list[type]:
        return [
            kind
            for module in self.vocabulary
            for kind in vars(module).values()
            if isinstance(kind, type) and is_dataclass(kind) and kind.__module__ == module.__name__
        ]

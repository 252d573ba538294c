"""What can happen in Bad Guys. Events give new values, so that a table can follow them without the rules."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import ClassVar

from game.core import SINCE_2, Event, Move
from game.games.bad_guys.rules.fights import Side
from game.games.bad_guys.rules.hexes import Tile
from game.games.bad_guys.rules.pack import Cape, District, Space
from game.games.bad_guys.rules.supply import Tracks
from game.games.bad_guys.rules.table import Conducted, Orders, Phase


class Why(Enum):
    ORDERED = auto()
    SENT_HOME = auto()
    SWEPT = auto()
    COLLECTED = auto()
    FOUND = auto()
    BOUGHT = auto()
    SCHEME = auto()
    PAID = auto()
    LOST = auto()
    SOLD = auto()
    EARNED = auto()
    HERO = auto()
    CUBES = auto()
    TOKENS = auto()
    POWER = auto()
    """A card's effect."""


@dataclass(frozen=True, slots=True)
class PhaseBegan(Event):
    round: int
    phase: Phase
    first: int


@dataclass(frozen=True, slots=True)
class Chose(Event):
    """An open choice that needs no event of its own, told as it was made."""

    seat: int
    move: Move


@dataclass(frozen=True, slots=True)
class ChoseToJoin(Chose):
    """Apart, so that a guest of protocol 1 is told of no move that it doesn't know."""

    SINCE: ClassVar[int] = 2


@dataclass(frozen=True, slots=True)
class HideoutTaken(Event):
    seat: int
    space: Space


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """The D4 and the D6, for a hero or for resources."""

    district: District
    number: int
    space: Space
    hero: Cape | None


@dataclass(frozen=True, slots=True)
class TilesArrived(Event):
    arrivals: tuple[tuple[Space, Tile], ...]


@dataclass(frozen=True, slots=True)
class TilesTaken(Event):
    """`space` is None for a tile drawn at random, or taken from a rival."""

    seat: int
    space: Space | None
    tiles: tuple[Tile, ...]
    why: Why


@dataclass(frozen=True, slots=True)
class TileLost(Event):
    """From standby, by a card."""

    SINCE: ClassVar[int] = 2
    seat: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class OrdersSealed(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class OrdersRevealed(Event):
    orders: tuple[Orders, ...]


@dataclass(frozen=True, slots=True)
class UnitsMoved(Event):
    seat: int
    units: tuple[int, ...]
    source: Space
    destination: Space
    why: Why


@dataclass(frozen=True, slots=True)
class CubesChanged(Event):
    """`seat` is who placed cubes; None where they were removed."""

    space: Space
    cubes: tuple[int, ...]
    seat: int | None
    why: Why


@dataclass(frozen=True, slots=True)
class GoonsChanged(Event):
    seat: int
    goons: tuple[int, ...]
    change: int


@dataclass(frozen=True, slots=True)
class SupplyChanged(Event):
    seat: int
    tracks: Tracks
    why: Why


@dataclass(frozen=True, slots=True)
class Fought(Event):
    """One throw of the dice. After a tie there is another."""

    space: Space
    attacker: Side
    defender: Side
    attacker_dice: tuple[int, ...]
    defender_dice: tuple[int, ...]

    @property
    def totals(self) -> tuple[int, int]:
        return sum(self.attacker_dice) + self.attacker.bonus, sum(self.defender_dice) + self.defender.bonus


@dataclass(frozen=True, slots=True)
class AuctionWon(Event):
    seat: int
    space: Space
    price: int


@dataclass(frozen=True, slots=True)
class HeroWoke(Event):
    hero: Cape


@dataclass(frozen=True, slots=True)
class HeroFlew(Event):
    hero: Cape
    source: Space | None
    destination: Space
    trucks: tuple[Space, ...]
    """Those swept on the way."""
    timer: int


@dataclass(frozen=True, slots=True)
class HeroBeaten(Event):
    hero: Cape
    seat: int
    weakness: int | None


@dataclass(frozen=True, slots=True)
class HeroLured(Event):
    """By a card. A Lure order is told by `Chose`."""

    SINCE: ClassVar[int] = 2
    hero: Cape
    seat: int


@dataclass(frozen=True, slots=True)
class WeaknessShown(Event):
    """By a card."""

    SINCE: ClassVar[int] = 2
    hero: Cape
    seat: int
    weakness: int


@dataclass(frozen=True, slots=True)
class SchemeFinished(Event):
    seat: int
    scheme: int


@dataclass(frozen=True, slots=True)
class SchemeConducted(Event):
    space: Space
    conducted: Conducted


@dataclass(frozen=True, slots=True)
class SchemeFoiled(Event):
    space: Space
    conducted: Conducted


@dataclass(frozen=True, slots=True)
class Scored(Event):
    seat: int
    gain: int
    """Below zero where a card takes points away."""
    why: Why
    source: int | None = field(default=None, metadata=SINCE_2)
    """The scheme, or the card whose effect it is, as an index into the pack's `scripted`."""


@dataclass(frozen=True, slots=True)
class Won(Event):
    seats: tuple[int, ...]


def scores_by_round(events: Iterable[Event]) -> dict[int, list[Scored]]:
    """Every point of a game but the one that each seat starts with. Set-up is round 0."""
    rounds: dict[int, list[Scored]] = {0: []}
    for event in events:
        if isinstance(event, PhaseBegan):
            rounds.setdefault(event.round, [])
        elif isinstance(event, Scored):
            rounds[max(rounds)].append(event)
    return rounds

"""What a card's effects can fall on."""

from dataclasses import dataclass

from game.games.bad_guys.rules.hexes import Tile
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.supply import Supply
from game.rules.language.syntax import Owned, Target


@dataclass(frozen=True, slots=True)
class Occasion(Target):
    """Where a card is asked or set off, which it calls `here`, and any fight there."""

    space: Space
    units: tuple[int, ...] = ()
    """Those of the player's that fight."""
    attacking: bool = False
    hero: Cape | None = None


@dataclass(frozen=True, slots=True)
class AtSpace(Target):
    space: Space


@dataclass(frozen=True, slots=True)
class AtHero(Target):
    hero: Cape


@dataclass(frozen=True, slots=True)
class AtUnit(Owned):
    unit: int


@dataclass(frozen=True, slots=True)
class AtCube(Owned):
    space: Space


@dataclass(frozen=True, slots=True)
class AtScheme(Owned):
    """One that has been conducted."""

    space: Space


@dataclass(frozen=True, slots=True)
class AtTile(Owned):
    """One in standby."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class AtSupply(Owned):
    supply: Supply

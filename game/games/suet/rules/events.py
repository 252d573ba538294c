"""What can happen in SUET, beside cards moving."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.core import Event, quick
from game.games.suet.rules.pieces import Announcement
from game.rules.cards import Card, Place


class Why(StrEnum):
    """Why a card moved."""

    STOCKED = auto()
    DEALT = auto()
    DRAWN = auto()
    ANNOUNCED = auto()
    SPENT = auto()
    PAID = auto()
    DISCARDED = auto()
    BUILT = auto()
    LAID = auto()
    REPLACED = auto()
    SHIELDED = auto()
    GIVEN = auto()
    BOUGHT = auto()
    TAKEN = auto()
    STOLEN = auto()
    TRADED = auto()
    RETURNED = auto()
    SOLD = auto()
    DESTROYED = auto()
    SERVED = auto()


@dataclass(frozen=True, slots=True)
class Started(Event):
    seat: int
    by_laugh_off: bool


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Passed(Event):
    seat: int


@quick
@dataclass(frozen=True, slots=True)
class Announced(Event):
    announcement: Announcement


@dataclass(frozen=True, slots=True)
class Blocked(Event):
    announcement: Announcement


@dataclass(frozen=True, slots=True)
class Redirected(Event):
    """It has its new target."""

    SINCE = 2

    announcement: Announcement


@dataclass(frozen=True, slots=True)
class Fizzled(Event):
    """A card's target had gone, or a Component's place in the Lab had been filled."""

    announcement: Announcement


@dataclass(frozen=True, slots=True)
class Turned(Event):
    """A Component broke or was repaired, or an Enhancement card changed ends."""

    card: Card
    place: Place
    upside_down: bool


@dataclass(frozen=True, slots=True)
class PlaysGranted(Event):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Won(Event):
    seat: int

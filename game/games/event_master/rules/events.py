"""What can happen in Event Master, beside cards moving."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.core import Event
from game.games.event_master.rules.pieces import Target
from game.rules.cards import Card


class Why(StrEnum):
    """Why a card moved."""

    PICKED = auto()
    BOXED = auto()
    STOCKED = auto()
    DEALT = auto()
    DRAWN = auto()
    TAKEN = auto()
    THROWN_IN = auto()
    BUILT = auto()
    REMOVED = auto()
    HIRED = auto()
    DISMISSED = auto()
    PLAYED = auto()
    SPENT = auto()
    DISCARDED = auto()
    MOVED = auto()
    GIVEN = auto()
    LAID = auto()
    LIFTED = auto()


@dataclass(frozen=True, slots=True)
class Started(Event):
    dealer: int
    seat: int


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: int


@dataclass(frozen=True, slots=True)
class Idled(Event):
    """A turn was ended with nothing done."""

    seat: int


@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    target: Target


@dataclass(frozen=True, slots=True)
class Peeked(Event):
    """`objective` is None for everyone but the one who looked."""

    seat: int
    holder: int
    objective: Card | None


@dataclass(frozen=True, slots=True)
class Revealed(Event):
    seat: int
    objective: Card


@dataclass(frozen=True, slots=True)
class Won(Event):
    seat: int

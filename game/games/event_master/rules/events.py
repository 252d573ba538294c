"""What can happen in Event Master, beside cards moving."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.core import Event, quick
from game.rules.cards import Card
from game.rules.language.syntax import Target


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
    RETURNED = auto()
    CLEARED = auto()
    STOLEN = auto()
    TRADED = auto()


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


@quick
@dataclass(frozen=True, slots=True)
class Played(Event):
    seat: int
    card: Card
    target: Target


@dataclass(frozen=True, slots=True)
class Cancelled(Event):
    """An answer has stopped this seat's Action."""

    SINCE = 2

    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Redirected(Event):
    """An answer has given this seat's Action a new target."""

    SINCE = 2

    seat: int
    card: Card
    target: Target


@dataclass(frozen=True, slots=True)
class Delayed(Event):
    """A Delay that no card stands for has begun, or ended."""

    SINCE = 2

    seat: int
    begins: bool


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

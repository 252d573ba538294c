"""What can happen in Event Master, beside cards moving."""

from enum import StrEnum, auto

from game.core import Event, value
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


@value
class Started(Event):
    dealer: int
    seat: int


@value
class TurnBegan(Event):
    seat: int


@value
class Idled(Event):
    """A turn was ended with nothing done."""

    seat: int


@value
class Played(Event):
    seat: int
    card: Card
    target: Target


@value
class Peeked(Event):
    """`objective` is None for everyone but the one who looked."""

    seat: int
    holder: int
    objective: Card | None


@value
class Revealed(Event):
    seat: int
    objective: Card


@value
class Won(Event):
    seat: int

"""The small, unchanging values that an Event Master table is made of."""

from dataclasses import dataclass
from enum import IntEnum, auto

from game.core import Keyword, quick, shared, unique
from game.rules.cards import Card, Place
from game.rules.language.syntax import Owned, Target
from game.rules.language.vocabulary import at_seat

WAREHOUSE = Place("warehouse")
IN_PLAY = Place("in-play")
"""Where an Action lies while it resolves."""
BOX = Place("box")


class Kind(IntEnum):
    """EM06: the types of equipment."""

    VIDEO = 0
    SOUND = 1
    LIGHT = 2
    BRANDING = 3


class Purpose(Keyword):
    HINDER = auto()
    IMPROVE = auto()
    MITIGATE = auto()


@shared
def face_down_at(position: int) -> Place:
    return Place("spread", slot=position)


@shared
def objective_of(seat: int) -> Place:
    return Place("objective", seat)


@shared
def delay_on(seat: int) -> Place:
    return Place("delay", seat)


@shared
def stand_of(seat: int, number: int) -> Place:
    return Place("event", seat, number)


@shared
def crew_of(seat: int, number: int) -> Place:
    return Place("crew", seat, number)


@quick
@dataclass(frozen=True, slots=True)
class Piece:
    """Equipment in an Event. Its number tells it from a copy beside it."""

    number: int
    card: Card
    employee: Card | None = None


@unique
@dataclass(frozen=True, slots=True, weakref_slot=True)
class AtPiece(Owned):
    """A piece, or the Employee on it."""

    number: int


at_piece = shared(AtPiece)


@quick
@dataclass(frozen=True, slots=True)
class Swap(Target):
    mine: AtPiece
    theirs: AtPiece


@dataclass(frozen=True, slots=True)
class Gift(Owned):
    card: Card


def first_of(target: Target) -> Target:
    """Of a whole play's two targets, the one that the card is aimed at."""
    if isinstance(target, Swap):
        return target.theirs
    return at_seat(target.seat) if isinstance(target, Gift) else target


@quick
@dataclass(frozen=True, slots=True)
class Announcement:
    """The Action that is being played."""

    seat: int
    card: Card
    target: Target
    answered: tuple[int, ...] = ()
    """The seats that have had their one answer to it."""
    is_open: bool = True
    """It has neither been cancelled nor begun to resolve."""

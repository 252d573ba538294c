"""The small, unchanging values that an Event Master table is made of."""

from dataclasses import dataclass

from game.core import shared
from game.rules.cards import Card, Place

WAREHOUSE = Place("warehouse")
IN_PLAY = Place("in-play")
"""Where an Action lies while it resolves."""
BOX = Place("box")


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


@dataclass(frozen=True, slots=True)
class Piece:
    """Equipment in an Event. Its number tells it from a copy beside it."""

    number: int
    card: Card
    employee: Card | None = None


@dataclass(frozen=True, slots=True)
class Target:
    """What an Action is played on."""


@dataclass(frozen=True, slots=True)
class AtSeat(Target):
    """A rival; or oneself, for an Action that needs no target or lifts one's Delay."""

    seat: int


@dataclass(frozen=True, slots=True)
class AtPiece(Target):
    """A piece, or the Employee on it."""

    seat: int
    number: int


@dataclass(frozen=True, slots=True)
class AtCard(Target):
    """A card in the Warehouse or the disposal pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class Swap(Target):
    mine: AtPiece
    theirs: AtPiece


@dataclass(frozen=True, slots=True)
class Gift(Target):
    seat: int
    card: Card

"""What an event means to the players, in any game. The log, the recap, the review and the voices go by it."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.cards import Place


class Doing(Enum):
    """The later, the more it is worth telling."""

    PLAY = auto()
    DISCARD = auto()
    """By choice, unless an attack or a mishap has just asked for it."""
    REMOVAL = auto()
    FOILED = auto()
    LOSS = auto()
    MISHAP = auto()
    ATTACK = auto()
    PROGRESS = auto()
    WIN = auto()


@dataclass(frozen=True)
class Deed:
    """Public facts alone: every viewer gets the same ones (TM14)."""

    doing: Doing
    by: int | None = None
    victim: int | None = None
    place: Place | None = None
    """Where the card in question went."""
    attempt: int | None = None
    """Ties an announcement to its being foiled."""

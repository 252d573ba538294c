"""The names by which routes and the board speak of the same thing."""

from enum import StrEnum, auto

from game.rules.cards import Place
from game.ui.tables.routes import Token

SKILL_POOL = Place("skills")
SCHEMES_DRAWN = Place("schemes")


class Kind(StrEnum):
    """Each with the value that its tokens carry."""

    SPACE = auto()  # the space
    UNIT = auto()  # (seat, unit)
    HERO = auto()  # its cape
    ORDER = auto()  # the order
    CIRCLE = auto()  # the unit
    TILE = auto()  # the tile, in standby
    SLOT = auto()  # (for skills?, slot)
    WAITING = auto()  # the skill
    SKILL_SPACE = auto()  # the space
    READY = auto()  # the scheme
    BOX = auto()  # (supply, box)
    WARE = auto()  # a `Ware`
    SCENERY = auto()  # anything; it is only ever looked at

    # Chosen among the chips in the tray
    PAYMENT = auto()
    TILES = auto()
    SUPPLY = auto()
    BID = auto()
    VICTIM = auto()
    ANSWER = auto()  # the move, in answer to a card

    # Put together on the mat, and sent by a button
    ORDERS = auto()
    SPIN = auto()

    def of(self, value: object) -> Token:
        return Token(self, value)

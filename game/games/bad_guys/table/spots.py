"""The names by which routes and the board speak of the same thing."""

from collections.abc import Hashable, Sequence
from enum import StrEnum, auto

from game.rules.cards import Place
from game.ui.tables.draggables import Handle
from game.ui.tables.routes import Hop, Token

SCHEMES_DRAWN = Place("schemes")


class Kind(StrEnum):
    """Each with the value that its tokens carry."""

    SPACE = auto()  # the space
    UNIT = auto()  # (seat, unit)
    HERO = auto()  # its cape
    ORDER = auto()  # the order
    PLAYER = auto()  # the seat
    POWER = auto()  # its source
    POOL = auto()  # the skill
    TILE = auto()  # the tile, in standby
    SLOT = auto()  # (for skills?, slot)
    WAITING = auto()  # the skill
    SKILL_SPACE = auto()  # the space
    READY = auto()  # the scheme
    BOX = auto()  # (supply, box)
    WARE = auto()  # a `Ware`
    SCENERY = auto()  # anything; it is only ever looked at

    # Chosen among chips
    PAYMENT = auto()
    TILES = auto()
    SUPPLY = auto()
    BID = auto()
    VICTIM = auto()

    # Put together on the table, and sent by a button
    ORDERS = auto()
    SPIN = auto()

    def of(self, value: object) -> Token:
        return Token(self, value)


IN_THE_CITY = {Kind.SPACE, Kind.UNIT, Kind.HERO}


def kinds_of(hops: Sequence[Hop]) -> set[str]:
    return {hop.spot.kind for hop in hops if isinstance(hop.spot, Token)}


def token_of(key: Hashable) -> Token:
    """What a control stands for."""
    return key.spot if isinstance(key, Handle) and isinstance(key.spot, Token) else Token("")

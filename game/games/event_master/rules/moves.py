"""What an Event Master player can say. A piece goes by its number."""

from game.core import Move, value
from game.games.event_master.rules.pieces import Target
from game.rules.cards import Card


@value
class PickObjective(Move):
    position: int


@value
class Build(Move):
    card: Card


@value
class Remove(Move):
    piece: int


@value
class Hire(Move):
    """In an exchange (EM11), the Employee on the piece `dismiss` is discarded first."""

    card: Card
    piece: int
    dismiss: int | None = None


@value
class Play(Move):
    card: Card
    target: Target


@value
class NewHand(Move):
    """Discard the hand and draw four, which ends the turn (EM16)."""


@value
class EndTurn(Move):
    pass


@value
class Take(Move):
    """One card of the refill, from the Warehouse."""

    card: Card


@value
class DrawBlind(Move):
    """One card of the refill, from the draw pile."""

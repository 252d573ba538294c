"""What an Event Master player can say. A piece goes by its number."""

from dataclasses import dataclass

from game.core import Move, quick
from game.rules.cards import Card
from game.rules.language.syntax import Target


@dataclass(frozen=True, slots=True)
class PickObjective(Move):
    position: int


@dataclass(frozen=True, slots=True)
class Build(Move):
    card: Card


@dataclass(frozen=True, slots=True)
class Remove(Move):
    piece: int


@dataclass(frozen=True, slots=True)
class Hire(Move):
    """In an exchange (EM11), the Employee on the piece `dismiss` is discarded first."""

    card: Card
    piece: int
    dismiss: int | None = None


@quick
@dataclass(frozen=True, slots=True)
class Play(Move):
    card: Card
    target: Target


@dataclass(frozen=True, slots=True)
class NewHand(Move):
    """Discard the hand and draw four, which ends the turn (EM16)."""


@dataclass(frozen=True, slots=True)
class EndTurn(Move):
    pass


@dataclass(frozen=True, slots=True)
class Take(Move):
    """One card of the refill, from the Warehouse."""

    card: Card


@dataclass(frozen=True, slots=True)
class DrawBlind(Move):
    """One card of the refill, from the draw pile."""

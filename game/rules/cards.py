"""What card games share: places, and the events of cards going between them.

A card is the index of its design in the pack. Copies are therefore as alike as they are in a
real deck, and nobody can follow one of them through a shuffle.
"""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from game.core import Event, quick

Card = int


@dataclass(frozen=True, slots=True)
class Place:
    """A zone, with its owner and a slot if it has them."""

    zone: str
    seat: int | None = None
    slot: int | None = None


@quick
@dataclass(frozen=True, slots=True)
class Moved(Event):
    """`card` is None for those who saw only its back."""

    card: Card | None
    source: Place
    destination: Place
    why: str


@dataclass(frozen=True, slots=True)
class Gathered(Event):
    """The oldest `count` cards of an open pile were turned face down onto another."""

    source: Place
    destination: Place
    count: int


@dataclass(frozen=True, slots=True)
class Shuffled(Event):
    place: Place


def distinct(cards: Iterable[Card]) -> list[Card]:
    """One of each design, in order: playing either of two copies is the same move."""
    found: list[Card] = []
    for card in cards:
        if card not in found:
            found.append(card)
    return found


def take_topmost(pile: list[Card], card: Card) -> None:
    """Remove the copy nearest the top, which is the end of the list."""
    del pile[-1 if pile[-1] == card else ~pile[::-1].index(card)]


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The same cards less one copy of `card`, if there is one."""
    if card not in cards:
        return cards
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def unseen(everything: Iterable[Card], seen: Iterable[Card]) -> list[Card]:
    left = sorted(everything)
    for card in seen:
        index = bisect_left(left, card)
        if index < len(left) and left[index] == card:
            del left[index]
    return left

"""What is noted of one finished game. Each game has a `Recorder` that fills it in."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.core import Event
from game.rules.cards import Card, Moved
from game.rules.hands import DECK, hand_of


class Item(NamedTuple):
    """Something that is counted. It is only ever judged against the others of its group."""

    group: str
    name: str
    picture: str = ""


SeatItem = tuple[int, int]
"""A seat, and an index into the recorder's `roles` or `cards`."""


@dataclass
class Record:
    roles: list[SeatItem] = field(default_factory=list)
    had: list[SeatItem] = field(default_factory=list)
    """Each chance to use a card."""
    used: list[SeatItem] = field(default_factory=list)
    drawn: list[SeatItem] = field(default_factory=list)
    """Cards that came by pure chance, which makes each one a small experiment."""
    figures: dict[str, float] = field(default_factory=dict)


class Recorder:
    """Lists all that a pack holds, so that a card which nobody plays is counted too."""

    def __init__(self, roles: Iterable[Item], cards: Iterable[Item]) -> None:
        self.roles, self.cards = list(_told_apart(roles)), list(_told_apart(cards))

    def record(self, end: Any, events: Sequence[Event]) -> Record:
        raise NotImplementedError


@dataclass(frozen=True)
class Measures:
    """What the lab asks of a game."""

    recorder: Callable[[Any], Recorder]
    flaws: Callable[[Any], Iterable[str]]
    """What would spoil play with a pack that loads."""
    doubts: Callable[[Any], Iterable[str]] | None = None
    """What may well be meant, and is only warned of."""
    trial_options: Mapping[str, object] = field(default_factory=dict)
    """For the few short games with which `check` tries a pack out."""


def record_of_hands(events: Iterable[Event]) -> Record:
    """A card game's record, begun with the cards that came into hands."""
    record, hand = Record(), hand_of(0).zone
    for event in events:
        if isinstance(event, Moved) and event.destination.zone == hand != event.source.zone:
            seat: int | None = event.destination.seat
            card: Card | None = event.card
            if seat is not None and card is not None:
                record.had.append((seat, card))
                if event.source == DECK:
                    record.drawn.append((seat, card))
    return record


def _told_apart(items: Iterable[Item]) -> Iterator[Item]:
    """A pack may give two cards one name."""
    seen = Counter[tuple[str, str]]()
    for item in items:
        name = item.name
        while seen[item.group, name]:
            seen[item.group, item.name] += 1
            name = f"{item.name} ({seen[item.group, item.name]})"
        seen[item.group, name] += 1
        yield item._replace(name=name)

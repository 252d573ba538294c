"""Which gestures make which move. Half-made choices live here, so Cancel never reaches the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.content.words import _
from game.core import Move
from game.rules.cards import Card, Place


@dataclass(frozen=True)
class OnCard:
    place: Place
    card: Card | None
    """None for the face-down card on top."""


@dataclass(frozen=True)
class OnArea:
    place: Place


@dataclass(frozen=True)
class InPile:
    """Picked from the pile once it is spread out."""

    place: Place
    card: Card


@dataclass(frozen=True)
class Button:
    label: str
    slot: int
    """Counted from the right. Buttons that follow one another differ in it, or a double click hits both."""
    primary: bool = False


Spot = OnCard | OnArea | InPile | Button


@dataclass(frozen=True)
class Hop:
    spot: Spot
    label: str = ""
    """What choosing it would do."""
    ask: str = ""
    """The prompt while it is the next thing to choose."""


@dataclass(frozen=True)
class Route:
    """One way to make a move. If `dragged`, the first hop is carried to the second; the rest are clicked."""

    move: Move
    hops: tuple[Hop, ...]
    dragged: bool = False


def drag(move: Move, card: OnCard, *hops: Hop) -> Route:
    return Route(move, (Hop(card), *hops), dragged=True)


def click(move: Move, *hops: Hop) -> Route:
    return Route(move, hops)


PASS_SLOT, END_TURN_SLOT = 0, 1
"""TM08: End Turn never lies where Pass, or Let it happen, just did."""


def end_turn(move: Move, unspent: str, slot: int = END_TURN_SLOT) -> Route:
    """TM13: with a useful play `unspent`, which this names, ending the turn asks once."""
    second_thoughts = (
        [Hop(Button(_("End it anyway"), PASS_SLOT if slot else 2), ask=unspent)] if unspent else []
    )
    return click(move, Hop(Button(_("End Turn"), slot, primary=True)), *second_thoughts)


class Chooser:
    """Narrows the routes hop by hop, and makes the move once only one is left."""

    def __init__(self, routes: Sequence[Route], make: Callable[[Move], None]) -> None:
        self._all = self._left = routes
        self._make = make
        self.chosen: tuple[Spot, ...] = ()

    @property
    def clicks(self) -> list[Hop]:
        return _distinct(
            [route.hops[len(self.chosen)] for route in self._left if self.chosen or not route.dragged]
        )

    def drops(self, card: OnCard) -> list[Hop]:
        routes = () if self.chosen else self._left
        return _distinct([route.hops[1] for route in routes if route.dragged and route.hops[0].spot == card])

    def moves_with(self, card: OnCard) -> list[Move]:
        return [route.move for route in self._left if route.dragged and route.hops[0].spot == card]

    def offers_only(self, kind: type[Move]) -> bool:
        return all(isinstance(route.move, kind) for route in self._all)

    def choose(self, *spots: Spot) -> None:
        self.chosen += spots
        depth = len(self.chosen)
        self._left = [
            route for route in self._left if tuple(hop.spot for hop in route.hops[:depth]) == self.chosen
        ]
        if finished := [route for route in self._left if len(route.hops) == depth]:
            self.cancel()
            self._make(finished[0].move)
        elif len(options := self.clicks) == 1 and not isinstance(options[0].spot, Button):
            self.choose(options[0].spot)  # TM13; a lone button is there to confirm, so it is asked

    def cancel(self) -> None:
        self._left, self.chosen = self._all, ()


def _distinct(hops: list[Hop]) -> list[Hop]:
    return list({hop.spot: hop for hop in reversed(hops)}.values())[::-1]

"""Which gestures make which move. Half-made choices live here, so Cancel never reaches the rules."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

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
class OnPower:
    """A character or a lasting card, as something to use."""

    seat: int
    source: int


@dataclass(frozen=True)
class OnOption:
    number: int


@dataclass(frozen=True)
class Button:
    label: str
    slot: int
    """Counted from the right. Buttons that follow one another differ in it, or a double click hits both."""
    primary: bool = False


@dataclass(frozen=True)
class Token:
    """Anything on a board that isn't a card. The board says what its kinds mean."""

    kind: str
    value: Any = None


Spot = OnCard | OnArea | InPile | OnPower | OnOption | Button | Token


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

    def asked_once(self) -> "Route":
        """Without the second button that asks "are you sure?"."""
        is_doubted = len(self.hops) == 2 and all(isinstance(hop.spot, Button) for hop in self.hops)
        return Route(self.move, self.hops[:1]) if is_doubted else self


def drag(move: Move, thing: Spot, *hops: Hop) -> Route:
    return Route(move, (Hop(thing), *hops), dragged=True)


def click(move: Move, *hops: Hop) -> Route:
    return Route(move, hops)


@dataclass(frozen=True)
class Offer:
    """A button on the prompt line."""

    button: Button
    click: Callable[[], None]
    forward: bool = False


PASS_SLOT, END_TURN_SLOT = 0, 1
"""TM08: End Turn never lies where Pass, or Let it happen, just did."""


def end_turn(move: Move, unspent: str, slot: int = END_TURN_SLOT) -> Route:
    """TM13: with a useful play `unspent`, which this names, ending the turn asks once."""
    confirmation = [Hop(Button(_("End it anyway"), PASS_SLOT if slot else 2), ask=unspent)] if unspent else []
    return click(move, Hop(Button(_("End Turn"), slot, primary=True)), *confirmation)


class Chooser:
    """Narrows the routes hop by hop, and makes the move once only one is left."""

    def __init__(
        self, routes: Sequence[Route], make: Callable[[Move], None], withheld: Sequence[Route] = ()
    ) -> None:
        self._all, self._make = routes, make
        self.withheld = {route.hops[0].spot for route in withheld}
        """Where moves start that are legal, but no part of the lesson in hand."""
        self._drags: dict[Spot, list[Route]] = {}
        for route in routes:
            if route.dragged:
                self._drags.setdefault(route.hops[0].spot, []).append(route)
        self._drops = {
            spot: _distinct([each.hops[1] for each in drags]) for spot, drags in self._drags.items()
        }
        self._first_clicks = _distinct([route.hops[0] for route in routes if not route.dragged])
        self.chosen: tuple[Spot, ...] = ()
        self.clicks = self._first_clicks
        """What can be clicked next."""

    @property
    def is_mid_move(self) -> bool:
        """Being asked "are you sure?" doesn't count: the player may just make the play instead."""
        return bool(self.chosen) and not all(isinstance(spot, Button) for spot in self.chosen)

    @property
    def starts(self) -> list[Spot]:
        """What can be clicked or picked up next."""
        return [*(hop.spot for hop in self.clicks), *(() if self.is_mid_move else self._drags)]

    def drops(self, thing: Spot) -> list[Hop]:
        return [] if self.is_mid_move else self._drops.get(thing, [])

    def moves_with(self, thing: Spot) -> list[Move]:
        return [route.move for route in self._drags.get(thing, ())]

    def ways_to(self, moves: Sequence[Move]) -> list[Route]:
        """Those that are still open, for the first move first."""
        depth = len(self.chosen)
        ways = [route for move in moves for route in self._all if route.move == move]
        return [route for route in ways if tuple(hop.spot for hop in route.hops[:depth]) == self.chosen]

    def offers_only(self, kind: type[Move]) -> bool:
        return all(isinstance(route.move, kind) for route in self._all)

    def choose(self, *spots: Spot) -> None:
        chosen, depth = self.chosen + spots, len(self.chosen + spots)
        left = [route for route in self._all if tuple(hop.spot for hop in route.hops[:depth]) == chosen]
        if finished := [route for route in left if len(route.hops) == depth]:
            self.cancel()
            self._make(finished[0].move)
            return
        self.chosen, self.clicks = chosen, _distinct([route.hops[depth] for route in left])
        if len(self.clicks) == 1 and not isinstance(self.clicks[0].spot, Button):
            self.choose(self.clicks[0].spot)  # TM13; a lone button is there to confirm, so it is asked

    def cancel(self) -> None:
        self.chosen, self.clicks = (), self._first_clicks


def _distinct(hops: list[Hop]) -> list[Hop]:
    first: dict[Spot, Hop] = {}
    for hop in hops:
        first.setdefault(hop.spot, hop)
    return list(first.values())

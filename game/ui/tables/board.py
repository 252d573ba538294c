"""What the table scene needs from a game's drawing of its table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Self

import pygame
from pygame import FRect, Vector2

from game.art.cards import Face
from game.core import Event
from game.rules.cards import Card, Place
from game.ui.canvas import Canvas
from game.ui.controls import Drop
from game.ui.pointer import Pointer
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Chooser, Offer, Route, Spot


@dataclass(frozen=True)
class CommonAreas:
    """Where the parts go that every table has."""

    prompt: FRect
    log: FRect
    toolbar: FRect
    cover: FRect
    browser: FRect
    note: FRect
    """Where a coach can stand, over the log and the toolbar, and hide nothing that is played with."""


@dataclass(frozen=True)
class BoardInput:
    """What the player can do with the things on the board."""

    chooser: Chooser
    pick_up: Callable[[], None]
    refuse: Callable[[Card | None, Place, Place | None], None]
    browse: Callable[[Place], None]
    explain: Callable[[str], None]
    """Say why something could not be done (TM03)."""
    deduces: bool = False
    """The player wants to be shown what follows from what they know."""


class Board:
    """The table as it is shown, which trails the game by whatever is still being animated."""

    roster: Roster
    turn: int
    near = 0
    """The seat that `face` was last given."""
    common_areas: CommonAreas
    noises: list[str]
    """Sounds that fall due in the middle of showing an event. Whoever plays them takes them away."""
    roomiest = 1.0
    """How many times the usual table units a large window may give it, so as to show more (TM07)."""
    overlaps = False
    """`show` lets whatever is travelling arrive, so the next move may begin meanwhile (TM09)."""

    @property
    def travelling(self) -> bool:
        """Still showing something that happened in the game."""
        raise NotImplementedError

    @property
    def moving(self) -> bool:
        """That, or anything else, such as a card lifting under the pointer."""
        raise NotImplementedError

    @property
    def stillness(self) -> object:
        """None while anything that `draw` paints is moving; otherwise equal while it looks the same."""
        raise NotImplementedError

    @property
    def is_handled(self) -> bool:
        """The player is moving the view, and all that changes meanwhile is overhead."""
        return False

    @property
    def may_lag(self) -> bool:
        """The eye is on something that moves overhead, so what `draw` paints may come a frame or so late."""
        return False

    @property
    def warning(self) -> str:
        """A danger that the board marks, for speech to add to the prompt."""
        return ""

    def whose_turn(self) -> str:
        return self.roster.turn_of(self.turn)

    def turn_icon(self) -> str | None:
        """Shown in place of a portrait while the turn is no player's."""
        return None

    def advice(self) -> str:
        """About a move that is being put together, in place of the prompt's second line."""
        return ""

    def show(self, view: Any) -> None:
        """Make the board agree with a view, which may be another viewer's than the last."""
        raise NotImplementedError

    def carry_on_from(self, earlier: Self) -> None:
        """Keep a move that was half put together on the board that this one replaces."""

    def face(self, seat: int) -> None:
        """Turn the table so that this seat is nearest."""
        raise NotImplementedError

    def foresee(self, coming: Sequence[Event]) -> None:
        """These are about to be animated, in case some are better shown together."""

    def animate(self, event: Event) -> float:
        """Start showing an event, and return the seconds to wait before the next."""
        raise NotImplementedError

    def tick(self, seconds: float, pointer: Pointer, chooser: Chooser) -> None:
        raise NotImplementedError

    def draw(self, canvas: Canvas, inputs: BoardInput) -> None:
        raise NotImplementedError

    def draw_overhead(self, canvas: Canvas, inputs: BoardInput) -> None:
        """What is lifted or flying, and so lies above the prompt and the log."""
        raise NotImplementedError

    def offers(self, chooser: Chooser) -> list[Offer]:
        """Buttons for a move that is put together on the board rather than hop by hop."""
        return []

    def next_spots(self, route: Route, chooser: Chooser) -> tuple[Spot, Spot | None]:
        """What to use next on this route, and where to carry it, if anywhere."""
        depth = len(chooser.chosen)
        return route.hops[depth].spot, route.hops[1].spot if route.dragged and not depth else None

    def resting_place(self, thing: Spot, drop: Drop) -> FRect:
        """Where a thing will end up that is dropped anywhere on `drop`."""
        return drop.rect

    def landmark(self, name: str) -> FRect | None:
        """A part of the table that a tutorial talks about."""
        return None

    def place_at(self, point: Vector2) -> Place | None:
        """Of the card that lies there."""
        return None

    def portrait_of(self, seat: int) -> FRect | None:
        """Where that seat's remarks come from."""
        return None

    def take_back(self, events: Sequence[Event]) -> Sequence[Event]:
        """Events that would show these being undone. Whatever they leave out is put right by `show`."""
        return ()

    def handle(self, event: pygame.Event) -> None:
        """Keys and the wheel."""

    def browser_for(self, place: Place) -> FRect:
        return self.common_areas.browser

    def pile(self, place: Place) -> tuple[str, list[tuple[Card, tuple[Face, ...]]]]:
        """A pile's name, and the cards in it that the viewer may see."""
        raise NotImplementedError

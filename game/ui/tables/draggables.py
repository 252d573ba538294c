"""Makes a board's tokens clickable and draggable, as a `Chooser` allows. One is made for each frame."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Vector2

from game.art.cards import Face
from game.art.palette import GOLD, GREEN
from game.ui.canvas import Canvas
from game.ui.controls import Carry, Control, Drop
from game.ui.tables.routes import Chooser, Spot
from game.ui.widgets.motion import Paint

_SMALLEST = 32


@dataclass(frozen=True)
class Handle:
    """A control's key. One thing can have two handles, such as a unit on the map and its place on the mat."""

    spot: Spot
    where: Hashable = None


@dataclass(frozen=True)
class Draggable:
    handle: Handle
    rect: FRect
    label: str
    zoom: tuple[Face, ...] = ()
    paint: Paint | None = None
    """How it looks when carried. With this, it can be picked up even if it has nowhere to go."""
    click: Callable[[], None] | None = None
    """What a click does when it is no part of a move."""
    tip: str = ""


class Draggables:
    def __init__(self, canvas: Canvas, chooser: Chooser) -> None:
        self._canvas, self._chooser = canvas, chooser
        self.all: dict[Handle, Draggable] = {}
        self._clicks = {hop.spot for hop in chooser.clicks}
        pointer = canvas.pointer
        self.carried = pointer.carried if isinstance(pointer.carried, Handle) else None
        self._drops = {hop.spot for hop in chooser.drops(self.carried.spot)} if self.carried else set()

    def add(self, thing: Draggable) -> None:
        self.all[thing.handle] = thing

    def keep(self, shows: Callable[[FRect], bool]) -> None:
        self.all = {handle: thing for handle, thing in self.all.items() if shows(thing.rect)}

    def crop(self, frame: FRect) -> None:
        """To what shows through it, if that is enough to point at."""
        for handle, thing in [*self.all.items()]:
            if not frame.contains(thing.rect):
                self.all[handle] = replace(thing, rect=thing.rect.clip(frame))
                if min(self.all[handle].rect.size) < _SMALLEST:
                    del self.all[handle]

    def spots_at(self, at: Vector2) -> list[Spot]:
        return [thing.handle.spot for thing in self.all.values() if thing.rect.collidepoint(at)]

    def can_click(self, spot: Spot) -> bool:
        return spot in self._clicks

    def is_dragged(self, handle: Handle) -> bool:
        return handle == self.carried and self._canvas.pointer.dragging

    def glow(self, spot: Spot) -> str | None:
        """What can be played now glows green (TM02)."""
        if self.carried:
            if spot in self._drops:
                return GREEN
            return GOLD if spot == self.carried.spot else None
        if spot in self._clicks or self._chooser.drops(spot):
            hovered = self._canvas.pointer.hovered
            return GOLD if isinstance(hovered, Handle) and hovered.spot == spot else GREEN
        return GOLD if spot in self._chooser.chosen else None

    def make_controls(self, pick_up: Callable[[], None], miss: Callable[[Draggable, Vector2], None]) -> None:
        """Once all have been added. Things that lie on a place being picked must not get in its way."""
        chooser, controls = self._chooser, []
        for handle, thing in self.all.items():
            drops = tuple(
                Drop(hop.label, place.rect, partial(chooser.choose, handle.spot, hop.spot), hop.spot)
                for hop in chooser.drops(handle.spot)
                if (place := self.all.get(Handle(hop.spot)))
            )
            is_next = handle.spot in self._clicks
            click = partial(chooser.choose, handle.spot) if is_next else thing.click
            can_lift = thing.paint and not chooser.is_mid_move
            carry = Carry(drops, pick_up, partial(miss, thing)) if drops or can_lift else None
            forward = is_next or bool(drops)
            controls.append(
                Control(
                    handle,
                    thing.label,
                    thing.rect,
                    click,
                    carry,
                    thing.zoom,
                    forward=forward,
                    tip=thing.tip,
                    spot=handle.spot,
                    repeats=not forward,
                )
            )
        self._canvas.controls += sorted(controls, key=lambda control: control.forward)

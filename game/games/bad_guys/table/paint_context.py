"""What every part of the Bad Guys table needs in order to paint itself."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.cards import Face
from game.art.painter import around
from game.games.bad_guys.rules.pack import Pack, Villain
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.spots import Kind
from game.ui.canvas import Canvas
from game.ui.tables.draggables import Draggable, Draggables, Handle
from game.ui.tables.roster import Roster
from game.ui.tables.routes import Token
from game.ui.widgets.motion import Motion, Paint


@dataclass(frozen=True)
class PaintContext:
    canvas: Canvas
    layout: Layout
    table: Table
    roster: Roster
    draggables: Draggables
    motion: Motion

    @property
    def pack(self) -> Pack:
        return self.table.pack

    def villain(self, seat: int) -> Villain:
        return self.pack.villains[self.table.villains[seat]]

    def add(
        self,
        spot: Token,
        rect: FRect,
        *zoom: Face,
        label: str = "",
        where: str | None = None,
        paint: Paint | None = None,
        click: Callable[[], None] | None = None,
    ) -> None:
        self.draggables.add(Draggable(Handle(spot, where), rect, label or zoom[0].label, zoom, paint, click))

    def explain(self, rect: FRect, *zoom: Face) -> None:
        """Something that can only be looked at."""
        self.add(Kind.SCENERY.of((round(rect.x), round(rect.y))), rect, *zoom)

    def token(
        self, spot: Token, at: Point, size: float, paint: Paint, *zoom: Face, liftable: bool = False
    ) -> None:
        """A round thing that may be picked up. A copy of it stays behind while it is carried."""
        self.glow(spot, at, size)
        paint(self.canvas, at)
        self.add(spot, around(at, size, size), *zoom, paint=paint if liftable else None)

    def glow(self, spot: Token, at: Point | Vector2, size: float) -> None:
        if colour := self.draggables.glow(spot):
            self.canvas.halo(around(at, size, size), colour, size / 2, 2)
            self.canvas.disc(at, size / 2 + 3.5, colour)

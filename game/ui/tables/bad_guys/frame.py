"""What every part of the Bad Guys table needs in order to paint itself."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2
from pygame.typing import Point

from game.art.cards import Face
from game.art.painter import around
from game.rules.bad_guys.pack import Pack, Villain
from game.rules.bad_guys.table import Table
from game.ui.canvas import Canvas
from game.ui.tables.bad_guys.layout import Layout
from game.ui.tables.bad_guys.spots import Kind
from game.ui.tables.cast import Cast
from game.ui.tables.routes import Token
from game.ui.tables.things import Handle, Thing, Things
from game.ui.widgets.motion import Motion, Paint


@dataclass(frozen=True)
class Frame:
    canvas: Canvas
    layout: Layout
    table: Table
    cast: Cast
    things: Things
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
        self.things.add(Thing(Handle(spot, where), rect, label or zoom[0].label, zoom, paint, click))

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
        if colour := self.things.glow(spot):
            self.canvas.halo(around(at, size, size), colour, size / 2, 2)
            self.canvas.disc(at, size / 2 + 3.5, colour)

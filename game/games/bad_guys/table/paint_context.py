"""What every part of the Bad Guys table needs in order to paint itself."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect
from pygame.typing import Point

from game.art import fonts
from game.art.cards import Face
from game.art.fonts import heading
from game.art.painter import around
from game.art.palette import INK, PAPER, WHITE
from game.games.bad_guys.art import blocks
from game.games.bad_guys.rules.pack import Pack, Space, Villain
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
    near: int
    """The seat from which the table is seen."""

    @property
    def pack(self) -> Pack:
        return self.table.pack

    def villain(self, seat: int) -> Villain:
        return self.pack.villains[self.table.villains[seat]]

    @property
    def own(self) -> int | None:
        """The seat whose things stand out. Someone who only watches has none."""
        return None if self.roster.is_watched else self.near

    def add(
        self,
        spot: Token,
        rect: FRect,
        *zoom: Face,
        label: str = "",
        tip: str = "",
        where: str | None = None,
        paint: Paint | None = None,
        click: Callable[[], None] | None = None,
    ) -> None:
        label = label or (zoom[0].label if zoom else tip)
        self.draggables.add(Draggable(Handle(spot, where), rect, label, zoom, paint, click, tip))

    def explain(self, rect: FRect, *zoom: Face, tip: str = "") -> None:
        """Something that can only be looked at."""
        self.add(Kind.SCENERY.of((round(rect.x), round(rect.y))), rect, *zoom, tip=tip)

    def cover(self, rect: FRect, label: str) -> None:
        """It hides what lies under it from the pointer, as it does from the eye."""
        self.draggables.keep(lambda thing: not rect.collidepoint(thing.center))
        self.add(Kind.SCENERY.of(label), rect, label=label)

    def glow(self, spot: Token, at: Point, size: float) -> None:
        if colour := self.draggables.glow(spot):
            self.canvas.halo(around(at, size, size), colour, size / 2, 3)
            self.canvas.disc(at, size / 2 + 3, colour)

    def outline(self, space: Space, fill: str | None, border: str | None = None, width: float = 4) -> None:
        picture = blocks.outline(self.layout.cell, self.canvas.scale, fill, border, width)
        self.canvas.image(picture, self.layout.centre_of(space))

    def tag(
        self, at: Point, text: str, icon: str = "", fill: str = INK, ink: str = WHITE, size: float = 13
    ) -> FRect:
        canvas, style, indent = self.canvas, heading(size, ink), size + 1 if icon else 0
        width = fonts.width_of(text, style, canvas.scale) + indent + 10
        rect = around(at, max(width, size + 4), size + 5)
        canvas.box(rect, fill, rect.h / 2, PAPER if ink != INK else INK, 1.2)
        if icon:
            canvas.icon(icon, (rect.x + 4 + size / 2, rect.centery), size, ink)
        canvas.text(text, (rect.centerx + indent / 2, rect.centery), style)
        return rect

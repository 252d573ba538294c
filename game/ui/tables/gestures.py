"""Showing on the table how a move is made, one gesture at a time, for hints and tutorials."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.art.palette import INK, WHITE
from game.content.words import _
from game.core import Move
from game.ui.canvas import Canvas
from game.ui.controls import Control, Drop
from game.ui.tables.board import Board
from game.ui.tables.routes import Button, Chooser, Spot
from game.ui.widgets.arrow import arrow

POINTING = "#5fe3ff"
"""Not the table's gold or green, which are all around."""
_ROOMY = 56


class Gesture(NamedTuple):
    control: Control
    drop: Drop | None = None
    aim: FRect | None = None
    """Where the arrow of a drag ends."""

    @property
    def words(self) -> str:
        if self.drop:
            return _("Drag along the arrow: {what}").format(what=self.drop.label)
        return _("Click where the hand points: {what}").format(what=self.control.label.partition(": ")[0])

    def draw(self, canvas: Canvas) -> None:
        pointer, start = canvas.pointer, self.control.rect
        is_in_hand = self.control.key in (pointer.hovered, pointer.carried)
        if not is_in_hand:
            canvas.box(start.inflate(8, 8), None, 10, POINTING, 4)
        if self.drop and self.aim:
            canvas.box(self.drop.rect.inflate(8, 8), None, 10, POINTING, 4)
            # From the edge, so as to leave the card's words in sight.
            edge = start.clipline(start.center, self.aim.center)
            arrow(canvas, edge[1] if edge else start.center, self.aim.center, POINTING)
            return
        is_low = start.bottom > canvas.rect.bottom - 44
        at = start.centerx, start.y - 22 if is_low else start.bottom + 22
        way = "down" if is_low else "up"
        if start.h > _ROOMY and start.right < canvas.rect.right - 26:  # a caption may lie below it
            at, way = (start.right + 4, start.centery), "left"
        canvas.disc(at, 19, POINTING, WHITE)
        canvas.icon(f"hand-pointing-{way}", at, 28, INK)


def next_gesture(
    controls: Sequence[Control], board: Board, chooser: Chooser, moves: Sequence[Move]
) -> Gesture | None:
    """Towards any of these moves, from wherever the player has got to."""
    for route in chooser.ways_to(moves):
        thing, place = board.next_spots(route, chooser)
        for control in reversed([each for each in controls if _stands_for(each, thing)]):
            drops = control.carry.drops if control.carry else ()
            drop = next((each for each in drops if each.spot == place), None)
            if drop or (place is None and control.click):
                return Gesture(control, drop, board.resting_place(thing, drop) if drop else None)
    return press_of(controls, _("Cancel"))


def press_of(controls: Sequence[Control], label: str) -> Gesture | None:
    return next((Gesture(each) for each in controls if each.label == label and each.click), None)


def _stands_for(control: Control, spot: Spot) -> bool:
    return (
        control.label == spot.label and control.spot is None
        if isinstance(spot, Button)
        else control.spot == spot
    )

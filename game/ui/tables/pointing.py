"""Showing on the table how a move is made, one gesture at a time, for hints and tutorials."""

from collections.abc import Sequence
from typing import NamedTuple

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


class Gesture(NamedTuple):
    control: Control
    drop: Drop | None

    @property
    def words(self) -> str:
        if self.drop:
            return _("Drag along the arrow: {what}").format(what=self.drop.label)
        return _("Click where the hand points: {what}").format(what=self.control.label)

    def draw(self, canvas: Canvas) -> None:
        pointer, start = canvas.pointer, self.control.rect
        is_in_hand = self.control.key in (pointer.hovered, pointer.carried)
        if not is_in_hand:
            canvas.box(start.inflate(8, 8), None, 10, POINTING, 4)
        if self.drop:
            canvas.box(self.drop.rect.inflate(8, 8), None, 10, POINTING, 4)
            arrow(canvas, (start.centerx, start.y + min(20, start.h / 2)), self.drop.rect.center, POINTING)
        else:
            is_low = start.bottom > canvas.rect.bottom - 44
            at = start.centerx, start.y - 22 if is_low else start.bottom + 22
            canvas.disc(at, 19, POINTING, WHITE)
            canvas.icon("hand-pointing-down" if is_low else "hand-pointing-up", at, 28, INK)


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
                return Gesture(control, drop)
    cancels = (each for each in controls if each.label == _("Cancel"))
    return next((Gesture(each, None) for each in cancels), None)


def _stands_for(control: Control, spot: Spot) -> bool:
    return (
        control.label == spot.label and control.spot is None
        if isinstance(spot, Button)
        else control.spot == spot
    )

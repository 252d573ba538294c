"""Picking a thing up lights each place where it may land (TM02)."""

from pygame import FRect

from game.art.palette import GOLD, GREEN, faded
from game.ui.canvas import Canvas


def light_drops(canvas: Canvas) -> None:
    """Call it once the carried thing's control has been added to this frame."""
    carry = next((each.carry for each in canvas.controls if each.key == canvas.pointer.carried), None)
    for drop in carry.drops if carry else ():
        _light(canvas, drop.rect, GREEN, 0.08)


def light_aim(canvas: Canvas) -> None:
    """The one under the pointer. It is drawn overhead, so that the table beneath need not be drawn again."""
    if drop := canvas.pointer.aim:
        _light(canvas, drop.rect, GOLD, 0.16)


def _light(canvas: Canvas, rect: FRect, colour: str, opacity: float) -> None:
    canvas.box(rect.inflate(6, 6), faded(colour, opacity), min(12, rect.w / 5), colour, 3.5)

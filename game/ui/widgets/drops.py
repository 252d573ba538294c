"""Picking a thing up lights each place where it may land (TM02)."""

from collections.abc import Hashable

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


def light_choice(canvas: Canvas, key: Hashable, rect: FRect) -> None:
    """A place that is chosen by a click. Whatever lies there can still be read, and a click on it counts."""
    choice = next(each for each in canvas.controls if each.key == key)
    inside = [each for each in canvas.controls if rect.collidepoint(each.rect.center) and not each.forward]
    for control in inside:
        control.click, control.carry = choice.click, None
    is_aimed_at = any(canvas.hovers(each.key) for each in (choice, *inside))
    _light(canvas, rect, GOLD if is_aimed_at else GREEN, 0.16 if is_aimed_at else 0.08)


def _light(canvas: Canvas, rect: FRect, colour: str, opacity: float) -> None:
    canvas.box(rect.inflate(6, 6), faded(colour, opacity), min(12, rect.w / 5), colour, 3.5)

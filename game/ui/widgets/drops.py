"""Picking a thing up lights each place where it may land (TM02)."""

from game.art.palette import GOLD, GREEN, faded
from game.ui.canvas import Canvas


def light_drops(canvas: Canvas) -> None:
    """Call it once the carried thing's control has been added to this frame."""
    pointer = canvas.pointer
    carry = next((each.carry for each in canvas.controls if each.key == pointer.carried), None)
    if carry:
        aimed_at = carry.drop_at(pointer.at)
        for drop in carry.drops:
            colour, opacity = (GOLD, 0.2) if drop is aimed_at else (GREEN, 0.08)
            canvas.box(drop.rect.inflate(6, 6), faded(colour, opacity), min(12, drop.rect.w / 5), colour, 3.5)

"""Whatever the pointer rests on is shown large, with its rules (TM05)."""

from pygame import FRect

from game.art import posing
from game.art.cards import ASPECT
from game.ui.canvas import Canvas

ZOOM_DELAY = 0.22
ZOOM_WIDTH = 230
_GAP = 12


def draw_zoom(canvas: Canvas) -> None:
    pointer = canvas.pointer
    control = pointer.control(pointer.hovered)
    if not control or not control.zoom or pointer.carried is not None or pointer.hovered_for < ZOOM_DELAY:
        return
    area = FRect(0, 0, len(control.zoom) * (ZOOM_WIDTH + _GAP) - _GAP, ZOOM_WIDTH * ASPECT)
    beside = control.rect.union(control.zoom_avoids or control.rect).inflate(2 * _GAP, 0)
    area.midleft = beside.midright
    if area.right > canvas.rect.right:
        area.midright = beside.midleft
    area.clamp_ip(canvas.rect.inflate(-16, -16))
    for index, face in enumerate(control.zoom):
        at = area.x + ZOOM_WIDTH / 2 + index * (ZOOM_WIDTH + _GAP), area.centery
        canvas.image(posing.upright(face, ZOOM_WIDTH, canvas.scale), at)

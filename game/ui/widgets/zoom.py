"""Whatever the pointer rests on is shown large, with its rules (TM05), or named if it is only an icon."""

from pygame import FRect

from game.art import card_poses, fonts
from game.art.cards import ASPECT, FULL_WIDTH
from game.art.fonts import strong
from game.art.painter import around
from game.art.palette import INK, PAPER
from game.ui.canvas import Canvas
from game.ui.controls import Control

ZOOM_DELAY = 0.3
ZOOM_WIDTH = 230
_GAP = 12


def draw_zoom(canvas: Canvas) -> None:
    pointer = canvas.pointer
    control = pointer.control(pointer.hovered)
    if not control or not pointer.is_looking or pointer.hovered_for < ZOOM_DELAY:
        return
    if control.zoom:
        _draw_faces(canvas, control)
    elif control.tip:
        style = canvas.reading(strong(14, INK))
        tip = around(
            _tip_place(control.rect, canvas), fonts.width_of(control.tip, style, canvas.scale) + 20, 26
        )
        canvas.box(tip := tip.clamp(canvas.rect.inflate(-8, -8)), PAPER, 8, INK)
        canvas.text(control.tip, tip.center, style)


def _tip_place(thing: FRect, canvas: Canvas) -> tuple[float, float]:
    return thing.centerx, thing.y - 18 if thing.centery > canvas.rect.centery else thing.bottom + 18


def _draw_faces(canvas: Canvas, control: Control) -> None:
    """The first face is the one in force, so any others are smaller."""
    room = _room_around(control.rect, canvas)
    widths = [min(round(ZOOM_WIDTH * canvas.text_size), int(room.h / ASPECT))] + [FULL_WIDTH] * (
        len(control.zoom) - 1
    )
    area = FRect(0, 0, sum(widths) + _GAP * (len(widths) - 1), widths[0] * ASPECT)
    beside = control.rect.union(control.zoom_avoids or control.rect).inflate(2 * _GAP, 0)
    area.midleft = beside.midright
    if area.right > canvas.rect.right:
        area.midright = beside.midleft
    area.clamp_ip(room)
    x = area.x
    for face, width in zip(control.zoom, widths, strict=True):
        canvas.image(card_poses.upright(face, width, canvas.scale), (x + width / 2, area.centery))
        x += width + _GAP


def _room_around(thing: FRect, canvas: Canvas) -> FRect:
    """The screen on this side of the prompt line, which a zoom must not hide; the other side if too low."""
    screen, prompt = canvas.rect.inflate(-16, -12), canvas.keep_clear
    if prompt is None:
        return screen
    above = FRect(screen.topleft, (screen.w, prompt.y - 4 - screen.y))
    below = FRect(screen.x, prompt.bottom + 4, screen.w, screen.bottom - prompt.bottom - 4)
    return below if thing.centery > prompt.centery and below.h >= FULL_WIDTH * ASPECT else above

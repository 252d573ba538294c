"""Buttons, steppers and switches."""

from collections.abc import Callable, Hashable

from pygame import FRect, Vector2

from game.art.fonts import heading, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, HOUSE, INK, MIST, PAPER, WHITE, Theme, darker, lighter
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.controls import Control

Click = Callable[[], None]


def button(
    canvas: Canvas,
    rect: FRect,
    label: str,
    click: Click,
    *,
    primary: bool = False,
    icon: str | None = None,
    tip: bool = False,
    forward: bool = False,
    theme: Theme = HOUSE,
    about: str = "",
    repeats: bool = False,
    key: Hashable = None,
) -> None:
    """With an `icon`, the label is not drawn; it still names the control, and can be its `tip`.

    One that may move, as in a list that scrolls, needs a `key`.
    """
    key = key or ("button", icon or label, round(rect.x), round(rect.y))
    named = label if icon and tip else ""
    canvas.add(Control(key, label, rect, click, forward=forward, tip=named, about=about, repeats=repeats))
    colour = GOLD if primary else theme.button
    if canvas.hovers(key):
        colour = lighter(colour, 0.3 if primary else 0.12)
    if canvas.pointer.pressed == key:
        rect = rect.move(0, 1.5)
    below = "#eda324" if primary else darker(colour, 0.3)
    canvas.box(rect, colour, min(11, rect.h / 3.5), lighter(colour, 0.35), fill_below=below)
    ink = INK if primary else WHITE
    if icon:
        canvas.icon(icon, rect.center, min(rect.size) * 0.64, ink)
    else:
        style = canvas.reading(heading(min(24, round(rect.h * 0.45)), ink))
        canvas.text(label, rect.center, style, width=rect.w - 14)


def stepper(
    canvas: Canvas, rect: FRect, name: str, value: str, step: Callable[[int], None], about: str = ""
) -> None:
    """A value between two arrows, which call `step` with -1 or 1. `about` is spoken after it."""
    canvas.box(rect, "#0d0917", 10, HOUSE.edge)
    canvas.text(value, rect.center, heading(19, GOLD), width=rect.w - 2 * rect.h - 8)
    arrows(canvas, rect, name, step, f"{value}. {about}" if about else value)


def arrows(canvas: Canvas, rect: FRect, name: str, step: Callable[[int], None], value: str = "") -> None:
    left, right = FRect(rect.topleft, (rect.h, rect.h)), FRect(rect.right - rect.h, rect.y, rect.h, rect.h)
    button(canvas, left, f"{name} −", lambda: step(-1), icon="chevron-left", about=value, repeats=True)
    button(canvas, right, f"{name} +", lambda: step(1), icon="chevron-right", about=value, repeats=True)


def switch(
    canvas: Canvas, rect: FRect, label: str, explanation: str, on: bool, flip: Click, of: str = ""
) -> None:
    """`of` is spoken, and tells apart switches that share a label."""
    key = ("switch", label, round(rect.y)) if of else ("switch", label)
    about = ". ".join(filter(None, (of, _("On") if on else _("Off"), explanation)))
    canvas.add(Control(key, label, rect, flip, about=about, repeats=True))
    track = FRect(rect.x, rect.y + 4, 54, 30)
    canvas.box(track, GOLD if on else "#0d0917", 15, PAPER if canvas.hovers(key) else HOUSE.edge)
    knob = around((track.right - 15 if on else track.x + 15, track.centery), 22, 22)
    canvas.disc(knob.center, 11, INK if on else MIST)
    canvas.icon("check" if on else "close", knob.center, 15, GOLD if on else INK)
    canvas.text(label, (rect.x + 66, rect.y), strong(17), "topleft", rect.w - 66)
    style = canvas.fitted(explanation, canvas.reading(plain(14, MIST)), rect.w - 66, rect.h - 22)
    canvas.paragraph(explanation, (rect.x + 66, rect.y + 22), style, rect.w - 66, "topleft")


def slider(canvas: Canvas, rect: FRect, label: str, share: float, move: Callable[[float], None]) -> None:
    def slide(at: Vector2, _clicks: int = 1) -> None:
        move(max(0.0, min(1.0, (at.x - rect.x) / rect.w)))

    canvas.add(Control(("slider", label), label, rect.inflate(16, 0), slide=slide, press=slide))
    canvas.box(around(rect.center, rect.w, 8), "#0d0917", 4, HOUSE.edge)
    canvas.disc((rect.x + rect.w * share, rect.centery), 11, GOLD, INK)

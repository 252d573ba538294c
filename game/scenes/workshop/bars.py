"""The two bars above the workshop: its buttons, and a tab for each section."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.art.fonts import heading, strong, width_of
from game.art.palette import GOLD, GREEN, INK, PALE_RED, RED, WHITE, Theme, faded, lighter
from game.content.words import _, ngettext
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.buttons import Click, button

_WAY, _GAP = 128, 6


class Tab(NamedTuple):
    title: str
    icon: str
    open: Click
    is_open: bool
    has_mistakes: bool


def status_of(mistakes: int) -> str:
    counted = ngettext("{count} mistake", "{count} mistakes", mistakes).format(count=mistakes)
    return counted if mistakes else _("Saved")


def draw_ways(canvas: Canvas, bar: FRect, ways: Mapping[str, Click], theme: Theme) -> float:
    """At the right of the bar. Returns where they begin."""
    x = bar.right - _WAY * len(ways) + 8
    for place, (label, click) in enumerate(ways.items()):
        button(
            canvas,
            FRect(x + _WAY * place, bar.y, _WAY - 8, bar.h),
            label,
            click,
            primary=not place,
            theme=theme,
        )
    return x


def draw_step(
    canvas: Canvas, rect: FRect, label: str, icon: str, click: Click, is_open: bool, theme: Theme
) -> None:
    button(canvas, rect, label, click, icon=icon, tip=True, theme=theme, repeats=True)
    if not is_open:
        canvas.box(rect, faded(theme.panel, 0.6), 11)


def draw_status(canvas: Canvas, right: Point, mistakes: int, click: Click, theme: Theme) -> FRect:
    status, ink = status_of(mistakes), PALE_RED if mistakes else GREEN
    chip = FRect(0, 0, width_of(status, strong(15), canvas.scale) + 50, 34)
    chip.midright = right
    canvas.add(Control("status", status, chip, click, tip=_("Check the pack")))
    canvas.box(chip, theme.button if canvas.hovers("status") else theme.panel, 17, faded(ink, 0.6))
    canvas.icon("alert-circle" if mistakes else "check", (chip.x + 20, chip.centery), 19, ink)
    canvas.text(status, (chip.x + 35, chip.centery), strong(15, ink), "midleft")
    return chip


def draw_tabs(canvas: Canvas, bar: FRect, tabs: Sequence[Tab], theme: Theme) -> None:
    widths = [width_of(each.title, heading(18), canvas.scale) + 52 for each in tabs]
    spare, x = (bar.w + _GAP - sum(widths)) / len(tabs), bar.x
    for tab, width in zip(tabs, widths, strict=True):
        rect, key = FRect(x, bar.y, width + spare - _GAP, bar.h), ("tab", tab.title)
        about = _("Has a mistake") if tab.has_mistakes else _("On") * tab.is_open
        canvas.add(Control(key, tab.title, rect, tab.open, about=about))
        fill = lighter(theme.button, 0.1) if canvas.hovers(key) else theme.panel
        canvas.box(rect, GOLD if tab.is_open else fill, 10, None if tab.is_open else theme.edge)
        style = heading(18, INK if tab.is_open else WHITE)
        words = canvas.text(tab.title, (rect.centerx + 13, rect.centery), style, width=rect.w - 40)
        icon, tint = ("alert-circle", RED) if tab.has_mistakes else (tab.icon, GOLD)
        canvas.icon(icon, (words.x - 16, rect.centery), 20, INK if tab.is_open else tint)
        x += width + spare

"""The screen that hides the hand until the right person is looking (TM17)."""

from collections.abc import Callable

from pygame import FRect

from game.art.fonts import heading, plain
from game.art.painter import around
from game.art.palette import GOLD, MIST, Theme
from game.art.portraits import portrait
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.tables.roster import Roster
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import solid_panel

OWN_HAND = "own hand"


def draw_way_back(canvas: Canvas, rect: FRect, name: str, lift: Callable[[], None], theme: Theme) -> None:
    """In place of a second cover in one turn: the hand lies face down until its owner reaches for it."""
    canvas.add(Control(OWN_HAND, _("Show {name}'s hand").format(name=name), rect, lift, forward=True))
    note = around(rect.center, min(rect.w - 16, 440), 44)
    solid_panel(canvas, note, theme)
    words = _("{name}, point at your hand to see it").format(name=name)
    canvas.text(words, note.center, plain(18, GOLD), width=note.w - 24)


def draw_cover(
    canvas: Canvas, rect: FRect, roster: Roster, seat: int, lift: Callable[[], None], theme: Theme
) -> None:
    name = roster.name(seat)
    canvas.add(Control("cover", name, rect))
    solid_panel(canvas, rect, theme)
    is_wide = rect.w > rect.h * 1.5
    face = (rect.centerx - 210, rect.centery) if is_wide else (rect.centerx, rect.centery - 90)
    x, y = (rect.centerx + 90, rect.centery - 54) if is_wide else (rect.centerx, rect.centery + 30)
    canvas.image(portrait(roster.characters[seat], 160, canvas.scale), face)
    canvas.text(_("For {name}'s eyes only").format(name=name), (x, y), heading(30, GOLD), width=400)
    canvas.text(_("Everyone else, please look away."), (x, y + 38), plain(18, MIST), width=400)
    label = _("I am {name}: show me").format(name=name)
    button(canvas, FRect(x - 170, y + 70, 340, 52), label, lift, primary=True, forward=True)

"""The players whose mats are not on show. Clicking one opens theirs."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.art.fonts import heading
from game.art.painter import around
from game.art.palette import GOLD, INK, WHITE, lighter
from game.art.portraits import portrait
from game.content.words import _
from game.games.bad_guys.art import pieces
from game.games.bad_guys.art.legend import SUPPLIES, THEME
from game.games.bad_guys.rules.supply import Supply, active
from game.games.bad_guys.rules.table import UNITS
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.mat_units import paint_order
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.draggables import Handle
from game.ui.widgets.panels import panel


def tab_of(layout: Layout, players: int, home: int, shown: int, seat: int) -> FRect:
    """Tabs keep their places: one's own takes that of the opened mat, so the same click comes back."""
    place = shown if seat == home else seat
    rect, width = layout.rivals, (layout.rivals.w + 5) / (players - 1)
    return FRect(rect.x + (place - home - 1) % players * width, rect.y, width - 5, rect.h)


def paint_rivals(
    context: PaintContext, home: int, shown: int, turn: int, open_mat: Callable[[int], None]
) -> None:
    canvas, table = context.canvas, context.table
    for seat in (each for each in table.seats if each != shown):
        tab, spot = (
            tab_of(context.layout, len(table.seats), home, shown, seat),
            Kind.SCENERY.of(("mat", seat)),
        )
        panel(canvas, tab, THEME, WHITE if canvas.hovers(Handle(spot)) else GOLD if seat == turn else None)
        name, is_narrow = context.roster.name(seat), tab.w < 200
        name = _("Back to your mat") if seat == context.roster.you else name
        size, face = (28, (tab.x + 20, tab.y + 39)) if is_narrow else (60, (tab.x + 36, tab.centery))
        canvas.image(portrait(context.roster.characters[seat], size, canvas.scale), face)
        score = around((face[0], tab.bottom - 12), 32, 16)
        canvas.box(score, context.villain(seat).tint, 8, INK, 1)
        canvas.text(str(table.points[seat]), score.center, heading(14, INK))
        left, ink = tab.x + size + 12, lighter(context.villain(seat).tint, 0.3)
        name_at = tab.x + 8 if is_narrow else left
        canvas.text(name, (name_at, tab.y + 15), heading(16, ink), "midleft", tab.right - 6 - name_at)
        for kind, count in zip(Supply, active(table.tracks[seat]), strict=True):
            pieces.paint_chip(canvas, (left + 11 + kind * 37, tab.y + 36), 8.5, SUPPLIES[kind])
            canvas.text(str(count), (left + 26 + kind * 37, tab.y + 36), heading(15))
        for unit in UNITS:
            paint_order(context, (left + 13 + unit * 27, tab.y + 58), 22, seat, unit)
        context.add(
            spot,
            tab,
            label=_("Open {name}'s mat").format(name=context.roster.name(seat)),
            click=partial(open_mat, seat),
        )

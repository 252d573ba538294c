"""The players whose mats are not on show. Clicking one opens theirs."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.art.bad_guys import pieces
from game.art.bad_guys.legend import SUPPLIES, THEME
from game.art.fonts import heading
from game.art.palette import GOLD, WHITE, lighter
from game.art.portraits import portrait
from game.content.words import _
from game.rules.bad_guys.supply import Supply, active
from game.rules.bad_guys.table import UNITS
from game.ui.tables.bad_guys.crew import paint_order
from game.ui.tables.bad_guys.frame import Frame
from game.ui.tables.bad_guys.layout import Layout
from game.ui.tables.bad_guys.spots import Kind
from game.ui.tables.things import Handle
from game.ui.widgets.panels import panel


def tab_of(layout: Layout, players: int, shown: int, seat: int) -> FRect:
    rect, width = layout.rivals, (layout.rivals.w + 5) / (players - 1)
    return FRect(rect.x + (seat - shown - 1) % players * width, rect.y, width - 5, rect.h)


def paint_rivals(frame: Frame, shown: int, turn: int, open_mat: Callable[[int], None]) -> None:
    canvas, table = frame.canvas, frame.table
    for seat in (each for each in table.seats if each != shown):
        tab, spot = tab_of(frame.layout, len(table.seats), shown, seat), Kind.SCENERY.of(("mat", seat))
        panel(canvas, tab, THEME, WHITE if canvas.hovers(Handle(spot)) else GOLD if seat == turn else None)
        name, size = frame.cast.name(seat), 22 if tab.w < 200 else 60
        canvas.image(
            portrait(frame.cast.characters[seat], size, canvas.scale),
            Vector2(tab.topleft) + Vector2(size / 2 + 5),
        )
        text = FRect(tab.x + size + 10, tab.y, tab.w - size - 16, tab.h)
        canvas.text(
            name, (text.x, tab.y + 15), heading(16, lighter(frame.villain(seat).tint, 0.3)), "midleft", text.w
        )
        left = tab.x + 8 if size < 60 else text.x
        for kind, count in zip(Supply, active(table.tracks[seat]), strict=True):
            pieces.paint_chip(canvas, (left + 16 + kind * 45, tab.y + 36), 8.5, SUPPLIES[kind])
            canvas.text(str(count), (left + 33 + kind * 45, tab.y + 36), heading(15))
        for unit in UNITS:
            paint_order(frame, (left + 20 + unit * 33, tab.y + 58), 22, seat, unit)
        frame.add(spot, tab, label=_("Open {name}'s mat").format(name=name), click=partial(open_mat, seat))

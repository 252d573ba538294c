"""The top of a mat: who owns it, their units, and the orders on the action circles."""

from functools import partial

from pygame import FRect
from pygame.typing import Point

from game.art import card_poses
from game.art.fonts import heading, narrow
from game.art.painter import around
from game.art.palette import GOLD, MIST, WHITE
from game.content.words import _, ngettext
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import ORDERS, THEME
from game.games.bad_guys.rules.table import UNITS, Order, Orders, Phase, Table
from game.games.bad_guys.table.city import paint_unit
from game.games.bad_guys.table.drafts import OrdersDraft
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.canvas import Canvas
from game.ui.tables.labels import Nameplate

REVEAL = "reveal"
"""The timer that turns every order over."""
_TOKEN = 36


def standing(table: Table, seat: int) -> str:
    points, cubes = table.points[seat], table.cubes_of(seat)
    return ", ".join(
        [
            ngettext("{count} point", "{count} points", points).format(count=points),
            ngettext("{count} cube", "{count} cubes", cubes).format(count=cubes),
        ]
    )


def paint_owner(context: PaintContext, seat: int, has_turn: bool) -> None:
    layout, table = context.layout, context.table
    plate = Nameplate(layout.on_mat(8, 5, 40, 40), layout.on_mat(56, 4, 270, 42))
    plate.paint(
        context.canvas,
        context.roster,
        seat,
        has_turn,
        context.roster.status(seat, standing(table, seat), _("Your mat")),
    )
    if (villain := context.villain(seat)).text and table.is_in_force(villain):
        context.explain(layout.on_mat(8, 5, 40, 40), faces.power(villain))
    for index, cape in enumerate(table.hero_tokens[seat]):
        at = layout.mat.right - 24 - 30 * index, layout.mat.y + 24
        pieces.paint_hero(context.canvas, at, context.pack, cape, 24)
        context.explain(around(at, 28, 28), faces.hero(context.pack, cape))


def paint_order(context: PaintContext, at: Point, size: float, seat: int, unit: int) -> Order | None:
    """An action circle as everyone sees it. Returns the order, if it is face up."""
    canvas, table = context.canvas, context.table
    canvas.disc(at, size / 2, "#00000060", THEME.edge)
    openness, has_turned = context.motion.openness(REVEAL)
    if table.has_sealed[seat] or not has_turned:
        canvas.image(card_poses.in_flight(pieces.order_token(None, size, canvas.scale), 1, 0, openness), at)
        return None
    order = table.orders[seat][unit] if table.phase >= Phase.ACTIONS else Order.NONE
    if order:
        canvas.image(card_poses.in_flight(pieces.order_token(order, size, canvas.scale), 1, 0, openness), at)
        if not table.orders_left[seat][unit]:
            canvas.disc(at, size / 2, "#0d121cb0")
    return order


def paint_units(
    context: PaintContext, seat: int, secret: Orders | None, draft: OrdersDraft | None, liftable: bool
) -> None:
    """`secret` are this player's own orders, which they may see through the backs."""
    canvas, table, villain = context.canvas, context.table, context.villain(seat)
    row = context.layout.crew
    for unit in UNITS:
        box, spot = FRect(row.x + unit * 117, row.y, 113, row.h), Kind.UNIT.of((seat, unit))
        circle_spot, goons = Kind.CIRCLE.of(unit), table.goons[seat][unit]
        glow = context.draggables.glow(circle_spot if draft else spot)
        canvas.box(box, "#00000048", 10, glow or THEME.edge, 3 if glow else 1)
        paint, circle = partial(paint_unit, villain, unit, goons), (box.x + 82, box.y + 23)
        paint(canvas, (box.x + 31, box.y + 23))
        order = paint_order(context, circle, _TOKEN, seat, unit)
        if secret and secret[unit]:
            order = secret[unit]
            canvas.image(pieces.order_token(None, _TOKEN, canvas.scale), circle)
            canvas.disc(circle, _TOKEN / 2 - 3, "#2a2238")
            canvas.icon(ORDERS[order].symbol, circle, 22, GOLD)
        where = (
            faces.space_name(context.pack, table.positions[seat][unit])
            if table.positions[seat]
            else faces.unit_name(unit)
        )
        is_to_come = secret or table.orders_left[seat][unit]
        caption, ink = (ORDERS[order].name, WHITE) if order and is_to_come else (where, MIST)
        canvas.text(caption, (box.centerx, box.bottom - 11), narrow(14, ink), width=box.w - 10)
        zoom = faces.unit(villain, unit, goons), *([faces.order(order)] if order else [])
        if draft:
            take_back = partial(draft.take_back, unit) if draft.orders[unit] else None
            context.add(circle_spot, box, *zoom, click=take_back)
        else:
            context.add(spot, box, *zoom, where="mat", paint=paint if liftable else None)


def _paint_order_token(order: Order, canvas: Canvas, at: Point) -> None:
    canvas.image(pieces.order_token(order, 34, canvas.scale), at)


def paint_order_tokens(context: PaintContext, row: FRect) -> None:
    for index, (order, look) in enumerate(ORDERS.items()):
        at = row.x + 22 + index * 117, row.centery
        context.token(
            Kind.ORDER.of(order),
            at,
            34,
            partial(_paint_order_token, order),
            faces.order(order),
            liftable=True,
        )
        context.canvas.text(look.name, (at[0] + 24, at[1]), heading(16), "midleft", 70)

"""All that stands in the city: landmarks, tiles, schemes, heroes and units."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.art import card_poses
from game.art.painter import around
from game.art.palette import INK, PAPER, RED
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import ORDERS, tile_name
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.table import VILLAIN, Order, Orders, Table
from game.games.bad_guys.rules.targets import Occasion
from game.games.bad_guys.table import forecast, ground
from game.games.bad_guys.table.drafts import OrdersDraft
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.draggables import Handle
from game.ui.tables.routes import Token

REVEAL = "reveal"
"""The timer that turns every order over."""
FLIGHT_SECONDS = 0.6
_IN_A_ROW = 4
_LOOSE_TILES = (38, -8), (24, -32), (51, -30), (11, -8), (0, -50)

Places = dict[tuple[Space, Token], Vector2]


def paint_spaces(context: PaintContext, landing: Cape | None) -> Places:
    """With all that lies on them, and what a hero's `landing` would do. Returns where the figures belong."""
    canvas, layout, table, pack = context.canvas, context.layout, context.table, context.pack
    places, claims, risks = Places(), ground.claims_on(table), forecast.truck_risks(table, context.near)
    seated = tuple(map(context.villain, table.seats))
    ground.paint_blocks(
        canvas, layout, pack, claims, seated, None if context.own is None else seated[context.own]
    )
    for space in range(len(pack.spaces)):
        standing, spot, face = dict(_arranged(table, space)), Kind.SPACE.of(space), faces.space(pack, space)
        places |= {(space, piece): layout.centre_of(space, *at) for piece, at in standing.items()}
        if not _is_crowded(table, space):
            home = layout.centre_of(space, -26 if standing else 0, -6 if space in risks else -19)
            canvas.picture(str(face.picture), context.motion.at(("landmark", space), home), 66 * layout.size)
        tip = face.text
        if space in risks:
            risk = _("{chance} swept").format(chance=forecast.percent(risks[space]))
            at, size = layout.centre_of(space, 0, 35), max(13, round(13 * layout.size))
            context.tag(at, risk if risks[space] else _("Safe"), "weather-windy", size=size)
        elif landing is not None:
            tip = forecast.lured_to(table, context.near, landing, space).words or tip
        elif canvas.hovers(Handle(spot)):
            tip = forecast.landing_at(table, context.near, space).words or tip
        if held := Counter(map(context.roster.name, table.cubes[space])):
            tip = f"{_('Cubes')}: {', '.join(f'{name} ({count})' for name, count in held.items())}. {tip}"
        context.add(spot, layout.rect_of(space), label=face.label, tip=tip)
    for space, sign in enumerate(ground.paint_signs(canvas, layout, pack, claims)):
        context.explain(sign, faces.space(pack, space))
    for (space, piece), at in places.items():
        if piece.kind == Kind.TILE:
            tile, radius = table.tiles[space][piece.value], 12 if _figures(table, space) else 15
            pieces.paint_tile(
                canvas, context.motion.at(("tile", space, piece.value), at), tile, radius * layout.size
            )
            context.explain(around(at, 1.5 * radius, 2 * radius), tip=tile_name(tile))
        elif piece.kind == Kind.READY and (lying := table.conducted[space]):
            scheme = pack.schemes[lying.scheme]
            pieces.paint_hexagon(canvas, at, 19 * layout.size, INK, context.villain(lying.seat).tint, 2)
            pieces.paint_plaque(canvas, at, 16 * layout.size, scheme.colour, scheme.picture, is_skill=False)
            context.explain(around(at, 26, 32), faces.scheme(pack, lying.scheme, conducted=True))
    return places


def _figures(table: Table, space: Space) -> list[Token]:
    seats = (seat for seat, spaces in enumerate(table.positions) if space in spaces)
    units = [(seat, unit) for seat in seats for unit in table.units_at(seat, space)]
    return [*map(Kind.UNIT.of, units), *map(Kind.HERO.of, table.heroes_at(space))]


def _is_crowded(table: Table, space: Space) -> bool:
    figures, has_more = len(_figures(table, space)), table.tiles[space] or table.conducted[space]
    return figures > _IN_A_ROW or (figures > 2 and bool(has_more))


def _arranged(table: Table, space: Space) -> Iterator[tuple[Token, tuple[float, float]]]:
    """Figures stand in a row. Tiles lie along the top, and so do heroes for whom the row has no room."""
    row, lying = _figures(table, space), [*map(Kind.TILE.of, range(len(table.tiles[space])))]
    lying += [Kind.READY.of(None)] * bool(table.conducted[space])
    if not row:
        yield from zip(lying, _LOOSE_TILES, strict=False)
        return
    while len(row) > _IN_A_ROW and row[-1].kind == Kind.HERO:
        lying.append(row.pop())
    step = min(38, 102 / max(1, len(row) - 1))
    for index, piece in enumerate(reversed(row)):
        yield piece, ((36 if len(row) == 1 else 51) - index * step, -9 if _is_crowded(table, space) else -12)
    widths = [21 if piece.kind == Kind.TILE else 30 for piece in lying]
    squeeze, x = min(1, 142 / max(1, sum(widths))), min(142, sum(widths)) / 2
    for piece, width in zip(lying, widths, strict=True):
        middle, x = x - width * squeeze / 2, x - width * squeeze
        yield piece, (middle, abs(middle) * 0.16 - 51)


def paint_spotlight(context: PaintContext, places: Places, unit: int) -> None:
    """Under all the figures, since in a crowd it reaches behind its neighbours."""
    at, size = (
        places[context.table.positions[context.near][unit], Kind.UNIT.of((context.near, unit))],
        context.layout.size,
    )
    context.canvas.image(pieces.spotlight(context.canvas.scale * size), at - (0, 6 * size))


def paint_heroes(context: PaintContext, places: Places) -> None:
    """Those who are awake but off the map wait at the tower."""
    canvas, layout, table, pack = context.canvas, context.layout, context.table, context.pack
    waiting = [cape for cape in pack.capes[: table.awake] if table.hero_spaces[cape] is None]
    for cape in reversed(pack.capes[: table.awake]):  # so that none hides the strength of the one before
        spot, space = Kind.HERO.of(cape), table.hero_spaces[cape]
        if space is None:
            x = (waiting.index(cape) - (len(waiting) - 1) / 2) * min(40, 100 / len(waiting))
            home, size = layout.tower + Vector2(x, 26) * layout.size, 0.76
        else:
            home, size = places[space, spot], 0.76 if len(_figures(table, space)) > 2 else 0.95
        at = context.motion.at(spot, home, FLIGHT_SECONDS)
        context.glow(spot, at, 58 * size * layout.size)
        pieces.paint_hero(canvas, at, pack, cape, layout.size * (size if at == home else 1.3))
        if (lurer := table.lured_by[cape]) is not None:
            canvas.disc(at - (15, 15), 10, context.villain(lurer).tint, INK)
            canvas.icon("magnet", at - (15, 15), 14, INK)
        weaknesses = (faces.weakness(pack, cape, index) for index in table.weaknesses_shown[cape])
        context.add(spot, around(home, 32, 32), faces.hero(pack, cape), *weaknesses)


def paint_units(
    context: PaintContext, places: Places, own_orders: Orders, draft: OrdersDraft | None, lifts: int | None
) -> None:
    """`own_orders` are the near seat's, which may be secret. The seat that `lifts` may be dragged."""
    canvas, table, badges = context.canvas, context.table, []
    for (space, spot), home in reversed(places.items()):
        if spot.kind != Kind.UNIT:
            continue
        (seat, unit), size = spot.value, context.layout.size * (0.9 if _is_crowded(table, space) else 1)
        orders, giving = (own_orders, draft) if seat == context.near else (table.orders_left[seat], None)
        paint = partial(pieces.paint_unit, context.villain(seat), unit, table.goons[seat][unit], size)
        if not context.draggables.is_dragged(Handle(spot)):
            at = context.motion.at(spot, home)
            if colour := context.draggables.glow(spot):
                canvas.halo(around(at, 44 * size, 56 * size), colour, 16, 4)
                canvas.box(around(at + Vector2(0, 1), 46 * size, 58 * size), colour, 19 * size, INK, 1.5)
            paint(canvas, at)
            badges.append((at, seat, unit, orders, giving is not None, seat == lifts))
        name = f"{faces.unit_name(unit)}, {context.roster.name(seat)}"
        bonus = fights.crew_of(table, seat, Occasion(space, (unit,))).bonus
        context.add(
            spot,
            around(home, max(32, 32 * size), max(36, 46 * size)),
            label=f"{name}: {ORDERS[orders[unit]].name}" if orders[unit] else name,
            tip=f"{name}. " + _("Fights with a D6 + {bonus}.").format(bonus=bonus),
            paint=paint if seat == lifts else None,
            click=partial(giving.open, unit) if giving else None,
        )
    for each in badges:  # over the next unit in the row
        _paint_badges(context, *each)


def _paint_badges(
    context: PaintContext, at: Vector2, seat: int, unit: int, orders: Orders, is_draft: bool, is_due: bool
) -> None:
    """Above the head, where they hide neither the face nor the coat."""
    canvas, table, size, is_near = context.canvas, context.table, context.layout.size, seat == context.near
    has_letter, has_order = is_near and unit != VILLAIN, orders[unit] or is_draft
    above = at + Vector2(0, -36 if unit == VILLAIN else -31) * size
    apart = Vector2(max(9.5, 10 * size) if has_letter and has_order else 0, 0)
    if has_letter:
        context.tag(above - apart, pieces.gang_letter(unit), "", PAPER, INK)
    openness, has_turned = (1, True) if is_near else context.motion.openness(REVEAL)
    if has_order:
        token = pieces.order_token(orders[unit] if has_turned else Order.NONE, 21 * size, canvas.scale)
        canvas.image(card_poses.in_flight(token, 1, 0, openness) if openness < 1 else token, above + apart)
    if (is_draft or is_due) and forecast.why_idle(table, seat, unit, orders):
        context.tag(above + apart + Vector2(11, -9) * size, "!", "", RED, INK)

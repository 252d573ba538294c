"""All that stands in the city, and the lights and odds that are shown over it."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.art import card_poses
from game.art.painter import around
from game.art.palette import GOLD, GREEN, INK, PALE_RED, PAPER, RED, WHITE
from game.content.words import _
from game.games.bad_guys.art import faces, pieces
from game.games.bad_guys.art.legend import ORDERS, tile_name
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.orders import Muster, destinations
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.table import VILLAIN, Order, Orders, Table
from game.games.bad_guys.rules.targets import Occasion
from game.games.bad_guys.table import forecast, ground
from game.games.bad_guys.table.drafts import OrdersDraft
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.draggables import Handle
from game.ui.tables.routes import Token
from game.ui.widgets.arrow import arrow

REVEAL = "reveal"
"""The timer that turns every order over."""
FLIGHT_SECONDS = 0.6
_DANGER, _SHADE = "#8c1a20", "#0a102088"
_IN_A_ROW = 4
_LOOSE_TILES = (38, -8), (24, -32), (51, -30), (11, -8), (0, -50)

Places = dict[tuple[Space, Token], Vector2]


def paint_spaces(context: PaintContext) -> Places:
    """With all that lies on them. Returns where the figures belong."""
    canvas, layout, table, pack = context.canvas, context.layout, context.table, context.pack
    places, claims, risks = Places(), ground.claims_on(table), forecast.truck_risks(table, context.near)
    ground.paint_blocks(canvas, layout, pack, claims)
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
        elif canvas.hovers(Handle(spot)):
            tip = forecast.landing_at(table, context.near, space).words or tip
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
    units = [
        (seat, unit)
        for seat, spaces in enumerate(table.positions)
        for unit, at in enumerate(spaces)
        if at == space
    ]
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
    squeeze, x = min(1, 142 / max(1, sum(widths))), max(30, min(142, sum(widths)) / 2)
    for piece, width in zip(lying, widths, strict=True):
        middle, x = x - width * squeeze / 2, x - width * squeeze
        yield piece, (middle, abs(middle) * 0.16 - 51)


def paint_figures(
    context: PaintContext, places: Places, secret: Orders | None, draft: OrdersDraft | None, lifts: int | None
) -> None:
    """`secret` are the near seat's orders before they are revealed. The seat that `lifts` may be dragged."""
    canvas, layout, table, pack = context.canvas, context.layout, context.table, context.pack
    waiting = [cape for cape in pack.capes[: table.awake] if table.hero_spaces[cape] is None]
    for cape in pack.capes[: table.awake]:
        spot, space, size = Kind.HERO.of(cape), table.hero_spaces[cape], layout.size
        if space is None:
            step = min(40, 100 / len(waiting)) * layout.size
            home = layout.tower + Vector2((waiting.index(cape) - (len(waiting) - 1) / 2) * step, 26 * size)
        else:
            home = places[space, spot]
        is_squeezed = (
            space is None or home.y < layout.centre_of(space, 0, -24).y or len(_figures(table, space)) > 2
        )
        at = context.motion.at(spot, home, FLIGHT_SECONDS)
        context.glow(spot, at, 44 * size)
        pieces.paint_hero(canvas, at, pack, cape, size * (1.3 if at != home else 0.76 if is_squeezed else 1))
        if (lurer := table.lured_by[cape]) is not None:
            canvas.disc(at - (15, 15), 10, context.villain(lurer).tint, INK)
            canvas.icon("magnet", at - (15, 15), 14, INK)
        weaknesses = (faces.weakness(pack, cape, index) for index in table.weaknesses_shown[cape])
        context.add(spot, around(home, 32, 32), faces.hero(pack, cape), *weaknesses)
    units = [(spot, home) for (_space, spot), home in reversed(places.items()) if spot.kind == Kind.UNIT]
    for spot, home in units:
        seat, unit = spot.value
        size = layout.size * (0.9 if _is_crowded(table, table.positions[seat][unit]) else 1)
        paint = partial(pieces.paint_unit, context.villain(seat), unit, table.goons[seat][unit], size)
        if context.draggables.is_dragged(Handle(spot)):
            context.motion.place(spot, canvas.pointer.at)
        else:
            at = context.motion.at(spot, home)
            if (
                colour := GOLD
                if draft and spot.value == (context.near, draft.unit)
                else context.draggables.glow(spot)
            ):
                canvas.halo(around(at, 44 * size, 56 * size), colour, 16, 4)
                canvas.box(
                    around(at + Vector2(0, 1), 46 * size, 58 * size),
                    colour,
                    19 * size,
                    INK,
                    1.5,
                )
            paint(canvas, at)
        bonus = (
            fights.crew_of(table, seat, Occasion(table.positions[seat][unit], (unit,))).bonus
            if canvas.hovers(Handle(spot))
            else 0
        )
        name, orders = (
            f"{faces.unit_name(unit)}, {context.roster.name(seat)}",
            _orders_of(context, seat, secret),
        )
        tip = " ".join([f"{name}.", _("Fights with a D6 + {bonus}.").format(bonus=bonus)])
        context.add(
            spot,
            around(home, max(32, 32 * layout.size), max(36, 46 * layout.size)),
            label=f"{name}: {ORDERS[orders[unit]].name}" if orders[unit] else name,
            tip=tip,
            paint=paint if seat == lifts else None,
            click=partial(draft.open, unit) if draft and seat == context.near else None,
        )
    for spot, home in units:
        if not context.draggables.is_dragged(Handle(spot)):
            _paint_badges(context, context.motion.at(spot, home), spot, secret, draft)


def _orders_of(context: PaintContext, seat: int, secret: Orders | None) -> Orders:
    return secret if secret and seat == context.near else context.table.orders_left[seat]


def _paint_badges(
    context: PaintContext, at: Vector2, spot: Token, secret: Orders | None, draft: OrdersDraft | None
) -> None:
    seat, unit = spot.value
    canvas, size, orders = context.canvas, context.layout.size, _orders_of(context, seat, secret)
    is_near, is_crowded = (
        seat == context.near,
        _is_crowded(context.table, context.table.positions[seat][unit]),
    )
    corner = at + Vector2((3, -8) if is_crowded else (9, -28)) * size  # in a crowd, the order is its face
    openness, has_turned = (1, True) if is_near else context.motion.openness(REVEAL)
    if orders[unit] or (draft and is_near):
        token = pieces.order_token(orders[unit] if has_turned else Order.NONE, 21 * size, canvas.scale)
        canvas.image(card_poses.in_flight(token, 1, 0, openness) if openness < 1 else token, corner)
    if is_near and unit != VILLAIN:
        context.tag(
            at + Vector2((-10, -13) if is_crowded else (-11, -20)) * size,
            pieces.gang_letter(unit),
            "",
            PAPER,
            INK,
        )
    if draft and is_near and forecast.why_idle(context.table, seat, unit, orders):
        context.tag(corner + Vector2(7, 15) * size, "!", "", RED, INK)


def paint_lights(context: PaintContext, mover: int | None) -> list[Space]:
    """What can be picked, or where the near seat's `mover` could go. All else falls into shadow."""
    table, seat = context.table, context.near
    lit = {space: context.draggables.glow(Kind.SPACE.of(space)) for space in range(len(context.pack.spaces))}
    if mover is not None and not any(lit.values()):
        lit |= dict.fromkeys(destinations(table, seat, mover), GREEN)
    for space, colour in lit.items() if any(lit.values()) else ():
        if colour or mover is None or space != table.positions[seat][mover]:
            context.outline(space, None if colour else _SHADE, colour)
    return [space for space in lit if lit[space]]


def paint_odds(context: PaintContext, mover: int, orders: Orders, spaces: list[Space]) -> None:
    for space in spaces:
        if attack := forecast.attack_on(context.table, context.near, mover, space, orders):
            _paint_attack(context, space, attack)


def paint_muster(context: PaintContext, muster: Muster) -> None:
    """An arrow from each unit that could join in."""
    table, layout, seat = context.table, context.layout, muster.seat
    unit = table.units_at(seat, muster.space)[0]
    if attack := forecast.attack_on(table, seat, unit, muster.space, table.orders_left[seat]):
        context.outline(muster.space, None, RED, 5)
        for helper in attack.helpers:
            start, end = (
                layout.centre_of(table.positions[seat][helper], 20, -10),
                layout.centre_of(muster.space),
            )
            arrow(context.canvas, start.move_towards(end, 30), end.move_towards(start, 44), GREEN)
        _paint_attack(context, muster.space, attack)


def _paint_attack(context: PaintContext, space: Space, attack: forecast.Attack) -> None:
    names = "".join(f"+{pieces.gang_letter(each) if each else _('Villain')[0]}" for each in attack.helpers)
    for row, chance in enumerate([attack.alone, attack.together][: 1 + bool(names)]):
        fill = GREEN if chance >= 0.65 else GOLD if chance >= 0.4 else PALE_RED
        at, text = context.layout.centre_of(space, 0, 26) + Vector2(0, 25 * row), forecast.percent(chance)
        context.tag(
            at,
            f"{names}: {text}" if row else text,
            "" if row else "boxing-glove",
            fill,
            INK,
            16 if row else 21,
        )


def paint_threats(context: PaintContext) -> None:
    """What a landing would cost the near seat, wherever that is anything."""
    for space in range(len(context.pack.locations)):
        cubes, swept, holds = forecast.landing_at(context.table, context.near, space)
        tags = [(f"−{cubes}", "cube")] * bool(cubes) + [(f"−{swept}", "broom")] * (swept > cubes)
        tags += [] if holds is None else [(forecast.percent(holds), "shield")]
        context.outline(space, *((None, RED) if cubes else (None, None) if tags else (_SHADE, None)))
        for row, (text, icon) in enumerate(tags):
            at = context.layout.centre_of(space, -26, -16) + Vector2(0, (row - (len(tags) - 1) / 2) * 23)
            context.tag(at, text, icon, INK if icon == "shield" else _DANGER, WHITE, 17)

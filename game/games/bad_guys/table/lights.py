"""What is shown over the city before a choice: where a unit can go, its odds, and the heroes' threat."""

from pygame import Vector2

from game.art.palette import GOLD, GREEN, INK, PALE_RED, RED, WHITE
from game.content.words import _
from game.games.bad_guys.art import pieces
from game.games.bad_guys.rules.orders import Muster, destinations
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.table import Orders
from game.games.bad_guys.table import forecast
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.spots import Kind
from game.ui.widgets.arrow import arrow

_DANGER, _SHADE = "#8c1a20", "#0a102088"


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
            start = layout.centre_of(table.positions[seat][helper], 20, -10)
            end = layout.centre_of(muster.space)
            arrow(context.canvas, start.move_towards(end, 30), end.move_towards(start, 44), GREEN)
        _paint_attack(context, muster.space, attack)


def _paint_attack(context: PaintContext, space: Space, attack: forecast.Attack) -> None:
    names = "".join(f"+{pieces.gang_letter(each) if each else _('Villain')[0]}" for each in attack.helpers)
    for row, chance in enumerate([attack.alone, attack.together][: 1 + bool(names)]):
        at, text, fill = context.layout.centre_of(space, 0, 6), forecast.percent(chance), _fill_for(chance)
        if row:
            context.tag(at + Vector2(0, 25), f"{names}: {text}", "", fill, INK, 16)
        else:
            context.tag(at, text, "boxing-glove", fill, INK, 21)


def paint_landings(context: PaintContext, hero: Cape) -> None:
    """For the near seat, which has lured it."""
    for space in range(len(context.pack.locations)):
        chance, swept = forecast.lured_to(context.table, context.near, hero, space)
        at = context.layout.centre_of(space, -26, -16)
        if chance is not None:
            context.tag(at, forecast.percent(chance), "boxing-glove", _fill_for(chance), INK, 17)
        if swept:
            above = Vector2(0, 0 if chance is None else -23)
            context.tag(at + above, f"−{swept}", "weather-windy", _DANGER, WHITE, 15)


def _fill_for(chance: float) -> str:
    return GREEN if chance >= 0.65 else GOLD if chance >= 0.4 else PALE_RED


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

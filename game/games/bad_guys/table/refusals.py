"""Why a token can't go where it was dropped (TM03). These only explain; the rules have already decided."""

from collections.abc import Mapping
from typing import Any

from game.content.words import _
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.shop import SKILL_PRICE
from game.games.bad_guys.rules.supply import can_pay
from game.games.bad_guys.rules.table import NO_ORDERS, Order, Phase, Table, put
from game.games.bad_guys.table.forecast import why_idle
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.routes import Token


def refusal(table: Table, seat: int, thing: Token, under: Mapping[str, Any]) -> str:
    """`under` is what lies where it was dropped: the value of each kind of token there."""
    if thing.kind == Kind.ORDER and Kind.UNIT in under and under[Kind.UNIT][0] == seat:
        return _("That unit has this order already.")
    if thing.kind == Kind.ORDER:
        return _("Drop it on one of your four units.")
    if thing.kind == Kind.UNIT:
        return _of_unit(table, seat, thing.value[1], under.get(Kind.SPACE))
    if table.phase is not Phase.SCHEMING:
        return _("Tiles, skills and schemes are used in step 5, Scheme.")
    if thing.kind == Kind.TILE:
        return _("A tile needs an empty slot beside a scheme or placed skill of one of its colours.")
    if thing.kind == Kind.READY:
        return _("Conduct it on a location with no hideout and no scheme.")
    if None not in table.skills[seat]:
        return _("All three of your skill spaces are taken.")
    if not can_pay(table.tracks[seat], SKILL_PRICE):
        return _("Placing a skill costs one of each supply.")
    return _("Drop it on a black-bordered space among your Skills.")


def why_stuck(table: Table, seat: int, unit: int) -> str:
    """Why it has nothing to carry out, if so."""
    if order := table.orders_left[seat][unit]:
        return why_idle(table, seat, unit, put(NO_ORDERS, unit, order))
    return _("That unit has no order left to carry out.")


def _of_unit(table: Table, seat: int, unit: int, space: Space | None) -> str:
    if stuck := why_stuck(table, seat, unit):
        return stuck
    if table.orders_left[seat][unit] is not Order.MOVE:
        return _("Its order is not Move: just click it.")
    if space == table.positions[seat][unit]:
        return _("It is there already. To stay put, waive its order.")
    if space in table.hideouts:
        return _("No rival may enter a hideout.")
    return _("Too far. Pick the unit up to see every space that it can reach.")

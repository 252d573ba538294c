"""Steps 2 and 3: giving orders in secret, and carrying them out."""

from dataclasses import dataclass
from itertools import product

from game.core import Ask, AskAtOnce, Move, Step
from game.rules.bad_guys import supply
from game.rules.bad_guys.contests import Contest
from game.rules.bad_guys.events import Chose, OrdersRevealed, OrdersSealed, Why
from game.rules.bad_guys.heroes import AttackHero
from game.rules.bad_guys.moves import Collect, Done, GiveOrders, Lure, March, Terrorize
from game.rules.bad_guys.pack import Cape, Knack, Space
from game.rules.bad_guys.state import BadGuys
from game.rules.bad_guys.table import NO_ORDERS, UNITS, Order, Table, put, put_in
from game.rules.cards import distinct, without

LURE_COST_OF_EACH = 3

_EVERY_SET_OF_ORDERS = tuple(map(GiveOrders, product(Order, repeat=len(UNITS))))


@dataclass(frozen=True, slots=True)
class ChooseOrders(AskAtOnce):
    """BG11"""

    def options(self, state: BadGuys) -> tuple[Move, ...]:
        return _EVERY_SET_OF_ORDERS

    def answer(self, state: BadGuys, move: GiveOrders) -> None:
        state.sealed = put(state.sealed, self.seat, move.orders)
        state.has_sealed = put(state.has_sealed, self.seat, True)
        state.tell(OrdersSealed(self.seat))


@dataclass(frozen=True, slots=True)
class RevealOrders(Step):
    """BG12"""

    def run(self, state: BadGuys) -> None:
        state.orders = state.orders_left = tuple(orders or NO_ORDERS for orders in state.sealed)
        state.sealed, state.has_sealed = (None,) * state.players, (False,) * state.players
        state.tell(OrdersRevealed(state.orders))


@dataclass(frozen=True, slots=True)
class CarryOut(Ask):
    """BG12-BG16. An order by which nothing would happen is not offered, and is waived with the rest."""

    def options(self, state: BadGuys) -> list[Move]:
        orders = state.orders_left[self.seat]
        if orders == NO_ORDERS:
            return []
        return [
            *(move for unit in UNITS for move in ways_to_obey(state, self.seat, unit, orders[unit])),
            Done(),
        ]

    def answer(self, state: BadGuys, move: March | Collect | Terrorize | Lure | Done) -> None:
        seat = self.seat
        if isinstance(move, Done):
            state.orders_left = put(state.orders_left, seat, NO_ORDERS)
            return
        state.orders_left = put_in(state.orders_left, seat, move.unit, Order.NONE)
        state.then(self)
        here = state.positions[seat][move.unit]
        match move:
            case March():
                _march(state, seat, move)
            case Collect():
                state.take_tiles(seat, here, state.tiles[here], Why.COLLECTED)
                if state.use_skill(seat, Knack.EXTRA_TILE):
                    state.take_tiles(seat, None, (state.random_tile(),), Why.FOUND)
            case Terrorize(unit, victim) if not state.foil_scheme(here):
                _place_cube(state, seat, here, victim)
                if state.use_skill(seat, Knack.SECOND_CUBE):
                    state.then(SecondCube(seat, unit))
            case Lure(_, hero, payment):
                state.tell(Chose(seat, move))
                state.pay(seat, payment)
                state.lured_by = put(state.lured_by, hero, seat)


@dataclass(frozen=True, slots=True)
class SecondCube(Ask):
    unit: int

    def options(self, state: BadGuys) -> list[Move]:
        return ways_to_obey(state, self.seat, self.unit, Order.TERRORIZE)

    def answer(self, state: BadGuys, move: Terrorize) -> None:
        _place_cube(state, self.seat, state.positions[self.seat][self.unit], move.victim)


def ways_to_obey(table: Table, seat: int, unit: int, order: Order) -> list[Move]:
    here = table.positions[seat][unit]
    match order:
        case Order.MOVE:
            near = reach(table, seat, here)
            further = _one_further(table, seat, near) if table.uses_left(seat, Knack.LONG_MOVE) > 0 else set()
            spaces = (near | further) - ({here} if not table.heroes_at(here) else set())  # BG28
            return [March(unit, space) for space in sorted(spaces)]
        case Order.COLLECT if table.tiles[here]:
            return [Collect(unit)]
        case Order.TERRORIZE if table.pack.is_location(here):
            return [Terrorize(unit, victim) for victim in _squares_to_take(table, seat, here)]
        case Order.LURE:
            heroes = [Cape(hero) for hero in range(table.awake) if table.lured_by[hero] is None]
            return [Lure(unit, hero, payment) for hero in heroes for payment in lure_payments(table, seat)]
    return []


def reach(table: Table, seat: int, start: Space) -> set[Space]:
    """BG13: where a unit could move without a skill, its own space included."""
    territory, edge = {start}, [start] if table.is_friendly(seat, start) else []
    while edge:
        joined = [each for each in table.pack.neighbours[edge.pop()] if each not in territory]
        edge += (friendly := [each for each in joined if table.is_friendly(seat, each)])
        territory.update(friendly)
    spaces = territory.union(*(table.pack.neighbours[space] for space in territory))
    home = table.hideouts[seat]
    return spaces.difference(table.hideouts) | (set() if home is None else {home})


def lure_payments(table: Table, seat: int) -> tuple[supply.Payment, ...]:
    """BG16"""
    total = LURE_COST_OF_EACH * len(supply.Supply) - 2 * table.level(seat, Knack.CHEAP_LURE)
    return supply.ways_to_pay(
        total, tuple(min(LURE_COST_OF_EACH, each) for each in supply.active(table.tracks[seat]))
    )


def _one_further(table: Table, seat: int, near: set[Space]) -> set[Space]:
    empty = (space for space in near if table.occupant(space) is None and not table.heroes_at(space))
    return {beyond for space in empty for beyond in table.pack.neighbours[space]}.difference(table.hideouts)


def _squares_to_take(table: Table, seat: int, space: Space) -> list[int | None]:
    """BG15, BG40"""
    cubes, scheme = table.cubes[space], table.conducted[space]
    if scheme:
        return [] if scheme.seat == seat else [None]
    rivals = distinct(owner for owner in cubes if owner != seat)
    return [None, *rivals] if len(cubes) < table.pack.places[space].squares else [*rivals]


def _place_cube(state: BadGuys, seat: int, space: Space, victim: int | None) -> None:
    others = state.cubes[space] if victim is None else without(state.cubes[space], victim)
    state.set_cubes(space, (*others, seat), seat, Why.ORDERED)


def _march(state: BadGuys, seat: int, march: March) -> None:
    """BG17, BG28: heroes are fought first, in order, and then any rival."""
    start, space = state.positions[seat][march.unit], march.space
    if space not in reach(state, seat, start):
        state.use_skill(seat, Knack.LONG_MOVE)
    if space != start:
        state.move_units(seat, (march.unit,), space, Why.ORDERED)
    heroes = state.heroes_at(space)
    state.then(*([AttackHero(seat, space)] if heroes else []), Contest(seat, march.unit, space))

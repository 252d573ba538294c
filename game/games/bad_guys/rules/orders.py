"""Steps 2 and 3: giving orders in secret, and carrying them out."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from game.core import Ask, AskAtOnce, Move, Step
from game.games.bad_guys.rules import supply
from game.games.bad_guys.rules.contests import Contest
from game.games.bad_guys.rules.events import Chose, OrdersRevealed, OrdersSealed, Why
from game.games.bad_guys.rules.heroes import AttackHero
from game.games.bad_guys.rules.moves import Collect, Done, GiveOrders, Lure, March, Terrorize
from game.games.bad_guys.rules.pack import Cape, Knack, Space
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import NO_ORDERS, UNITS, Order, Table, put, put_in
from game.rules.cards import distinct, without

LURE_COST_OF_EACH = 3

_EVERY_SET_OF_ORDERS = tuple(map(GiveOrders, product(Order, repeat=len(UNITS))))
_march_to = lru_cache(256)(March)
"""Finding a move again is much quicker than making it."""


@dataclass(frozen=True, slots=True)
class ChooseOrders(AskAtOnce):
    """Everyone gives each unit an order at once, in secret (BG11)."""

    def options(self, state: BadGuys) -> tuple[Move, ...]:
        return _EVERY_SET_OF_ORDERS

    def answer(self, state: BadGuys, move: GiveOrders) -> None:
        state.sealed = put(state.sealed, self.seat, move.orders)
        state.has_sealed = put(state.has_sealed, self.seat, True)
        state.tell(OrdersSealed(self.seat))


@dataclass(frozen=True, slots=True)
class RevealOrders(Step):
    """All orders are shown, and carried out player by player (BG12)."""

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
        moves: list[Move] = []
        for unit, order in enumerate(orders):
            if order:
                moves += ways_to_obey(state, self.seat, unit, order)
        return [*moves, Done()]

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
            spaces = (near | further) - (set() if here in table.hero_spaces else {here})  # BG28
            return [_march_to(unit, space) for space in sorted(spaces)]
        case Order.COLLECT if table.tiles[here]:
            return [Collect(unit)]
        case Order.TERRORIZE if table.pack.is_location(here):
            return [Terrorize(unit, victim) for victim in _squares_to_take(table, seat, here)]
        case Order.LURE if payments := lure_payments(table, seat):
            heroes = [Cape(hero) for hero in range(table.awake) if table.lured_by[hero] is None]
            return [Lure(unit, hero, payment) for hero in heroes for payment in payments]
    return []


def reach(table: Table, seat: int, start: Space) -> set[Space]:
    """BG13: where a unit could move without a skill, its own space included."""
    neighbours, spaces = table.pack.neighbours, {start, *table.pack.neighbours[start]}
    if table.is_friendly(seat, start):
        territory = [start]
        for space in territory:  # which grows as it is gone through
            for beside in neighbours[space]:
                if table.is_friendly(seat, beside) and beside not in territory:
                    territory.append(beside)
                    spaces.update(neighbours[beside])
    spaces.difference_update(table.hideouts)
    if (home := table.hideouts[seat]) is not None:
        spaces.add(home)
    return spaces


def lure_payments(table: Table, seat: int) -> tuple[supply.Payment, ...]:
    """A Lure costs three of each supply (BG16)."""
    return _lure_payments(supply.active(table.tracks[seat]), table.level(seat, Knack.CHEAP_LURE))


@lru_cache(1024)
def _lure_payments(means: supply.Payment, level: int) -> tuple[supply.Payment, ...]:
    total = LURE_COST_OF_EACH * len(supply.Supply) - 2 * level
    return supply.ways_to_pay(total, tuple(min(LURE_COST_OF_EACH, each) for each in means))


def _one_further(table: Table, seat: int, near: set[Space]) -> set[Space]:
    empty = (space for space in near if table.occupant(space) is None and space not in table.hero_spaces)
    return {beyond for space in empty for beyond in table.pack.neighbours[space]}.difference(table.hideouts)


def _squares_to_take(table: Table, seat: int, space: Space) -> list[int | None]:
    """Terrorizing takes any square that isn't ours, or else removes a rival's scheme (BG15, BG40)."""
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
    if state.level(seat, Knack.LONG_MOVE) and space not in reach(state, seat, start):
        state.use_skill(seat, Knack.LONG_MOVE)
    if space != start:
        state.move_units(seat, (march.unit,), space, Why.ORDERED)
    heroes = state.heroes_at(space)
    state.then(*([AttackHero(seat, space)] if heroes else []), Contest(seat, march.unit, space))

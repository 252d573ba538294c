"""Steps 2 and 3: giving orders in secret, and carrying them out."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import ClassVar

from game.core import Ask, AskAtOnce, Move, Step
from game.games.bad_guys.rules import supply
from game.games.bad_guys.rules.contests import Contest
from game.games.bad_guys.rules.events import Chose, ChoseToJoin, OrdersRevealed, OrdersSealed, Why
from game.games.bad_guys.rules.heroes import AttackHero
from game.games.bad_guys.rules.moves import Collect, Done, GiveOrders, GoIn, Join, Lure, March, Terrorize
from game.games.bad_guys.rules.pack import Cape, Space
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import NO_ORDERS, UNITS, VILLAIN, Order, Table, put, put_in
from game.games.bad_guys.rules.targets import Occasion
from game.rules.cards import distinct

LURE_COST_OF_EACH = 3
NEED_GOONS = frozenset({Order.COLLECT, Order.TERRORIZE})
"""In the advanced game (BG45)."""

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
    """BG12-BG16. An order by which nothing would happen is not offered, and is waived with the rest.

    The turn lasts until its player says `Done`, so that the last order can be taken back like any other.
    """

    def options(self, state: BadGuys) -> list[Move]:
        if state.orders[self.seat] == NO_ORDERS:
            return []
        moves: list[Move] = []
        is_lure_due = False
        for unit, order in enumerate(state.orders_left[self.seat]):
            if order and (ways := ways_to_obey(state, self.seat, unit, order)):
                moves += ways
                is_lure_due |= order is Order.LURE
        return moves if is_lure_due else [*moves, Done()]

    def answer(self, state: BadGuys, move: March | Collect | Terrorize | Lure | Done) -> None:
        seat = self.seat
        if isinstance(move, Done):
            state.orders_left = put(state.orders_left, seat, NO_ORDERS)
            return
        state.orders_left = put_in(state.orders_left, seat, move.unit, Order.NONE)
        state.then(self)
        space = state.positions[seat][move.unit]
        here = Occasion(space)
        match move:
            case March(unit, destination):
                _march(state, seat, unit, destination)
                _attack(state, seat, unit, destination)
            case Collect():
                state.take_tiles(seat, space, state.tiles[space], Why.COLLECTED)
                if state.use_power(seat, "extra-tile", here):
                    state.take_tiles(seat, None, (state.random_tile(),), Why.FOUND)
                state.announce("collect", seat, here)
            case Terrorize() if _has_rival_scheme(state, seat, space):
                state.foil_scheme(space)
            case Terrorize(unit, victim):
                state.announce("terrorize", seat, here, by=victim)
                if state.use_power(seat, "second-cube", here):
                    state.then(SecondCube(seat, unit))
                state.place_cube(seat, space, victim, Why.ORDERED)
            case Lure(_, hero, payment):
                state.tell(Chose(seat, move))
                state.use_power(seat, "free-lure")
                state.pay(seat, payment)
                state.lured_by = put(state.lured_by, hero, seat)
                state.announce("lure", seat, here)


@dataclass(frozen=True, slots=True)
class Muster(Ask):
    """A unit has moved onto a rival or a hero. Others that could move there may go in with it (BG13)."""

    SINCE: ClassVar[int] = 2
    space: Space

    def options(self, state: BadGuys) -> list[Move]:
        joins = [*map(Join, joiners(state, self.seat, self.space))]
        return [*joins, GoIn()] if joins else []

    def answer(self, state: BadGuys, move: Join | GoIn) -> None:
        if isinstance(move, Join):
            state.orders_left = put_in(state.orders_left, self.seat, move.unit, Order.NONE)
            state.tell(ChoseToJoin(self.seat, move))
            _march(state, self.seat, move.unit, self.space)
            state.then(self)


@dataclass(frozen=True, slots=True)
class SecondCube(Ask):
    unit: int

    def options(self, state: BadGuys) -> list[Move]:
        return ways_to_obey(state, self.seat, self.unit, Order.TERRORIZE)

    def answer(self, state: BadGuys, move: Terrorize) -> None:
        state.place_cube(self.seat, state.positions[self.seat][self.unit], move.victim, Why.ORDERED)


def ways_to_obey(table: Table, seat: int, unit: int, order: Order) -> list[Move]:
    here = table.positions[seat][unit]
    if order in NEED_GOONS and is_idle(table, seat, unit):
        return []
    match order:
        case Order.MOVE:
            return [_march_to(unit, space) for space in sorted(destinations(table, seat, unit))]
        case Order.COLLECT if table.tiles[here]:
            return [Collect(unit)]
        case Order.TERRORIZE if table.pack.is_location(here):
            return [Terrorize(unit, victim) for victim in _squares_to_take(table, seat, here)]
        case Order.LURE if payments := lure_payments(table, seat):
            heroes = [Cape(hero) for hero in range(table.awake) if table.lured_by[hero] is None]
            return [Lure(unit, hero, payment) for hero in heroes for payment in payments]
    return []


def is_idle(table: Table, seat: int, unit: int) -> bool:
    """In the advanced game, a gang with no goons can only Move and Lure (BG45)."""
    is_empty = table.advanced and unit != VILLAIN and not table.goons[seat][unit]
    return is_empty and not table.power(seat, "skeleton-crew", Occasion(table.positions[seat][unit]))


def destinations(table: Table, seat: int, unit: int) -> set[Space]:
    """Where a Move could take it. Its own space is among them if a hero is there (BG28)."""
    here = table.positions[seat][unit]
    spaces = reach(table, seat, here)
    if table.uses_left(seat, "long-move", Occasion(here)) > 0:
        spaces |= _one_further(table, seat, spaces)
    return spaces if here in table.hero_spaces else spaces - {here}


def joiners(table: Table, seat: int, space: Space) -> list[int]:
    """The units elsewhere that still have a Move order, and could reach the space (BG13)."""
    movers = (unit for unit, order in enumerate(table.orders_left[seat]) if order is Order.MOVE)
    return [
        unit
        for unit in movers
        if table.positions[seat][unit] != space and space in destinations(table, seat, unit)
    ]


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


def lure_price(table: Table, seat: int) -> int:
    """A Lure costs three of each supply (BG16). A discount is of whichever kinds the player likes."""
    if table.uses_left(seat, "free-lure") > 0:
        return 0
    return max(0, LURE_COST_OF_EACH * len(supply.Supply) - table.power(seat, "cheap-lure"))


def lure_payments(table: Table, seat: int) -> tuple[supply.Payment, ...]:
    return _lure_payments(supply.active(table.tracks[seat]), lure_price(table, seat))


@lru_cache(1024)
def _lure_payments(means: supply.Payment, total: int) -> tuple[supply.Payment, ...]:
    return supply.ways_to_pay(total, tuple(min(LURE_COST_OF_EACH, each) for each in means))


def _one_further(table: Table, seat: int, near: set[Space]) -> set[Space]:
    empty = (space for space in near if table.occupant(space) is None and space not in table.hero_spaces)
    return {beyond for space in empty for beyond in table.pack.neighbours[space]}.difference(table.hideouts)


def _squares_to_take(table: Table, seat: int, space: Space) -> list[int | None]:
    """Terrorizing takes any square that isn't ours, or else removes a rival's scheme (BG15, BG40)."""
    if _has_rival_scheme(table, seat, space):
        return [None]
    cubes = table.cubes[space]
    rivals = distinct(owner for owner in cubes if owner != seat)
    return [None, *rivals] if len(cubes) < table.pack.places[space].squares else [*rivals]


def _has_rival_scheme(table: Table, seat: int, space: Space) -> bool:
    scheme = table.conducted[space]
    return scheme is not None and scheme.seat != seat


def _march(state: BadGuys, seat: int, unit: int, space: Space) -> None:
    start = state.positions[seat][unit]
    if state.power(seat, "long-move", Occasion(start)) and space not in reach(state, seat, start):
        state.use_power(seat, "long-move", Occasion(start))
    if space != start:
        state.move_units(seat, (unit,), space, Why.ORDERED)


def _attack(state: BadGuys, seat: int, unit: int, space: Space) -> None:
    """BG17, BG28: heroes are fought first, in order, and then any rival."""
    heroes = [AttackHero(seat, space)] if space in state.hero_spaces else []
    if heroes or state.occupant(space, other_than=seat) is not None:
        state.then(Muster(seat, space), *heroes, Contest(seat, unit, space))

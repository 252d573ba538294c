"""The two moves that are put together on the table before a button sends them: orders, and a tile's spin."""

from dataclasses import dataclass
from functools import partial

from game.content.words import _
from game.core import Move
from game.games.bad_guys.art import faces
from game.games.bad_guys.art.legend import ORDERS
from game.games.bad_guys.rules.hexes import SPINS, Fixed
from game.games.bad_guys.rules.orders import lure_price
from game.games.bad_guys.rules.table import NO_ORDERS, UNITS, VILLAIN, Order, Orders, Table, put
from game.games.bad_guys.table.forecast import why_idle
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.routes import Button, Chooser, Hop, Offer, Spot, Token, click, drag


@dataclass(frozen=True)
class _Lay(Move):
    unit: int
    order: Order


class OrdersDraft:
    """Its own `chooser` gives orders to units; the rules hear nothing until they are sealed."""

    def __init__(self, table: Table, seat: int) -> None:
        self._table, self._seat, self.orders = table, seat, NO_ORDERS
        self.unit: int | None = None
        """Whose menu is open."""
        self.open(VILLAIN)

    def open(self, unit: int | None) -> None:
        self.unit = None if unit == self.unit else unit
        routes = []
        for order, look in ORDERS.items() if self.unit is not None else ():
            assert self.unit is not None
            is_given, token = self.orders[self.unit] is order, Kind.ORDER.of(order)
            routes.append(click(_Lay(self.unit, Order.NONE if is_given else order), Hop(token)))
            for each in (each for each in UNITS if self.orders[each] is not order):
                onto = Hop(Kind.UNIT.of((self._seat, each)), f"{faces.unit_name(each)}: {look.name}")
                routes.append(drag(_Lay(each, order), token, onto))
        self.chooser = Chooser(routes, self._lay)

    def give(self, unit: int, order: Order) -> None:
        """The menu goes on to the next unit that has none. It stays, once, to say why an order is idle."""
        is_new = self.orders[unit] is not order
        self.orders, self.unit = put(self.orders, unit, order), None
        waiting = (each for each in (*UNITS[unit + 1 :], *UNITS[:unit]) if not self.orders[each])
        self.open(unit if is_new and self._why_idle(unit, order) else next(waiting, None))

    def advice(self, pointed_at: Order | None) -> str:
        """While a menu is open, it is about that unit alone."""
        if self.unit is None:
            return self._flag() or _("Click a unit to change its order, or seal them.")
        if idle := self._why_idle(self.unit, pointed_at or self.orders[self.unit]):
            return f"{faces.unit_name(self.unit)}: {idle}"
        if pointed_at:
            card = faces.order(pointed_at, lure_price(self._table, self._seat))
            return f"{faces.unit_name(self.unit)}, {ORDERS[pointed_at].name}: {card.text}"
        return _("{unit}, at the {place}: {orders}.").format(
            unit=faces.unit_name(self.unit),
            place=faces.space_name(self._table.pack, self._table.positions[self._seat][self.unit]),
            orders=", ".join(f"{look.name} ({order.value})" for order, look in ORDERS.items()),
        )

    def offers(self, chooser: Chooser) -> list[Offer]:
        """A lesson allows only some orders."""
        offers, last, is_free = [], self._table.orders[self._seat], len(chooser.clicks) > 1
        if is_free or chooser.clicks[0].spot == Kind.ORDERS.of(self.orders):
            offers.append(
                Offer(self._seal_button(), partial(chooser.choose, Kind.ORDERS.of(self.orders)), True)
            )
        if is_free and last not in (NO_ORDERS, self.orders):
            offers.append(Offer(Button(_("Same as last"), 2), partial(self._repeat, chooser), True))
        return offers

    def next_spot(self, wanted: Orders) -> Spot:
        wrong = [unit for unit in UNITS if self.orders[unit] is not wanted[unit]]
        if self.unit is not None and self.unit in wrong:
            return Kind.ORDER.of(wanted[self.unit] or self.orders[self.unit])
        return Kind.UNIT.of((self._seat, wrong[0])) if wrong else self._seal_button()

    def _why_idle(self, unit: int, order: Order) -> str:
        return why_idle(self._table, self._seat, unit, put(self.orders, unit, order))

    def _flag(self) -> str:
        reasons = ((unit, self._why_idle(unit, self.orders[unit])) for unit in UNITS)
        return next((f"{faces.unit_name(unit)}: {reason}" for unit, reason in reasons if reason), "")

    def _repeat(self, chooser: Chooser) -> None:
        """They are sealed at once, unless one of them would now do nothing."""
        self.orders = self._table.orders[self._seat]
        self.open(None)
        if not self._flag():
            chooser.choose(Kind.ORDERS.of(self.orders))

    def _seal_button(self) -> Button:
        label = _("No orders") if self.orders == NO_ORDERS else _("Seal orders")
        return Button(label, 1, Order.NONE not in self.orders)

    def _lay(self, move: Move) -> None:
        assert isinstance(move, _Lay)
        self.give(move.unit, move.order)


class TileDraft:
    """A tile that lies in a slot but is not yet fixed. It starts at the spin that serves the most."""

    def __init__(self, table: Table, seat: int, chooser: Chooser) -> None:
        tile, slot = chooser.chosen
        assert isinstance(tile, Token)
        assert isinstance(slot, Token)
        self.tile, (self.for_skills, self.slot) = tile.value, slot.value
        self._area = table.skills_area(seat) if self.for_skills else table.pack.planning
        self._colours = table.skill_colours(seat) if self.for_skills else table.plan_colours(seat)
        self.spin = max(SPINS, key=lambda spin: len(self._matching(spin)))

    @property
    def lit_edges(self) -> tuple[int, ...]:
        return self._matching(self.spin)

    def turn(self, steps: int = 1) -> None:
        self.spin = (self.spin + steps) % len(SPINS)

    def offers(self, chooser: Chooser) -> list[Offer]:
        spin = Offer(Button(_("Spin"), 2), self.turn)
        fix = Offer(
            Button(_("Fix it"), 1, primary=True), partial(chooser.choose, Kind.SPIN.of(self.spin)), True
        )
        can_fix = self.lit_edges and any(hop.spot == Kind.SPIN.of(self.spin) for hop in chooser.clicks)
        return [spin, fix] if can_fix else [spin]

    def _matching(self, spin: int) -> tuple[int, ...]:
        served = self._area.served(self.slot, Fixed(self.tile, spin), self._colours)
        return tuple(direction for space, direction in self._area.facing[self.slot] if space in served)

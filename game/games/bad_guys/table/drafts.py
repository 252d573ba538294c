"""The two moves that are put together on the mat before a button sends them: orders, and a tile's spin."""

from dataclasses import dataclass
from functools import partial

from game.content.words import _
from game.core import Move, Viewer
from game.games.bad_guys.art import faces
from game.games.bad_guys.art.legend import ORDERS
from game.games.bad_guys.rules.hexes import SPINS, Fixed
from game.games.bad_guys.rules.table import NO_ORDERS, UNITS, Order, Orders, Table, put
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.routes import Button, Chooser, Hop, Offer, Spot, Token, drag


def is_next(chooser: Chooser, kind: Kind) -> bool:
    return any(isinstance(hop.spot, Token) and hop.spot.kind == kind for hop in chooser.clicks[:1])


@dataclass(frozen=True)
class _Lay(Move):
    unit: int
    order: Order


class OrdersDraft:
    """Its own `chooser` lays tokens on the circles; the rules hear nothing until they are sealed."""

    def __init__(self, seat: Viewer) -> None:
        self._seat = seat
        self._set(NO_ORDERS)

    def take_back(self, unit: int) -> None:
        self._set(put(self.orders, unit, Order.NONE))

    def offers(self, chooser: Chooser, last: Orders) -> list[Offer]:
        allowed, offers = {hop.spot for hop in chooser.clicks}, []
        if (draft := Kind.ORDERS.of(self.orders)) in allowed:
            offers.append(Offer(self._seal_button(), partial(chooser.choose, draft), True))
        if last != NO_ORDERS and (same := Kind.ORDERS.of(last)) in allowed and len(allowed) > 1:
            offers.append(Offer(Button(_("Same as last"), 2), partial(chooser.choose, same), True))
        return offers

    def next_spots(self, wanted: Orders) -> tuple[Spot, Spot | None]:
        for unit in UNITS:
            if self.orders[unit] is not wanted[unit]:
                is_spare = wanted[unit] is Order.NONE
                return (
                    (Kind.CIRCLE.of(unit), None)
                    if is_spare
                    else (Kind.ORDER.of(wanted[unit]), Kind.CIRCLE.of(unit))
                )
        return self._seal_button(), None

    def _seal_button(self) -> Button:
        return Button(
            _("No orders") if self.orders == NO_ORDERS else _("Seal orders"), 1, Order.NONE not in self.orders
        )

    def _set(self, orders: Orders) -> None:
        self.orders = orders
        routes = [
            drag(
                _Lay(unit, order),
                Kind.ORDER.of(order),
                Hop(spot, f"{faces.unit_name(unit)}: {look.name}"),
            )
            for order, look in ORDERS.items()
            for unit in UNITS
            if orders[unit] is not order
            for spot in (Kind.CIRCLE.of(unit), Kind.UNIT.of((self._seat, unit)))
        ]
        self.chooser = Chooser(routes, self._lay)

    def _lay(self, move: Move) -> None:
        assert isinstance(move, _Lay)
        self._set(put(self.orders, move.unit, move.order))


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

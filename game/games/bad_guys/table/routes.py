"""Which gesture is which Bad Guys move."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.content.words import _
from game.core import Move
from game.games.bad_guys.art import faces
from game.games.bad_guys.art.legend import DISTRICTS, SUPPLIES, payment_name, tile_name
from game.games.bad_guys.rules import moves
from game.games.bad_guys.rules.contests import Propose
from game.games.bad_guys.rules.hexes import TILES, Resource, Tile
from game.games.bad_guys.rules.orders import CarryOut, Muster
from game.games.bad_guys.rules.pack import Scheme, Skill, Space
from game.games.bad_guys.rules.supply import Payment, Supply
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.rules.view import BadGuysView
from game.games.bad_guys.table.card_routes import card_routes
from game.games.bad_guys.table.forecast import attack_on, percent
from game.games.bad_guys.table.real_choices import is_of_use
from game.games.bad_guys.table.shop import Ware
from game.games.bad_guys.table.spots import SCHEMES_DRAWN, Kind
from game.ui.tables.roster import Roster
from game.ui.tables.routes import PASS_SLOT, Button, Hop, InPile, Route, click, drag


def routes(roster: Roster, view: BadGuysView) -> list[Route]:
    assert view.seat is not None
    planner = _Planner(roster, view, view.table, view.seat)
    return [
        route
        for move in view.moves
        if is_of_use(view.table, view.seat, move)
        for route in planner.routes(move)
    ]


@dataclass
class _Planner:
    roster: Roster
    view: BadGuysView
    table: Table
    seat: int

    def routes(self, move: Move) -> Iterator[Route]:
        match move:
            case moves.GiveOrders(orders):
                yield click(move, Hop(Kind.ORDERS.of(orders)))
            case moves.ChooseSkill(skill):
                yield click(move, Hop(Kind.POOL.of(skill)))
            case moves.ReadyMade():
                yield click(move, Hop(Button(_("Ready-made"), 1, primary=True)))
            case moves.KeepScheme(scheme):
                yield click(move, Hop(InPile(SCHEMES_DRAWN, scheme)))
            case moves.ChooseSpace(space):
                yield click(move, Hop(Kind.SPACE.of(space)))
            case moves.Done():
                yield self._done(move)
            case moves.Lift(kind, box):
                yield click(move, Hop(Kind.BOX.of((kind, box))))
            case moves.LiftHighest():
                yield click(move, Hop(Button(_("Lift for me"), 2, primary=True)))
            case _:
                yield from self._obeying(move)
                yield from self._disputing(move)
                yield from self._spending(move)
                yield from card_routes(self.roster, self.view, move)

    def _obeying(self, move: Move) -> Iterator[Route]:
        match move:
            case moves.March():
                yield self._march(move)
            case moves.Collect(unit):
                yield click(move, self._unit(unit))
            case moves.Terrorize(unit, victim):
                label = _("Empty square") if victim is None else self.roster.name(victim)
                square = Hop(Kind.VICTIM.of(victim), label, _("Pick whose cube to replace."))
                is_second_cube = not isinstance(self.view.question, CarryOut)
                yield click(move, square) if is_second_cube else click(move, self._unit(unit), square)
            case moves.Lure(unit, hero, payment):
                which = Hop(Kind.HERO.of(hero), ask=_("Pick the hero to lure."))
                yield click(move, self._unit(unit), which, _paying(payment))

    def _march(self, march: moves.March) -> Route:
        table, seat, unit, space = self.table, self.seat, march.unit, march.space
        place, confirm = faces.space_name(table.pack, space), []
        label = _("Move to the {place}").format(
            place=place if table.pack.is_location(space) else self._truck(space)
        )
        if attack := attack_on(table, seat, unit, space, table.orders_left[seat]):
            heroes, rival = table.heroes_at(space), table.occupant(space, other_than=seat)
            foe = table.pack.heroes[heroes[0]].name if heroes else self.roster.name(rival or 0)
            label = _("Attack {hero} at the {place}: {chance} to win").format(
                hero=foe, place=place, chance=percent(attack.alone)
            )
            if attack.helpers:
                names = ", ".join(map(faces.unit_name, attack.helpers))
                label += _(", or {chance} with {names}").format(chance=percent(attack.together), names=names)
            confirm = [Hop(Button(_("Attack"), 1, primary=True), ask=f"{label}.")] if heroes else []
        return drag(march, self._unit(unit).spot, Hop(Kind.SPACE.of(space), label), *confirm)

    def _disputing(self, move: Move) -> Iterator[Route]:
        question = self.view.question
        match move:
            case moves.Join(unit) if isinstance(question, Muster):
                yield click(move, self._unit(unit))
                yield drag(
                    move, self._unit(unit).spot, Hop(Kind.SPACE.of(question.space), _("Join the attack"))
                )
            case moves.GoIn():
                yield click(move, Hop(Button(_("Go in"), 2, primary=True)))
            case moves.Fight():
                yield click(move, Hop(Button(_("Fight"), 1)))
            case moves.Auction() if isinstance(question, Propose):
                label = _("Offer auction") if self.seat == question.dispute.mover else _("Agree to it")
                yield click(move, Hop(Button(label, 2)))
            case moves.Bid(amount):
                yield click(move, Hop(Kind.BID.of(amount), _("Bid {amount}").format(amount=amount)))
            case moves.Concede():
                yield click(move, Hop(Button(_("Pass"), PASS_SLOT)))
            case moves.Pay(payment):
                yield click(move, _paying(payment))
            case moves.LoseToken(kind):
                yield click(move, _supply(kind, ""))

    def _spending(self, move: Move) -> Iterator[Route]:
        pack = self.table.pack
        match move:
            case moves.FixTile(tile, for_skills, slot, spin):
                beside = _("Try it beside {names}").format(names=self._matches(move))
                where = Hop(Kind.SLOT.of((for_skills, slot)), beside)
                ask = _("Spin it with the wheel, R or the handle, then fix it.")
                yield drag(move, Kind.TILE.of(tile), where, Hop(Kind.SPIN.of(spin), ask=ask))
            case moves.Conduct(scheme, space):
                label = _("Conduct {scheme} at the {place}").format(
                    scheme=pack.schemes[scheme].name, place=pack.places[space].name
                )
                yield drag(move, Kind.READY.of(scheme), Hop(Kind.SPACE.of(space), label))
            case moves.PlaceSkill(skill, space):
                label = _("Place it on space {number}, for one of each supply").format(number=space + 1)
                where = Hop(Kind.SKILL_SPACE.of(space), label, _("Pick a black-bordered space for it."))
                yield drag(move, Kind.WAITING.of(skill), where)
                yield _buy(
                    move,
                    Ware.SKILL,
                    Hop(Kind.WAITING.of(skill), ask=_("Pick one of your waiting skills.")),
                    where,
                )
            case moves.BuyTiles(space, tiles):
                where = Hop(Kind.SPACE.of(space), ask=_("Pick a location with your cube to buy from."))
                yield _buy(
                    move,
                    Ware.TILE if len(tiles) == 1 else Ware.TWO_TILES,
                    where,
                    _tiles(tiles, _("Pick what to buy.")),
                )
            case moves.BuyGoon(gang, payment):
                yield _buy(
                    move,
                    Ware.GOON,
                    Hop(self._unit(gang).spot, ask=_("Pick the gang that it joins.")),
                    _paying(payment),
                )
            case moves.SwapSkill(old, new, kind):
                given = Hop(Kind.WAITING.of(old), ask=_("Pick the waiting skill to give up."))
                taken = Hop(Kind.POOL.of(new), ask=_("Pick the skill to take instead."))
                yield _buy(move, Ware.SWAP, given, taken, _supply(kind, _("Pick the supply to pay with.")))
            case moves.SellTile(tile, kind):
                yield _buy(
                    move,
                    Ware.SELL,
                    Hop(Kind.TILE.of(tile), ask=_("Pick the standby tile to sell, on your mat.")),
                    _supply(kind, _("Pick the supply to regain.")),
                )
            case moves.BuyToken(tiles, kind):
                yield _buy(
                    move,
                    Ware.TOKEN,
                    _tiles(tiles, _("Pick the two tiles to give up.")),
                    _supply(kind, _("Pick the new token.")),
                )

    def _done(self, move: Move) -> Route:
        """Ending the step with something useful undone asks once (TM13)."""
        if isinstance(self.view.question, CarryOut) and len(self.view.moves) > 1:
            label, unspent = _("Waive the rest"), _("You still have an order to carry out.")
        else:
            label, unspent = _("Done"), self._unspent()
        again = [Hop(Button(_("Stop anyway"), 2), ask=unspent)] if unspent else []
        return click(move, Hop(Button(label, PASS_SLOT, primary=not unspent)), *again)

    def _unspent(self) -> str:
        if any(isinstance(move, moves.Conduct) for move in self.view.moves):
            return _("You could still conduct a scheme.")
        can_plan = any(isinstance(move, moves.FixTile) and not move.for_skills for move in self.view.moves)
        return _("You could still fix a tile beside a scheme.") if can_plan else ""

    def _matches(self, fix: moves.FixTile) -> str:
        """The schemes or skills that a tile could serve from a slot."""
        table, pack, seat = self.table, self.table.pack, self.seat
        area = table.skills_area(seat) if fix.for_skills else pack.planning
        laid, cards = (
            (table.skills[seat], pack.skills) if fix.for_skills else (table.plans[seat], pack.schemes)
        )
        beside = (cards[index] for space, _way in area.facing[fix.slot] if (index := laid[space]) is not None)
        return _(" and ").join(card.name for card in beside if {*_colours_of(card)} & {*TILES[fix.tile]})

    def _truck(self, space: Space) -> str:
        one, other = (
            DISTRICTS[each].name
            for each in self.table.pack.trucks[space - len(self.table.pack.locations)].between
        )
        return _("{one}–{other} truck").format(one=one, other=other)

    def _unit(self, unit: int) -> Hop:
        return Hop(Kind.UNIT.of((self.seat, unit)))


def _colours_of(card: Skill | Scheme) -> Iterable[Resource]:
    return card.asks if isinstance(card, Scheme) else [card.colour]


def _buy(move: Move, ware: Ware, *hops: Hop) -> Route:
    return click(move, Hop(Kind.WARE.of(ware)), *hops)


def _paying(payment: Payment) -> Hop:
    return Hop(Kind.PAYMENT.of(payment), payment_name(payment), _("Pick what to pay with."))


def _tiles(tiles: tuple[Tile, ...], ask: str) -> Hop:
    return Hop(Kind.TILES.of(tiles), ", ".join(map(tile_name, tiles)), ask)


def _supply(kind: Supply, ask: str) -> Hop:
    return Hop(Kind.SUPPLY.of(kind), SUPPLIES[kind].name, ask)

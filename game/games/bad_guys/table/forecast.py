"""What anyone could work out from the open table: odds, threats, income, and how long is left."""

from collections import Counter
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from game.content.words import _, ngettext
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.earning import POINTS_FOR_A_HERO
from game.games.bad_guys.rules.heroes import trucks_on_the_way, woken_by
from game.games.bad_guys.rules.orders import NEED_GOONS, is_idle, joiners, lure_price, ways_to_obey
from game.games.bad_guys.rules.pack import LOCATIONS_IN_A_DISTRICT, Cape, Space
from game.games.bad_guys.rules.table import UNITS, Order, Orders, Phase, Table, put
from game.games.bad_guys.rules.targets import Occasion

_WINDFALL = 12
"""Points that a good round adds to a leader's cubes."""
WARNING_ROUNDS = 4


class Attack(NamedTuple):
    alone: float
    helpers: list[int]
    together: float


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(0.99, max(0.01, chance)) if 0 < chance < 1 else chance:.0%}"


def chance_at(table: Table, seat: int, units: tuple[int, ...], space: Space) -> float | None:
    """Of winning the first fight there, which is with a hero if there is one (BG28)."""
    crew = tuple(sorted({*units, *table.units_at(seat, space)}))
    if heroes := table.heroes_at(space):
        return fights.odds(*fights.against_hero(table, seat, crew, heroes[0], space))
    rival = table.occupant(space, other_than=seat)
    return None if rival is None else fights.odds(*fights.against_rival(table, seat, crew, rival, space))


def attack_on(table: Table, seat: int, unit: int, space: Space, orders: Orders) -> Attack | None:
    if (alone := chance_at(table, seat, (unit,), space)) is None:
        return None
    ordered = replace(table, orders_left=put(table.orders_left, seat, put(orders, unit, Order.NONE)))
    helpers = joiners(ordered, seat, space)
    return Attack(alone, helpers, chance_at(table, seat, (unit, *helpers), space) or 0)


def why_idle(table: Table, seat: int, unit: int, orders: Orders) -> str:
    """Why that unit's order would do nothing as things stand, once those before it have done theirs."""
    order, here = orders[unit], table.positions[seat][unit]
    if order in NEED_GOONS and is_idle(table, seat, unit):
        return _("A gang with no goons can't Collect or Terrorize.")
    if order and not ways_to_obey(table, seat, unit, order):
        return {
            Order.COLLECT: _("There is no tile here to collect."),
            Order.TERRORIZE: _("There is no square here that isn't yours already."),
            Order.LURE: _("A Lure needs {count} supply, three of a kind at most, and a free hero.").format(
                count=lure_price(table, seat)
            ),
        }.get(order, _("That unit has nowhere to go."))
    mates = [each for each in table.units_at(seat, here) if each < unit and not is_idle(table, seat, each)]
    jobs = 1 if order is Order.COLLECT else len(UNITS)
    if order is Order.TERRORIZE:
        jobs = table.pack.places[here].squares - table.cubes[here].count(seat) + bool(table.conducted[here])
    is_taken = sum(orders[each] is order for each in mates) >= jobs
    return _("Another unit here will leave it nothing to do.") if is_taken else ""


class Landing(NamedTuple):
    """What is at stake for one seat if a hero lands at a location."""

    cubes: int
    swept: int
    """Cubes there and next door, if it is a hero who clears those too."""
    holds: float | None
    """The chance that its units there win, on average over the heroes."""

    @property
    def words(self) -> str:
        cubes = ngettext("A landing risks your cube.", "A landing risks your {count} cubes.", self.cubes)
        parts = (
            cubes.format(count=self.cubes) * bool(self.cubes),
            _("A sweep would take {count}.").format(count=self.swept) * (self.swept > self.cubes),
            ""
            if self.holds is None
            else _("You would hold off {chance} of landings.").format(chance=percent(self.holds)),
        )
        return " ".join(filter(None, parts))


def landing_at(table: Table, seat: int, space: Space) -> Landing:
    if table.conducted[space]:  # it absorbs the hero (BG40)
        return Landing(0, 0, None)
    pack, units, later = table.pack, table.units_at(seat, space), replace(table, phase=Phase.HEROES)
    coming = _coming(table)
    verbs = {
        getattr(each, "verb", "") for cape in coming for each in pack.scripts[pack.hero_source(cape)].effects
    }
    here, near = (
        table.cubes[space].count(seat),
        sum(table.cubes[each].count(seat) for each in pack.neighbours[space]),
    )
    chances = [fights.odds(*fights.against_hero(later, seat, units, cape, space)) for cape in coming if units]
    return Landing(
        here * ("clear-here" in verbs),
        (here + near) * ("clear-around" in verbs),
        mean(chances) if units else None,
    )


class Lured(NamedTuple):
    """What follows for a seat that brings a hero down at a location."""

    chance: float | None
    """That a fight there goes its way: its own units win, or a rival's lose."""
    swept: int
    """Its own units that the flight would send home from trucks (BG22)."""

    @property
    def words(self) -> str:
        fight = _("The fight would go your way {chance} of the time.")
        flight = _("The flight would sweep you off a truck.")
        parts = (
            "" if self.chance is None else fight.format(chance=percent(self.chance)),
            flight * bool(self.swept),
        )
        return " ".join(filter(None, parts))


def lured_to(table: Table, seat: int, hero: Cape, space: Space) -> Lured:
    trucks = trucks_on_the_way(table.pack, table.hero_spaces[hero], space)
    unsafe = (truck for truck in trucks if not table.power(seat, "safe-trucks", Occasion(truck)))
    swept = sum(map(table.positions[seat].count, unsafe))
    if (holder := table.occupant(space)) is None or table.conducted[space]:
        return Lured(None, swept)
    holds = fights.odds(*fights.against_hero(table, holder, table.units_at(holder, space), hero, space))
    return Lured(holds if holder == seat else 1 - holds, swept)


def truck_risks(table: Table, seat: int) -> dict[Space, float]:
    """The chance that each is swept at the next roll of the heroes (BG22)."""
    pack, spared = table.pack, dict.fromkeys(table.pack.truck_spaces, 1.0)
    districts = range(0, len(pack.locations), LOCATIONS_IN_A_DISTRICT)
    for source in table.hero_spaces:
        swept = Counter(truck for end in districts for truck in trucks_on_the_way(pack, source, end))
        spared = {truck: chance * (1 - swept[truck] / len(districts)) for truck, chance in spared.items()}
    return {at: 0 if table.power(seat, "safe-trucks", Occasion(at)) else 1 - spared[at] for at in spared}


def _coming(table: Table) -> tuple[Cape, ...]:
    return table.pack.capes[: max(table.awake, woken_by(table.pack, max(table.points)))]


def income(table: Table, seat: int) -> int:
    """At the next scoring, as things stand (BG41). In the last round, that includes heroes' tokens (BG44)."""
    beaten = len(table.beaten_this_round) if table.phase < Phase.EARNING else 0
    is_half_run = table.phase is Phase.HEROES and table.timer > 1  # the timer, which would look too low
    tokens = table.token_points(seat) if not is_half_run and rounds_left(table)[1] == 1 else 0
    return table.cubes_of(seat) + POINTS_FOR_A_HERO * beaten + tokens


def rounds_left(table: Table) -> tuple[int, int]:
    """With this one: if the leader does well and wakes more heroes, and if nobody scores again."""

    def count(gain: int) -> int:
        timer, rounds = table.timer, int(table.phase > Phase.HEROES)
        while timer > 1:
            timer -= max(table.awake, woken_by(table.pack, max(table.points) + gain * rounds))
            rounds += 1
        return max(1, rounds)

    return count(max(map(table.cubes_of, table.seats)) + _WINDFALL), count(0)


def is_timed(table: Table, limit: int) -> bool:
    """Whether the timer could end the game before a challenge's `limit` of rounds does."""
    return not limit or rounds_left(table)[0] <= limit - max(1, table.round)


def end_warning(table: Table, limit: int) -> str:
    least, most = (min(each, limit - table.round + 1) if limit else each for each in rounds_left(table))
    if least > WARNING_ROUNDS or not table.round:
        return ""
    if most == 1:
        return _("Last round")
    return _("{count} rounds left").format(count=least if least == most else f"{least}–{most}")

"""How a challenge lays out a Bad Guys table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from game.content import Between, keyword_of
from game.content.keywords import BadValue
from game.core import Step
from game.games.bad_guys.rules.heroes import woken_by
from game.games.bad_guys.rules.pack import SCHEME_SPACES, Pack, Space
from game.games.bad_guys.rules.rounds import Begin, Round
from game.games.bad_guys.rules.schemes import OfferSchemes
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.table import GANGS, MOST_GOONS, NO_ORDERS, UNITS, Conducted, Order, Phase, put
from game.rules.challenges import Position
from game.rules.positions import by_seat, named


@dataclass(frozen=True, kw_only=True)
class VillainSeat:
    points: Annotated[int, Between(1, 200)] = 1
    goons: tuple[Annotated[int, Between(0, MOST_GOONS)], ...] = (1,) * len(GANGS)
    supply: Annotated[int, Between(0, 5)] = 2
    """Active, of each kind. Any fewer than two are used tokens."""
    cubes: tuple[str, ...] = ()
    hideout: str = ""
    units: tuple[str, ...] = ()
    """Where the villain and the gangs stand; by default, in the hideout."""
    orders: tuple[Order, ...] = NO_ORDERS
    """For a first round without that step."""
    ready: tuple[str, ...] = ()
    conducted: tuple[str, ...] = ()
    """Locations on which a scheme of theirs lies."""

    def __post_init__(self) -> None:
        for key, count in ("goons", len(GANGS)), ("units", len(UNITS)), ("orders", len(UNITS)):
            if len(getattr(self, key)) != count and (self.units or key != "units"):
                whose = "each gang" if key == "goons" else "the villain and each gang"
                raise BadValue(key, f"`{key}` should list {count} things: one for {whose}")


@dataclass(frozen=True, kw_only=True)
class CityPosition(Position):
    CHARACTERS = "villains"

    seats: tuple[VillainSeat, ...] = ()
    heroes: tuple[str, ...] = ()
    """Where they stand, in the order in which they wake."""
    steps: tuple[Phase, ...] = ()
    """Those that the first round has; by default, all."""

    def lay(self, state: BadGuys, pool: Sequence[str], is_puzzle: bool) -> None:
        seats, pack = by_seat(self.seats, state.players, VillainSeat()), state.pack
        state.points, state.goons = tuple(it.points for it in seats), tuple((0, *it.goons) for it in seats)
        state.tracks = tuple(((max(0, 2 - it.supply), 0, 0, it.supply),) * len(Supply) for it in seats)
        for seat, each in enumerate(seats):
            _lay_cubes_and_schemes(state, seat, each)
        if len(self.heroes) > len(pack.heroes):
            raise BadValue("heroes", f"there are only {len(pack.heroes)} `heroes`; list fewer locations")
        for hero, name in enumerate(self.heroes):
            state.hero_spaces = put(state.hero_spaces, hero, _location(pack, name))
        state.awake = max(len(self.heroes), woken_by(pack, max(state.points)))
        if not (is_puzzle or self.steps or any(each.hideout or each.units for each in seats)):
            return  # the usual set-up follows
        for seat, each in enumerate(seats):
            _move_in(state, seat, each)
        state.stack.clear()
        Round().run(state)
        if self.steps:
            self._shorten_round(state, seats)
        if not is_puzzle:
            state.then(*(OfferSchemes(seat, space) for seat in state.seats for space in range(SCHEME_SPACES)))

    def _shorten_round(self, state: BadGuys, seats: Sequence[VillainSeat]) -> None:
        (end, *steps), kept, phase = state.stack, list[Step](), Phase.SET_UP
        for step in reversed(steps):
            phase = step.phase if isinstance(step, Begin) else phase
            kept += [step] * (phase in self.steps)
        state.stack = [end, *reversed(kept)]
        if Phase.ORDERS not in self.steps:
            state.sealed, state.has_sealed = tuple(it.orders for it in seats), (True,) * len(seats)


def _location(pack: Pack, name: str) -> Space:
    """By its name, or as the dice say it: `red 5`."""
    places = [*enumerate(pack.places)]
    rolled = {keyword_of(f"{each.district.name} {each.number}"): space for space, each in places}
    return named(name, rolled | {keyword_of(each.name): space for space, each in places}, "location")


def _lay_cubes_and_schemes(state: BadGuys, seat: int, given: VillainSeat) -> None:
    pack = state.pack
    for name in given.cubes:
        if len(state.cubes[space := _location(pack, name)]) == pack.places[space].squares:
            raise BadValue(name, f"`{name}` has no square left for this cube; put it elsewhere")
        state.cubes = put(state.cubes, space, (*state.cubes[space], seat))
    for name in given.ready:
        left = {keyword_of(pack.schemes[each].name): each for each in state.scheme_pile}
        state.ready = put(state.ready, seat, (*state.ready[seat], named(name, left, "scheme left")))
        state.hide_the_rest()
    for name in given.conducted:
        if not state.scheme_pile:
            raise BadValue(
                name, f"no scheme is left to lie on `{name}`; give one more `copies` under `cards`"
            )
        state.conducted = put(state.conducted, _location(pack, name), Conducted(seat, state.scheme_pile[0]))
        state.hide_the_rest()


def _move_in(state: BadGuys, seat: int, given: VillainSeat) -> None:
    """With its villain's ready-made skills."""
    if not given.hideout:
        raise BadValue("position", "with `units`, `steps` or in a puzzle, give every seat a `hideout`")
    names = given.hideout, *(given.units or (given.hideout,) * len(UNITS))
    home, *spaces = (_location(state.pack, name) for name in names)
    for name, space in zip(names, (home, *spaces), strict=True):
        if space in state.hideouts or state.occupant(space) is not None:
            raise BadValue(name, f"a rival has `{name}` already; choose another location")
    state.hideouts, state.positions = put(state.hideouts, seat, home), put(state.positions, seat, (*spaces,))
    state.waiting_skills = put(state.waiting_skills, seat, state.pack.ready_made(state.villains[seat]))

"""All that lies open on a Bad Guys table, and what anyone can read off it.

Every field is immutable, so a shallow copy is a whole one. Tuples run by seat, by space or by hero.
"""

from collections import Counter
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from operator import countOf
from typing import ClassVar, TypeVar

from game.core import DERIVED, SINCE_2
from game.games.bad_guys.rules.hexes import Area, Colours, Fixed, Resource, Tile
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.pack import POINTS_FOR_A_SCHEME, Cape, Pack, Scheme, SkillKinds, Space, Villain
from game.games.bad_guys.rules.supply import Tracks
from game.games.bad_guys.rules.targets import Occasion
from game.rules.language.selecting import grants
from game.rules.language.vocabulary import Language, Source

T = TypeVar("T")

VILLAIN = 0
"""The first of a player's units is their character; the rest are gangs."""
GANGS = 1, 2, 3
UNITS = VILLAIN, *GANGS
HIGHEST_LEVEL = 3
POINTS_FOR_A_TOKEN = 5
MOST_GOONS, MOST_TILES = 6, 3


class Phase(IntEnum):
    """The six steps of a round, by their numbers."""

    SET_UP = 0
    RESOURCES = 1
    ORDERS = 2
    ACTIONS = 3
    HEROES = 4
    SCHEMING = 5
    EARNING = 6


class Order(IntEnum):
    NONE = 0
    MOVE = 1
    COLLECT = 2
    TERRORIZE = 3
    LURE = 4


Orders = tuple[Order, ...]
NO_ORDERS: Orders = (Order.NONE,) * len(UNITS)


@dataclass(frozen=True, slots=True)
class Conducted:
    """A scheme lying on a location."""

    seat: int
    scheme: int


def put(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    changed = list(values)
    changed[index] = value
    return tuple(changed)


def put_in(rows: tuple[tuple[T, ...], ...], row: int, index: int, value: T) -> tuple[tuple[T, ...], ...]:
    return put(rows, row, put(rows[row], index, value))


@dataclass(kw_only=True)
class Table:
    LANGUAGE: ClassVar[Language] = LANGUAGE

    pack: Pack = field(metadata=DERIVED, repr=False)
    round: int = 0
    phase: Phase = Phase.SET_UP
    timer: int
    first: int
    """Who goes first in this round."""
    advanced: bool = field(default=False, metadata=SINCE_2)
    map: int = field(default=0, metadata=SINCE_2)
    """An index into the pack's `map_names`."""
    fired: tuple[tuple[int, int], ...] = field(default=(), metadata=SINCE_2)
    """The seat and source of each trigger that has fired in this round."""

    # The city
    tiles: tuple[tuple[Tile, ...], ...]
    cubes: tuple[tuple[int, ...], ...]
    """The seats whose cubes are on each space."""
    conducted: tuple[Conducted | None, ...]

    # The heroes
    awake: int = 1
    hero_spaces: tuple[Space | None, ...] = ()
    lured_by: tuple[int | None, ...] = ()
    lured_next: tuple[tuple[Cape, int], ...] = field(default=(), metadata=SINCE_2)
    """Heroes that a card has lured for the next round, each with the seat."""
    weaknesses_shown: tuple[tuple[int, ...], ...] = ()
    beaten_this_round: tuple[Cape, ...] = ()

    # The players
    villains: tuple[int, ...]
    points: tuple[int, ...]
    hideouts: tuple[Space | None, ...]
    positions: tuple[tuple[Space, ...], ...]
    """Of each unit; empty until the hideout is picked."""
    goons: tuple[tuple[int, ...], ...]
    has_sealed: tuple[bool, ...]
    orders: tuple[Orders, ...]
    """As last revealed. They stay after being carried out, so that they can be given again."""
    orders_left: tuple[Orders, ...]
    tracks: tuple[Tracks, ...]
    hero_tokens: tuple[tuple[Cape, ...], ...]

    # Their mats
    standby: tuple[tuple[Tile, ...], ...]
    waiting_skills: tuple[tuple[int, ...], ...]
    skills: tuple[tuple[int | None, ...], ...]
    skill_tiles: tuple[tuple[Fixed | None, ...], ...]
    skill_uses: tuple[tuple[str, ...], ...]
    """In this round, of the powers that work so many times a round."""
    plans: tuple[tuple[int | None, ...], ...]
    plan_tiles: tuple[tuple[Fixed | None, ...], ...]
    ready: tuple[tuple[int, ...], ...]

    # Schemes that are nobody's
    schemes_offered: tuple[int, ...] = ()
    schemes_set_aside: tuple[int, ...] = ()
    schemes_gone: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        if self.map:
            self.pack = self.pack.on_map(self.map)

    @property
    def players(self) -> int:
        return len(self.villains)

    @property
    def seats(self) -> range:
        return range(len(self.villains))

    def units_at(self, seat: int, space: Space) -> tuple[int, ...]:
        return tuple([unit for unit, at in enumerate(self.positions[seat]) if at == space])

    def occupant(self, space: Space, other_than: int | None = None) -> int | None:
        """Whose units are there. Rivals share a space only while they settle who keeps it."""
        for seat, spaces in enumerate(self.positions):
            if space in spaces and seat != other_than:
                return seat
        return None

    def heroes_at(self, space: Space) -> list[Cape]:
        return [Cape(hero) for hero, at in enumerate(self.hero_spaces) if at == space]

    def cubes_of(self, seat: int) -> int:
        return countOf(chain.from_iterable(self.cubes), seat)

    def is_friendly(self, seat: int, space: Space) -> bool:
        """It has the seat's hideout or one of its cubes (BG13)."""
        return seat in self.cubes[space] or self.hideouts[seat] == space

    def skills_area(self, seat: int) -> Area:
        return self.pack.skills_areas[self.villains[seat]]

    def skill_colours(self, seat: int) -> tuple[Colours, ...]:
        return tuple(map(self.pack.skill_colours.__getitem__, self.skills[seat]))

    def edges_wanted(self, seat: int) -> tuple[Counter[Resource], ...]:
        """For each scheme space, the edges that its scheme still lacks."""
        asks = tuple([self.pack.scheme_asks[plan] for plan in self.plans[seat]])
        return _lacking(self.pack.planning, self.plan_tiles[seat], asks)

    def plan_colours(self, seat: int) -> tuple[Colours, ...]:
        """Those that are still wanted."""
        return tuple(map(tuple, self.edges_wanted(seat)))

    def plan_edges(self, seat: int) -> list[int]:
        """For each scheme space, how many of its scheme's edges are met."""
        laid = zip(self.plans[seat], self.edges_wanted(seat), strict=True)
        return [0 if plan is None else self.pack.schemes[plan].size - wanted.total() for plan, wanted in laid]

    def skill_levels(self, seat: int) -> tuple[int, ...]:
        """For each space of the skills area; 0 where it is empty."""
        return _levels(self.skills_area(seat), self.skill_tiles[seat], self.skill_colours(seat))

    def is_in_force(self, design: Villain | Scheme) -> bool:
        """Whether its power or its effects count in this game (BG46)."""
        return self.advanced or not design.advanced

    def sources(self, seat: int) -> tuple[Source, ...]:
        """Its placed skills, and its villain."""
        pack, villain = self.pack, self.villains[seat]
        own = pack.villain_source(villain) if self.is_in_force(pack.villains[villain]) else None
        area, tiles = pack.skills_areas[villain], self.skill_tiles[seat]
        return _sources(pack.skill_kinds, area, tiles, self.skills[seat], own)

    def grants(self, seat: int, power: str, occasion: Occasion | None = None) -> list[tuple[int, int]]:
        """Each source that gives the seat this power, with its amount."""
        granters = self.pack.granters[power]
        if (
            granters.isdisjoint(self.skills[seat])
            and self.pack.villain_source(self.villains[seat]) not in granters
        ):
            return []
        return self.all_grants(seat, power, occasion)

    def all_grants(self, seat: int, power: str, occasion: Occasion | None) -> list[tuple[int, int]]:
        """The same, without the short cut for a power that none of the seat's cards names."""
        return [(source.number, amount) for source, _, amount in grants(self, seat, power, occasion)]

    def power(self, seat: int, power: str, occasion: Occasion | None = None) -> int:
        found = self.grants(seat, power, occasion)
        return sum(amount for _, amount in found) if found else 0

    def uses_left(self, seat: int, power: str, occasion: Occasion | None = None) -> int:
        return self.power(seat, power, occasion) - self.skill_uses[seat].count(power)

    def standing(self, seat: int) -> int:
        return self.points[seat]

    def scheme_points(self, seat: int, scheme: int | None = None) -> int:
        """For finishing it, or an ordinary one."""
        points = POINTS_FOR_A_SCHEME if scheme is None else self.pack.schemes[scheme].points
        return points + self.power(seat, "scheme-bonus")

    def token_points(self, seat: int) -> int:
        """What its heroes' tokens will score at the end."""
        return (POINTS_FOR_A_TOKEN + self.power(seat, "token-bonus")) * len(self.hero_tokens[seat])

    def open_schemes(self) -> list[int]:
        planned = (plan for plans in self.plans for plan in plans if plan is not None)
        ready = (scheme for schemes in self.ready for scheme in schemes)
        lying = (each.scheme for each in self.conducted if each)
        return [*planned, *ready, *lying, *self.schemes_offered, *self.schemes_set_aside, *self.schemes_gone]


@lru_cache(1024)
def _lacking(
    area: Area, tiles: tuple[Fixed | None, ...], asks: tuple[Colours, ...]
) -> tuple[Counter[Resource], ...]:
    return tuple(Counter(each) - has for each, has in zip(asks, area.edges(tiles), strict=True))


@lru_cache(1024)
def _levels(area: Area, tiles: tuple[Fixed | None, ...], colours: tuple[Colours, ...]) -> tuple[int, ...]:
    laid = zip(colours, area.edges(tiles), strict=True)
    return tuple(min(HIGHEST_LEVEL, 1 + edges[wanted[0]]) if wanted else 0 for wanted, edges in laid)


@lru_cache(1024)
def _sources(
    kinds: SkillKinds,
    area: Area,
    tiles: tuple[Fixed | None, ...],
    skills: tuple[int | None, ...],
    villain: int | None,
) -> tuple[Source, ...]:
    """Of two skills that do the same, only the higher counts."""
    best: dict[int, Source] = {}
    levels = _levels(area, tiles, tuple(kinds.colours[skill] for skill in skills))
    for skill, level in zip(skills, levels, strict=True):
        if skill is not None and (not (twin := best.get(kinds.twins[skill])) or twin.level < level):
            best[kinds.twins[skill]] = Source(skill, level)
    return (*best.values(), *([] if villain is None else [Source(villain)]))

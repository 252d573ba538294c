"""All that lies open on a Bad Guys table, and what anyone can read off it.

Every field is immutable, so a shallow copy is a whole one. Tuples run by seat, by space or by hero.
"""

from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from operator import countOf
from typing import TypeVar

from game.core import DERIVED
from game.games.bad_guys.rules.hexes import Area, Fixed, Resource, Tile
from game.games.bad_guys.rules.pack import Cape, Knack, Pack, Space
from game.games.bad_guys.rules.supply import Tracks

T = TypeVar("T")

VILLAIN = 0
"""The first of a player's units is their character; the rest are gangs."""
GANGS = 1, 2, 3
UNITS = VILLAIN, *GANGS
HIGHEST_LEVEL = 3
POINTS_FOR_A_SCHEME, POINTS_FOR_A_TOKEN = 6, 5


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
    pack: Pack = field(metadata=DERIVED, repr=False)
    round: int = 0
    phase: Phase = Phase.SET_UP
    timer: int
    first: int
    """Who goes first in this round."""

    # The city
    tiles: tuple[tuple[Tile, ...], ...]
    cubes: tuple[tuple[int, ...], ...]
    """The seats whose cubes are on each space."""
    conducted: tuple[Conducted | None, ...]

    # The heroes
    awake: int = 1
    hero_spaces: tuple[Space | None, ...] = (None,) * len(Cape)
    lured_by: tuple[int | None, ...] = (None,) * len(Cape)
    weaknesses_shown: tuple[tuple[int, ...], ...] = ((),) * len(Cape)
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
    skill_uses: tuple[tuple[Knack, ...], ...]
    """In this round, of the skills that work so many times a round."""
    plans: tuple[tuple[int | None, ...], ...]
    plan_tiles: tuple[tuple[Fixed | None, ...], ...]
    ready: tuple[tuple[int, ...], ...]

    # Schemes that are nobody's
    schemes_offered: tuple[int, ...] = ()
    schemes_set_aside: tuple[int, ...] = ()
    schemes_gone: tuple[int, ...] = ()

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

    def skill_colours(self, seat: int) -> tuple[Resource | None, ...]:
        return tuple(map(self.pack.skill_colours.get, self.skills[seat]))

    def plan_colours(self, seat: int) -> tuple[Resource | None, ...]:
        return tuple(map(self.pack.scheme_colours.get, self.plans[seat]))

    def plan_edges(self, seat: int) -> list[int]:
        return self.pack.planning.edges(self.plan_tiles[seat], self.plan_colours(seat))

    def skill_levels(self, seat: int) -> tuple[int, ...]:
        """For each space of the skills area; 0 where it is empty."""
        return _levels(self.skills_area(seat), self.skill_tiles[seat], self.skill_colours(seat))

    def level(self, seat: int, knack: Knack) -> int:
        """The L of the skill that does this; 0 if none is placed."""
        best = 0
        for space, skill in enumerate(self.skills[seat]):
            if skill is not None and self.pack.skills[skill].effect is knack:
                best = max(best, self.skill_levels(seat)[space])
        return best

    def scheme_points(self, seat: int) -> int:
        """For finishing one."""
        return POINTS_FOR_A_SCHEME + self.level(seat, Knack.SCHEME_BONUS)

    def token_points(self, seat: int) -> int:
        """What its heroes' tokens will score at the end."""
        return POINTS_FOR_A_TOKEN * len(self.hero_tokens[seat])

    def uses_left(self, seat: int, knack: Knack) -> int:
        return self.level(seat, knack) - self.skill_uses[seat].count(knack)

    def open_schemes(self) -> list[int]:
        planned = (plan for plans in self.plans for plan in plans if plan is not None)
        ready = (scheme for schemes in self.ready for scheme in schemes)
        lying = (each.scheme for each in self.conducted if each)
        return [*planned, *ready, *lying, *self.schemes_offered, *self.schemes_set_aside, *self.schemes_gone]


@lru_cache(1024)
def _levels(
    area: Area, tiles: tuple[Fixed | None, ...], colours: tuple[Resource | None, ...]
) -> tuple[int, ...]:
    edges = area.edges(tiles, colours)
    return tuple(
        0 if colour is None else min(HIGHEST_LEVEL, 1 + edges[space]) for space, colour in enumerate(colours)
    )

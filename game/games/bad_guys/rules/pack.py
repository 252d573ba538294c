"""The schema of a Bad Guys pack: the map, the mats, skills, schemes and heroes."""

import re
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from functools import cached_property
from typing import Annotated

from game.content import Between, keyword_of
from game.games.bad_guys.rules.hexes import Area, Hex, Resource, around
from game.games.bad_guys.rules.wording import KNACKS
from game.rules.characters import Persona, check_characters
from game.rules.rulebook import BasePack, Copies, check_size, fill_in, rules_text

SKILLS_EACH = 6
SCHEME_SPACES, SKILL_SPACES = 2, 3
WEAKNESSES_EACH = 3
LOCATIONS_IN_A_DISTRICT = 6

Space = int
"""An index into `Pack.spaces`: the locations, by district and number, then the trucks."""


class District(IntEnum):
    """In the order of the D4. The first three earn the supply of the same number; Green earns any."""

    RED = 0
    BLUE = 1
    YELLOW = 2
    GREEN = 3


class Cape(IntEnum):
    """The heroes' colours, in the order in which they wake and act."""

    RED = 0
    BLUE = 1
    YELLOW = 2
    BLACK = 3
    WHITE = 4


class Knack(Enum):
    """What a skill does."""

    STRONG_GANGS = auto()
    STRONG_VILLAIN = auto()
    HERO_BANE = auto()
    DEFENCE = auto()
    TOUGH_GOONS = auto()
    CHEAP_GOONS = auto()
    GREEN_STEPS = auto()
    EXTRA_TILE = auto()
    SECOND_CUBE = auto()
    LONG_MOVE = auto()
    CHEAP_LURE = auto()
    SCHEME_BONUS = auto()


class Condition(Enum):
    """When a weakness tells."""

    IN_RED = auto()
    IN_BLUE = auto()
    IN_YELLOW = auto()
    IN_GREEN = auto()
    AGAINST_GANGS = auto()
    AGAINST_VILLAIN = auto()
    AGAINST_SEVERAL = auto()
    ATTACKED = auto()
    LURED = auto()


@dataclass(frozen=True, kw_only=True)
class Villain(Persona):
    symbol: str
    ready_made: tuple[str, ...]
    """Six skills by name, for a player who would rather not choose."""
    skills_area: tuple[str, ...]

    def __post_init__(self) -> None:
        super().__post_init__()
        Area.drawn_as(self.skills_area, SKILL_SPACES)


@dataclass(frozen=True, kw_only=True)
class OnMap:
    q: Annotated[int, Between(-9, 9)]
    r: Annotated[int, Between(-9, 9)]

    @property
    def hex(self) -> Hex:
        return self.q, self.r


@dataclass(frozen=True, kw_only=True)
class Location(OnMap):
    name: str
    picture: str = ""
    district: District
    number: Annotated[int, Between(1, LOCATIONS_IN_A_DISTRICT)]
    squares: Annotated[int, Between(1, 3)]


@dataclass(frozen=True, kw_only=True)
class Truck(OnMap):
    between: tuple[District, ...]
    """Its two districts, which it makes adjacent."""

    def __post_init__(self) -> None:
        if len(self.between) != 2 or self.between[0] is self.between[1]:
            raise ValueError("a truck lies `between` two different districts")


@dataclass(frozen=True, kw_only=True)
class Weakness:
    name: str
    when: Condition
    amount: Annotated[int, Between(1, 9)] = 2


@dataclass(frozen=True, kw_only=True)
class Hero:
    name: str
    picture: str = ""
    flavour: str = ""
    strength: Annotated[int, Between(0, 30)]
    weaknesses: tuple[Weakness, ...]

    def __post_init__(self) -> None:
        if len(self.weaknesses) != WEAKNESSES_EACH:
            raise ValueError(f"{self.name} needs three weaknesses")


@dataclass(frozen=True, kw_only=True)
class Skill:
    name: str
    picture: str = ""
    colour: Resource
    effect: Knack
    text: str = rules_text("effect")

    def __post_init__(self) -> None:
        fill_in(self, text=KNACKS[keyword_of(self.effect.name)])

    def text_at(self, level: int) -> str:
        """With `L` and the likes of `2L` worked out."""
        return re.sub(r"(?<![A-Za-z])(\d?)L\b", lambda found: str(int(found[1] or 1) * level), self.text)


@dataclass(frozen=True, kw_only=True)
class Scheme:
    name: str
    picture: str = ""
    flavour: str = ""
    colour: Resource
    edges: Annotated[int, Between(1, 6)]
    copies: Copies = 1


@dataclass(frozen=True, kw_only=True)
class Pack(BasePack):
    planning_area: tuple[str, ...]
    villains: tuple[Villain, ...]
    locations: tuple[Location, ...]
    trucks: tuple[Truck, ...]
    heroes: tuple[Hero, ...]
    skills: tuple[Skill, ...]
    schemes: tuple[Scheme, ...]

    def __post_init__(self) -> None:
        check_characters(self.villains, "villains")
        check_size(len(self.scheme_pile))
        Area.drawn_as(self.planning_area, SCHEME_SPACES)
        self._check_map()
        if len(self.heroes) != len(Cape):
            raise ValueError("a pack needs five heroes: Red, Blue, Yellow, Black and White")
        if not SKILLS_EACH <= len(self.skills) <= 24 or len(self._skills_by_name) < len(self.skills):
            raise ValueError("a pack needs from 6 to 24 skills, each with a name of its own")
        for villain in self.villains:
            names = {keyword_of(name) for name in villain.ready_made}
            if not (
                len(names) == len(villain.ready_made) == SKILLS_EACH and names <= self._skills_by_name.keys()
            ):
                raise ValueError(f"the `ready-made` of {villain.name} should name six different skills")

    def _check_map(self) -> None:
        numbered = sorted((each.district, each.number) for each in self.locations)
        if numbered != [(district, number) for district in District for number in range(1, 7)]:
            raise ValueError("the map needs locations numbered 1 to 6 in each of the four districts")
        if len({space.hex for space in self.spaces} - {(0, 0)}) < len(self.spaces):
            raise ValueError("two spaces share a hex, or one lies on the tower at 0, 0")
        if sum(each.squares == 1 for each in self.locations) < 4:
            raise ValueError("the map needs four or more locations with one square, for hideouts")

    @cached_property
    def places(self) -> tuple[Location, ...]:
        """The locations, in the order that makes a roll of the dice an index."""
        return tuple(sorted(self.locations, key=lambda each: (each.district, each.number)))

    @cached_property
    def spaces(self) -> tuple[Location | Truck, ...]:
        return *self.places, *self.trucks

    @cached_property
    def neighbours(self) -> tuple[tuple[Space, ...], ...]:
        by_hex = {space.hex: index for index, space in enumerate(self.spaces)}
        return tuple(tuple(by_hex[at] for at in around(space.hex) if at in by_hex) for space in self.spaces)

    @property
    def truck_spaces(self) -> range:
        return range(len(self.locations), len(self.spaces))

    def is_location(self, space: Space) -> bool:
        return space < len(self.locations)

    @cached_property
    def planning(self) -> Area:
        return Area.drawn_as(self.planning_area, SCHEME_SPACES)

    @cached_property
    def skills_areas(self) -> tuple[Area, ...]:
        return tuple(Area.drawn_as(villain.skills_area, SKILL_SPACES) for villain in self.villains)

    @cached_property
    def scheme_pile(self) -> tuple[int, ...]:
        return tuple(index for index, scheme in enumerate(self.schemes) for _ in range(scheme.copies))

    @cached_property
    def skill_colours(self) -> dict[int | None, Resource]:
        return {index: skill.colour for index, skill in enumerate(self.skills)}

    @cached_property
    def scheme_colours(self) -> dict[int | None, Resource]:
        return {index: scheme.colour for index, scheme in enumerate(self.schemes)}

    def ready_made(self, villain: int) -> tuple[int, ...]:
        return tuple(self._skills_by_name[keyword_of(name)] for name in self.villains[villain].ready_made)

    @cached_property
    def _skills_by_name(self) -> dict[str, int]:
        return {keyword_of(skill.name): index for index, skill in enumerate(self.skills)}

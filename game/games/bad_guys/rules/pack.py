"""The schema of a Bad Guys pack: the map, the mats, skills, schemes and heroes."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from game.content import Between, keyword_of
from game.content.keywords import FOLLOWS, BadValue
from game.content.problems import advice_on
from game.content.words import _, later
from game.games.bad_guys.rules.hexes import Area, Colours, Hex, Resource, around
from game.games.bad_guys.rules.language import LANGUAGE
from game.rules.characters import Persona, check_characters
from game.rules.language.parser import Parser
from game.rules.language.scripts import PARTS, Conditional, EffectsLine, Line, Scripted, ScriptedPack
from game.rules.language.syntax import Condition
from game.rules.language.wording import Wording
from game.rules.rulebook import BasePack, Copies, check_size, rules_text

SKILLS_EACH = 6
SCHEME_SPACES, SKILL_SPACES = 2, 3
WEAKNESSES_EACH = 3
LOCATIONS_IN_A_DISTRICT = 6
POINTS_FOR_A_SCHEME = 6
POINTS_BETWEEN_HEROES = 25
TOWER, FARTHEST = (0, 0), 9
FIRST_MAP = "standard"
"""What the `map` option calls a pack's own `locations` and `trucks`."""

_EFFECTS_BY_PLACE = (
    "clear-here, rout 2, if gang-fights then lose power token",
    "clear-here, rout 3, if gang-fights then lose respect token",
    "clear-here, rout 4, if gang-fights then lose connections token",
    "wipe-out",
    "clear-around, rout 2",
)
"""For heroes that give none, as in format 1 (BG25, BG26)."""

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
    GREEN = 5
    PURPLE = 6
    ORANGE = 7


class Design(Scripted):
    LANGUAGE = LANGUAGE

    def wording(self, say: Callable[[str], str], level: int | None = 1) -> str:
        """Only a skill has a level other than 1."""
        return super().wording(say, level)

    @property
    def is_only_text(self) -> bool:
        return bool(self.text) and self.script.is_blank


def _advanced(*follows: str) -> Any:
    """BG46. A pack that gives a standard design a power of its own doesn't inherit the mark."""
    return field(default=False, metadata={FOLLOWS: follows})


@dataclass(frozen=True, kw_only=True)
class Villain(Persona, Design):
    SECTION, POWER_KEY = "villains", "power"

    symbol: str
    ready_made: tuple[str, ...]
    """Six skills by name, for a player who would rather not choose."""
    skills_area: tuple[str, ...]
    power: Line = ""
    when: Line = ""
    only_if: Line = ""
    cost: Line = ""
    effects: EffectsLine = ""
    text: str = rules_text("power", *PARTS)
    advanced: bool = _advanced("power", *PARTS)

    def __post_init__(self) -> None:
        Persona.__post_init__(self)
        Design.__post_init__(self)
        Area.drawn_as(self.skills_area, SKILL_SPACES)


@dataclass(frozen=True, kw_only=True)
class OnMap:
    q: Annotated[int, Between(-FARTHEST, FARTHEST)]
    r: Annotated[int, Between(-FARTHEST, FARTHEST)]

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
class CityMap:
    name: str
    flavour: str = ""
    locations: tuple[Location, ...]
    trucks: tuple[Truck, ...] = ()

    def __post_init__(self) -> None:
        _check_map(self.locations, self.trucks)


class MapFault(NamedTuple):
    sentence: str
    """For someone who is writing the file."""
    advice: str
    """For someone who is looking at the map."""
    hexes: tuple[Hex, ...] = ()


def map_errors(locations: Sequence[Location], spaces: Sequence[OnMap]) -> Iterator[MapFault]:
    """What keeps a map from loading."""
    numbered, misnumbered = (
        Counter((each.district, each.number) for each in locations),
        "the map needs locations numbered 1 to 6 in each of the four districts",
    )
    if not (is_complete := len(numbered) == len(District) * LOCATIONS_IN_A_DISTRICT):
        yield MapFault(misnumbered, later("Each district needs six locations. Some are still in the tray."))
    if twins := tuple(each.hex for each in locations if numbered[each.district, each.number] > 1):
        yield MapFault(misnumbered, later("The marked ones have the same district and number."), twins)
    taken = Counter((TOWER, *(each.hex for each in spaces)))
    if shared := tuple(at for at, count in taken.items() if count > 1):
        sentence = "two spaces share a hex, or one lies on the tower at 0, 0"
        yield MapFault(sentence, later("Two things lie on one hex. Drag the top one away."), shared)
    if is_complete and sum(each.squares == 1 for each in locations) < 4:
        sentence = "the map needs four or more locations with one square, for hideouts"
        yield MapFault(sentence, later("Hideouts need four or more locations with just one terror square."))


def _check_map(locations: tuple[Location, ...], trucks: tuple[Truck, ...]) -> None:
    if fault := next(map_errors(locations, (*locations, *trucks)), None):
        raise ValueError(fault.sentence)


@dataclass(frozen=True, kw_only=True)
class Weakness(Conditional):
    LANGUAGE = LANGUAGE

    name: str
    when: Line
    amount: Annotated[int, Between(1, 9)] = 2

    def __post_init__(self) -> None:
        if (word := keyword_of(self.when)) in LANGUAGE.facts or word in LANGUAGE.aliases:
            object.__setattr__(self, "when", word)
        assert self.condition

    @cached_property
    def condition(self) -> Condition:
        """Its `you` is whoever fights the hero."""
        try:
            return Parser(LANGUAGE, self.when).condition()
        except ValueError as error:
            raise BadValue("when", f"in `when`, {error}") from error


@dataclass(frozen=True, kw_only=True)
class Hero(Design):
    """Its effects are what it does on winning. The loser carries them out."""

    SECTION, STRIKES = "heroes", True

    name: str
    picture: str = ""
    flavour: str = ""
    strength: Annotated[int, Between(0, 30)]
    weaknesses: tuple[Weakness, ...]
    wakes: Annotated[int, Between(0, 999)] = 0
    """At so many points. With 0, or with no effects, its place in the list decides."""
    effects: EffectsLine = ""
    text: str = rules_text("effects")

    def __post_init__(self) -> None:
        if len(self.weaknesses) != WEAKNESSES_EACH:
            raise ValueError(f"{self.name} needs three weaknesses")
        super().__post_init__()

    def wording(self, say: Callable[[str], str], level: int | None = 1) -> str:
        return Wording(LANGUAGE, say, level).sentences(self.script.effects)

    def in_place(self, place: int) -> "Hero":
        effects = self.effects or "".join(_EFFECTS_BY_PLACE[place : place + 1])
        return replace(self, wakes=self.wakes or POINTS_BETWEEN_HEROES * place or 1, effects=effects)


@dataclass(frozen=True, kw_only=True)
class Skill(Design):
    SECTION, POWER_KEY = "skills", "effect"

    name: str
    picture: str = ""
    colour: Resource
    effect: Line = ""
    when: Line = ""
    only_if: Line = ""
    cost: Line = ""
    effects: EffectsLine = ""
    text: str = rules_text("effect", *PARTS)

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.text:
            raise ValueError("`effect` is missing; a skill needs that, or `when` and `effects`")

    def wording(self, say: Callable[[str], str], level: int | None = None) -> str:
        return super().wording(say, level)

    def text_at(self, level: int) -> str:
        """With `L` and the likes of `2L` worked out."""
        if not self.has_own_text:
            return self.wording(_, level)
        return re.sub(r"(?<![A-Za-z])(\d?)L\b", lambda found: str(int(found[1] or 1) * level), self.text)


@dataclass(frozen=True, kw_only=True)
class Scheme(Design):
    """Its effects follow when it is conducted."""

    SECTION = "schemes"

    name: str
    picture: str = ""
    flavour: str = ""
    colour: Resource
    edges: Annotated[int, Between(1, 6)]
    also: Line = ""
    """Edges of other colours, as `3 tech, 1 secrets`."""
    points: Annotated[int, Between(0, 30)] = POINTS_FOR_A_SCHEME
    copies: Copies = 1
    effects: EffectsLine = ""
    text: str = rules_text("effects")
    advanced: bool = _advanced("effects")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.size > 6:
            raise BadValue("also", f"{self.name} asks {self.size} edges, but a hex has only six sides")

    @cached_property
    def asks(self) -> Counter[Resource]:
        asks, colours = Counter({self.colour: self.edges}), {each.name.lower(): each for each in Resource}
        for part in filter(str.strip, re.split(r",|\band\b", self.also.lower())):
            count, word = re.findall(r"\d+", part), re.sub(r"[\d\W]|edges?", "", part)
            if word not in colours:
                raise BadValue("also", f"`{word[:40]}` is not a known colour; {advice_on(word, colours)}")
            if len(count) != 1 or count[0] not in {*"12345"}:
                raise BadValue("also", f"`also` takes from 1 to 5 edges of a colour, as in `2 {word}`")
            asks[colours[word]] += int(count[0])
        return asks

    @cached_property
    def size(self) -> int:
        return self.asks.total()


@dataclass(frozen=True, eq=False)
class SkillKinds:
    """What decides which of a mat's skills count. It hashes by identity, so results are cheap to keep."""

    colours: dict[int | None, Colours]
    twins: tuple[int, ...]
    """For each skill, the first that does the same."""


@dataclass(frozen=True, kw_only=True)
class Pack(BasePack, ScriptedPack):
    planning_area: tuple[str, ...]
    villains: tuple[Villain, ...]
    locations: tuple[Location, ...]
    trucks: tuple[Truck, ...]
    maps: tuple[CityMap, ...] = ()
    heroes: tuple[Hero, ...]
    skills: tuple[Skill, ...]
    schemes: tuple[Scheme, ...]

    def __post_init__(self) -> None:
        check_characters(self.villains, "villains")
        check_size(len(self.scheme_pile))
        Area.drawn_as(self.planning_area, SCHEME_SPACES)
        _check_map(self.locations, self.trucks)
        if len(set(self.map_names)) < len(self.map_names):
            raise ValueError(f"each map needs a name of its own, other than `{FIRST_MAP}`")
        self._line_up_heroes()
        if not SKILLS_EACH <= len(self.skill_pool) <= 24 or len(self._skills_by_name) < len(self.skills):
            raise ValueError(
                "a pack needs from 6 to 24 skills that do something, each with a name of its own"
            )
        for villain in self.villains:
            names = {keyword_of(name) for name in villain.ready_made}
            if not (
                len(names) == len(villain.ready_made) == SKILLS_EACH and names <= self._skills_by_name.keys()
            ):
                raise ValueError(f"the `ready-made` of {villain.name} should name six different skills")

    def _line_up_heroes(self) -> None:
        """In the order in which they wake, which gives them their colours."""
        if not 1 <= len(self.heroes) <= len(Cape):
            raise ValueError(f"a pack needs from 1 to {len(Cape)} heroes")
        listed = [hero.in_place(place) for place, hero in enumerate(self.heroes)]
        if (waking := sorted(listed, key=lambda hero: hero.wakes)) != listed:
            object.__setattr__(self, "heroes", tuple(waking))
        if waking[0].wakes != 1:
            raise ValueError(f"some hero must run the timer from the start; give {waking[0].name} `wakes: 1`")

    # The cards

    @cached_property
    def capes(self) -> tuple[Cape, ...]:
        return tuple(Cape)[: len(self.heroes)]

    @cached_property
    def line_up(self) -> tuple[Hero, ...]:
        """The heroes, with what they leave out filled in."""
        return tuple(hero.in_place(place) for place, hero in enumerate(self.heroes))

    @cached_property
    def scripted(self) -> tuple[Skill | Villain | Hero | Scheme, ...]:
        """Skills come first, so a skill's index is its number as a source."""
        return *self.skills, *self.villains, *self.line_up, *self.schemes

    def villain_source(self, villain: int) -> int:
        return len(self.skills) + villain

    def hero_source(self, hero: Cape) -> int:
        return len(self.skills) + len(self.villains) + hero

    def scheme_source(self, scheme: int) -> int:
        return len(self.scripted) - len(self.schemes) + scheme

    @cached_property
    def granters(self) -> dict[str, frozenset[int | None]]:
        """The sources of each power."""
        numbered = [*enumerate(self.scripts)]
        return {
            name: frozenset(at for at, each in numbered if name in each.grants) for name in LANGUAGE.powers
        }

    @cached_property
    def waiters(self) -> dict[str, frozenset[int | None]]:
        """The sources that wait for each moment."""
        moments = [(at, each.trigger.moment) for at, each in enumerate(self.scripts) if each.trigger]
        return {name: frozenset(at for at, each in moments if each == name) for name in self.awaited}

    @cached_property
    def skill_pool(self) -> tuple[int, ...]:
        return tuple(index for index, skill in enumerate(self.skills) if not skill.is_only_text)

    # The map

    @property
    def map_names(self) -> list[str]:
        return [FIRST_MAP, *(keyword_of(each.name) for each in self.maps)]

    def on_map(self, number: int) -> "Pack":
        """With that one of `map_names` as its `locations` and `trucks`."""
        is_laid = not number or self.locations is self.maps[number - 1].locations
        return self if is_laid else self._on_maps[number - 1]

    @property
    def cities(self) -> tuple["Pack", ...]:
        """The pack on each of its maps."""
        return self, *self._on_maps

    @cached_property
    def _on_maps(self) -> tuple["Pack", ...]:
        cities = tuple(replace(self, locations=each.locations, trucks=each.trucks) for each in self.maps)
        for city in cities:
            object.__setattr__(city, "first_city", self)
        return cities

    @cached_property
    def first_city(self) -> "Pack":
        """The pack as it was before `on_map`."""
        return self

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

    def district_of(self, space: Space) -> District | None:
        return self.places[space].district if self.is_location(space) else None

    # The mats

    @cached_property
    def planning(self) -> Area:
        return Area.drawn_as(self.planning_area, SCHEME_SPACES)

    @cached_property
    def skills_areas(self) -> tuple[Area, ...]:
        return tuple(Area.drawn_as(villain.skills_area, SKILL_SPACES) for villain in self.villains)

    @cached_property
    def scheme_pile(self) -> tuple[int, ...]:
        dealt = ((index, each) for index, each in enumerate(self.schemes) if not each.is_only_text)
        return tuple(index for index, scheme in dealt for _copy in range(scheme.copies))

    @cached_property
    def skill_colours(self) -> dict[int | None, Colours]:
        return {None: (), **{index: (skill.colour,) for index, skill in enumerate(self.skills)}}

    @cached_property
    def skill_kinds(self) -> SkillKinds:
        scripts = self.scripts[: len(self.skills)]
        return SkillKinds(self.skill_colours, tuple(map(scripts.index, scripts)))

    @cached_property
    def scheme_colours(self) -> dict[int | None, Colours]:
        return {None: (), **{index: tuple(scheme.asks) for index, scheme in enumerate(self.schemes)}}

    @cached_property
    def scheme_asks(self) -> dict[int | None, Colours]:
        """A colour for each edge."""
        return {None: (), **{index: tuple(each.asks.elements()) for index, each in enumerate(self.schemes)}}

    def ready_made(self, villain: int) -> tuple[int, ...]:
        """The pool makes up for any that are only text."""
        named = (self._skills_by_name[keyword_of(name)] for name in self.villains[villain].ready_made)
        usable = dict.fromkeys(each for each in (*named, *self.skill_pool) if each in self.skill_pool)
        return tuple(usable)[:SKILLS_EACH]

    @cached_property
    def _skills_by_name(self) -> dict[str, int]:
        return {keyword_of(skill.name): index for index, skill in enumerate(self.skills)}

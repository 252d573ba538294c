"""The things that Bad Guys' cards count and act on, and the words that narrow them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.content.words import later
from game.games.bad_guys.rules.hexes import TILES, Resource
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.pack import District, Space
from game.games.bad_guys.rules.supply import ACTIVE, MOST_TOKENS, SUPPLIES, Supply, Track, losable
from game.games.bad_guys.rules.table import GANGS, UNITS, VILLAIN, Table
from game.games.bad_guys.rules.targets import (
    AtCube,
    AtHero,
    AtScheme,
    AtSpace,
    AtSupply,
    AtTile,
    AtUnit,
    Occasion,
)
from game.rules.language.syntax import Cast, Target
from game.rules.language.vocabulary import Filter, Noun, at_seat

Find = Callable[[Table, int], Sequence[Target]]

DISTRICT_NAMES = dict(
    zip(District, (later("Red"), later("Blue"), later("Yellow"), later("Green")), strict=True)
)
_IN_DISTRICTS = {
    District.RED: later("{thing} in the Red district"),
    District.BLUE: later("{thing} in the Blue district"),
    District.YELLOW: later("{thing} in the Yellow district"),
    District.GREEN: later("{thing} in the Green district"),
}
"""A `Green unit` would be taken for one of that colour."""


def occasion_of(table: Table, cast: Cast) -> Occasion:
    """Where nothing else is meant, `here` is where the player's villain stands."""
    for each in cast.at, cast.target:
        if isinstance(each, Occasion):
            return each
    return Occasion(table.positions[cast.player][VILLAIN])


def _lying(adjective: str, test: Callable[[Table, Cast, Space], bool], group: str = "") -> Filter:
    def lies_so(table: Table, cast: Cast, at: Any) -> bool:
        return test(table, cast, table.positions[at.seat][at.unit] if isinstance(at, AtUnit) else at.space)

    return Filter(adjective, lies_so, group)


def _in(district: District, adjective: str) -> Filter:
    return _lying(adjective, lambda table, cast, space: table.pack.district_of(space) is district, "district")


def _is_beside(table: Table, cast: Cast, space: Space) -> bool:
    return space in table.pack.neighbours[occasion_of(table, cast).space]


def _of_colour(colour: Resource, adjective: str) -> Filter:
    return Filter(adjective, lambda table, cast, at: colour in TILES[at.tile], "colour")


def _of_supply(kind: Supply, adjective: str) -> Filter:
    return Filter(adjective, lambda table, cast, at: at.supply is kind, "supply")


_PLACES = {district.name.lower(): _in(district, name) for district, name in _IN_DISTRICTS.items()} | {
    "here": _lying(
        later("local"), lambda table, cast, space: space == occasion_of(table, cast).space, "near"
    ),
    "adjacent": _lying(later("adjacent"), _is_beside, "near"),
}
_DISTRICTS = {district.name.lower(): _in(district, name) for district, name in DISTRICT_NAMES.items()}
_LOCATIONS = (
    _PLACES
    | _DISTRICTS
    | {
        "friendly": _lying(later("friendly"), lambda table, cast, space: table.is_friendly(cast.seat, space)),
        "unclaimed": _lying(later("unclaimed"), lambda table, cast, space: not table.cubes[space]),
        "unguarded": _lying(
            later("unguarded"), lambda table, cast, space: table.occupant(space, cast.seat) is None
        ),
    }
)
_GANGS = _PLACES | {
    "empty": Filter(later("empty"), lambda table, cast, at: not table.goons[at.seat][at.unit])
}
_COLOURS = {
    "cash": _of_colour(Resource.CASH, later("Cash")),
    "tech": _of_colour(Resource.TECH, later("Tech")),
    "chemicals": _of_colour(Resource.CHEMICALS, later("Chemicals")),
    "secrets": _of_colour(Resource.SECRETS, later("Secrets")),
}
_SUPPLIES = {
    "power": _of_supply(Supply.POWER, later("Power")),
    "respect": _of_supply(Supply.RESPECT, later("Respect")),
    "connections": _of_supply(Supply.CONNECTIONS, later("Connections")),
}


def _noun(name: str, one: str, many: str, find: Find, **traits: Any) -> Noun:
    return LANGUAGE.noun(Noun(name, one, many, find, **traits))


def _locations(table: Table, seat: int) -> list[AtSpace]:
    return [*map(AtSpace, range(len(table.pack.locations)))]


def _cubes(table: Table, seat: int) -> list[AtCube]:
    return [
        AtCube(seat, space) for space, cubes in enumerate(table.cubes) for owner in cubes if owner == seat
    ]


def _schemes(table: Table, seat: int) -> list[AtScheme]:
    return [AtScheme(seat, space) for space, each in enumerate(table.conducted) if each and each.seat == seat]


def _goons(table: Table, seat: int) -> list[AtUnit]:
    return [AtUnit(seat, gang) for gang in GANGS for _ in range(table.goons[seat][gang])]


def _tokens(count: Callable[[Track], int]) -> Find:
    return lambda table, seat: [
        AtSupply(seat, kind) for kind in SUPPLIES for _ in range(count(table.tracks[seat][kind]))
    ]


def _tally(count: Callable[[Table, int], int]) -> Find:
    """For things that are only ever counted."""
    return lambda table, seat: [at_seat(seat)] * count(table, seat)


LOCATION = _noun(
    "location", later("location"), later("locations"), _locations, owned=False, filters=_LOCATIONS
)
HERO = _noun(
    "hero",
    later("active hero"),
    later("active heroes"),
    lambda table, seat: [*map(AtHero, table.pack.capes[: table.awake])],
    owned=False,
)
CUBE = _noun("cube", later("terror cube"), later("terror cubes"), _cubes, filters=_PLACES, alike=True)
UNIT = _noun(
    "unit",
    later("unit"),
    later("units"),
    lambda table, seat: [AtUnit(seat, each) for each in UNITS],
    filters=_PLACES,
)
GANG = _noun(
    "gang",
    later("gang"),
    later("gangs"),
    lambda table, seat: [AtUnit(seat, each) for each in GANGS],
    filters=_GANGS,
)
TILE = _noun(
    "tile",
    later("standby tile"),
    later("standby tiles"),
    lambda table, seat: [AtTile(seat, tile) for tile in table.standby[seat]],
    filters=_COLOURS,
    alike=True,
)
SCHEME = _noun("scheme", later("conducted scheme"), later("conducted schemes"), _schemes, filters=_PLACES)
_noun("goon", later("goon"), later("goons"), _goons, filters=_PLACES)
_noun("point", later("point"), later("points"), _tally(lambda table, seat: table.points[seat]))
_noun(
    "hero-token",
    later("captured hero token"),
    later("captured hero tokens"),
    _tally(lambda table, seat: len(table.hero_tokens[seat])),
)
_noun(
    "skill",
    later("placed skill"),
    later("placed skills"),
    _tally(lambda table, seat: sum(each is not None for each in table.skills[seat])),
)
_SUPPLY = _noun(
    "supply",
    later("supply"),
    later("supply"),
    _tokens(lambda track: track[ACTIVE]),
    filters=_SUPPLIES,
    alike=True,
)
_TOKEN = _noun("token", later("token"), later("tokens"), _tokens(sum), filters=_SUPPLIES, alike=True)

# Players move only their own tokens, so these verbs' nouns need no owner: `a rival spends 2`.
ACTIVE_TOKEN = replace(_SUPPLY, owned=False)
USED_TOKEN = replace(ACTIVE_TOKEN, find=_tokens(lambda track: sum(track[:ACTIVE])))
SPARE_TOKEN = replace(_TOKEN, owned=False, find=_tokens(losable))
NEW_TOKEN = replace(SPARE_TOKEN, find=_tokens(lambda track: MOST_TOKENS - sum(track)))

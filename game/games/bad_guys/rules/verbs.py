"""What Bad Guys' cards can do. Each verb is its sentence, what it can fall on, and its deed."""

from dataclasses import replace

from game.content.words import later
from game.games.bad_guys.rules import events, nouns, supply
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.language import LANGUAGE
from game.games.bad_guys.rules.nouns import occasion_of
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import MOST_GOONS, MOST_TILES, Phase, Table, put
from game.games.bad_guys.rules.targets import AtCube, AtHero, AtScheme, AtSpace, AtSupply, AtTile, AtUnit
from game.rules.cards import without
from game.rules.language.resolving import ask_second_target
from game.rules.language.syntax import AtSeat, Cast, Who

MOST_POINTS = 30
UNOPPOSED = frozenset({"clear-here", "clear-around"})
"""What a hero does even when it meets nobody (BG24)."""

verb = LANGUAGE.verb

# Points


def _points(table: Table, cast: Cast, at: AtSeat) -> int:
    return table.points[at.seat]


@verb("score", later("score {digits} point{s}"), counted=True, most=MOST_POINTS)
def _score(state: BadGuys, cast: Cast, at: AtSeat, amount: int) -> None:
    state.score(at.seat, amount, Why.POWER, cast.source)


@verb(
    "lose-points",
    later("lose {digits} point{s}"),
    is_price=True,
    counted=True,
    most=MOST_POINTS,
    needs=_points,
)
def _lose_points(state: BadGuys, cast: Cast, at: AtSeat, amount: int) -> None:
    _score(state, cast, at, -min(amount, state.points[at.seat]))


@verb(
    "steal-points",
    later("take {digits} point{s} from {who}"),
    who=Who.RIVAL,
    counted=True,
    between_two=True,
    needs=_points,
)
def _steal_points(state: BadGuys, cast: Cast, at: AtSeat, amount: int) -> None:
    taken = min(amount, state.points[at.seat])
    _score(state, cast, at, -taken)
    state.score(cast.seat, taken, Why.POWER, cast.source)


# Supply


@verb("spend", later("spend {what}"), is_price=True, noun=nouns.ACTIVE_TOKEN)
def _spend(state: BadGuys, cast: Cast, at: AtSupply, amount: int) -> None:
    state.pay(at.seat, put(supply.of_each(0), at.supply, 1))


@verb("regain", later("regain {what}"), noun=nouns.USED_TOKEN)
def _regain(state: BadGuys, cast: Cast, at: AtSupply, amount: int) -> None:
    state.set_track(at.seat, at.supply, supply.regained(state.tracks[at.seat][at.supply], 1), Why.POWER)


@verb("gain-token", later("gain {what}"), noun=nouns.NEW_TOKEN)
def _gain_token(state: BadGuys, cast: Cast, at: AtSupply, amount: int) -> None:
    state.gain_token(at.seat, at.supply, Why.POWER)


@verb("lose-token", later("lose {what}"), is_price=True, noun=nouns.SPARE_TOKEN)
def _lose_token(state: BadGuys, cast: Cast, at: AtSupply, amount: int) -> None:
    state.lose_token(at.seat, at.supply)


# Tiles


def _tiles(table: Table, cast: Cast, at: AtSpace) -> bool:
    return bool(table.tiles[at.space])


def _has_room_for_a_tile(table: Table, cast: Cast, at: AtSpace) -> bool:
    return len(table.tiles[at.space]) < MOST_TILES and not table.conducted[at.space]


@verb("draw-tile", later("draw {n} random tile{s}"), counted=True)
def _draw_tiles(state: BadGuys, cast: Cast, at: AtSeat, amount: int) -> None:
    state.take_tiles(at.seat, None, tuple(state.random_tile() for _ in range(amount)), Why.FOUND)


@verb("discard-tile", later("discard {what}"), is_price=True, noun=nouns.TILE)
def _discard_tile(state: BadGuys, cast: Cast, at: AtTile, amount: int) -> None:
    state.spend_tiles(at.seat, at.tile)
    state.tell(events.TileLost(at.seat, at.tile))


@verb("steal-tile", later("steal {what}"), noun=nouns.TILE, who=Who.RIVAL, between_two=True)
def _steal_tile(state: BadGuys, cast: Cast, at: AtTile, amount: int) -> None:
    _discard_tile(state, cast, at, amount)
    state.take_tiles(cast.seat, None, (at.tile,), Why.POWER)


@verb("collect", later("take the tiles in {what}"), noun=nouns.LOCATION, needs=_tiles)
def _collect(state: BadGuys, cast: Cast, at: AtSpace, amount: int) -> None:
    state.take_tiles(cast.seat, at.space, state.tiles[at.space], Why.POWER)


@verb("stock", later("add a random tile to {what}"), noun=nouns.LOCATION, needs=_has_room_for_a_tile)
def _stock(state: BadGuys, cast: Cast, at: AtSpace, amount: int) -> None:
    state.add_tiles([at.space])


# Cubes and schemes


def _has_a_free_square(table: Table, cast: Cast, at: AtSpace) -> bool:
    return len(table.cubes[at.space]) < table.pack.places[at.space].squares


@verb(
    "place-cube",
    later("add a cube to {what}"),
    noun=nouns.LOCATION,
    needs=_has_a_free_square,
)
def _place_cube(state: BadGuys, cast: Cast, at: AtSpace, amount: int) -> None:
    state.place_cube(cast.seat, at.space, None, Why.POWER)


@verb("replace-cube", later("replace {what} with your own"), noun=nouns.CUBE, who=Who.RIVAL, between_two=True)
def _replace_cube(state: BadGuys, cast: Cast, at: AtCube, amount: int) -> None:
    state.place_cube(cast.seat, at.space, at.seat, Why.POWER)


@verb("remove-cube", later("remove {what}"), is_price=True, noun=nouns.CUBE, who=Who.RIVAL)
def _remove_cube(state: BadGuys, cast: Cast, at: AtCube, amount: int) -> None:
    state.set_cubes(at.space, without(state.cubes[at.space], at.seat), None, Why.POWER)


@verb(
    "clear",
    later("clear the cubes in {what}"),
    noun=nouns.LOCATION,
    needs=lambda table, cast, at: bool(table.cubes[at.space]),
)
def _clear(state: BadGuys, cast: Cast, at: AtSpace, amount: int) -> None:
    state.set_cubes(at.space, (), None, Why.POWER)


@verb("clear-here", later("clear cubes here"))
def _clear_here(state: BadGuys, cast: Cast, at: AtSeat, amount: int) -> None:
    state.set_cubes(occasion_of(state, cast).space, (), None, Why.HERO)


@verb("clear-around", later("clear cubes here and next door"))
def _clear_around(state: BadGuys, cast: Cast, at: AtSeat, amount: int) -> None:
    """A scheme is no shelter from it (BG40)."""
    here = occasion_of(state, cast).space
    for space in here, *state.pack.neighbours[here]:
        state.set_cubes(space, (), None, Why.HERO)


@verb("foil", later("foil {what}"), noun=nouns.SCHEME, who=Who.RIVAL)
def _foil(state: BadGuys, cast: Cast, at: AtScheme, amount: int) -> None:
    state.foil_scheme(at.space)


# Goons and units


def _goons(table: Table, cast: Cast, at: AtUnit) -> int:
    return table.goons[at.seat][at.unit]


def _is_out(table: Table, cast: Cast, at: AtUnit) -> bool:
    return table.positions[at.seat][at.unit] != table.hideouts[at.seat]


def _is_free(table: Table, cast: Cast, at: AtSpace) -> bool:
    return table.occupant(at.space) is None and at.space not in (*table.hero_spaces, *table.hideouts)


@verb(
    "hire",
    later("add {n} goon{s} to {what}"),
    noun=nouns.GANG,
    counted=True,
    needs=lambda *where: _goons(*where) < MOST_GOONS,
)
def _hire(state: BadGuys, cast: Cast, at: AtUnit, amount: int) -> None:
    goons = min(MOST_GOONS, max(0, _goons(state, cast, at) + amount))
    state.set_goons(at.seat, put(state.goons[at.seat], at.unit, goons))


@verb(
    "remove-goon",
    later("remove {n} goon{s} from {what}"),
    is_price=True,
    noun=nouns.GANG,
    who=Who.RIVAL,
    counted=True,
    needs=_goons,
)
def _remove_goons(state: BadGuys, cast: Cast, at: AtUnit, amount: int) -> None:
    _hire(state, cast, at, -amount)


@verb("rout", later("gangs lose {digits} goon{s} each"), counted=True, only_in=("heroes",))
def _rout(state: BadGuys, cast: Cast, at: AtSeat, amount: int | None) -> None:
    """Those in the fight."""
    fight = occasion_of(state, cast)
    state.lose_goons(at.seat, replace(fight, units=state.units_at(at.seat, fight.space)), amount)


@verb("wipe-out", later("gangs lose all their goons"), only_in=("heroes",))
def _wipe_out(state: BadGuys, cast: Cast, at: AtSeat, amount: int) -> None:
    _rout(state, cast, at, None)


@verb("send-home", later("send {what} home"), noun=nouns.UNIT, who=Who.RIVAL, needs=_is_out)
def _send_home(state: BadGuys, cast: Cast, at: AtUnit, amount: int) -> None:
    hideout = state.hideouts[at.seat]
    assert hideout is not None
    state.move_units(at.seat, (at.unit,), hideout, Why.SENT_HOME)


@verb("move", later("move {what} to any location with no unit, hero or hideout"), noun=nouns.UNIT)
def _move(state: BadGuys, cast: Cast, at: AtUnit, amount: int) -> None:
    ask_second_target(state, "move-to", cast, at)


@verb("move-to", later("move it to {what}"), noun=nouns.LOCATION, needs=_is_free, listed=False)
def _move_to(state: BadGuys, cast: Cast, at: AtSpace, amount: int) -> None:
    assert isinstance(cast.target, AtUnit)
    state.move_units(cast.target.seat, (cast.target.unit,), at.space, Why.POWER)


# Heroes


def _is_unlured(table: Table, cast: Cast, at: AtHero) -> bool:
    if table.phase < Phase.HEROES:
        return table.lured_by[at.hero] is None
    return at.hero not in dict(table.lured_next)


def _hides_a_weakness(table: Table, cast: Cast, at: AtHero) -> bool:
    return len(table.weaknesses_shown[at.hero]) < len(table.pack.heroes[at.hero].weaknesses)


@verb("lure", later("lure {what} for free"), noun=nouns.HERO, needs=_is_unlured)
def _lure(state: BadGuys, cast: Cast, at: AtHero, amount: int) -> None:
    """From step 4 on, it is for the next round."""
    if state.phase < Phase.HEROES:
        state.lured_by = put(state.lured_by, at.hero, cast.seat)
    else:
        state.lured_next += ((at.hero, cast.seat),)
    state.tell(events.HeroLured(at.hero, cast.seat))


@verb("expose", later("show a weakness of {what}"), noun=nouns.HERO, needs=_hides_a_weakness)
def _expose(state: BadGuys, cast: Cast, at: AtHero, amount: int) -> None:
    weakness = state.show_weakness(at.hero)
    assert weakness is not None
    state.tell(events.WeaknessShown(at.hero, cast.seat, weakness))


LANGUAGE.aliases |= {"lose-tile": "discard-tile", "lose-goon": "remove my goon", "gain-goon": "hire"}

"""Schemes, from being drawn to being conducted, and the tiles that serve them and skills (BG37-BG39)."""

from dataclasses import dataclass
from functools import lru_cache

from game.core import Ask, Move, Step
from game.games.bad_guys.rules.events import Chose, SchemeConducted, SchemeFinished, Why
from game.games.bad_guys.rules.hexes import SPINS, Area, Colours, Fixed, Tile
from game.games.bad_guys.rules.moves import Conduct, FixTile, KeepScheme
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Conducted, Table, put, put_in
from game.games.bad_guys.rules.targets import Occasion
from game.rules.cards import distinct, without
from game.rules.language.resolving import perform
from game.rules.language.syntax import Cast


@dataclass(frozen=True, slots=True)
class OfferSchemes(Step):
    """BG07, BG38: draw two. Those not kept are shuffled back once the pile is empty."""

    seat: int
    space: int

    def run(self, state: BadGuys) -> None:
        for _ in range(2):
            if not state.scheme_pile:
                state.scheme_pile, state.schemes_set_aside = state.shuffled(list(state.schemes_set_aside)), ()
            state.schemes_offered += state.scheme_pile[:1]
            state.scheme_pile = state.scheme_pile[1:]
        state.then(ChooseScheme(self.seat, self.space))


@dataclass(frozen=True, slots=True)
class ChooseScheme(Ask):
    space: int

    def options(self, state: BadGuys) -> list[Move]:
        return [*map(KeepScheme, distinct(state.schemes_offered))]

    def answer(self, state: BadGuys, move: KeepScheme) -> None:
        state.plans = put_in(state.plans, self.seat, self.space, move.scheme)
        state.schemes_set_aside += without(state.schemes_offered, move.scheme)
        state.schemes_offered = ()
        state.tell(Chose(self.seat, move))
        _finish_schemes(state, self.seat)  # a pack's smallest schemes can be met by tiles already there


def fixes(table: Table, seat: int) -> list[FixTile]:
    """A standby tile may be fixed where its edge matches a scheme or a skill (BG37)."""
    if not table.standby[seat]:
        return []
    tiles = distinct(table.standby[seat])
    areas = (
        (False, table.pack.planning, table.plan_tiles[seat], table.plan_colours(seat)),
        (True, table.skills_area(seat), table.skill_tiles[seat], table.skill_colours(seat)),
    )
    return [
        move
        for for_skills, area, fixed, colours in areas
        for slot, taken in enumerate(fixed)
        if not taken
        for tile in tiles
        for move in _fixes_in(area, colours, for_skills, slot, tile)
    ]


@lru_cache(8192)
def _fixes_in(
    area: Area, colours: tuple[Colours, ...], for_skills: bool, slot: int, tile: Tile
) -> tuple[FixTile, ...]:
    return tuple(
        FixTile(tile, for_skills, slot, spin)
        for spin in SPINS
        if area.served(slot, Fixed(tile, spin), colours)
    )


def fix(state: BadGuys, seat: int, move: FixTile) -> None:
    state.spend_tiles(seat, move.tile)
    if move.for_skills:
        state.skill_tiles = put_in(state.skill_tiles, seat, move.slot, Fixed(move.tile, move.spin))
    else:
        state.plan_tiles = put_in(state.plan_tiles, seat, move.slot, Fixed(move.tile, move.spin))
        _finish_schemes(state, seat)


def _finish_schemes(state: BadGuys, seat: int) -> None:
    """A scheme faced by enough matching edges scores, and its tiles leave the game (BG38)."""
    pack, plans, wanted = state.pack, state.plans[seat], state.edges_wanted(seat)
    area, colours = pack.planning, tuple(pack.scheme_colours[plan] for plan in plans)
    finished = {space: plan for space, plan in enumerate(plans) if plan is not None and not wanted[space]}
    if not finished:
        return
    for slot, fixed in enumerate(state.plan_tiles[seat]):
        served = area.served(slot, fixed, colours) if fixed else []
        if not served or finished.keys() & served:
            state.plan_tiles = put_in(state.plan_tiles, seat, slot, None)
    for space, plan in finished.items():
        state.plans = put_in(state.plans, seat, space, None)
        state.ready = put(state.ready, seat, (*state.ready[seat], plan))
        state.tell(SchemeFinished(seat, plan))
        state.score(seat, state.scheme_points(seat, plan), Why.SCHEME, pack.scheme_source(plan))
    state.then(*(OfferSchemes(seat, space) for space in finished))
    for _ in finished:
        state.announce("finish-scheme", seat)


def conducts(table: Table, seat: int) -> list[Conduct]:
    """A ready scheme may be conducted on any location with no hideout and no scheme (BG39)."""
    return [
        Conduct(scheme, space)
        for scheme in distinct(table.ready[seat])
        for space in range(len(table.pack.locations))
        if space not in table.hideouts and not table.conducted[space]
    ]


def conduct(state: BadGuys, seat: int, move: Conduct) -> None:
    space, conducted = move.space, Conducted(seat, move.scheme)
    state.ready = put(state.ready, seat, without(state.ready[seat], move.scheme))
    state.conducted = put(state.conducted, space, conducted)
    state.tell(SchemeConducted(space, conducted))
    state.take_tiles(seat, space, state.tiles[space], Why.SCHEME)
    if (rival := state.occupant(space, other_than=seat)) is not None:
        state.send_home(rival, space)
    state.set_cubes(space, (seat,) * state.pack.places[space].squares, seat, Why.SCHEME)
    state.announce("conduct", seat, Occasion(space))
    if state.is_in_force(card := state.pack.schemes[move.scheme]):
        source = state.pack.scheme_source(move.scheme)
        perform(state, card.script.effects, Cast(seat, seat, source, at=Occasion(space)))

"""Setting up a game of Bad Guys."""

from dataclasses import dataclass
from typing import Annotated

from game.content import Between, keyword_of
from game.core import Ask, BadUsage, Dice, Move, Step
from game.core.errors import one_of
from game.games.bad_guys.rules.events import Chose, HideoutTaken
from game.games.bad_guys.rules.moves import ChooseSkill, ChooseSpace, ReadyMade
from game.games.bad_guys.rules.pack import FIRST_MAP, SCHEME_SPACES, SKILL_SPACES, SKILLS_EACH, Pack
from game.games.bad_guys.rules.rounds import Round
from game.games.bad_guys.rules.schemes import OfferSchemes
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.supply import OPENING_TRACKS
from game.games.bad_guys.rules.table import NO_ORDERS, UNITS, put
from game.rules.characters import seat_characters
from game.rules.rulebook import BaseOptions


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    villains: tuple[str, ...] = ()
    timer: Annotated[int, Between(2, 100)] = 100
    advanced: bool = False
    map: str = FIRST_MAP


def lay_out(players: int, seed: int, pack: Pack, options: Options) -> BadGuys:
    """The starting supply, goons, weaknesses, points and timer (BG01, BG04-BG07)."""
    if (name := keyword_of(options.map)) not in pack.map_names:
        raise BadUsage(f"There is no map called {options.map!r}; choose {one_of(pack.map_names)}.")
    dice, city = Dice(seed), pack.map_names.index(name)
    pack = pack.on_map(city)
    villains = seat_characters(players, pack.villains, options.villains, dice, "villain")
    starter = options.starter(players, dice)
    nothing_each, nothing_anywhere = ((),) * players, ((),) * len(pack.spaces)
    state = BadGuys(
        luck=dice.luck,
        players=players,
        stack=[SetUp()],
        starter=starter,
        pack=pack,
        timer=options.timer,
        first=starter,
        advanced=options.advanced,
        map=city,
        hero_spaces=(None,) * len(pack.heroes),
        lured_by=(None,) * len(pack.heroes),
        weaknesses_shown=((),) * len(pack.heroes),
        tiles=nothing_anywhere,
        cubes=nothing_anywhere,
        conducted=(None,) * len(pack.spaces),
        villains=villains,
        points=(1,) * players,
        hideouts=(None,) * players,
        positions=nothing_each,
        goons=((0, 1, 1, 1),) * players,
        has_sealed=(False,) * players,
        orders=(NO_ORDERS,) * players,
        orders_left=(NO_ORDERS,) * players,
        tracks=(OPENING_TRACKS,) * players,
        hero_tokens=nothing_each,
        standby=nothing_each,
        waiting_skills=nothing_each,
        skills=((None,) * SKILL_SPACES,) * players,
        skill_tiles=tuple((None,) * len(pack.skills_areas[villain].slots) for villain in villains),
        skill_uses=nothing_each,
        plans=((None,) * SCHEME_SPACES,) * players,
        plan_tiles=((None,) * len(pack.planning.slots),) * players,
        ready=nothing_each,
        sealed=(None,) * players,
        weaknesses_hidden=(),
        scheme_pile=(),
    )
    state.hide_the_rest()
    return state


@dataclass(frozen=True, slots=True)
class SetUp(Step):
    def run(self, state: BadGuys) -> None:
        order = state.clockwise_from(state.starter)
        schemes = (OfferSchemes(seat, space) for seat in order for space in range(SCHEME_SPACES))
        state.then(*map(ChooseSkills, order), *map(ChooseHideout, reversed(order)), *schemes, Round())


@dataclass(frozen=True, slots=True)
class ChooseSkills(Ask):
    """BG02, one at a time."""

    def options(self, state: BadGuys) -> list[Move]:
        chosen = state.waiting_skills[self.seat]
        if len(chosen) == SKILLS_EACH:
            return []
        return [
            *(ChooseSkill(skill) for skill in state.pack.skill_pool if skill not in chosen),
            ReadyMade(),
        ]

    def answer(self, state: BadGuys, move: ChooseSkill | ReadyMade) -> None:
        more = (
            (move.skill,)
            if isinstance(move, ChooseSkill)
            else state.pack.ready_made(state.villains[self.seat])
        )
        chosen = tuple(dict.fromkeys(state.waiting_skills[self.seat] + more))[:SKILLS_EACH]
        state.waiting_skills = put(state.waiting_skills, self.seat, chosen)
        state.tell(Chose(self.seat, move))
        state.then(self)


@dataclass(frozen=True, slots=True)
class ChooseHideout(Ask):
    """Each player picks a free location with one terror square, the last player first (BG03)."""

    def options(self, state: BadGuys) -> list[Move]:
        places = enumerate(state.pack.places)
        return [
            ChooseSpace(space)
            for space, place in places
            if place.squares == 1 and space not in state.hideouts
        ]

    def answer(self, state: BadGuys, move: ChooseSpace) -> None:
        state.hideouts = put(state.hideouts, self.seat, move.space)
        state.positions = put(state.positions, self.seat, (move.space,) * len(UNITS))
        state.tell(HideoutTaken(self.seat, move.space))

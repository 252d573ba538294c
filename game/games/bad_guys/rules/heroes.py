"""Step 4: the heroes wake, fly and fight. Also what happens when a unit attacks one."""

from dataclasses import dataclass
from typing import ClassVar

from game.core import Ask, Move, Step
from game.games.bad_guys.rules import fights, supply
from game.games.bad_guys.rules.contests import GOONS_LOST_BY_WINNERS
from game.games.bad_guys.rules.events import HeroBeaten, HeroFlew, HeroWoke, Why
from game.games.bad_guys.rules.fights import Side
from game.games.bad_guys.rules.moves import ChooseSpace, LoseToken
from game.games.bad_guys.rules.pack import Cape, Pack, Space
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.table import put
from game.games.bad_guys.rules.targets import Occasion
from game.games.bad_guys.rules.verbs import UNOPPOSED
from game.rules.language.resolving import perform
from game.rules.language.syntax import Cast, Do


def woken_by(pack: Pack, points: int) -> int:
    """How many heroes the leader's points are enough to wake (BG20)."""
    return sum(hero.wakes <= points for hero in pack.line_up)


@dataclass(frozen=True, slots=True)
class HeroesAct(Step):
    """Heroes wake as the points rise, and each goes where the dice say (BG20, BG21)."""

    def run(self, state: BadGuys) -> None:
        while state.awake < woken_by(state.pack, max(state.points)):
            state.tell(HeroWoke(Cape(state.awake)))
            state.awake += 1
        state.then(Fly(Cape.RED, ()))


@dataclass(frozen=True, slots=True)
class Fly(Step):
    hero: Cape
    fighting: tuple[Cape, ...]
    """Those who have landed so far and will fight once all have (BG24)."""

    def run(self, state: BadGuys) -> None:
        if (lurer := state.lured_by[self.hero]) is None:
            _land(state, self.hero, state.roll_location(self.hero), self.fighting)
        else:
            state.then(ChooseLanding(lurer, self.hero, self.fighting))


@dataclass(frozen=True, slots=True)
class ChooseLanding(Ask):
    """A lured hero lands where its lurer chooses (BG16)."""

    hero: Cape
    fighting: tuple[Cape, ...]

    def options(self, state: BadGuys) -> list[Move]:
        return [*map(ChooseSpace, range(len(state.pack.locations)))]

    def answer(self, state: BadGuys, move: ChooseSpace) -> None:
        _land(state, self.hero, move.space, self.fighting)


def trucks_on_the_way(pack: Pack, source: Space | None, destination: Space) -> tuple[Space, ...]:
    """The truck between adjacent districts, or every truck on a longer flight (BG22)."""
    if source is None or pack.places[source].district is pack.places[destination].district:
        return ()
    crossing = {pack.places[source].district, pack.places[destination].district}
    between = (
        space
        for space, truck in zip(pack.truck_spaces, pack.trucks, strict=True)
        if set(truck.between) == crossing
    )
    return tuple(between) or tuple(pack.truck_spaces)


def _land(state: BadGuys, hero: Cape, space: Space, fighting: tuple[Cape, ...]) -> None:
    """Sweep the trucks on the way and run the timer; a scheme absorbs the landing (BG22, BG23, BG40)."""
    source = state.hero_spaces[hero]
    trucks = trucks_on_the_way(state.pack, source, space)
    state.hero_spaces = put(state.hero_spaces, hero, space)
    state.timer -= 1
    state.tell(HeroFlew(hero, source, space, trucks, state.timer))
    for truck in trucks:
        if (seat := state.occupant(truck)) is not None and not state.power(
            seat, "safe-trucks", Occasion(truck)
        ):
            state.send_home(seat, truck, Why.SWEPT)
    if not state.conducted[space]:
        fighting += (hero,)
    if hero + 1 < state.awake:
        state.then(Fly(Cape(hero + 1), fighting))
    else:
        state.then(*map(Pounce, fighting))
    state.foil_scheme(space)


@dataclass(frozen=True, slots=True)
class Pounce(Step):
    """BG24: a hero fights whoever is where it landed, and wins if nobody is."""

    hero: Cape

    def run(self, state: BadGuys) -> None:
        space = state.hero_spaces[self.hero]
        assert space is not None
        if (seat := state.occupant(space)) is None:
            source = state.pack.hero_source(self.hero)
            effects = (
                each
                for each in state.pack.scripts[source].effects
                if isinstance(each, Do) and each.verb in UNOPPOSED
            )
            perform(state, tuple(effects), Cast(state.first, state.first, source, at=Occasion(space)))
            return
        crew, hero = fights.against_hero(state, seat, state.units_at(seat, space), self.hero, space)
        _settle(state, seat, crew, self.hero, space, is_beaten=not state.fight(space, hero, crew))


@dataclass(frozen=True, slots=True)
class AttackHero(Step):
    """BG28: the first hero there, and then the next, until one of them wins."""

    seat: int
    space: Space

    def run(self, state: BadGuys) -> None:
        if not state.units_at(self.seat, self.space):  # a card has moved them between two fights
            return
        first, *others = state.heroes_at(self.space)
        crew, hero = fights.against_hero(
            state, self.seat, state.units_at(self.seat, self.space), first, self.space
        )
        is_beaten = state.fight(self.space, crew, hero)
        if is_beaten and others:
            state.then(self)
        _settle(state, self.seat, crew, first, self.space, is_beaten)


def _settle(state: BadGuys, seat: int, crew: Side, hero: Cape, space: Space, is_beaten: bool) -> None:
    fight = fights.meeting(state, crew.units, hero, space)
    if is_beaten:
        _defeat_hero(state, seat, hero)
        state.lose_goons(seat, fight, GOONS_LOST_BY_WINNERS)
        state.announce("beat-hero", seat, fight)
        return
    source = state.pack.hero_source(hero)
    state.then(Retreat(seat, fight))
    perform(state, state.pack.scripts[source].effects, Cast(seat, seat, source, at=fight))  # BG25, BG26


def _defeat_hero(state: BadGuys, seat: int, hero: Cape) -> None:
    """It shows a weakness and leaves the map, and the victor gains its token (BG29, BG30)."""
    state.hero_spaces = put(state.hero_spaces, hero, None)
    state.hero_tokens = put(state.hero_tokens, seat, tuple(sorted({*state.hero_tokens[seat], hero})))
    state.beaten_this_round = tuple(sorted({*state.beaten_this_round, hero}))
    state.tell(HeroBeaten(hero, seat, state.show_weakness(hero)))


@dataclass(frozen=True, slots=True)
class Retreat(Step):
    """Whoever has lost to a hero goes home, and loses a token (BG27)."""

    SINCE: ClassVar[int] = 2
    seat: int
    fight: Occasion

    def run(self, state: BadGuys) -> None:
        state.send_home(self.seat, self.fight.space)
        state.announce("lose-to-hero", self.seat, self.fight)
        state.then(ChooseLoss(self.seat))


@dataclass(frozen=True, slots=True)
class ChooseLoss(Ask):
    """BG27. Only a track that would feel it can be chosen."""

    def options(self, state: BadGuys) -> list[Move]:
        return [LoseToken(kind) for kind in Supply if supply.losable(state.tracks[self.seat][kind])]

    def answer(self, state: BadGuys, move: LoseToken) -> None:
        state.lose_token(self.seat, move.supply)

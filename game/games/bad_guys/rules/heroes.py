"""Step 4: the heroes wake, fly and fight. Also what happens when a unit attacks one."""

from bisect import bisect
from dataclasses import dataclass

from game.core import Ask, Move, Step
from game.games.bad_guys.rules import fights, supply
from game.games.bad_guys.rules.contests import GOONS_LOST_BY_WINNERS
from game.games.bad_guys.rules.events import HeroBeaten, HeroFlew, HeroWoke, Why
from game.games.bad_guys.rules.fights import Side
from game.games.bad_guys.rules.moves import ChooseSpace, LoseToken
from game.games.bad_guys.rules.pack import Cape, Pack, Space
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.supply import Supply
from game.games.bad_guys.rules.table import VILLAIN, put

WAKING_POINTS = 1, 25, 50, 75, 100
GOONS_TAKEN = {Cape.RED: 2, Cape.BLUE: 3, Cape.YELLOW: 4, Cape.BLACK: None, Cape.WHITE: 0}
"""From each beaten gang. None is all of them."""
SUPPLY_TAKEN = {Cape.RED: Supply.POWER, Cape.BLUE: Supply.RESPECT, Cape.YELLOW: Supply.CONNECTIONS}


def woken_by(points: int) -> int:
    """How many heroes the leader's points are enough to wake (BG20)."""
    return bisect(WAKING_POINTS, points)


@dataclass(frozen=True, slots=True)
class HeroesAct(Step):
    """Heroes wake as the points rise, and each goes where the dice say (BG20, BG21)."""

    def run(self, state: BadGuys) -> None:
        while state.awake < woken_by(max(state.points)):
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
        if (seat := state.occupant(truck)) is not None:
            state.send_home(seat, truck, Why.SWEPT)
    if not state.foil_scheme(space):
        fighting += (hero,)
    if hero + 1 < state.awake:
        state.then(Fly(Cape(hero + 1), fighting))
    else:
        state.then(*map(Pounce, fighting))


@dataclass(frozen=True, slots=True)
class Pounce(Step):
    """BG24: a hero fights whoever is where it landed, and wins if nobody is."""

    hero: Cape

    def run(self, state: BadGuys) -> None:
        space = state.hero_spaces[self.hero]
        assert space is not None
        if (seat := state.occupant(space)) is None:
            _clear_cubes(state, self.hero, space)
            return
        crew, hero = fights.against_hero(state, seat, state.units_at(seat, space), self.hero, space)
        _settle(state, seat, crew, self.hero, space, is_beaten=not state.fight(space, hero, crew))


@dataclass(frozen=True, slots=True)
class AttackHero(Step):
    """BG28: the first hero there, and then the next, until one of them wins."""

    seat: int
    space: Space

    def run(self, state: BadGuys) -> None:
        first, *others = state.heroes_at(self.space)
        crew, hero = fights.against_hero(
            state, self.seat, state.units_at(self.seat, self.space), first, self.space
        )
        is_beaten = state.fight(self.space, crew, hero)
        if is_beaten and others:
            state.then(self)
        _settle(state, self.seat, crew, first, self.space, is_beaten)


def _settle(state: BadGuys, seat: int, crew: Side, hero: Cape, space: Space, is_beaten: bool) -> None:
    if is_beaten:
        _defeat_hero(state, seat, hero)
        state.lose_goons(crew, GOONS_LOST_BY_WINNERS)
        return
    _clear_cubes(state, hero, space)  # BG25-BG27
    state.lose_goons(crew, GOONS_TAKEN[hero])
    if hero in SUPPLY_TAKEN and crew.units != (VILLAIN,):
        _lose_token(state, seat, SUPPLY_TAKEN[hero])
    state.send_home(seat, space)
    state.then(ChooseLoss(seat))


def _defeat_hero(state: BadGuys, seat: int, hero: Cape) -> None:
    """It shows a weakness and leaves the map, and the victor gains its token (BG29, BG30)."""
    hidden = state.weaknesses_hidden[hero]
    state.weaknesses_hidden = put(state.weaknesses_hidden, hero, hidden[1:])
    state.weaknesses_shown = put(state.weaknesses_shown, hero, state.weaknesses_shown[hero] + hidden[:1])
    state.hero_spaces = put(state.hero_spaces, hero, None)
    state.hero_tokens = put(state.hero_tokens, seat, tuple(sorted({*state.hero_tokens[seat], hero})))
    state.beaten_this_round = tuple(sorted({*state.beaten_this_round, hero}))
    state.tell(HeroBeaten(hero, seat, hidden[0] if hidden else None))


def spaces_cleared(pack: Pack, hero: Cape, space: Space) -> tuple[Space, ...]:
    """Where a hero that wins there removes the cubes (BG25, BG26)."""
    if hero is Cape.BLACK:
        return ()
    return (space, *pack.neighbours[space]) if hero is Cape.WHITE else (space,)


def _clear_cubes(state: BadGuys, hero: Cape, space: Space) -> None:
    """A scheme absorbs the blow (BG40)."""
    for swept in spaces_cleared(state.pack, hero, space):
        if not state.foil_scheme(swept):
            state.set_cubes(swept, (), None, Why.HERO)


def _lose_token(state: BadGuys, seat: int, kind: Supply) -> None:
    state.set_track(seat, kind, supply.after_loss(state.tracks[seat][kind]), Why.LOST)


@dataclass(frozen=True, slots=True)
class ChooseLoss(Ask):
    """BG27. A track whose tokens are all at the bottom has nothing to lose."""

    def options(self, state: BadGuys) -> list[Move]:
        return [LoseToken(kind) for kind in Supply if any(state.tracks[self.seat][kind][1:])]

    def answer(self, state: BadGuys, move: LoseToken) -> None:
        _lose_token(state, self.seat, move.supply)

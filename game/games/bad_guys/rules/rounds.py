"""A round's six steps, who goes first in it, and the end of the game."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

from game.core import Step
from game.games.bad_guys.rules.earning import Earn, ScoreRound
from game.games.bad_guys.rules.events import PhaseBegan, Why, Won
from game.games.bad_guys.rules.heroes import HeroesAct
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders, RevealOrders
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import MOST_TILES, Phase


@dataclass(frozen=True, slots=True)
class Round(Step):
    def run(self, state: BadGuys) -> None:
        if state.round:
            state.first = _furthest_behind(state)
        state.round += 1
        state.turns += state.players
        state.skill_uses = ((),) * state.players
        state.lured_by = tuple(map(dict(state.lured_next).get, state.pack.capes))
        state.lured_next = state.beaten_this_round = state.fired = ()
        state.then(*_steps_of_a_round(*state.clockwise_from(state.first)))


@lru_cache(16)
def _steps_of_a_round(*order: int) -> tuple[Step, ...]:
    return (
        *(Begin(Phase.RESOURCES), RollResources(), Announce("round-begins")),
        *(Begin(Phase.ORDERS), *map(ChooseOrders, order)),
        *(Begin(Phase.ACTIONS), RevealOrders(), *map(CarryOut, order)),
        *(Begin(Phase.HEROES), HeroesAct()),
        *(Begin(Phase.SCHEMING), *map(Spend, order)),
        *(Begin(Phase.EARNING), ScoreRound(), *map(Earn, order)),
        *(Announce("round-ends"), EndRound()),
    )


def _furthest_behind(state: BadGuys) -> int:
    """The fewest cubes starts the round, then the fewest points (BG08)."""
    return min(
        state.clockwise_from(state.left_of(state.first)),
        key=lambda seat: (state.cubes_of(seat), state.points[seat]),
    )


@dataclass(frozen=True, slots=True)
class Begin(Step):
    phase: Phase

    def run(self, state: BadGuys) -> None:
        state.phase = self.phase
        state.tell(PhaseBegan(state.round, self.phase, state.first))


@dataclass(frozen=True, slots=True)
class Announce(Step):
    """A moment that comes for everyone, the first player first."""

    SINCE: ClassVar[int] = 2
    moment: str

    def run(self, state: BadGuys) -> None:
        for seat in reversed(state.clockwise_from(state.first)):
            state.announce(self.moment, seat)


@dataclass(frozen=True, slots=True)
class RollResources(Step):
    """A rolled location, its neighbours and each empty truck gain a tile (BG09, BG10, BG39)."""

    def run(self, state: BadGuys) -> None:
        pack, rolled = state.pack, state.roll_location()
        locations = [
            space
            for space in (rolled, *pack.neighbours[rolled])
            if pack.is_location(space) and len(state.tiles[space]) < MOST_TILES and not state.conducted[space]
        ]
        trucks = [
            space for space in pack.truck_spaces if not state.tiles[space] and state.occupant(space) is None
        ]
        state.add_tiles(locations + trucks)


@dataclass(frozen=True, slots=True)
class EndRound(Step):
    """Once the timer has run out, heroes' tokens are scored and the most points wins (BG23, BG30, BG44)."""

    def run(self, state: BadGuys) -> None:
        if state.timer > 1:
            state.then(Round())
            return
        for seat in state.seats:
            state.score(seat, state.token_points(seat), Why.TOKENS)
        standing = [(state.points[seat], state.cubes_of(seat)) for seat in state.seats]
        winners = tuple(seat for seat in state.seats if standing[seat] == max(standing))
        state.tell(Won(winners))
        state.finish(*winners)

from dataclasses import dataclass, field, replace
from typing import Annotated

from game.content import Between
from game.core import DERIVED, Dice, State, View
from game.rules.rulebook import BaseOptions, BasePack, Rulebook
from tests.games.matchsticks import steps


@dataclass(frozen=True, kw_only=True)
class Pack(BasePack):
    sticks: Annotated[int, Between(1, 99)]


@dataclass(frozen=True, kw_only=True)
class Options(BaseOptions):
    people: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class SticksView(View):
    sticks: int

    def with_pack(self, pack):
        return self


@dataclass(kw_only=True)
class Sticks(State):
    pack: Pack = field(metadata=DERIVED)
    sticks: int

    def secrets_from(self, seat):
        return None

    def copy(self):
        return replace(self, stack=self.stack.copy(), told=[])

    def view(self, seat):
        same = {name: getattr(self, name) for name in ("players", "starter", "turns", "winners", "sticks")}
        return SticksView(
            seat=seat, stack=tuple(self.stack), moves=self.moves_of(seat), state_class=Sticks, **same
        )


def lay_out(players, seed, pack, options):
    starter = options.starter(players, Dice(seed))
    return Sticks(
        luck=seed,
        players=players,
        stack=[steps.Turn(starter)],
        starter=starter,
        pack=pack,
        sticks=pack.sticks,
    )


RULEBOOK = Rulebook(
    state=Sticks,
    view=SticksView,
    pack=Pack,
    options=Options,
    lay_out=lay_out,
    vocabulary=(steps,),
    move_cap=100,
)

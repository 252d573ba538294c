"""A copy of the open table on which the real rules run, with no events, no secrets and no luck."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from game.core import Ask, Event, Move
from game.games.bad_guys.rules import fights
from game.games.bad_guys.rules.orders import CarryOut, Muster
from game.games.bad_guys.rules.pack import WEAKNESSES_EACH, Cape, Space
from game.games.bad_guys.rules.schemes import OfferSchemes
from game.games.bad_guys.rules.shop import Spend
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Table
from game.rules.language.resolving import ChooseOption, ChooseTarget

FACES = 6
_LEFT_OUT = frozenset({Spend, CarryOut, Muster, OfferSchemes})
"""A rehearsal covers one deed, and not the rest of the turn."""

Pick = Callable[["Rehearsal", Ask, Sequence[Move]], Move]


class Rehearsal(BadGuys):
    face = FACES // 2
    """Every die shows this, counted from 0."""
    attacker_wins = True
    chance = 1.0
    """That the attacker wins every fight so far."""

    @classmethod
    def of(cls, table: Table) -> Self:
        world: Self = object.__new__(type(table) if isinstance(table, cls) else cls)
        vars(world).update(vars(table))
        world.players, world.stack, world.told, world.effort = table.players, [], [], 0
        return world

    def tell(self, event: Event) -> None:
        pass

    def below(self, bound: int) -> int:
        return self.face * bound // FACES

    def fight(self, space: Space, attacker: fights.Side, defender: fights.Side) -> bool:
        self.chance *= fights.odds(attacker, defender)
        return self.attacker_wins

    def show_weakness(self, hero: Cape) -> int:
        """Which one it would be is a secret, and nothing that is counted depends on it."""
        return WEAKNESSES_EACH - 1

    def make(self, move: Move, question: Ask) -> Self:
        """As if that were being asked."""
        question.answer(self, move)
        return self

    def play_out(self, pick: Pick | None = None) -> Self:
        """`pick` answers what cards ask. Any other question gets its first answer."""
        stack: list[Any] = self.stack
        while stack:
            step = stack.pop()
            if type(step) in _LEFT_OUT:
                continue
            if not isinstance(step, Ask):
                step.run(self)
            elif options := step.options(self):
                is_open = len(options) > 1 and isinstance(step, ChooseTarget | ChooseOption)
                step.answer(self, pick(self, step, options) if pick and is_open else options[0])
        return self

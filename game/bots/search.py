"""Information-set search: try the likeliest moves in games that a seat can't tell from the real one.

Judgement comes first and names a few candidates. Each is then played on in the same imagined deals,
so that luck cancels out between them, and the worse half is dropped until one is left. With the few
hundred simulations that Python affords, this beats growing a tree.
"""

import math
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from game.bots.bot import Bot
from game.core import Move, State

ANY_SEED = 1 << 63


class Candidate(NamedTuple):
    move: Move
    head_start: float = 0.0
    """What judgement makes of it, in the units of `play_on`. The search must outweigh this."""


class SearchBot(Bot):
    SIMULATIONS: ClassVar[int]
    """For one choice. Counted, never timed, so that a seed gives the same game on any machine."""

    def __init__(self, seed: int, simulations: int | None = None) -> None:
        super().__init__(seed)
        self.simulations = self.SIMULATIONS if simulations is None else simulations

    def candidates(self, view: Any) -> Sequence[Candidate]:
        """The moves worth a search, best first. Just one makes the choice obvious, and free."""
        raise NotImplementedError

    def imagine(self, view: Any, seed: int) -> State:
        """A whole game that fits the view."""
        state: State = view.sample(seed)
        return state

    def play_on(self, state: Any, seat: int, seed: int) -> float:
        """How well this imagined game turns out for the seat. It may be played on in place."""
        raise NotImplementedError

    def try_out(self, deal: Any, move: Move, seat: int, seed: int) -> float:
        state = deal.copy()
        state.apply(move, seat)
        return self.play_on(state, seat, seed)

    def budget(self, view: Any) -> int:
        return self.simulations

    def decide(self, view: Any) -> Move:
        running = list(self.candidates(view))
        totals = dict.fromkeys(running, 0.0)
        rounds, deals = math.ceil(math.log2(len(running))), 0
        while len(running) > 1:
            for _ in range(max(1, self.budget(view) // (rounds * len(running)))):
                deals += 1
                seed = self.dice.below(ANY_SEED)
                deal = self.imagine(view, seed)
                for candidate in running:
                    totals[candidate] += self.try_out(deal, candidate.move, view.seat, seed)
            running.sort(key=lambda each: totals[each] / deals + each.head_start, reverse=True)
            del running[math.ceil(len(running) / 2) :]
        return running[0].move

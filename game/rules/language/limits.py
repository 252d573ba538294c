"""What no pack can go beyond. docs/card-language.md lists them."""

from dataclasses import dataclass
from typing import Any

from game.core import Step

DIE_FACES = 6
MOST_AMOUNT = 9
MOST_PARTS, MOST_NESTING, MOST_OPTIONS = 12, 4, 4
MOST_DEPTH = 3
"""A trigger may set off a second, and that a third, which sets off none."""
MOST_FIRINGS = 40
"""In one turn or round, by all seats together."""
MOST_SKIPS = 3
"""Turns that one seat can have waiting to be skipped."""
MOST_EFFORT = 4_000
"""Effects tried and events told between two questions. Any effects that are still waiting then lapse.

An effect adds at most nine steps that aren't effects, and the rules' own steps between two questions
are a few hundred, so no pack can reach the core's `MOST_STEPS`.
"""


@dataclass(frozen=True, slots=True)
class Lapsing(Step):
    """The steps that a pack can multiply."""

    SINCE = 2

    def lapses(self, state: Any) -> bool:
        """Count this one. Past the limit, it and all of its kind that are waiting come to nothing."""
        state.effort += 1
        if state.effort + len(state.told) <= MOST_EFFORT:
            return False
        state.stack[:] = [step for step in state.stack if not isinstance(step, Lapsing)]
        return True

"""Effects that wait for a moment, and those that their owner sets off.

A game's state keeps `fired`, the (seat, source) of each firing, and empties it every turn or round.
"""

from dataclasses import dataclass
from typing import Any

from game.core import Event, Move, Step, quick
from game.rules.language.limits import MOST_DEPTH, MOST_FIRINGS, Lapsing
from game.rules.language.resolving import perform
from game.rules.language.selecting import can_pay, cast_of, could, holds, passes, seats_of
from game.rules.language.syntax import Cast, Either, Paying, Target
from game.rules.language.vocabulary import CHOOSE, Source


@dataclass(frozen=True, slots=True)
class Use(Move):
    """A power that its owner may use once in each of their turns."""

    source: int


@dataclass(frozen=True, slots=True)
class PowerFired(Event):
    SINCE = 2
    seat: int
    source: int


def fire(
    state: Any,
    moment: str,
    seat: int,
    target: Target | None = None,
    by: int | None = None,
    at: Target | None = None,
) -> None:
    """The moment has come for `seat`. Triggers resolve next, clockwise from it.

    `they` is `by`, if given, and `at` stands in for where each source lies.
    """
    awaited = state.pack.awaited
    if moment not in awaited or len(state.fired) >= MOST_FIRINGS:
        return
    scripts, waiting = state.pack.scripts, []
    for owner in state.clockwise_from(seat) if awaited[moment] else (seat,):
        for source in state.sources(owner):
            trigger = scripts[source.number].trigger
            if not (trigger and trigger.moment == moment):
                continue
            cast = cast_of(
                owner, source._replace(at=at) if at else source, target, seat if by is None else by
            )
            if seat in seats_of(state, trigger.who, cast) and passes(
                state, state.LANGUAGE.moments[moment].noun, trigger.filters, cast, target
            ):
                waiting.append(Triggered(cast))
    if waiting and sum(isinstance(step, AfterTrigger) for step in state.stack) < MOST_DEPTH:
        state.then(*waiting)


def uses(state: Any, seat: int) -> list[Use]:
    """For a game to offer in the seat's own turn."""
    if CHOOSE not in state.pack.awaited:
        return []
    return [*map(Use, dict.fromkeys(each.number for each in _usable(state, seat)))]


def use(state: Any, seat: int, move: Use) -> None:
    cast = cast_of(seat, next(each for each in _usable(state, seat) if each.number == move.source))
    script = state.pack.scripts[move.source]
    _begin(state, cast)
    perform(state, (Paying(script.cost, script.effects),), cast)


def _usable(state: Any, seat: int) -> list[Source]:
    return [
        source
        for source in state.sources(seat)
        if (script := state.pack.scripts[source.number]).trigger
        and script.trigger.moment == CHOOSE
        and _is_ready(state, cast := cast_of(seat, source))
        and can_pay(state, script.cost, cast)
        and could(state, script.effects, cast, seat)
    ]


def _is_ready(state: Any, cast: Cast) -> bool:
    script = state.pack.scripts[cast.source]
    is_spent = script.trigger.once and (cast.seat, cast.source) in state.fired
    return not is_spent and len(state.fired) < MOST_FIRINGS and holds(state, script.condition, cast)


def _begin(state: Any, cast: Cast) -> None:
    state.fired += ((cast.seat, cast.source),)
    state.tell(PowerFired(cast.seat, cast.source))
    state.then(AfterTrigger())


@quick
@dataclass(frozen=True, slots=True)
class Triggered(Lapsing):
    """With a cost, its owner is asked whether to pay."""

    SINCE = 2

    cast: Cast

    def run(self, state: Any) -> None:
        if self.lapses(state):
            return
        script = state.pack.scripts[self.cast.source]
        effects = (Either(((Paying(script.cost, script.effects),), ())),) if script.cost else script.effects
        if _is_ready(state, self.cast) and could(state, effects, self.cast):
            _begin(state, self.cast)
            perform(state, effects, self.cast)


@dataclass(frozen=True, slots=True)
class AfterTrigger(Step):
    """It lies under a trigger's effects, so the number of these on the stack is the depth."""

    SINCE = 2

    def run(self, state: Any) -> None:
        state.check_for_win()

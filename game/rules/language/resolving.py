"""Effects as steps. Each step holds all that is still to come, so a half-resolved card copies and saves."""

from dataclasses import dataclass, replace
from typing import Any

from game.core import Ask, Event, Move, quick, shared
from game.rules.language.limits import DIE_FACES, Lapsing
from game.rules.language.selecting import candidates, choices, could, holds, value_of, works_on
from game.rules.language.syntax import (
    SEVERAL,
    Amount,
    As,
    Cast,
    Do,
    Effect,
    Effects,
    Either,
    If,
    Owned,
    Paying,
    Reach,
    Target,
    Who,
)
from game.rules.language.vocabulary import PLAYER, Verb


@dataclass(frozen=True, slots=True)
class Aim(Move):
    target: Target


@dataclass(frozen=True, slots=True)
class Option(Move):
    number: int


@dataclass(frozen=True, slots=True)
class Skip(Move):
    """Doing nothing, where a card allows that or nothing else is possible."""


@dataclass(frozen=True, slots=True)
class DieRolled(Event):
    SINCE = 2
    seat: int
    source: int
    face: int


@dataclass(frozen=True, slots=True)
class OptionTaken(Event):
    SINCE = 2
    seat: int
    source: int
    effects: Effects


_ALL, _CHOICE, _OWN = Reach.ALL, Reach.CHOICE, Who.OWN
_aim, _option, _SKIP = shared(Aim), shared(Option), Skip()


@quick
@dataclass(frozen=True, slots=True)
class Perform(Lapsing):
    SINCE = 2
    effects: Effects
    cast: Cast

    def run(self, state: Any) -> None:
        if self.lapses(state):
            return
        effect, rest, cast = self.effects[0], self.effects[1:], self.cast
        match effect:
            case Do():
                _do(state, effect, rest, cast)
            case As() if effect.who in SEVERAL:
                perform(state, rest, cast)
                for each in reversed(choices(state, effect, cast)):
                    _fall_on(state, effect, each, (), cast)
            case As():
                _choose(state, effect, rest, cast)
            case Either() if could(state, (effect,), cast):
                state.then(ChooseOption(cast.seat, effect, rest, cast))
            case If(condition, then, otherwise):
                face = _roll(state, cast) if effect.rolls else 0
                perform(state, (then if holds(state, condition, cast, face) else otherwise) + rest, cast)
            case Paying(cost, effects):
                perform(state, effects + rest, cast)
                perform(state, cost, cast)
            case _:
                perform(state, rest, cast)


def perform(state: Any, effects: Effects, cast: Cast) -> None:
    """Do these next."""
    if effects:
        state.stack.append(Perform(effects, cast))


def ask_second_target(state: Any, verb: str, cast: Cast, first: Target) -> None:
    """For a verb with two targets: go on with its unlisted other half, which has `first` as `cast.target`."""
    them = first.seat if isinstance(first, Owned) else cast.them
    perform(state, (Do(verb, state.LANGUAGE.verbs[verb].who),), cast.aimed(first, them))


def _do(state: Any, do: Do, rest: Effects, cast: Cast) -> None:
    verb: Verb = state.LANGUAGE.verbs[do.verb]
    if not do.amount.is_fixed:
        number = value_of(state, do.amount, cast) * (_roll(state, cast) if do.amount.by_die else 1)
        fixed = replace(do, amount=Amount(min(number, verb.most)))
        perform(state, (fixed, *rest) if number else rest, cast)
    elif do.reach is _ALL:
        perform(state, rest, cast)
        _do_to_all(state, verb, do, cast)
    elif do.who in SEVERAL and do.reach is _CHOICE:
        perform(state, rest, cast)
        for seat in reversed(state.clockwise_from(cast.seat)[do.who is Who.EACH_RIVAL :]):
            perform(state, (replace(do, who=Who.THEY),), cast.aimed(cast.target, seat))
    elif verb.noun.open_count and do.reach is _CHOICE and verb.noun.open_count(state, cast.seat):
        state.then(ChooseTarget(cast.seat, do, rest, cast))  # even with no choice, which would be a tell
    else:
        _choose(state, do, rest, cast)


def _do_to_all(state: Any, verb: Verb, do: Do, cast: Cast) -> None:
    one = replace(do, reach=Reach.SAME)
    if verb.noun.owned and not verb.noun.open_count:
        for target in reversed((candidates if verb.noun.alike else choices)(state, do, cast)):
            perform(state, (one,), cast.aimed(target, cast.them))
        return
    # At once: a step must not name a card in a hand, and a pile may be long.
    for target in candidates(state, do, cast):
        if works_on(state, verb, cast, target):
            verb.do(state, cast, target, do.amount.number)


def _choose(state: Any, effect: Do | As, rest: Effects, cast: Cast) -> None:
    targets = choices(state, effect, cast)
    if len(targets) > 1:
        state.then(ChooseTarget(cast.seat, effect, rest, cast))
    elif targets:
        _fall_on(state, effect, targets[0], rest, cast)
    else:
        perform(state, rest, cast)


def _fall_on(state: Any, effect: Do | As, target: Target, rest: Effects, cast: Cast) -> None:
    them = target.seat if isinstance(target, Owned) and effect.who is not _OWN else cast.them
    if isinstance(effect, As):
        assert them is not None
        perform(state, rest, cast.aimed(cast.target, them))
        perform(state, effect.effects, cast.done_by(them))
        return
    verb, number = state.LANGUAGE.verbs[effect.verb], effect.amount.number
    if number > 1 and not verb.counted:
        rest, number = (replace(effect, amount=Amount(number - 1)), *rest), 1
    if rest:
        is_remembered = verb.noun is not PLAYER and not verb.noun.open_count
        perform(state, rest, cast.aimed(target if is_remembered else cast.target, them))
    verb.do(state, cast, target, number)


def _roll(state: Any, cast: Cast) -> int:
    face: int = state.below(DIE_FACES) + 1
    state.tell(DieRolled(cast.seat, cast.source, face))
    return face


@quick
@dataclass(frozen=True, slots=True)
class ChooseTarget(Ask):
    SINCE = 2
    effect: Effect
    rest: Effects
    cast: Cast

    def options(self, state: Any) -> list[Move]:
        assert isinstance(self.effect, Do | As)
        return [*map(_aim, choices(state, self.effect, self.cast))] or [_SKIP]

    def answer(self, state: Any, move: Aim | Skip) -> None:
        assert isinstance(self.effect, Do | As)
        if isinstance(move, Aim):
            _fall_on(state, self.effect, move.target, self.rest, self.cast)
        else:
            perform(state, self.rest, self.cast)


@dataclass(frozen=True, slots=True)
class ChooseOption(Ask):
    """Only an option that would do something may be taken."""

    SINCE = 2

    either: Either
    rest: Effects
    cast: Cast

    def options(self, state: Any) -> list[Move]:
        options = self.either.options
        moves: list[Move] = [
            _option(number) for number, each in enumerate(options) if could(state, each, self.cast, self.seat)
        ]
        return moves if moves and all(options) else [*moves, _SKIP]

    def answer(self, state: Any, move: Option | Skip) -> None:
        chosen = self.either.options[move.number] if isinstance(move, Option) else ()
        state.tell(OptionTaken(self.seat, self.cast.source, chosen))
        perform(state, chosen + self.rest, self.cast)

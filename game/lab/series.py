"""A run of games from consecutive seeds, and how one of them is played."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import Any, NamedTuple

from game.bots import Bot
from game.core.dice import seed_from
from game.lab.record import Record, Recorder
from game.playable import Playable
from game.rules.rulebook import BasePack


class Entrant(NamedTuple):
    name: str
    make: Callable[[int], Bot]
    """From a seed. It is sent to the workers, so it must be picklable: a class or a `partial`, no lambda."""


def entrant(game: Playable, kind: str) -> Entrant:
    game.make_bot(kind)  # refuses an unknown kind now, and not in a worker
    return Entrant(kind, partial(game.make_bot, kind))


@dataclass(frozen=True)
class Outcome:
    seed: int
    decisions: int
    turns: int
    starter: int
    entrants: tuple[int, ...]
    """Who sat in each seat."""
    winners: tuple[int, ...]
    record: Record | None
    """None if the game was unfinished."""


class Stopped(Exception):
    """The game was given up, because nobody wants its result any more."""


@dataclass(frozen=True)
class Series:
    game: Playable
    make_recorder: Callable[[Any], Recorder]
    entrants: tuple[Entrant, ...]
    seed: int
    pack: BasePack
    options: Mapping[str, object] = field(default_factory=dict)
    move_cap: int | None = None
    """By default, the rulebook's."""

    @cached_property
    def recorder(self) -> Recorder:
        return self.make_recorder(self.pack)

    def play(self, number: int, should_stop: Callable[[], bool] = bool) -> Outcome:
        """Game `number`. Its seed and seating depend on that number alone."""
        count, seed = len(self.entrants), self.seed + number
        state = self.game.set_up(count, seed, self.pack, self.options)
        events = list(state.advance())
        seated = tuple((seat - state.starter + number) % count for seat in range(count))
        bots = [self.entrants[each].make(seed_from(seed, seat)) for seat, each in enumerate(seated)]
        decisions = 0
        while not state.over and decisions < (self.move_cap or self.game.rules.move_cap):
            seat, moves = state.to_move, state.moves
            if len(moves) > 1 and should_stop():
                raise Stopped
            events += state.apply(moves[0] if len(moves) == 1 else bots[seat].choose(state.view(seat)))
            decisions += 1
        record = self.recorder.record(state, events) if state.over else None
        return Outcome(seed, decisions, state.turns, state.starter, seated, state.winners, record)

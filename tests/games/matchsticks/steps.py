from dataclasses import dataclass

from game.core import Ask, Event, Move


@dataclass(frozen=True)
class Take(Move):
    count: int


@dataclass(frozen=True)
class Took(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class Turn(Ask):
    def options(self, state):
        return [Take(count) for count in (1, 2) if count <= state.sticks]

    def answer(self, state, move):
        state.sticks -= move.count
        state.turns += 1
        state.tell(Took(self.seat, move.count))
        if state.sticks:
            state.then(Turn(state.left_of(self.seat)))
        else:
            state.finish(self.seat)

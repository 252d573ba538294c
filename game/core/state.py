"""A game in progress, and what one seat may know of it."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from game.core.dice import Dice
from game.core.errors import IllegalMove, PlainError
from game.core.events import Event, Viewer
from game.core.steps import Ask, AskAtOnce, Move, Step
from game.core.values import shared

NOBODY = -1
"""Who is to move once the game is over."""
MOST_STEPS = 50_000
"""Between two questions. No pack can come to so many, but a damaged save could."""

DERIVED = {"stored": False}
"""Marks a field that saves leave out."""
SINCE_2 = {"since": 2}
"""Marks a field that a guest of protocol 1 is not sent."""


@shared
def _clockwise(seat: int, players: int) -> tuple[int, ...]:
    return *range(seat % players, players), *range(seat % players)


def question_for(viewer: Viewer, stack: Sequence[Step]) -> Ask | None:
    if stack and isinstance(top := stack[-1], Ask) and top.seat == viewer:
        return top
    for step in reversed(stack):
        if not isinstance(step, AskAtOnce):
            return None
        if step.seat == viewer:
            return step
    return None


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """All that one seat may know. A game builds it by listing, never by deleting from its state."""

    seat: Viewer
    players: int
    stack: tuple[Step, ...]
    moves: tuple[Move, ...]
    starter: int
    turns: int
    winners: tuple[int, ...]
    state_class: "type[State]" = field(repr=False, compare=False, metadata=DERIVED)

    @property
    def over(self) -> bool:
        return not self.stack

    @property
    def turns_each(self) -> int:
        """As many as whoever started has had."""
        return -(-self.turns // self.players)

    @property
    def question(self) -> Ask | None:
        """This seat's own open question; without one, whatever the game is waiting for."""
        top = self.stack[-1] if self.stack else None
        return question_for(self.seat, self.stack) or (top if isinstance(top, Ask) else None)

    @property
    def character_names(self) -> tuple[str, ...]:
        """By seat, in a game that has characters."""
        return ()

    def with_pack(self, pack: Any) -> Self:
        """The same game in other words, such as another language's."""
        raise NotImplementedError

    def sample(self, seed: int) -> "State":
        """A full state that this seat could not tell from the real one."""
        return self.state_class.imagined_from(self, seed)


@dataclass(slots=True, kw_only=True)
class State(Dice):
    players: int
    stack: list[Step]
    starter: int = 0
    turns: int = 0
    winners: tuple[int, ...] = ()
    moves: tuple[Move, ...] = field(default=(), metadata=DERIVED)
    told: list[Event] = field(default_factory=list, metadata=DERIVED)
    effort: int = field(default=0, compare=False, metadata=DERIVED)
    """For rules to count their work in, from one question to the next."""

    @property
    def over(self) -> bool:
        return not self.stack

    @property
    def to_move(self) -> int:
        top = self.stack[-1] if self.stack else None
        return top.seat if isinstance(top, Ask) else NOBODY

    def moves_of(self, viewer: Viewer) -> tuple[Move, ...]:
        if viewer == self.to_move:
            return self.moves
        question = question_for(viewer, self.stack)
        return tuple(question.options(self)) if question else ()

    def apply(self, move: Move, seat: int | None = None) -> list[Event]:
        """Answer the open question, play on to the next one, and return all that happened.

        `seat` is needed only to answer ahead of `to_move`, where several are asked at once.
        """
        # Nearly always it is one of the very objects on offer, and `is` costs far less than `==`.
        for offered in self.moves if seat is None or seat == self.to_move else ():
            if offered is move:
                question: Any = self.stack.pop()
                break
        else:
            question = self._take_question(move, self.to_move if seat is None else seat)
        question.answer(self, move)
        return self.advance()

    def _take_question(self, move: Move, seat: int) -> Ask:
        question = question_for(seat, self.stack)
        if question is None or move not in self.moves_of(seat):
            raise IllegalMove(f"{move!r} is not a legal move now.")
        if question is self.stack[-1]:
            self.stack.pop()
        else:
            self.stack.remove(question)
        return question

    def advance(self) -> list[Event]:
        """Run steps until somebody has to answer or the game is over."""
        stack = self.stack
        self.moves, self.effort = (), 0
        steps_left = MOST_STEPS
        while stack:
            step = stack[-1]
            if not isinstance(step, Ask):
                stack.pop().run(self)
            elif options := step.options(self):
                self.moves = tuple(options)
                break
            else:
                stack.pop()
            if not (steps_left := steps_left - 1):
                raise PlainError(
                    f"The game has run {MOST_STEPS:,} steps without a question, so it is damaged."
                )
        events, self.told = self.told, []
        return events

    def then(self, *steps: Step) -> None:
        """Do these next, in reading order."""
        self.stack += steps[::-1]

    def tell(self, event: Event) -> None:
        self.told.append(event)

    def finish(self, *winners: int) -> None:
        """End the game at once, whatever was still to happen."""
        self.winners = winners
        self.stack.clear()

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_from(self, seat: int) -> list[int]:
        return [*_clockwise(seat, self.players)]

    def inventory(self) -> Iterable[Hashable]:
        """Every card or piece, wherever it lies. No move may change this, but for its order."""
        raise NotImplementedError

    def secrets_from(self, seat: int) -> object:
        """All that this seat could learn something about by moving. If it is unchanged, it has not."""
        raise NotImplementedError

    def open_view(self) -> View:
        """For replaying a finished game: an onlooker's view, with whatever players hold face up."""
        return self.view(None)

    def copy(self) -> Self:
        raise NotImplementedError

    def view(self, seat: Viewer) -> View:
        raise NotImplementedError

    @classmethod
    def imagined_from(cls, view: Any, seed: int) -> "State":
        """For `View.sample`."""
        raise NotImplementedError

"""Rules are a stack of steps. A `Step` runs; an `Ask` waits for a seat's `Move`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar


@dataclass(frozen=True, slots=True)
class Move:
    """A whole answer to a question: the card and its target together."""


@dataclass(frozen=True, slots=True)
class Step:
    """Something that is still to happen. Everyone may see the stack, so a step holds no secret."""

    def run(self, state: Any) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Ask(Step):
    """A question for one seat. With no options, it is skipped."""

    seat: int
    SILENCE: ClassVar[Move | None] = None
    """Where every seat is offered the chance to interrupt, the answer of one that doesn't."""

    def options(self, state: Any) -> Sequence[Move]:
        raise NotImplementedError

    def answer(self, state: Any, move: Any) -> None:
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class AskAtOnce(Ask):
    """A run of these on top of the stack is open to all its seats, who may answer in any order."""

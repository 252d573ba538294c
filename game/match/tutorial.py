"""Tutorials: a stacked deal on the real rules, in which each move is one that has just been explained."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.content.words import _
from game.core import Dice, IllegalMove, Move, State, View, Viewer
from game.match.session import Session
from game.playable import Playable
from game.rules.cards import Card, unseen
from game.storage import people, progress
from game.storage.journal import HUMAN, Header, Player

PUPIL = 0
PLAYERS = Player(HUMAN), Player("easy")


class Aside(NamedTuple):
    """An idea that no move of the pupil's would show. It is read once, before a lesson."""

    title: str
    text: str
    landmark: str = ""
    """The part of the table that it is about."""


class Lesson(NamedTuple):
    title: str
    text: str
    moves: Sequence[Move]
    """Those that carry it out. The first is pointed at."""
    asides: Sequence[Aside] = ()


@dataclass(frozen=True)
class Course:
    deal: Callable[[Playable], tuple[State, Any]]
    """A state in which nothing has happened yet, and its pack."""
    lesson: Callable[[Any], Lesson]
    """For the pupil's view."""
    rival: Callable[[Any], Move]


class Tutorial(Session):
    """It is neither saved nor counted. The record notes only that it was finished."""

    def __init__(self, game: Playable, course: Course) -> None:
        self._course = course
        self._state, pack = course.deal(game)
        super().__init__(Header(game, PLAYERS, 0, (), pack), moves=0)
        self.connect([None, PUPIL], self._state, [])
        self.publish(self._state.advance(), self._state)

    def lesson(self, view: View) -> Lesson:
        return self._course.lesson(view)

    def advance(self) -> bool:
        seat = self._state.to_move
        self.answer(seat, self._course.rival(self._state.view(seat)))
        return True

    def answer(self, viewer: Viewer, move: Move) -> None:
        if viewer is None:
            raise IllegalMove("An onlooker has no moves.")
        events = self._state.apply(move, viewer)
        self.moves += 1
        if self._state.over:
            progress.add(progress.Mark(people.current(), progress.TUTORIAL, self.header.game.id))
        self.publish(events, self._state)


def stacked(deck: Sequence[Card], top: Sequence[Card], luck: int) -> list[Card]:
    """The deck in such an order that its next shuffle leaves `top` to be drawn first."""
    order, wanted = list(range(len(deck))), [*unseen(deck, top), *reversed(top)]
    Dice(luck).shuffle(order)
    return [card for _, card in sorted(zip(order, wanted, strict=True))]


def among(view: View, *tests: Callable[[Any], bool]) -> list[Move]:
    """The moves that pass the first test that any of them passes."""
    return next(filter(None, ([move for move in view.moves if test(move)] for test in tests)), [])


def parting_advice() -> Aside:
    return Aside(
        _("On your own"),
        _(
            "In a real game, press H for a hint, and F1 for the rule book. Rest the pointer on anything to "
            "read it."
        ),
    )

"""A saved game, shown again from any move and through any eyes that may see it."""

from collections import deque
from concurrent.futures import Future
from functools import partial
from typing import Literal

from game.core import EVERYONE, Event, IllegalMove, Move, View, Viewer, seen_by
from game.match.session import Connection, Session, Update
from game.match.win_chances import Race, race_of
from game.rules.challenges import Verdict, verdict
from game.storage.journal import HUMAN, Saved

ALL_OPEN: Literal["all"] = "all"
Eyes = Viewer | Literal["all"]


class Replay(Session):
    """Nobody plays, so whatever `eyes` see comes through the onlooker's connection."""

    def __init__(self, saved: Saved) -> None:
        super().__init__(saved.header, moves=0)
        self._saved, self._states = saved, list(saved.states())
        self.length, self.is_finished = saved.moves, self._states[-1].over or saved.is_given_up
        self.stand_ins = saved.stand_ins
        self.eyes: Eyes = None
        self.plays_until = self.length
        self.seek(0)
        if saved.damaged:
            self.warnings.append(saved.damage_report)

    @property
    def eyes_allowed(self) -> list[Eyes]:
        """While the game can still be played on, only those of the people who play it at this screen."""
        if self.is_finished:
            return [None, *range(len(self.header.players)), ALL_OPEN]
        return [None, *(seat for seat, player in enumerate(self.header.players) if player.kind == HUMAN)]

    def look_through(self, eyes: Eyes) -> None:
        if eyes not in self.eyes_allowed:
            raise IllegalMove("That would show secrets of a game that isn't over.")
        self.eyes = eyes
        self.seek(self.moves)

    def seek(self, move: int) -> None:
        self.moves = max(0, min(self.length, move))
        past = [self._events_of(number) for number in range(self.moves + 1)]
        self.connections[None] = Connection(None, self._view(), past, partial(self.answer, None), deque())

    def next_happening(self, step: int) -> int:
        """The nearest move in that direction at which anything can be seen to happen."""
        move = self.moves + step
        while 0 < move < self.length and not self._events_of(move):
            move += step
        return max(0, min(self.length, move))

    def advance(self) -> bool:
        if self.moves >= self.plays_until:
            return False
        self.moves += 1
        self.connections[None].updates.append(Update(self._events_of(self.moves), self._view()))
        return True

    def answer(self, viewer: Viewer, move: Move) -> None:
        raise IllegalMove("A replay can't be played in.")

    def race(self) -> Future[Race]:
        done: Future[Race] = Future()
        done.set_result(race_of(self._saved))
        return done

    def verdict(self) -> Verdict | None:
        return verdict(self.header.challenge, self._states[self.moves]) if self.header.challenge else None

    def _view(self) -> View:
        state = self._states[self.moves]
        return state.open_view() if isinstance(self.eyes, str) else state.view(self.eyes)

    def _events_of(self, move: int) -> tuple[Event, ...]:
        events = self._saved.entries[move].events
        if isinstance(self.eyes, str):  # what is told to "everyone else" is the same with the secret left out
            return tuple(event for event in events if event.audience == EVERYONE or event.audience > 0)
        return seen_by(self.eyes, events)

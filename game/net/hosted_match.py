"""The match that a host runs, and the one exit through which a guest learns of it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from typing import Self

from game.core import Event, Move, State, View, Viewer
from game.match import Header, Match
from game.match.session import STAND_IN
from game.net.messages import News, Reason, Reply, Sight
from game.storage.journal import Saved
from game.storage.saves import SaveFile


class HostedMatch(Match):
    """It has a connection for every person, wherever they sit."""

    IS_HOSTED = True

    def __init__(
        self,
        header: Header,
        state: State,
        past: Sequence[Sequence[Event]],
        file: SaveFile,
        workers: Executor | None,
    ) -> None:
        super().__init__(header, state, past, file, workers)
        self.connect([seat for seat, player in enumerate(header.players) if not player.is_bot], state, past)
        self.answered = Counter[Viewer]()
        self._out_of_time = set[int]()
        """Seats whose next move alone is a bot's, unless their person is quicker."""

    @classmethod
    def resume(cls, saved: Saved, workers: Executor | None = None) -> Self:
        match = super().resume(saved, workers)
        match.answered.update(entry.seat for entry in saved.entries[1:])
        return match

    @property
    def is_over(self) -> bool:
        return self._state.over

    @property
    def waits_for_a_bot(self) -> bool:
        return self._state.to_move in self._bot_runner.bots

    @property
    def asked(self) -> dict[int, int]:
        """The people who have a move to make, each with its number."""
        people = (seat for seat in self.people if not self.has_stand_in(seat))
        return {seat: self.answered[seat] for seat in people if self.connections[seat].view.moves}

    def has_stand_in(self, seat: int) -> bool:
        return seat in self._bot_runner.bots and seat in self.people and seat not in self._out_of_time

    def substitute(self, seat: int, by_bot: bool) -> None:
        self._out_of_time.discard(seat)
        if by_bot:
            self._bot_runner.bots[seat] = STAND_IN
        else:
            self._bot_runner.bots.pop(seat, None)
        self._bot_runner.consider(self._state, self.moves)

    def concede(self, seat: int) -> None:
        self._out_of_time.discard(seat)
        super().concede(seat)

    def move_for(self, seat: int) -> None:
        if seat not in self._bot_runner.bots:
            self.substitute(seat, by_bot=True)
            self._out_of_time.add(seat)

    def advance(self) -> bool:
        seat = None if self.is_over else self._state.to_move
        has_moved = super().advance()
        if has_moved and seat is not None and seat in self.people:
            self.stand_ins[self.moves] = seat
        return has_moved

    def answer(self, viewer: Viewer, move: Move) -> None:
        if viewer in self._out_of_time:
            self._out_of_time.remove(viewer)
            del self._bot_runner.bots[viewer]
        super().answer(viewer, move)
        self.answered[viewer] += 1

    def take(self, reply: Reply) -> Reason | None:
        moves = self._state.moves_of(reply.seat)
        if reply.number != self.answered[reply.seat]:
            return Reason.LATE
        if not moves or self.has_stand_in(reply.seat):
            return Reason.OUT_OF_TURN
        if not 0 <= reply.move < len(moves):
            return Reason.MALFORMED
        self.answer(reply.seat, moves[reply.move])
        return None

    def fresh_entries(self) -> Iterator[int]:
        """The number of each entry that nobody has been told of, with the connections brought up to it."""
        while self.connections[None].updates:
            for connection in self.connections.values():
                connection.receive()
            yield len(self.connections[None].past) - 1

    def news_for(self, seats: Sequence[int], first: int, is_catching_up: bool = False) -> News:
        connections = [self.connections[viewer] for viewer in (None, *seats)]
        sights = (
            Sight(it.viewer, tuple(it.past[first:]), it.view, self.answered[it.viewer]) for it in connections
        )
        stand_ins = tuple(each for each in self.stand_ins.items() if each[0] >= first)
        return News(first, tuple(sights), is_catching_up, stand_ins)

    def count_result(self, view: View, conceded: int | None = None) -> None:
        """Each window counts it for its own people."""

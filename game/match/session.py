"""All that a table holds of a game: never the state, only each seat's connection to it."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from datetime import date
from functools import partial

from game.bots.advice import Advice
from game.core import Event, Move, State, View, Viewer, seen_by
from game.match import workers
from game.match.bot_runner import advice
from game.match.win_chances import Race
from game.rules.challenges import Verdict
from game.storage import results
from game.storage.journal import Header, Player

STAND_IN = "normal"
"""The kind of bot that plays for a person."""


@dataclass(frozen=True)
class Update:
    """What one viewer saw happen, and where that left things."""

    events: tuple[Event, ...]
    view: View
    undone: int = 0
    """If moves were taken back, how many. The events are then those that no longer happened."""


@dataclass
class Connection:
    viewer: Viewer
    view: View
    """As of the last update received."""
    past: list[tuple[Event, ...]]
    """The events of each move up to that view."""
    answer: Callable[[Move], None]
    updates: deque[Update]

    def receive(self) -> Update | None:
        if not self.updates:
            return None
        update = self.updates.popleft()
        self.view = update.view
        if update.undone:
            del self.past[-update.undone :]
        else:
            self.past.append(update.events)
        return update


class Session:
    """A game at this screen: one connection for each person here, and the onlooker's under None."""

    def __init__(self, header: Header, moves: int, pool: Executor | None = None) -> None:
        self.header = header
        self.moves = moves
        self.connections: dict[Viewer, Connection] = {}
        self.warnings: deque[str] = deque()
        self.stand_ins: dict[int, int] = {}
        """For each entry whose move a bot made for a person, that seat."""
        self.conceded: set[int] = set()
        self._pool = pool

    @property
    def players(self) -> tuple[Player, ...]:
        """As they sit now: a bot has each seat that was conceded (TM33)."""
        seated = enumerate(self.header.players)
        return tuple(Player(STAND_IN, each.name) if seat in self.conceded else each for seat, each in seated)

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.connections if seat is not None]

    @property
    def has_company(self) -> bool:
        """Two or more people play, here or elsewhere."""
        return bool(self.people) and sum(not player.is_bot for player in self.players) > 1

    @property
    def is_counted(self) -> bool:
        """In the record. A restarted deal is not (TM34), nor a try-out, and a challenge earns stars."""
        return not (self.header.is_restart or self.header.challenge) and self.header.tried is None

    @property
    def pool(self) -> Executor:
        """For work that no frame should wait for."""
        self._pool = self._pool or workers.worker_pool(1)
        return self._pool

    def advance(self) -> bool:
        """Let someone who is not at this screen make a move, if they are ready to."""
        raise NotImplementedError

    def answer(self, viewer: Viewer, move: Move) -> None:
        raise NotImplementedError

    def can_answer(self, seat: int) -> bool:
        """False while an answer would not be taken, as when the last one is still on its way."""
        return True

    def hint(self, seat: int) -> Future[Advice]:
        return self.pool.submit(advice, self.header.game, self.connections[seat].view)

    def can_concede(self, seat: int) -> bool:
        """By the latest news, since the table may still be showing the move that ended the game."""
        public = self.connections[None]
        view = public.updates[-1].view if public.updates else public.view
        return seat in self.people and seat not in self.conceded and not view.over

    def can_undo(self, seat: int) -> bool:
        return False

    def can_redo(self, seat: int) -> bool:
        return False

    def undo(self, seat: int) -> None:
        raise NotImplementedError

    def redo(self, seat: int) -> None:
        raise NotImplementedError

    def race(self) -> Future[Race] | None:
        """Once the game is over, since it is worked out from every seat's secrets."""
        return None

    def verdict(self) -> Verdict | None:
        """How a challenge stands."""
        return None

    def close(self) -> None:
        """Let go of files and workers."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)

    def count_result(self, view: View, conceded: int | None = None) -> None:
        """For the people at this screen."""
        header = self.header
        if set(self.people) - self.conceded and self.is_counted:
            result = results.Result(
                header.game.id,
                self.players,
                view.winners,
                date=date.today().isoformat(),
                characters=view.character_names,
                pack=header.pack.name,
                conceded=conceded,
                turns=view.turns_each,
            )
            results.record(result)

    def connect(self, viewers: Iterable[Viewer], state: State, past: Sequence[Sequence[Event]]) -> None:
        for viewer in viewers:
            story = [seen_by(viewer, events) for events in past]
            answer = partial(self.answer, viewer)
            self.connections[viewer] = Connection(viewer, state.view(viewer), story, answer, deque())

    def publish(self, events: Sequence[Event], state: State, undone: int = 0) -> None:
        for viewer, connection in self.connections.items():
            connection.updates.append(Update(seen_by(viewer, events), state.view(viewer), undone))

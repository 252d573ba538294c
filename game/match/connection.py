"""All that a table holds of a game: never the state, only each seat's connection to it."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from game.core import Event, Move, State, View, Viewer, seen_by
from game.storage.journal import Header


@dataclass(frozen=True)
class Update:
    """What one viewer saw happen, and where that left things."""

    events: tuple[Event, ...]
    view: View


@dataclass
class Connection:
    viewer: Viewer
    view: View
    """As of the last update received."""
    past: Sequence[tuple[Event, ...]]
    """The events of each move made before this sitting began."""
    answer: Callable[[Move], None]
    updates: deque[Update]

    def receive(self) -> Update | None:
        if not self.updates:
            return None
        update = self.updates.popleft()
        self.view = update.view
        return update


class Sitting:
    """A game at this screen: one connection for each person here, and the onlooker's under None."""

    def __init__(self, header: Header, moves: int) -> None:
        self.header = header
        self.moves = moves
        self.connections: dict[Viewer, Connection] = {}
        self.warnings: deque[str] = deque()

    @property
    def people(self) -> list[int]:
        return [seat for seat in self.connections if seat is not None]

    def advance(self) -> bool:
        """Let someone who is not at this screen make a move, if they are ready to."""
        raise NotImplementedError

    def close(self) -> None:
        """Let go of files and workers."""

    def answer(self, viewer: Viewer, move: Move) -> None:
        raise NotImplementedError

    def connect(self, viewers: Iterable[Viewer], state: State, past: Sequence[Sequence[Event]]) -> None:
        for viewer in viewers:
            story = [seen_by(viewer, events) for events in past]
            answer = partial(self.answer, viewer)
            self.connections[viewer] = Connection(viewer, state.view(viewer), story, answer, deque())

    def publish(self, events: Sequence[Event], state: State) -> None:
        for viewer, connection in self.connections.items():
            connection.updates.append(Update(seen_by(viewer, events), state.view(viewer)))

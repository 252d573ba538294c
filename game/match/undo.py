"""Undo and redo, which never cross a revealed card, a die or a question put to another seat (TM18)."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core import Event, Move, State


class MadeMove(NamedTuple):
    before: State
    move: Move
    events: Sequence[Event]


class UndoHistory:
    """The latest moves of one seat that taught it nothing, and those that it has taken back."""

    def __init__(self) -> None:
        self._seat: int | None = None
        self._made: list[MadeMove] = []
        self._taken_back: list[Move] = []

    def note(self, seat: int, made: MadeMove, after: State) -> None:
        if self._taken_back[-1:] == [made.move]:
            self._taken_back.pop()
        else:
            self._taken_back.clear()
        stays = made.before.to_move == seat == after.to_move
        if stays and made.before.secrets_from(seat) == after.secrets_from(seat):
            self._seat = seat
            self._made.append(made)
        else:
            self._made.clear()

    def can_undo(self, seat: int) -> bool:
        return seat == self._seat and any(len(made.before.moves) > 1 for made in self._made)

    def to_redo(self, seat: int) -> Move | None:
        return self._taken_back[-1] if seat == self._seat and self._taken_back else None

    def take_back(self) -> list[MadeMove]:
        """Oldest first, from the last real choice on: a table answers the other questions by itself."""
        start = max(index for index, made in enumerate(self._made) if len(made.before.moves) > 1)
        self._made, undone = self._made[:start], self._made[start:]
        self._taken_back += [made.move for made in reversed(undone)]
        return undone

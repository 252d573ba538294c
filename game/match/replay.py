"""A saved game, shown again as an onlooker saw it."""

from game.core import IllegalMove, Move, Viewer
from game.match.connection import Sitting
from game.storage.journal import Saved


class Replay(Sitting):
    def __init__(self, saved: Saved) -> None:
        super().__init__(saved.header, moves=0)
        self._ahead = zip(saved.entries, saved.states(), strict=True)
        deal, state = next(self._ahead)
        self.connect([None], state, [deal.events])
        if saved.damaged:
            self.warnings.append(saved.damage_report)
        self._saved_moves = saved.moves

    def advance(self) -> bool:
        if self.moves == self._saved_moves:
            return False
        entry, state = next(self._ahead)
        self.moves += 1
        self.publish(entry.events, state)
        if self.moves == self._saved_moves and not state.over:
            self.warnings.append("That is as far as this game has been played.")
        return True

    def answer(self, viewer: Viewer, move: Move) -> None:
        raise IllegalMove("A replay can't be played in.")

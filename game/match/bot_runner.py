"""The bots of one match, thinking away from the window."""

from concurrent.futures import Executor, Future
from dataclasses import replace
from typing import NamedTuple

from game.bots.advice import Advice, advise
from game.core import Ask, Move, State, View
from game.core.dice import seed_from
from game.playable import Playable
from game.storage.journal import Header


class _PendingMove(NamedTuple):
    view: View
    move: Future[Move]


class BotRunner:
    def __init__(self, header: Header, bots: dict[int, str], workers: Executor) -> None:
        self.bots = bots
        """The kind of bot in each seat that has one."""
        self._header, self._workers = header, workers
        self._pack = replace(header.pack, pictures=())
        """Each view is sent to a worker, which has no use for megabytes of pictures."""
        self._pending: dict[int, _PendingMove] = {}

    def consider(self, state: State, moves: int) -> None:
        """Start on each bot's question that is in sight, once `moves` moves have been made.

        In a round of answers that is every bot's, supposing that those asked before it stay silent.
        They then all think during the beat, and how long one takes tells nothing of its hand (TM15).
        """
        begun, self._pending = self._pending, {}
        while not state.over:
            question = state.stack[-1]
            assert isinstance(question, Ask)
            if question.seat in self.bots:
                view = state.view(question.seat)
                is_begun = moves in begun and begun[moves].view == view
                self._pending[moves] = begun[moves] if is_begun else self._begin(question.seat, view, moves)
            if question.SILENCE is None:
                return
            state, moves = state.copy(), moves + 1
            if state.apply(question.SILENCE):  # something happened, so the round is over
                return

    def ready(self, moves: int) -> Move | None:
        """The next move, if it is a bot's and the bot has made up its mind."""
        thought = self._pending.get(moves)
        return thought.move.result() if thought and thought.move.done() else None

    def _begin(self, seat: int, view: View, moves: int) -> _PendingMove:
        if len(view.moves) == 1:
            forced: Future[Move] = Future()
            forced.set_result(view.moves[0])
            return _PendingMove(view, forced)
        # A fresh bot for each question, so that a resumed game goes on as it would have.
        seed = seed_from(self._header.seed, moves)
        return _PendingMove(
            view,
            self._workers.submit(
                _think, self._header.game, self.bots[seat], seed, view.with_pack(self._pack)
            ),
        )


def _think(game: Playable, kind: str, seed: int, view: View) -> Move:
    return game.make_bot(kind, seed).choose(view)


def advice(game: Playable, view: View) -> Advice:
    """The strongest bot's choice. The seed is fixed, so it depends on the view and nothing else."""
    return advise(game.make_bot(list(game.bot_kinds)[-1]), view)

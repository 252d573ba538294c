"""Whether a puzzle is fair: a sure win for a player who doesn't know the deal, and no win by accident."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import permutations
from typing import Any

from game.bots import Bot
from game.core import Event, Move, State, seen_by
from game.core.dice import seed_from
from game.rules.challenges import PLAYER, Verdict, apply, verdict
from game.storage.careers import Stage, set_up
from game.storage.codec import stored_fields

MOST_UNSEEN, MOST_MOVES = 7, 200_000
_LONGEST_LINE = 150
_LONGEST_GAME = 5_000


class TooLarge(Exception):
    """The search was given up, so nothing is known."""


class Proof:
    """It searches sets of states: all that the player could be in, given what they have seen.

    The player must make one move for the whole set. Rivals see everything, and every reply is tried.
    """

    def __init__(self, stage: Stage, stars: Iterable[int] = (), most_moves: int = MOST_MOVES) -> None:
        self._stage, self._stars, self._most_moves = stage, frozenset(stars), most_moves
        self._known: dict[Hashable, bool] = {}
        self.moves_tried = 0

    def holds(self) -> bool:
        """Whether the player can be sure of a win with those stars."""
        pool, header = self._stage.challenge.position.pool, self._stage.header(seed=0)
        if len(pool) > MOST_UNSEEN:
            raise TooLarge
        deals = [set_up(header, order) for order in dict.fromkeys(permutations(pool))]
        return self._wins_all(((state, state.advance()) for state in deals), 0)

    def _wins_all(self, outcomes: Iterable[tuple[State, Sequence[Event]]], depth: int) -> bool:
        alike = defaultdict[Hashable, dict[Hashable, State]](dict)
        for state, events in outcomes:
            if not state.over:
                seen = seen_by(PLAYER, events), state.to_move, state.moves_of(PLAYER)
                alike[seen][_frozen(state)] = state
            elif not (found := verdict(self._stage.challenge, state)).is_won or self._stars - found.holding:
                return False
        return all(self._wins(states, depth + 1) for states in alike.values())

    def _wins(self, possible: dict[Hashable, State], depth: int) -> bool:
        if depth > _LONGEST_LINE:
            raise TooLarge
        if (key := frozenset(possible)) not in self._known:
            self._known[key], states = False, [*possible.values()]  # going round in a circle wins nothing
            if states[0].to_move == PLAYER:
                tries = ([(state, move) for state in states] for move in states[0].moves)
            else:
                tries = ([(state, move) for state in states for move in state.moves] for _ in range(1))
            self._known[key] = any(self._wins_all(map(self._after, each), depth) for each in tries)
        return self._known[key]

    def _after(self, attempt: tuple[State, Move]) -> tuple[State, Sequence[Event]]:
        self.moves_tried += 1
        if self.moves_tried > self._most_moves:
            raise TooLarge
        state = attempt[0].copy()
        return state, apply(self._stage.challenge, state, attempt[1])


def _frozen(state: State) -> Hashable:
    kind: type = type(state)
    return tuple(_as_tuple(getattr(state, name)) for name in stored_fields(kind))


def _as_tuple(value: Any) -> Any:
    return tuple(map(_as_tuple, value)) if type(value) is list else value


def play(stage: Stage, player: Bot, seed: int) -> Verdict:
    """One try, against the challenge's own rivals."""
    header = stage.header(seed=seed)
    rivals = enumerate(header.players[1:], 1)
    bots = [player, *(stage.game.make_bot(each.kind, seed_from(seed, seat)) for seat, each in rivals)]
    state = set_up(header)
    state.advance()
    for _ in range(_LONGEST_GAME):
        if state.over:
            break
        seat, moves = state.to_move, state.moves
        apply(stage.challenge, state, moves[0] if len(moves) == 1 else bots[seat].choose(state.view(seat)))
    return verdict(stage.challenge, state)


def wins_by_accident(stage: Stage, tries: int) -> int:
    return sum(play(stage, stage.game.make_bot("random", seed), seed).is_won for seed in range(tries))

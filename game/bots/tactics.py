"""What a card game gives its bots, and how a move is imagined. None of it says what any card does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import itemgetter
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from game.bots.odds import Features
from game.core import Ask, Move, Step
from game.rules.cards import Card
from game.rules.hands import CardState

_LONGEST_ROUND = 300
"""In moves. Some packs let a turn go on for ever."""

_SCORE = itemgetter(0)

S = TypeVar("S", bound=CardState)
Measures = dict[str, float]
"""Things to have more of. Each game has `progress`, `plays` left, and `supplies` in hand to build with."""


class Effects(Hashable, Protocol):
    """By how much a card or a lasting power can raise each measure."""

    pack: Any

    def of_card(self, card: Card) -> Measures: ...
    def of_power(self, power: Hashable) -> Measures: ...


class Hand(NamedTuple):
    """As the judging seat knows it."""

    cards: tuple[Card, ...]
    unseen: int
    is_own: bool


class Tactics(ABC, Generic[S]):
    game: ClassVar[str]
    pauses: ClassVar[tuple[type[Step], ...]]
    """Imagined play stops before these. They end a turn, and would only add luck."""
    idle_moves: ClassVar[tuple[type[Move], ...]]

    @abstractmethod
    def deal(self, pack: Any, seed: int) -> S:
        """Any game of four, for trying cards out."""

    @abstractmethod
    def plays_left(self, state: S) -> int: ...

    @abstractmethod
    def progress(self, state: S, seat: int) -> int:
        """Steps from a win, counted up to zero."""

    @abstractmethod
    def could_win(self, state: S, cards: Sequence[Card], effects: Effects) -> bool:
        """A quick and hopeful guess at whether these cards could win the turn that is being played."""

    @abstractmethod
    def is_attack(self, move: Move, seat: int) -> bool: ...

    @abstractmethod
    def measure(self, state: S, seat: int) -> Measures: ...

    @abstractmethod
    def uses(self, move: Move, card: Card) -> bool:
        """Whether the move plays the card for what it does."""

    @abstractmethod
    def equip(self, state: S, seat: int, power: Any) -> bool:
        """Give the seat this lasting power and no other, if that can be done."""

    @abstractmethod
    def standings(self, state: S, hands: Sequence[Hand], guesses: Any) -> Sequence[Hashable]:
        """All that matters to each seat's strength."""

    @abstractmethod
    def features(self, standing: Any, pack: Any, effects: Effects) -> Features: ...

    def cost(self, state: S, move: Move, seat: int) -> float:
        """What a move must gain over doing nothing, so that no turn goes round in circles."""
        return 0.0 if isinstance(move, self.idle_moves) else 0.005

    @abstractmethod
    def quick_move(self, state: S, moves: Sequence[Move], effects: Effects) -> Move:
        """Rules of thumb for imagined players, who see only the table and their own cards."""

    def fill_in(self, state: S, guesses: Any) -> None:
        """Draw the secrets that `sample` has left open."""

    def guesses(self, state: S, seat: int | None, hands: Sequence[Hand]) -> Any:
        """What the seat suspects of secrets other than hands, before it imagines any move. None knows all."""

    def risks(self, standings: Sequence[Any]) -> Sequence[float]:
        """For each seat, the chance that it has won already, by a secret that is only guessed at."""
        return ()

    def sample(self, view: Any, seed: int, effects: Effects) -> S:
        """A whole game that fits the view."""
        state: S = view.sample(seed)
        return state

    def is_settled(self, state: S) -> bool:
        """No card is half resolved, so the position can be judged."""
        return True

    def is_obvious(self, view: Any) -> bool:
        """Nothing but the last of its moves is worth a thought."""
        return False

    @abstractmethod
    def shortlist(self, state: S, seat: int, moves: Sequence[Move], breadth: int) -> Sequence[Move]:
        """The moves worth trying, with about `breadth` targets for each card."""

    def question(self, state: S) -> tuple[Ask, Sequence[Move]] | None:
        """The next question of this turn that has any answer."""
        while ask := self._run_steps(state):
            if moves := ask.options(state):
                return ask, moves
            state.stack.pop()
        return None

    def after(self, state: S, move: Move, choose: Callable[[S], Move] | None = None) -> S:
        """A copy in which the move has resolved with nobody interrupting. `choose` answers what it asks."""
        state = state.copy()
        asked: Any = state.stack.pop()
        asked.answer(state, move)
        while (ask := self._run_steps(state)) and (ask.SILENCE or not self.is_settled(state)):
            moves = [ask.SILENCE] if ask.SILENCE else ask.options(state)
            if len(moves) > 1 and choose:
                moves = [choose(state)]
            state.stack.pop()
            if moves:
                ask.answer(state, moves[0])
        return state

    def play_round(self, state: S, line: Sequence[Move], effects: Effects) -> None:
        """Follow the line for as long as it can be followed, and play on until each rival has had a turn."""
        seat, horizon, planned = state.to_move, state.turns + state.players - 1, list(reversed(line))
        for _ in range(_LONGEST_ROUND):
            if question := self.question(state):
                ask, moves = question
                if (
                    planned
                    and ask.seat == seat
                    and planned[-1] in moves
                    and (len(planned) == len(line) or not ask.SILENCE)
                ):
                    move = planned.pop()
                else:
                    move = moves[0] if len(moves) == 1 else self.quick_move(state, moves, effects)
                state.stack.pop()
                ask.answer(state, move)
            elif state.over or state.turns >= horizon:
                return
            else:
                planned.clear()
                state.stack.pop().run(state)

    def _run_steps(self, state: S) -> Ask | None:
        stack = state.stack
        while stack:
            if isinstance(step := stack[-1], Ask):
                return step
            if type(step) in self.pauses:
                break
            stack.pop().run(state)
        return None


def best_of_each(groups: Iterable[list[tuple[float, Move]]], count: int) -> list[Move]:
    best = []
    for group in groups:
        group.sort(key=_SCORE, reverse=True)
        for _, move in group[:count]:
            best.append(move)
    return best

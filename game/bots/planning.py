"""Planning a turn: lines of play are made on the real rules, and the most promising are taken further."""

from collections.abc import Callable, Sequence
from itertools import chain, count
from statistics import fmean
from typing import Any, NamedTuple

from game.bots.judge import WIN, Judge
from game.core import Dice, Move
from game.rules.hands import CardState
from game.rules.language.limits import DIE_FACES
from game.rules.language.resolving import DieRolled

_PLAY = 0.25
"""Roughly what a play that is still to be made is worth. It only decides which line is looked at next."""
_NEW_CARD = 0.03
"""What a card gains by being drawn before the play instead of after it."""
_LUCK_FOR_EACH_FACE = [
    next(luck for luck in count() if Dice(luck).below(DIE_FACES) == face) for face in range(DIE_FACES)
]


class Line(NamedTuple):
    worth: float
    moves: tuple[Move, ...]
    end: CardState
    cost: float = 0.0
    is_idle: bool = False
    """It has only put the real play off, so it is no place to stop."""


def plan(
    judge: Judge,
    state: CardState,
    moves: Sequence[Move],
    steps: int,
    goes_on: Callable[[Line, CardState], bool],
) -> list[Line]:
    """The best line that begins with each move, best first.

    At most `steps` lines are taken further. `goes_on` says which may be, given where the last move began.
    """
    tactics, seen = judge.tactics, judge.seen
    is_own_turn = state.turn == judge.seat and tactics.is_settled(state)
    best, waiting = dict[Move, Line](), dict[tuple[float, int], Line]()
    line = Line(judge.worth(state) if is_own_turn else -WIN, (), state)
    for _ in range(steps + 1):
        for longer in _longer(judge, line, moves):
            rival = best.setdefault(longer.moves[0], longer)
            if rival is not longer and _rank(longer) > _rank(rival):
                best[longer.moves[0]] = longer
            is_open = not (longer.end.over or isinstance(longer.moves[-1], tactics.idle_moves))
            if is_own_turn and is_open and longer.end.to_move == judge.seat and goes_on(longer, line.end):
                waiting[round(longer.worth, 6), len(longer.moves)] = longer  # one stands for its equals
        if not waiting or any(each.end.winners == (judge.seat,) for each in best.values()):
            break
        line = waiting.pop(max(waiting, key=lambda key: _promise(judge, waiting[key])))
        hands = enumerate(line.end.memory_of(judge.seat))
        judge.seen = seen | set(chain(*(cards for holder, cards in hands if holder != judge.seat)))
        moves = _known_moves(judge, line.end)
    judge.seen = seen
    return sorted(best.values(), key=_rank, reverse=True)


def _promise(judge: Judge, line: Line) -> float:
    """A blow can as well be struck last, so it is followed up last."""
    tactics = judge.tactics
    return line.worth + _PLAY * (tactics.plays_left(line.end) - tactics.is_attack(line.moves[-1], judge.seat))


def _rank(line: Line) -> tuple[bool, float]:
    return not line.is_idle, line.worth


def _longer(judge: Judge, line: Line, moves: Sequence[Move]) -> list[Line]:
    tactics, seat, lines = judge.tactics, judge.seat, []
    plays = tactics.plays_left(line.end) if line.end.turn == seat and tactics.is_settled(line.end) else 0
    for move in moves:
        end, cost = (
            tactics.after(line.end, move, judge.choose),
            line.cost + tactics.cost(line.end, move, seat),
        )
        is_free = not end.over and tactics.plays_left(end) >= plays > 0
        if is_free and len(end.deck) < len(line.end.deck):
            cost -= _NEW_CARD
        if end.luck != line.end.luck and DieRolled in map(type, end.told):
            cost += judge.worth(end) - _over_all_faces(judge, line.end, move)
        worth = judge.worth(end) - cost
        lines.append(Line(worth, (*line.moves, move), end, cost, is_free and worth < line.worth))
    return lines


def _over_all_faces(judge: Judge, state: CardState, move: Move) -> float:
    """No plan counts on a lucky roll."""
    state, worths = state.copy(), []
    for state.luck in _LUCK_FOR_EACH_FACE:
        worths.append(judge.worth(judge.tactics.after(state, move, judge.choose)))
    return fmean(worths)


def _known_moves(judge: Judge, state: CardState) -> Sequence[Move]:
    """No plan counts on a card that is still to be drawn."""
    ask: Any = state.stack[-1]
    moves, known = ask.options(state), judge.own_cards(state)
    if len(known) < len(state.hands[judge.seat]):
        blind = state.copy()
        blind.hands[judge.seat] = list(known)
        moves = [move for move in ask.options(blind) if move in moves]
    return judge.tactics.shortlist(state, judge.seat, moves, judge.style.breadth) if moves else ()

"""Quick answers to what any card may ask. Each answer is tried, and the table that it leaves is sized up."""

from collections.abc import Callable, Sequence
from statistics import fmean

from game.core import Move
from game.games.suet.bots.rollout import colours_to_build
from game.games.suet.rules.pack import Setback
from game.games.suet.rules.state import Suet
from game.games.suet.rules.turn import FirstDraw
from game.rules.cards import Card
from game.rules.language.piles import Arrange, Choose

After = Callable[[Suet, Move], Suet]
_MOST_TRIED = 8


def best_answer(state: Suet, seat: int, moves: Sequence[Move], after: After) -> Move:
    tried = moves if len(moves) <= _MOST_TRIED else moves[-_MOST_TRIED:]
    return max(tried, key=lambda move: lead_of(after(state, move), seat))


def lead_of(state: Suet, seat: int) -> float:
    """Roughly, in cards. The nearer a rival is to winning, the more their fortune counts."""
    rivals = state.clockwise_from(seat)[1:]
    return _fortune(state, seat) - sum(_fortune(state, each) * _menace(state, each) for each in rivals)


def _menace(state: Suet, seat: int) -> float:
    return (1 + state.labs[seat].working) / (2 * state.players)


def _fortune(state: Suet, seat: int) -> float:
    lab, hand = state.labs[seat], state.hands[seat]
    built = 5 * lab.working + 2 * sum(map(bool, lab.parts)) + 100 * (seat in state.winners)
    held = len(hand) + 2 * len(colours_to_build(state, seat, hand))
    held_instants = sum(card in state.pack.answers for card in hand)
    plays = state.plays * (state.turn == seat) - len(lab.snags) - state.skips.count(seat)
    side = 1 - 2 * lab.upgrade.hindering if lab.upgrade else 0
    return built + held + held_instants / 2 + 2 * plays + 2 * side


def next_on_the_deck(state: Suet, ask: Arrange, moves: Sequence[Move], after: After) -> Move:
    """The card that does most good in this place, beside what it would do lower down."""
    own_draws = len(state.deck) - len(after(state, moves[0]).deck)
    is_before_the_draw = any(isinstance(step, FirstDraw) for step in state.stack)

    def worth(card: Card, place: int) -> float:
        drawer = ask.seat if place < own_draws else (state.turn + 1 + place - own_draws) % state.players
        if isinstance(state.pack.designs[card], Setback):
            gain = -4.0 if place >= own_draws or (is_before_the_draw and not place) else 1.0
        elif card in state.pack.colours:
            held = colours_to_build(state, drawer, state.hands[drawer] if drawer == ask.seat else ())
            gain = 3.0 if colours_to_build(state, drawer, [card]) - held else 0.5
        else:
            gain = 1.5 if card in state.pack.answers else 1.0
        return gain if drawer == ask.seat else -gain * _menace(state, drawer)

    def regret(move: Move) -> float:
        assert isinstance(move, Choose)
        lower = [worth(move.card, place) for place in range(ask.placed + 1, ask.count)]
        return worth(move.card, ask.placed) - fmean(lower or [0])

    return max(moves, key=regret)

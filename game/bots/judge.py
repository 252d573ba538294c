"""Judging imagined positions as one seat would."""

import math
from collections.abc import Hashable, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from game.bots.odds import outcome, shares
from game.bots.tactics import Hand
from game.bots.trials import Trials
from game.core import Move
from game.rules.cards import Card
from game.rules.hands import CardState

WIN = 12.0
"""In log-odds, as every worth is. No position that is still open comes near it."""
_FEW_CARDS = 4
_LAST_HOPE = 0.02
"""For each card held in a lost game, so that it draws for an answer."""


class Style(NamedTuple):
    spite: float = 0.9
    """How much rivals' strength counts, against its own."""
    haste: float = 0.12
    """What a step towards winning is worth just for being made now."""
    thrift: float = 0.0
    """What a card is worth just for being in its hand."""
    breadth: int = 3
    """How many targets it tries for each card."""


class Judge:
    """A card that only luck brought it counts as unseen, so one sample tells nearly as much as many."""

    def __init__(self, trials: Trials, state: CardState, seat: int, style: Style | None = None) -> None:
        self.trials, self.tactics, self.seat, self.style = trials, trials.tactics, seat, style or Style()
        self.seen = set(chain(*state.memory_of(seat)))
        self.guesses = self.tactics.guesses(state, seat, self.hands(state))

    def own_cards(self, state: CardState) -> tuple[Card, ...]:
        held = state.hands[self.seat]
        # Once the piles run out, two cards that draw each other must not seem to gain for ever.
        if not self.seen.issuperset(held) and len(state.deck) + len(state.discards) >= _FEW_CARDS:
            known = state.memories[-1][self.seat]
            held = [card for card in held if card in self.seen or card in known]
        return tuple(sorted(held))

    def hands(self, state: CardState) -> list[Hand]:
        """Rivals' as the onlooker knows them, to whom `imagine` lends this seat's memory."""
        hands = [*map(_hand, state.memories[-1], map(len, state.hands))]
        hands[self.seat] = _hand(self.own_cards(state), len(state.hands[self.seat]), True)
        return hands

    def standings(self, state: CardState) -> Sequence[Hashable]:
        return self.tactics.standings(state, self.hands(state), self.guesses)

    def odds(self, state: CardState) -> list[float]:
        """Each seat's chance of winning is its share of these."""
        standings = self.standings(state)
        odds = [*map(self.trials.odds, standings)]
        if any(risks := self.tactics.risks(standings)):
            total = sum(odds)
            for seat, risk in enumerate(risks):
                odds[seat] += total * risk / max(1 - risk, 1e-3)
        return odds

    def worth(self, state: CardState) -> float:
        held = len(state.hands[self.seat])
        if state.over:
            return WIN if self.seat in state.winners else _LAST_HOPE * held - WIN
        odds, (spite, haste, thrift, _) = self.odds(state), self.style
        own = math.log(odds.pop(self.seat)) + haste * self.tactics.progress(state, self.seat) + thrift * held
        return own - spite * math.log(sum(odds))

    def choose(self, state: CardState) -> Move:
        """The quick policy: for whoever is asked, the move that leaves them best off."""
        question = self.tactics.question(state)
        assert question
        seat, tactics = question[0].seat, self.tactics
        moves = tactics.shortlist(state, seat, question[1], self.style.breadth)
        if len(moves) == 1:
            return moves[0]
        judge = self if seat == self.seat else Judge(self.trials, state, seat)
        return max(
            moves, key=lambda move: judge.worth(tactics.after(state, move)) - tactics.cost(state, move, seat)
        )


@lru_cache(1 << 12)
def _hand(known: tuple[Card, ...], size: int, is_own: bool = False) -> Hand:
    return Hand(known, size - len(known), is_own)


def imagine(trials: Trials, view: Any, seed: int) -> CardState:
    state: CardState = trials.tactics.sample(view, seed, trials)
    state.memories[-1], state.quiet = view.known, True
    return state


def open_chances(trials: Trials, state: CardState) -> tuple[float, ...]:
    """Each seat's chance of winning, with every secret known."""
    if state.over:
        return outcome(state.players, state.winners)
    hands, tactics = [Hand(tuple(sorted(hand)), 0, True) for hand in state.hands], trials.tactics
    return shares([*map(trials.odds, tactics.standings(state, hands, tactics.guesses(state, None, hands)))])

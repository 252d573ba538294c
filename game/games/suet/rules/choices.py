"""Cards leaving a Hand: by its holder's choice, at random, or by the choice of one who has looked."""

from dataclasses import dataclass

from game.core import Ask, Move, Step
from game.games.suet.rules.events import Why
from game.games.suet.rules.moves import Choose, Discard, discard_of
from game.games.suet.rules.pack import Power
from game.games.suet.rules.state import Suet
from game.rules.cards import Card, distinct
from game.rules.hands import hand_of


def take_effect(state: Suet, seat: int) -> None:
    """SU26, SU38: a lowered hand limit bites at once, but losing a raised one waits for SU17."""
    if state.has(seat, Power.SMALLER_HAND):
        state.then(DiscardToLimit(seat))


@dataclass(frozen=True, slots=True)
class DiscardToLimit(Ask):
    """Discard down to the Maximum Hand (SU17)."""

    def options(self, state: Suet) -> list[Move]:
        hand = state.hands[self.seat]
        return [*map(discard_of, distinct(hand))] if len(hand) > state.hand_limit(self.seat) else []

    def answer(self, state: Suet, move: Discard) -> None:
        state.discard(self.seat, move.card)
        state.then(self)


@dataclass(frozen=True, slots=True)
class Pick(Step):
    """SU23: one card of a Hand, to `keep` or to be discarded."""

    seat: int
    holder: int
    keep: bool

    def run(self, state: Suet) -> None:
        hand = state.hands[self.holder]
        if not hand:
            return
        if (self.seat, self.holder) in state.looks:
            state.show_hand(self.holder, self.seat)  # it may have changed since the look
            state.then(ChooseFromHand(self.seat, self.holder, self.keep))
        else:
            _take(state, self.seat, self.holder, self.keep, state.pick(hand))


@dataclass(frozen=True, slots=True)
class ChooseFromHand(Ask):
    """One who has looked at a Hand chooses from it, instead of picking at random (SU23)."""

    holder: int
    keep: bool

    def options(self, state: Suet) -> list[Move]:
        # Sorted, because the order of a Hand would tell when each card was drawn.
        return [*map(Choose, distinct(sorted(state.hands[self.holder])))]

    def answer(self, state: Suet, move: Choose) -> None:
        _take(state, self.seat, self.holder, self.keep, move.card)


def _take(state: Suet, seat: int, holder: int, keep: bool, card: Card) -> None:
    if keep:
        state.move(card, hand_of(holder), hand_of(seat), Why.STOLEN)
    else:
        state.discard(holder, card)

"""What the card games' positions share: cards by name, hands, the piles and the unseen pool."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from game.content import Between, keyword_of
from game.content.keywords import BadValue
from game.content.nodes import hint_for
from game.rules.cards import Card
from game.rules.challenges import PLAYER, Position
from game.rules.hands import CardState

T = TypeVar("T")

_USUAL_HAND = 4


def named(name: str, things: Mapping[str, T], what: str) -> T:
    """`things` are by their keywords."""
    if (word := keyword_of(name)) not in things:
        advice = hint_for(word, things) or "; use its name as it is printed"
        raise BadValue(name, f"there is no {what} called `{name[:40]}`{advice}")
    return things[word]


def by_seat(given: Sequence[T], players: int, blank: T) -> list[T]:
    if len(given) > players:
        raise BadValue(
            "position", f"`position` has {len(given)} seats, and the challenge {players}; drop one"
        )
    return [*given, *[blank] * (players - len(given))]


@dataclass(frozen=True, kw_only=True)
class Holding:
    hand: tuple[str, ...] = ()
    """A rival's are shown to the player."""
    dealt: Annotated[int, Between(0, 9)] | None = None
    """So many more, unseen. By default none, but in a match without a `hand` the usual number."""


@dataclass(frozen=True, kw_only=True)
class CardPosition(Position):
    deck: tuple[str, ...] = ()
    """Its top cards once the hands are dealt, the first uppermost."""
    discards: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    """Shuffled for each try. They are dealt first, and the rest lie under `deck`."""

    @property
    def pool(self) -> tuple[str, ...]:
        return self.unseen

    def card_named(self, state: Any, name: str, seat: int) -> Card:
        raise NotImplementedError

    def take(self, state: CardState, name: str, seat: int = PLAYER) -> Card:
        """Out of the deck, which holds the whole box until `deal`."""
        if (card := self.card_named(state, name, seat)) not in state.deck:
            advice = "use it less often, or give it more `copies` under `cards`"
            raise BadValue(name, f"the box has no `{name[:40]}` left for this table; {advice}")
        state.deck.remove(card)
        return card

    def deal(self, state: CardState, seats: Sequence[Holding], pool: Sequence[str], is_puzzle: bool) -> None:
        """A puzzle has only the cards that it names. In a match, the others make the rest of the deck."""
        state.discards += [self.take(state, name) for name in self.discards]
        top, unseen = ([self.take(state, name) for name in reversed(each)] for each in (self.deck, pool))
        for seat, holding in enumerate(seats):
            state.hands[seat] += [self.take(state, name, seat) for name in holding.hand]
            state.show_hand(seat, PLAYER)
        if is_puzzle:
            state.deck.clear()
        state.shuffle(state.deck)
        state.deck += unseen
        for seat, holding in enumerate(seats):
            usual = 0 if is_puzzle or holding.hand else _USUAL_HAND
            if (count := usual if holding.dealt is None else holding.dealt) > len(state.deck):
                raise BadValue("dealt", "too few cards are left to be `dealt`; list more under `unseen`")
            state.hands[seat] += [state.deck.pop() for _ in range(count)]
            state.show_hand(seat, seat)
        state.deck += top

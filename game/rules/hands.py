"""Hidden hands, and what each viewer would remember about them."""

from dataclasses import dataclass
from typing import Self

from game.core import EVERYONE, Audience, State, View, Viewer, only
from game.rules.cards import Card, Moved, Place, take_topmost, without

HAND_ZONE = "hand"
DECK = Place("deck")

Memory = tuple[tuple[Card, ...], ...]
"""For each seat's hand, the cards that one viewer knows to be in it, sorted."""


def hand_of(seat: int) -> Place:
    return Place(HAND_ZONE, seat)


@dataclass(frozen=True, slots=True, kw_only=True)
class CardView(View):
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    known: Memory
    known_to_all: Memory

    def known_hands(self) -> list[list[Card]]:
        return [list(self.hand if seat == self.seat else cards) for seat, cards in enumerate(self.known)]

    def memories(self) -> list[Memory]:
        """For `sample`, which credits the other seats with knowing just what is public."""
        viewers = *range(self.players), None
        return [self.known if viewer == self.seat else self.known_to_all for viewer in viewers]


@dataclass(slots=True, kw_only=True)
class CardState(State):
    """A game with a face-down deck and hidden hands, in which every card moves through `move`."""

    deck: list[Card]
    hands: list[list[Card]]
    memories: list[Memory]
    """One for each seat, and last the onlooker's."""

    def open_pile(self, place: Place) -> list[Card] | None:
        """The list behind a face-up place; None where the game keeps more than a list."""
        raise NotImplementedError

    def move(self, card: Card, source: Place, destination: Place, why: str) -> None:
        """Move a card, showing its face to just those who would see it at a real table."""
        if (pile := self._pile(source)) is not None:
            take_topmost(pile, card)
        if (pile := self._pile(destination)) is not None:
            pile.append(card)
        witnesses = _witnesses(source, destination)
        self.tell(Moved(card, source, destination, why, audience=witnesses))
        if witnesses != EVERYONE:
            self.tell(Moved(None, source, destination, why, audience=~witnesses))
        self._remember(card, source, destination, witnesses)

    def memory_of(self, viewer: Viewer) -> Memory:
        return self.memories[-1 if viewer is None else viewer]

    def show_hand(self, holder: int, viewer: int) -> None:
        self.memories[viewer] = _with_hand(self.memories[viewer], holder, sorted(self.hands[holder]))

    def trade_hands(self, one: int, other: int, why: str) -> None:
        before = self.memories.copy()
        # Sorted, or their order would tell when each card was drawn.
        ones, others = sorted(self.hands[one]), sorted(self.hands[other])
        for giver, taker, cards in (one, other, ones), (other, one, others):
            for card in cards:
                self.move(card, hand_of(giver), hand_of(taker), why)
        # Whole hands changed places, so what anyone knew of them still holds.
        self.hands[one], self.hands[other] = others, ones
        self.memories = [_with_hand(_with_hand(old, one, old[other]), other, old[one]) for old in before]
        self.show_hand(one, one)
        self.show_hand(other, other)

    def deal_unknown(self, unknown: list[Card], sizes: tuple[int, ...]) -> Self:
        """For `View.sample`: fill the hands up to their sizes at random, and make the rest the deck."""
        self.shuffle(unknown)
        for seat, hand in enumerate(self.hands):
            hand.extend(unknown.pop() for _ in range(sizes[seat] - len(hand)))
            self.show_hand(seat, seat)
        self.deck = unknown
        self.advance()
        return self

    def _pile(self, place: Place) -> list[Card] | None:
        if place.zone == HAND_ZONE and place.seat is not None:
            return self.hands[place.seat]
        return self.deck if place.zone == DECK.zone else self.open_pile(place)

    def _remember(self, card: Card, source: Place, destination: Place, witnesses: Audience) -> None:
        giver = source.seat if source.zone == HAND_ZONE else None
        taker = destination.seat if destination.zone == HAND_ZONE else None
        for index, viewer in enumerate([*range(self.players), None]):
            memory, saw = self.memories[index], witnesses & only(viewer)
            if giver is not None and memory[giver]:
                # Who didn't see which card left can no longer be sure of any.
                memory = _with_hand(memory, giver, without(memory[giver], card) if saw else ())
            if taker is not None and saw:
                memory = _with_hand(memory, taker, sorted((*memory[taker], card)))
            self.memories[index] = memory


def blank_memories(players: int) -> list[Memory]:
    return [((),) * players] * (players + 1)


def _with_hand(memory: Memory, holder: int, cards: list[Card] | tuple[Card, ...]) -> Memory:
    return (*memory[:holder], tuple(cards), *memory[holder + 1 :])


def _witnesses(source: Place, destination: Place) -> Audience:
    ends = source, destination
    if all(end.zone in (HAND_ZONE, DECK.zone) for end in ends):
        return only(*(end.seat for end in ends if end.seat is not None))
    return EVERYONE

"""Hidden hands, and what each viewer would remember about them."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import lru_cache
from typing import Any, Self

from game.core import DERIVED, EVERYONE, SINCE_2, Audience, State, View, Viewer, only, shared
from game.core.values import MOST_SHARED, copier
from game.rules.cards import Card, Gathered, Moved, Place, Shuffled, take_topmost

HAND_ZONE = "hand"
DECK = Place("deck")
DISCARDS = Place("discards")
_HIDDEN_ZONES = HAND_ZONE, DECK.zone

Memory = tuple[tuple[Card, ...], ...]
"""For each seat's hand, the cards that one viewer knows to be in it, sorted."""


@shared
def hand_of(seat: int) -> Place:
    return Place(HAND_ZONE, seat)


@dataclass(frozen=True, slots=True)
class CardView(View):
    _: KW_ONLY
    hand: tuple[Card, ...]
    hand_sizes: tuple[int, ...]
    deck_size: int
    discards: tuple[Card, ...]
    turn: int
    known: Memory
    known_to_all: Memory
    looks: tuple[tuple[int, int], ...] = ()
    fired: tuple[tuple[int, int], ...] = field(default=(), metadata=SINCE_2)
    skips: tuple[int, ...] = field(default=(), metadata=SINCE_2)
    foresight: tuple[int, int] | None = field(default=None, metadata=SINCE_2)
    foreseen: tuple[Card, ...] = field(default=(), metadata=SINCE_2)
    """The cards that this viewer knows to lie on the deck, the top one last."""

    def hand_size(self, seat: int) -> int:
        return self.hand_sizes[seat]

    def known_hands(self) -> list[list[Card]]:
        return [list(self.hand if seat == self.seat else cards) for seat, cards in enumerate(self.known)]

    def with_pack(self, pack: Any) -> Self:
        changes: dict[str, Any] = {"pack": pack}  # each game's view has its own kind
        return replace(self, **changes)

    def as_state_fields(self) -> dict[str, Any]:
        """For `sample`: the fields of a `CardState`, whose other seats know just what is public."""
        viewers = *range(self.players), None
        return {
            "players": self.players,
            "stack": list(self.stack),
            "winners": self.winners,
            "starter": self.starter,
            "turns": self.turns,
            "turn": self.turn,
            "looks": self.looks,
            "fired": self.fired,
            "skips": self.skips,
            "foresight": self.foresight,
            "deck": [*self.foreseen],
            "hands": self.known_hands(),
            "discards": list(self.discards),
            "memories": [self.known if viewer == self.seat else self.known_to_all for viewer in viewers],
        }


@dataclass(slots=True, kw_only=True)
class CardState(State):
    """A game with a deck, a discard pile and hidden hands, in which every card moves through `move`."""

    deck: list[Card]
    hands: list[list[Card]]
    memories: list[Memory]
    """One for each seat, and last the onlooker's. None at all, in imagined play that nobody will judge by."""
    discards: list[Card] = field(default_factory=list)
    turn: int = 0
    looks: tuple[tuple[int, int], ...] = ()
    """Who has looked at whose hand in this turn."""
    fired: tuple[tuple[int, int], ...] = ()
    """The seat and source of each power that has fired in this turn."""
    skips: tuple[int, ...] = ()
    """A seat, for each turn that it is to skip."""
    foresight: tuple[int, int] | None = None
    """Who last put the top of the deck in order, and how many of those cards are left."""
    quiet: bool = field(default=False, compare=False, metadata=DERIVED)
    """It is only imagined, so it need tell of no card that moves, nor ask a seat that could only pass."""

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        return tuple(map(len, self.hands))

    def hand_size(self, seat: int) -> int:
        return len(self.hands[seat])

    def begin_turn(self, seat: int) -> None:
        self.turn = seat
        self.turns += 1
        self.looks = self.fired = ()

    def discard(self, seat: int, card: Card, why: str) -> None:
        self.move(card, hand_of(seat), DISCARDS, why)

    def open_pile(self, place: Place) -> list[Card] | None:
        """The list behind a face-up place; None where the game keeps more than a list."""
        raise NotImplementedError

    def move(self, card: Card, source: Place, destination: Place, why: str) -> None:
        """Move a card, showing its face to just those who would see it at a real table."""
        giver = taker = None
        from_zone, to_zone = source.zone, destination.zone
        if from_zone == HAND_ZONE and (giver := source.seat) is not None:
            take_topmost(self.hands[giver], card)
        elif (pile := self._pile(source)) is not None:
            take_topmost(pile, card)
        if to_zone == HAND_ZONE and (taker := destination.seat) is not None:
            self.hands[taker].append(card)
        elif (pile := self._pile(destination)) is not None:
            pile.append(card)
        witnesses = None
        if from_zone in _HIDDEN_ZONES and to_zone in _HIDDEN_ZONES:
            witnesses = [seat for seat in (giver, taker) if seat is not None]
            self.tell_move(card, source, destination, why, only(*witnesses))
        elif not self.quiet:
            self.told.append(Moved(card, source, destination, why))
        if self.memories:
            if giver is not None:
                self._forget(card, giver, witnesses)
            if taker is not None:
                self._learn(card, taker, witnesses or range(self.players + 1))
        if self.foresight and source == DECK:
            self._follow_top(card, taker)

    def tell_move(self, card: Card, source: Place, destination: Place, why: str, witnesses: Audience) -> None:
        if self.quiet:
            return
        if witnesses:
            self.tell(Moved(card, source, destination, why, audience=witnesses))
        if witnesses != EVERYONE:
            self.tell(Moved(None, source, destination, why, audience=~witnesses))

    def top_of_deck(self) -> Card | None:
        """An empty deck is remade only when a card is wanted. None if there is nothing to make it of."""
        if not self.deck:
            self.gather_new_deck()
            if not self.deck:
                return None
            self.shuffle_deck()
        return self.deck[-1]

    def gather_new_deck(self) -> None:
        self.gather(self.discards, DISCARDS, len(self.discards))

    def gather(self, pile: list[Card], place: Place, count: int) -> None:
        if count > 0:
            self.deck += pile[:count]
            del pile[:count]
            self.tell(Gathered(place, DECK, count))

    def shuffle_deck(self) -> None:
        self.shuffle(self.deck)
        self.foresight = None
        self.tell(Shuffled(DECK))

    def draw(self, seat: int, count: int, why: str) -> None:
        """What `move` would do, by a shorter way: no other move is so common."""
        while count > 0 and (self.deck or self.top_of_deck() is not None):
            count -= 1
            card = self.deck.pop()
            self.hands[seat].append(card)
            if not self.quiet:
                self.told += _tidings_of_draw(card, seat, why)
            if self.memories:
                self._learn(card, seat, (seat,))
            if self.foresight:
                self._follow_top(card, seat)

    def foresee(self, seat: int, count: int) -> None:
        """The seat sees the top of the deck. It may reorder that, so nobody else knows it any more."""
        self.foresight = seat, max(count, len(self.foreseen_by(seat)))

    def foreseen_by(self, viewer: Viewer) -> tuple[Card, ...]:
        seer, count = self.foresight or (None, 0)
        return tuple(self.deck[len(self.deck) - count :]) if seer == viewer else ()

    def _follow_top(self, card: Card, taker: int | None) -> None:
        assert self.foresight
        seer, count = self.foresight
        self.foresight = (seer, count - 1) if count > 1 else None
        if taker is not None and taker != seer and self.memories:
            self._learn(card, taker, (seer,))

    def secrets_from(self, seat: int) -> object:
        rivals = [rival for rival in range(self.players) if rival != seat]
        hands = [(self.hands[rival], self.memory_of(seat)[rival]) for rival in rivals]
        unseen = len(self.deck) - len(self.foreseen_by(seat))
        return self.luck, self.deck[:unseen], self.foresight, hands

    def open_view(self) -> CardView:
        hands, view = tuple(tuple(sorted(hand)) for hand in self.hands), self.view(None)
        assert isinstance(view, CardView)
        return replace(view, known=hands, known_to_all=hands)

    def copy_of_cards(self) -> Self:
        """For `copy`, which must still copy the lists that its own class adds."""
        copy: Self = copier(type(self))(self)
        copy.stack, copy.told = self.stack.copy(), []
        copy.deck, copy.discards = self.deck.copy(), self.discards.copy()
        copy.hands, copy.memories = [*map(list.copy, self.hands)], self.memories.copy()
        return copy

    def seen_from(self, seat: Viewer) -> dict[str, Any]:
        """For `view`: the fields of a `CardView`."""
        return {
            "state_class": type(self),
            "seat": seat,
            "players": self.players,
            "stack": tuple(self.stack),
            "moves": self.moves_of(seat),
            "winners": self.winners,
            "starter": self.starter,
            "turns": self.turns,
            "turn": self.turn,
            "hand": () if seat is None else tuple(self.hands[seat]),
            "looks": self.looks,
            "fired": self.fired,
            "skips": self.skips,
            "foresight": self.foresight,
            "foreseen": self.foreseen_by(seat),
            "hand_sizes": self.hand_sizes,
            "deck_size": len(self.deck),
            "discards": tuple(self.discards),
            "known": self.memory_of(seat),
            "known_to_all": self.memory_of(None),
        }

    def memory_of(self, viewer: Viewer) -> Memory:
        return self.memories[-1 if viewer is None else viewer]

    def show_hand(self, holder: int, viewer: int) -> None:
        if self.memories:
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
        for card in self.deck:  # foreseen
            unknown.remove(card)
        self.shuffle(unknown)
        for seat, hand in enumerate(self.hands):
            for _ in range(sizes[seat] - len(hand)):
                hand.append(unknown.pop())
            self.show_hand(seat, seat)
        self.deck = unknown + self.deck
        self.advance()
        return self

    def _pile(self, place: Place) -> list[Card] | None:
        if place.zone == DISCARDS.zone:
            return self.discards
        return self.deck if place.zone == DECK.zone else self.open_pile(place)

    def _forget(self, card: Card, giver: int, witnesses: Sequence[int] | None) -> None:
        """Who didn't see which card left can't be sure of any. Without `witnesses`, everyone saw."""
        for viewer, memory in enumerate(self.memories):
            if not (known := memory[giver]):
                continue
            if witnesses and viewer not in witnesses:
                self.memories[viewer] = _with_hand(memory, giver, ())
            elif card in known:
                hands, index = [*memory], known.index(card)
                hands[giver] = known[:index] + known[index + 1 :]
                self.memories[viewer] = tuple(hands)

    def _learn(self, card: Card, taker: int, witnesses: Sequence[int]) -> None:
        for viewer in witnesses:
            hands = [*self.memories[viewer]]
            cards = [*hands[taker], card]
            cards.sort()
            hands[taker] = tuple(cards)
            self.memories[viewer] = tuple(hands)


def blank_memories(players: int) -> list[Memory]:
    return [((),) * players] * (players + 1)


def _with_hand(memory: Memory, holder: int, cards: list[Card] | tuple[Card, ...]) -> Memory:
    hands = [*memory]
    hands[holder] = tuple(cards)
    return tuple(hands)


@lru_cache(MOST_SHARED, typed=True)  # two games' reasons are equal as text
def _tidings_of_draw(card: Card, seat: int, why: str) -> tuple[Moved, Moved]:
    face = Moved(card, DECK, hand_of(seat), why, audience=only(seat))
    return face, Moved(None, DECK, hand_of(seat), why, audience=~only(seat))

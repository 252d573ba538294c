"""The nouns and verbs of any game with hands, a deck and turns."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from game.content.words import later
from game.core import Ask, Event, Move, Step, only, quick
from game.core.values import copier
from game.rules.cards import Card, distinct
from game.rules.hands import CardState, hand_of
from game.rules.language import scripts
from game.rules.language.limits import MOST_SKIPS
from game.rules.language.syntax import AtCard, AtSeat, Cast, Who
from game.rules.language.vocabulary import Filter, Language, Noun, at_card

LOOKS, PICKS = "looks", "picks"
"""Tags of verbs: after one that looks at a hand, one that picks from it at random chooses."""

_PHRASES = {
    r"\bdiscard(s?) (my|your|their) hand,? (?:and|then) draws? as many\b": r"redraw\1 \2 hand",
    r"\bdiscard(s?) (?:my|your|their) (?:whole )?hand\b": r"discard\1 all",
    r"\bswap(s?) hands\b": r"trade\1 hands",
    r"\bhand is empty\b": "no cards",
    r"\b(?:look at|see) the top (\d) cards(?: of the deck)?,? (?:and|then) put them back in any order": (
        r"arrange \1"
    ),
}


class Why(StrEnum):
    """Each game's own reasons include these."""

    DRAWN = auto()
    DISCARDED = auto()
    STOLEN = auto()
    TRADED = auto()


@dataclass(frozen=True, slots=True)
class Looked(Event):
    """`cards` is None for everyone but the one who looked."""

    seat: int
    holder: int
    cards: tuple[Card, ...] | None


@dataclass(frozen=True, slots=True)
class Arranged(Event):
    """The top `count` cards of the deck were put in an order."""

    SINCE = 2

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class SkipOwed(Event):
    SINCE = 2
    seat: int


@dataclass(frozen=True, slots=True)
class TurnSkipped(Event):
    SINCE = 2
    seat: int


@dataclass(frozen=True, slots=True)
class Choose(Move):
    """A card that has been shown to the chooser."""

    card: Card


def may_play(state: Any, seat: int, card: Card, spent: Card | None = None) -> bool:
    """A card in a hand doesn't count towards its own condition or cost; nor does one `spent` with it."""
    script = state.pack.scripts[card]
    if not (script.cost or script.condition):
        return True
    without = copier(type(state))(state)  # it is only read, so it may share all else
    without.hands = state.hands.copy()
    hand = without.hands[seat] = state.hands[seat].copy()
    hand.remove(card)
    if spent is not None:
        hand.remove(spent)
    return scripts.may_play(without, seat, card)


def skips_turn(state: CardState, seat: int) -> bool:
    """For a game to ask as a turn would begin."""
    if seat not in state.skips:
        return False
    index = state.skips.index(seat)
    state.skips = state.skips[:index] + state.skips[index + 1 :]
    state.tell(TurnSkipped(seat))
    return True


def _in_hand(state: CardState, seat: int) -> list[AtCard]:
    # Sorted, because the order of a hand would tell when each card was drawn.
    return [*map(at_card, sorted(state.hands[seat]))]


def _holds_cards(state: CardState, cast: Cast, at: AtSeat) -> int:
    return len(state.hands[at.seat])


def teach(language: Language, card_filters: dict[str, Filter]) -> Noun:
    """Add them to a game's language, and return the noun for a card in one's hand."""
    card = Noun(
        "card",
        later("card"),
        later("cards"),
        _in_hand,
        filters=card_filters,
        open_count=lambda table, seat: table.hand_size(seat),
    )
    verb, theirs = language.verb, {"who": Who.RIVAL, "between_two": True}
    verb("draw", later("draw {n} card{s}"), counted=True, keeps_targets=True)(_draw)
    verb("draw-until", later("draw until you have {n} card{s}"), counted=True, sample=5, keeps_targets=True)(
        _draw_until
    )
    verb("discard", later("discard {what}"), noun=card, is_price=True)(_discard)
    verb(
        "discard-random",
        later("discard {n} card{s} at random"),
        is_price=True,
        who=Who.RIVAL,
        counted=True,
        needs=_holds_cards,
        tags={PICKS},
    )(_discard_random)
    verb(
        "steal-card",
        later("take {n} random card{s} from {whose} hand"),
        counted=True,
        needs=_holds_cards,
        tags={PICKS},
        **theirs,
    )(_steal_card)
    verb(
        "look",
        later("see {whose} hand. If you then steal or discard from it this turn, you pick"),
        tags={LOOKS},
        needs=_holds_cards,
        **theirs,
    )(_look)
    verb("trade-hands", later("trade hands with {who}"), **theirs)(_trade_hands)
    verb("redraw-hand", later("discard your hand and draw as many"), who=Who.ANYONE)(_redraw_hand)
    verb(
        "arrange",
        later("see the top {n} card{s} of the deck, and put them back in any order"),
        counted=True,
        sample=3,
        needs=lambda state, cast, at: bool(state.deck or state.discards),
    )(_arrange)
    verb(
        "skip-turn",
        later("skip your next turn"),
        is_price=True,
        who=Who.RIVAL,
        needs=lambda state, cast, at: state.skips.count(at.seat) < MOST_SKIPS,
    )(_skip_turn)
    language.phrases |= _PHRASES
    return language.noun(card)


def _draw(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    state.draw(at.seat, amount, Why.DRAWN)


def _draw_until(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    _draw(state, cast, at, amount - len(state.hands[at.seat]))


def _discard(state: CardState, cast: Cast, at: AtCard, amount: int) -> None:
    state.discard(cast.seat, at.card, Why.DISCARDED)


def _discard_random(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    state.then(*[Pick(cast.player, at.seat, keep=False)] * amount)


def _steal_card(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    state.then(*[Pick(cast.seat, at.seat, keep=True)] * amount)


def _look(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    seat, holder = cast.seat, at.seat
    state.looks += ((seat, holder),)
    state.show_hand(holder, seat)
    state.tell(Looked(seat, holder, tuple(sorted(state.hands[holder])), audience=only(seat)))
    state.tell(Looked(seat, holder, None, audience=~only(seat)))


def _trade_hands(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    state.trade_hands(cast.seat, at.seat, Why.TRADED)


def _redraw_hand(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    hand = sorted(state.hands[at.seat])
    for card in hand:
        state.discard(at.seat, card, Why.DISCARDED)
    state.draw(at.seat, len(hand), Why.DRAWN)


def _arrange(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    state.top_of_deck()
    count = min(amount, len(state.deck))
    state.foresee(at.seat, count)
    state.then(Arrange(at.seat, 0, count, cast.source))


def _skip_turn(state: CardState, cast: Cast, at: AtSeat, amount: int) -> None:
    state.skips += (at.seat,)
    state.tell(SkipOwed(at.seat))


@dataclass(frozen=True, slots=True)
class Arrange(Ask):
    """Which of the cards seen goes next, from the top down. The last has only one place left."""

    SINCE = 2

    placed: int
    count: int
    source: int

    def options(self, state: CardState) -> list[Move]:
        loose = state.deck[len(state.deck) - self.count : len(state.deck) - self.placed]
        return [*map(Choose, distinct(loose[::-1]))]

    def answer(self, state: CardState, move: Choose) -> None:
        deck, end = state.deck, len(state.deck) - self.placed
        deck.insert(end - 1, deck.pop(deck.index(move.card, len(deck) - self.count, end)))
        state.foresee(self.seat, self.count)
        if self.placed + 2 < self.count:
            state.then(Arrange(self.seat, self.placed + 1, self.count, self.source))
        else:
            state.tell(Arranged(self.seat, self.count))


@quick
@dataclass(frozen=True, slots=True)
class Pick(Step):
    """One card of a hand, to `keep` or to be discarded: at random, unless the picker has looked."""

    seat: int
    holder: int
    keep: bool

    def run(self, state: CardState) -> None:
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
    holder: int
    keep: bool

    def options(self, state: CardState) -> list[Move]:
        return [*map(Choose, distinct(sorted(state.hands[self.holder])))]

    def answer(self, state: CardState, move: Choose) -> None:
        _take(state, self.seat, self.holder, self.keep, move.card)


def _take(state: CardState, seat: int, holder: int, keep: bool, card: Card) -> None:
    if keep:
        state.move(card, hand_of(holder), hand_of(seat), Why.STOLEN)
    else:
        state.discard(holder, card, Why.DISCARDED)

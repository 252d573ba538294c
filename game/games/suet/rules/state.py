"""The whole SUET table, secrets included, and the ways that cards go about on it."""

from dataclasses import dataclass, field
from itertools import chain

from game.core import DERIVED, Event, Viewer
from game.games.suet.rules import powers
from game.games.suet.rules.events import Announced, Turned, Why, Won
from game.games.suet.rules.pack import Colour, Pack
from game.games.suet.rules.pieces import (
    MARKET,
    Announcement,
    AtComponent,
    Lab,
    Part,
    announced,
    cheat_under,
    slot_of,
    upgrade_of,
)
from game.games.suet.rules.view import OpenTable, PowerUse, SuetView
from game.rules.cards import Card, Place, distinct, unseen
from game.rules.hands import DISCARDS, CardState, hand_of
from game.rules.language.triggers import fire
from game.rules.language.vocabulary import at_card

MARKET_KEPT_ON_RESTOCK = 4


@dataclass(slots=True, kw_only=True)
class Suet(CardState, OpenTable):
    pack: Pack = field(metadata=DERIVED, repr=False)
    geniuses: tuple[int, ...]
    restock: bool
    labs: list[Lab]
    market: list[Card] = field(default_factory=list)
    pending: tuple[Announcement, ...] = ()
    """Announced cards, the newest last."""
    announcements: int = 0
    plays: int = 0
    play_owed: bool = False
    plays_over: bool = False
    """The player has ended the turn, or lost it to a drawn Setback."""
    powers_used: tuple[PowerUse, ...] = ()

    def advance(self) -> list[Event]:
        events = CardState.advance(self)
        if powers.OPEN_HAND in self.pack.granted:
            for holder in range(self.players):
                for viewer in range(len(self.memories)) if self.has(holder, powers.OPEN_HAND) else ():
                    self.show_hand(holder, viewer)
        return events

    def spend(self, seat: int, power: str) -> bool:
        """Use a power that comes once in a turn, if it is there to be used (SU38)."""
        if use := self.unused(seat, power):
            self.powers_used += (use,)
        return use is not None

    def open_pile(self, place: Place) -> list[Card] | None:
        return self.market if place.zone == MARKET.zone else None

    def gather_new_deck(self) -> None:
        """The Discard Pile becomes the Deck; with `restock`, so do the Market's older cards (SU07, SU40)."""
        self.gather(self.discards, DISCARDS, len(self.discards))
        if self.restock:
            self.gather(self.market, MARKET, len(self.market) - MARKET_KEPT_ON_RESTOCK)

    def discard(self, seat: int, card: Card, why: str = Why.DISCARDED) -> None:
        """A Component goes to the Black Market, and other cards to the Discard Pile (SU12)."""
        self.move(card, hand_of(seat), MARKET if card in self.pack.colours else DISCARDS, why)
        fire(self, powers.DISCARDS_A_CARD, seat, at_card(card))

    def cheats_of(self, seat: int) -> list[Card]:
        cheats = self.pack.cheats
        return distinct([card for card in self.hands[seat] if card in cheats])

    def install(self, seat: int, part: Part, source: Place, why: Why) -> None:
        """Put a Component into a Lab, over a broken one if need be (SU31)."""
        colour = self.pack.colour_of(part.card)
        if self.labs[seat].parts[colour]:
            self.remove_part(seat, colour, MARKET, Why.REPLACED)
        self.labs[seat] = self.labs[seat].with_part(colour, part)
        if part.cheat is not None:
            self.move(part.cheat, source, cheat_under(seat, colour), why)
        self.move(part.card, source, slot_of(seat, colour), why)

    def lift_part(self, seat: int, colour: Colour) -> Part:
        """Take a Component out of a Lab, for the caller to move on. Its Cheat is discarded (SU34)."""
        part = self.labs[seat].parts[colour]
        assert part
        self.labs[seat] = self.labs[seat].with_part(colour, None)
        if part.cheat is not None:
            self.move(part.cheat, cheat_under(seat, colour), DISCARDS, Why.SPENT)
        return Part(part.card, part.broken)

    def remove_part(self, seat: int, colour: Colour, destination: Place, why: Why) -> None:
        """Only a Lab knows of breakage, so the Component is whole wherever it lands (SU32)."""
        self.move(self.lift_part(seat, colour).card, slot_of(seat, colour), destination, why)

    def set_broken(self, at: AtComponent, broken: bool, by: int) -> None:
        """A broken Component stays in its Lab until it is repaired (SU29, SU30)."""
        lab = self.labs[at.seat]
        part = lab.parts[at.colour]
        assert part
        self.labs[at.seat] = lab.with_part(at.colour, Part(part.card, broken, part.cheat))
        self.tell(Turned(part.card, slot_of(at.seat, at.colour), broken))
        if self.labs[at.seat].working < len(Colour):  # nothing comes between a device and its win
            fire(self, powers.PART_BREAKS if broken else powers.PART_IS_REPAIRED, at.seat, at, by)

    def discard_upgrade(self, seat: int, why: Why) -> None:
        if upgrade := self.labs[seat].upgrade:
            self.labs[seat] = self.labs[seat].with_upgrade(None)
            self.move(upgrade.card, upgrade_of(seat), DISCARDS, why)

    def announce(self, announcement: Announcement, source: Place) -> None:
        """Lay a card in the middle. Its number must be `announcements`, the next one free."""
        self.announcements += 1
        self.pending += (announcement,)
        place = announced(announcement.number)
        if announcement.cheat is not None:
            self.move(announcement.cheat, hand_of(announcement.seat), place, Why.ANNOUNCED)
        if not announcement.repair:
            self.move(announcement.card, source, place, Why.ANNOUNCED)
        if not self.quiet:
            self.tell(Announced(announcement))

    def withdraw(self, number: int) -> None:
        """Take an announcement off the pile, for the caller to move its cards on."""
        pending = self.pending
        is_newest = pending and pending[-1].number == number
        self.pending = pending[:-1] if is_newest else tuple(each for each in pending if each.number != number)

    def clear_away(self, announcement: Announcement) -> None:
        """Discard an announced card. A Component goes to its player's Hand instead (SU20, SU33)."""
        self.withdraw(announcement.number)
        for card in announcement.cards:
            if card in self.pack.colours:
                self.move(card, announced(announcement.number), hand_of(announcement.seat), Why.RETURNED)
            else:
                self.move(card, announced(announcement.number), DISCARDS, Why.SPENT)

    def end_plays(self) -> None:
        self.plays, self.play_owed, self.plays_over = 0, False, True

    def check_for_win(self) -> None:
        """Four whole Components of different colours win at once, on anyone's turn (SU18)."""
        for lab in self.labs:
            if all(lab.parts) and lab.working == len(Colour):
                self._crown()
                return

    def _crown(self) -> None:
        for seat in self.clockwise_from(self.turn):
            if self.labs[seat].working == len(Colour):
                self.tell(Won(seat))
                self.finish(seat)
                return

    def inventory(self) -> list[Card]:
        return [*self.deck, *(card for hand in self.hands for card in hand), *self.open_cards()]

    def copy(self) -> "Suet":
        copy = self.copy_of_cards()
        copy.labs, copy.market = self.labs.copy(), self.market.copy()
        return copy

    def view(self, seat: Viewer) -> SuetView:
        return SuetView(
            **self.seen_from(seat),
            pack=self.pack,
            geniuses=self.geniuses,
            restock=self.restock,
            labs=tuple(self.labs),
            market=tuple(self.market),
            pending=self.pending,
            announcements=self.announcements,
            plays=self.plays,
            play_owed=self.play_owed,
            plays_over=self.plays_over,
            powers_used=self.powers_used,
        )

    @classmethod
    def imagined_from(cls, view: SuetView, seed: int) -> "Suet":
        state = cls(
            luck=seed,
            **view.as_state_fields(),
            pack=view.pack,
            geniuses=view.geniuses,
            restock=view.restock,
            labs=list(view.labs),
            market=list(view.market),
            pending=view.pending,
            announcements=view.announcements,
            plays=view.plays,
            play_owed=view.play_owed,
            plays_over=view.plays_over,
            powers_used=view.powers_used,
        )
        everything = view.pack.cards_in_play(view.geniuses)
        return state.deal_unknown(unseen(everything, chain(*view.known, view.open_cards())), view.hand_sizes)

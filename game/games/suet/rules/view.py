"""What one seat may know of a game of SUET."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING

from game.core import DERIVED
from game.games.suet.rules.pack import End, Pack, Power
from game.games.suet.rules.pieces import Announcement, Lab
from game.rules.cards import Card
from game.rules.hands import CardView

MAXIMUM_HAND = 5


class OpenTable:
    """What anyone can read off the open table. The state and the views share these."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def pack(self) -> Pack: ...
        @property
        def geniuses(self) -> tuple[int, ...]: ...
        @property
        def labs(self) -> Sequence[Lab]: ...
        @property
        def pending(self) -> tuple[Announcement, ...]: ...
        @property
        def market(self) -> Sequence[Card]: ...
        @property
        def discards(self) -> Sequence[Card]: ...

    def open_cards(self) -> list[Card]:
        laid = (card for lab in self.labs for card in lab.cards)
        announced = (card for announcement in self.pending for card in announcement.cards)
        return [*laid, *announced, *self.market, *self.discards]

    def end_up(self, seat: int) -> End | None:
        upgrade = self.labs[seat].upgrade
        return self.pack.end_of(upgrade.card, upgrade.hindering) if upgrade else None

    def power_of(self, seat: int) -> Power | None:
        upgrade = self.labs[seat].upgrade
        return self.pack.powers[upgrade.card][upgrade.hindering] if upgrade else None

    def has(self, seat: int, power: Power) -> bool:
        return self.power_of(seat) is power

    def hand_limit(self, seat: int) -> int:
        """The Maximum Hand is five, unless an Enhancement card changes it (SU17)."""
        if (end := self.end_up(seat)) is None:
            return MAXIMUM_HAND
        if end.power is Power.BIGGER_HAND:
            return MAXIMUM_HAND + end.amount
        if end.power is Power.SMALLER_HAND:
            return max(0, MAXIMUM_HAND - end.amount)
        return MAXIMUM_HAND

    def may_build(self, seat: int, card: Card) -> bool:
        """SU02: without a Cheat, only one's own Components and Universal ones."""
        return self.pack.genius_of(card) in (None, self.geniuses[seat])

    def announcement(self, number: int) -> Announcement | None:
        """None once it has resolved or been blocked."""
        for each in self.pending:
            if each.number == number:
                return each
        return None


@dataclass(frozen=True, slots=True)
class SuetView(CardView, OpenTable):
    _: KW_ONLY
    pack: Pack = field(repr=False, hash=False, metadata=DERIVED)
    geniuses: tuple[int, ...]
    restock: bool
    labs: tuple[Lab, ...]
    market: tuple[Card, ...]
    pending: tuple[Announcement, ...]
    announcements: int
    plays: int
    play_owed: bool
    plays_over: bool
    powers_used: tuple[Power, ...]

    @property
    def character_names(self) -> tuple[str, ...]:
        return tuple(self.pack.geniuses[each].name for each in self.geniuses)

"""What one seat may know of a game of SUET."""

from collections.abc import Collection, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, ClassVar

from game.core import DERIVED, quick
from game.games.suet.rules import powers
from game.games.suet.rules.language import LANGUAGE
from game.games.suet.rules.pack import Colour, End, Pack
from game.games.suet.rules.pieces import Announcement, Lab
from game.rules.cards import Card
from game.rules.hands import CardView
from game.rules.language.selecting import grants, power
from game.rules.language.vocabulary import Language, Source

MAXIMUM_HAND = 5

PowerUse = tuple[str, bool]
"""A power, and whether it is the Enhancement card's and not the genius's."""


class OpenTable:
    """What anyone can read off the open table. The state and the views share these."""

    __slots__ = ()
    LANGUAGE: ClassVar[Language] = LANGUAGE

    if TYPE_CHECKING:

        @property
        def players(self) -> int: ...
        @property
        def powers_used(self) -> tuple[PowerUse, ...]: ...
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

    def sources(self, seat: int) -> tuple[Source, ...]:
        talent, upgrade = self.pack.talents[self.geniuses[seat]], self.labs[seat].upgrade
        return (self.pack.ends[upgrade.card][upgrade.hindering], *talent) if upgrade else talent

    def standing(self, seat: int) -> int:
        return self.labs[seat].working

    def has(self, seat: int, name: str) -> bool:
        return name in self.granted_to(seat) and (name in self.pack.steady or power(self, seat, name) > 0)

    def granted_to(self, seat: int) -> frozenset[str]:
        """The powers that it has, if their conditions hold. Most questions end here."""
        upgrade, named = self.labs[seat].upgrade, self.pack.powers_by_genius[self.geniuses[seat]]
        return named[upgrade.card, upgrade.hindering] if upgrade else named[None]

    def unused(self, seat: int, name: str) -> PowerUse | None:
        """For a power that comes once in a turn from each source (SU38)."""
        if name in self.granted_to(seat):
            for source, _grant, _amount in grants(self, seat, name):
                if (
                    use := (name, source not in self.pack.talents[self.geniuses[seat]])
                ) not in self.powers_used:
                    return use
        return None

    def hand_limit(self, seat: int) -> int:
        """The Maximum Hand is five, unless a power changes it (SU17)."""
        if self.granted_to(seat).isdisjoint((powers.BIGGER_HAND, powers.SMALLER_HAND)):
            return MAXIMUM_HAND
        change = power(self, seat, powers.BIGGER_HAND) - power(self, seat, powers.SMALLER_HAND)
        return max(0, MAXIMUM_HAND + change)

    def may_build(self, seat: int, card: Card) -> bool:
        """SU02: without a Cheat or a power, only one's own Components and Universal ones."""
        if self.pack.genius_of(card) in (None, self.geniuses[seat]):
            return True
        return self.pack.colours[card] in self.colours_open_to(seat)

    def colours_open_to(self, seat: int) -> Collection[Colour]:
        """Those in which a power lets it build any genius's Component."""
        if powers.BUILD_ANY not in self.pack.granted:
            return ()
        named = [grant.words for _source, grant, _amount in grants(self, seat, powers.BUILD_ANY)]
        return [each for each in Colour if any(not words or each.name.lower() in words for words in named)]

    def announcement(self, number: int) -> Announcement | None:
        """None once it has resolved or been blocked."""
        for each in self.pending:
            if each.number == number:
                return each
        return None


@quick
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
    powers_used: tuple[PowerUse, ...]

    @property
    def character_names(self) -> tuple[str, ...]:
        return tuple(self.pack.geniuses[each].name for each in self.geniuses)

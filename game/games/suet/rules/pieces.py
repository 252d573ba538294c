"""The small, unchanging values that a SUET table is made of."""

from dataclasses import dataclass

from game.core import shared
from game.games.suet.rules.pack import Colour
from game.rules.cards import Card, Place

MARKET = Place("market")


@shared
def slot_of(seat: int, colour: Colour) -> Place:
    return Place("lab", seat, int(colour))


@shared
def cheat_under(seat: int, colour: Colour) -> Place:
    return Place("cheat", seat, int(colour))


@shared
def upgrade_of(seat: int) -> Place:
    return Place("enhancement", seat)


@shared
def snags_of(seat: int) -> Place:
    return Place("snags", seat)


@shared
def announced(number: int) -> Place:
    return Place("announced", slot=number)


@dataclass(frozen=True, slots=True)
class Part:
    """A Component in a Lab, perhaps with a Cheat under it."""

    card: Card
    broken: bool = False
    cheat: Card | None = None


@dataclass(frozen=True, slots=True)
class Upgrade:
    """An Enhancement card in a Lab."""

    card: Card
    hindering: bool = False


@dataclass(frozen=True, slots=True)
class Lab:
    parts: tuple[Part | None, ...] = (None,) * len(Colour)
    upgrade: Upgrade | None = None
    snags: tuple[Card, ...] = ()
    """Setbacks that lie here until they have cost a play."""

    @property
    def working(self) -> int:
        return len([part for part in self.parts if part and not part.broken])

    @property
    def cards(self) -> list[Card]:
        parts = [card for part in self.parts if part for card in (part.card, part.cheat) if card is not None]
        return [*parts, *([self.upgrade.card] if self.upgrade else []), *self.snags]

    def has_room(self, colour: Colour, broken: bool = False) -> bool:
        """SU14, SU31, SU35: one of each colour, and only a whole Component replaces a broken one."""
        part = self.parts[colour]
        return part is None or (part.broken and not broken)

    def with_part(self, colour: Colour, part: Part | None) -> "Lab":
        return Lab((*self.parts[:colour], part, *self.parts[colour + 1 :]), self.upgrade, self.snags)

    def with_upgrade(self, upgrade: Upgrade | None) -> "Lab":
        return Lab(self.parts, upgrade, self.snags)

    def with_snags(self, snags: tuple[Card, ...]) -> "Lab":
        return Lab(self.parts, self.upgrade, snags)


@dataclass(frozen=True, slots=True)
class Target:
    """What a card is played on."""


@dataclass(frozen=True, slots=True)
class AtSeat(Target):
    seat: int


@dataclass(frozen=True, slots=True)
class AtComponent(Target):
    seat: int
    colour: Colour
    card: Card


@dataclass(frozen=True, slots=True)
class AtCard(Target):
    """A card in the Black Market or the Discard Pile."""

    card: Card


@dataclass(frozen=True, slots=True)
class AtAnnouncement(Target):
    number: int


@dataclass(frozen=True, slots=True)
class Announcement:
    """A card in the middle of the table. A Component here is on its way into its player's Lab."""

    number: int
    seat: int
    card: Card
    target: Target
    cheat: Card | None = None
    stolen: bool = False
    broken: bool = False
    drawn: bool = False
    resolving: bool = False

    @property
    def cards(self) -> list[Card]:
        return [self.card] if self.cheat is None else [self.cheat, self.card]

    def now_resolving(self) -> "Announcement":
        how = self.cheat, self.stolen, self.broken, self.drawn
        return Announcement(self.number, self.seat, self.card, self.target, *how, resolving=True)

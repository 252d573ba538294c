"""The small, unchanging values that a SUET table is made of."""

from dataclasses import dataclass, replace

from game.rules.cards import Card, Place
from game.rules.suet.pack import Colour

MARKET = Place("market")


def slot_of(seat: int, colour: Colour) -> Place:
    return Place("lab", seat, int(colour))


def cheat_under(seat: int, colour: Colour) -> Place:
    return Place("cheat", seat, int(colour))


def upgrade_of(seat: int) -> Place:
    return Place("enhancement", seat)


def snags_of(seat: int) -> Place:
    return Place("snags", seat)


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
        return sum(1 for part in self.parts if part and not part.broken)

    @property
    def cards(self) -> list[Card]:
        parts = [card for part in self.parts if part for card in (part.card, part.cheat) if card is not None]
        return [*parts, *([self.upgrade.card] if self.upgrade else []), *self.snags]

    def has_room(self, colour: Colour, broken: bool = False) -> bool:
        """SU14, SU31, SU35: one of each colour, and only a whole Component replaces a broken one."""
        part = self.parts[colour]
        return part is None or (part.broken and not broken)

    def with_part(self, colour: Colour, part: Part | None) -> "Lab":
        return replace(self, parts=(*self.parts[:colour], part, *self.parts[colour + 1 :]))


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

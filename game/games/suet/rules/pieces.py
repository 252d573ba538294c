"""The small, unchanging values that a SUET table is made of."""

from dataclasses import dataclass, field

from game.core import SINCE_2, quick, shared, unique
from game.games.suet.rules.pack import Colour
from game.rules.cards import Card, Place
from game.rules.language.syntax import Owned, Target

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


@quick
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


@quick
@dataclass(frozen=True, slots=True)
class Lab:
    parts: tuple[Part | None, ...] = (None,) * len(Colour)
    upgrade: Upgrade | None = None
    snags: tuple[Card, ...] = ()
    """Setbacks that lie here until they have cost a play."""

    @property
    def working(self) -> int:
        whole = 0
        for part in self.parts:
            if part and not part.broken:
                whole += 1
        return whole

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


@unique
@dataclass(frozen=True, slots=True, weakref_slot=True)
class AtComponent(Owned):
    colour: Colour
    card: Card


@unique
@dataclass(frozen=True, slots=True, weakref_slot=True)
class AtAnnouncement(Target):
    number: int


@quick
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
    repair: bool = field(default=False, metadata=SINCE_2)
    """A free Repair of the Component `card`, which stays in its Lab."""

    @property
    def cards(self) -> list[Card]:
        if self.repair:
            return []
        return [self.card] if self.cheat is None else [self.cheat, self.card]

    @property
    def victim(self) -> int | None:
        """The rival at whom, or at whose Component, it is aimed."""
        target = self.target
        return target.seat if isinstance(target, Owned) and target.seat != self.seat else None

    def now_resolving(self) -> "Announcement":
        how = self.cheat, self.stolen, self.broken, self.drawn
        return Announcement(self.number, self.seat, self.card, self.target, *how, True, self.repair)

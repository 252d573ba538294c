"""What one seat may know of a game of Event Master."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING

from game.core import DERIVED, SINCE_2
from game.games.event_master.rules.pack import Ability, Kind, Pack
from game.games.event_master.rules.pieces import AtPiece, Piece
from game.rules.cards import Card
from game.rules.hands import CardView

FULL_HAND = 4
_KINDS = len(Kind)


@dataclass(frozen=True, slots=True)
class Tally:
    """An Event by type. A wild piece is left out of `built`, since it can be any of them."""

    built: tuple[int, ...]
    wild: int

    @classmethod
    def of(cls, pack: Pack, event: Sequence[Piece]) -> "Tally":
        built, wild, equipment = [0] * _KINDS, 0, pack.equipment
        for piece in event:
            if piece.employee is not None and pack.ability_of(piece.employee) is Ability.WILD:
                wild += 1
            else:
                built[equipment[piece.card].type] += 1
        return cls(tuple(built), wild)

    def matches(self, needs: Sequence[int]) -> bool:
        """EM17: nothing over, and just enough wild pieces for what is short."""
        fits = all(built <= needed for built, needed in zip(self.built, needs, strict=True))
        return fits and sum(self.built) + self.wild == sum(needs)

    def wanted_by(self, needs: Sequence[int]) -> int:
        """How many of its pieces an Objective has a use for."""
        return min(sum(needs), sum(map(min, self.built, needs)) + self.wild)

    def changes_to(self, needs: Sequence[int]) -> int:
        """Builds and removals, one at a time, until it matches."""
        return sum(needs) + sum(self.built) + self.wild - 2 * self.wanted_by(needs)


class OpenTable:
    """What anyone can read off the open table. The state and the views share these."""

    __slots__ = ()

    if TYPE_CHECKING:

        @property
        def pack(self) -> Pack: ...
        @property
        def events(self) -> Sequence[tuple[Piece, ...]]: ...
        @property
        def delays(self) -> Sequence[Card | None]: ...
        @property
        def warehouse(self) -> Sequence[Card]: ...
        @property
        def discards(self) -> Sequence[Card]: ...

    def open_cards(self) -> list[Card]:
        laid = (card for event in self.events for piece in event for card in (piece.card, piece.employee))
        return [
            *(card for card in (*laid, *self.delays) if card is not None),
            *self.warehouse,
            *self.discards,
        ]

    def piece(self, at: AtPiece) -> Piece:
        for piece in self.events[at.seat]:
            if piece.number == at.number:
                return piece
        raise LookupError(at)

    def ability_on(self, piece: Piece) -> Ability | None:
        return None if piece.employee is None else self.pack.ability_of(piece.employee)

    def employs(self, seat: int, ability: Ability) -> bool:
        """EM12: two Employees with one ability do no more than one."""
        for piece in self.events[seat]:
            if piece.employee is not None and self.pack.ability_of(piece.employee) is ability:
                return True
        return False

    def full_hand(self, seat: int) -> int:
        return FULL_HAND + self.employs(seat, Ability.BIGGER_REFILL)

    def tally(self, seat: int) -> Tally:
        return Tally.of(self.pack, self.events[seat])


@dataclass(frozen=True, slots=True)
class EventMasterView(CardView, OpenTable):
    _: KW_ONLY
    pack: Pack = field(repr=False, hash=False, metadata=DERIVED)
    looks: tuple[tuple[int, int], ...] = field(default=(), metadata=SINCE_2)
    managers: tuple[int, ...]
    face_down: tuple[int, ...]
    """The positions of the Objectives that are still to be picked from."""
    has_picked: tuple[bool, ...]
    objectives: tuple[Card | None, ...]
    """By seat; None where this viewer doesn't know it."""
    peeks: tuple[tuple[int, int], ...]
    events: tuple[tuple[Piece, ...], ...]
    delays: tuple[Card | None, ...]
    warehouse: tuple[Card, ...]
    pieces_made: int
    work: int
    has_acted: bool
    removed_for_free: bool

    @property
    def character_names(self) -> tuple[str, ...]:
        return tuple(self.pack.managers[each].name for each in self.managers)

    def needs_of(self, seat: int) -> tuple[int, ...] | None:
        objective = self.objectives[seat]
        return None if objective is None else self.pack.objective(objective).needs(self.players)

"""What one seat may know of a game of Event Master."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import TYPE_CHECKING, ClassVar

from game.core import DERIVED, SINCE_2, quick, shared
from game.games.event_master.rules.language import LANGUAGE
from game.games.event_master.rules.pack import Pack
from game.games.event_master.rules.pieces import Announcement, AtPiece, Piece, at_piece, first_of
from game.games.event_master.rules.tally import Tally
from game.rules.cards import Card
from game.rules.hands import CardView
from game.rules.language.selecting import cast_of, grants, passes, power
from game.rules.language.syntax import Owned, Target
from game.rules.language.vocabulary import Language, Source, at_card

FULL_HAND, MOST_EMPLOYEES, WAREHOUSE_SIZE = 4, 3, 3


@shared
def _source(number: int, seat: int, piece: int) -> Source:
    return Source(number, at=at_piece(seat, piece))


class OpenTable:
    """What anyone can read off the open table. The state and the views share these."""

    __slots__ = ()
    LANGUAGE: ClassVar[Language] = LANGUAGE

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
        @property
        def players(self) -> int: ...
        @property
        def managers(self) -> Sequence[int]: ...
        @property
        def late(self) -> Sequence[int]: ...
        @property
        def in_play(self) -> Sequence[Card]: ...
        @property
        def announced(self) -> Announcement | None: ...

    def open_cards(self) -> list[Card]:
        laid = (card for event in self.events for piece in event for card in (piece.card, piece.employee))
        return [
            *(card for card in (*laid, *self.delays) if card is not None),
            *self.warehouse,
            *self.in_play,
            *self.discards,
        ]

    def find_piece(self, at: AtPiece) -> Piece | None:
        for piece in self.events[at.seat]:
            if piece.number == at.number:
                return piece
        return None

    def piece(self, at: AtPiece) -> Piece:
        if piece := self.find_piece(at):
            return piece
        raise LookupError(at)

    def sources(self, seat: int) -> list[Source]:
        """Its manager and its Employees."""
        found = [*self.pack.talents[self.managers[seat]]]
        for piece in self.events[seat]:
            if piece.employee is not None:
                found.append(_source(piece.employee, seat, piece.number))
        return found

    def standing(self, seat: int) -> int:
        """The leader has the most pieces, since nobody can see who is nearest."""
        return len(self.events[seat])

    def victims(self) -> Sequence[int]:
        """The rivals at whom the Action that is being played is aimed."""
        if not (played := self.announced):
            return ()
        if self.pack.scripts[played.card].falls_on_all:
            return [seat for seat in range(self.players) if seat != played.seat]
        aim = first_of(played.target)
        return (aim.seat,) if isinstance(aim, Owned) and aim.seat != played.seat else ()

    def is_delayed(self, seat: int) -> bool:
        return self.delays[seat] is not None or seat in self.late

    def is_guarded(self, at: AtPiece) -> bool:
        for piece in self.events[at.seat]:
            if piece.employee is not None and piece.number == at.number:
                may_guard = "guard" in self.pack.scripts[piece.employee].grants
                if may_guard and any(source.at == at for source, _, _ in grants(self, at.seat, "guard")):
                    return True
        return "protect" in self.pack.granted and self._covers(at.seat, "protect", at)

    def may_build(self, seat: int, card: Card) -> bool:
        """But for needing a build to do it with (EM20)."""
        is_barred = "cannot-build" in self.pack.granted and self._covers(seat, "cannot-build", at_card(card))
        return not (is_barred or self.is_delayed(seat))

    def _covers(self, seat: int, name: str, at: Target) -> bool:
        found, noun = grants(self, seat, name), LANGUAGE.nouns["piece"]
        return any(passes(self, noun, grant.words, cast_of(seat, source), at) for source, grant, _ in found)

    def has_free_removal(self, seat: int) -> bool:
        return bool(power(self, seat, "free-removal"))

    def full_hand(self, seat: int) -> int:
        return self._limit(seat, "refill", FULL_HAND)

    def crew_limit(self, seat: int) -> int:
        return self._limit(seat, "crew-limit", MOST_EMPLOYEES)

    def _limit(self, seat: int, name: str, usual: int) -> int:
        """EM12: of several powers that set one number, the highest holds."""
        found = name in self.pack.granted and grants(self, seat, name)
        return max([amount for _, _, amount in found]) if found else usual

    @property
    def has_gaps(self) -> bool:
        return len(self.warehouse) < WAREHOUSE_SIZE

    def tally(self, seat: int) -> Tally:
        return Tally.of(self.pack, self.events[seat])


@quick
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
    late: tuple[int, ...] = field(default=(), metadata=SINCE_2)
    in_play: tuple[Card, ...] = field(default=(), metadata=SINCE_2)
    announced: Announcement | None = field(default=None, metadata=SINCE_2)
    strict_new_hand: bool = field(default=False, metadata=SINCE_2)

    @property
    def character_names(self) -> tuple[str, ...]:
        return tuple(self.pack.managers[each].name for each in self.managers)

    def needs_of(self, seat: int) -> tuple[int, ...] | None:
        objective = self.objectives[seat]
        return None if objective is None else self.pack.objective(objective).needs(self.players)

"""A rough copy of the table, on which a bot tries out its own moves.

Unlike `view.sample` it deals nothing: a card drawn stays unseen, and a rival's Objective stays a
guess. So one try gives a steady answer, where the real rules would need many.
"""

from dataclasses import dataclass
from typing import Self

from game.games.event_master.bots.gap import Counts, Gap, gap_between
from game.games.event_master.rules.pack import Ability, Pack
from game.games.event_master.rules.pieces import AtPiece, Piece
from game.games.event_master.rules.turn import Manage
from game.games.event_master.rules.view import EventMasterView, OpenTable
from game.rules.cards import Card


@dataclass(slots=True)
class Sketch(OpenTable):
    pack: Pack
    me: int
    needs: Counts
    hand: list[Card]
    events: list[tuple[Piece, ...]]
    delays: list[Card | None]
    warehouse: list[Card]
    discards: list[Card]
    deck_size: int
    pieces_made: int
    work: int
    removed_for_free: bool
    drawn: int = 0
    """Unseen cards that have come into the hand since the view."""
    peeked_at: int | None = None

    @classmethod
    def of(cls, view: EventMasterView) -> Self:
        assert view.seat is not None, "an onlooker has no moves to judge"
        needs = view.needs_of(view.seat)
        assert needs is not None, "there is nothing to judge by until an Objective is picked"
        turn_is_over = not isinstance(view.question, Manage)
        return cls(
            view.pack,
            view.seat,
            needs,
            list(view.hand),
            list(view.events),
            list(view.delays),
            list(view.warehouse),
            list(view.discards),
            view.deck_size,
            view.pieces_made,
            work=0 if turn_is_over else view.work,
            removed_for_free=turn_is_over or view.removed_for_free,
        )

    def copy(self) -> "Sketch":
        return Sketch(
            self.pack,
            self.me,
            self.needs,
            self.hand.copy(),
            self.events.copy(),
            self.delays.copy(),
            self.warehouse.copy(),
            self.discards.copy(),
            self.deck_size,
            self.pieces_made,
            self.work,
            self.removed_for_free,
            self.drawn,
            self.peeked_at,
        )

    def gap(self) -> Gap:
        return gap_between(self.tally(self.me), self.needs)

    @property
    def is_delayed(self) -> bool:
        return self.delays[self.me] is not None

    @property
    def has_free_removal(self) -> bool:
        return not self.removed_for_free and self.employs(self.me, Ability.FREE_REMOVAL)

    def install(self, seat: int, card: Card) -> None:
        self.events[seat] += (Piece(self.pieces_made, card),)
        self.pieces_made += 1

    def lift(self, at: AtPiece) -> Card:
        card = self.piece(at).card
        self.events[at.seat] = tuple(each for each in self.events[at.seat] if each.number != at.number)
        return card

    def staff(self, at: AtPiece, employee: Card | None) -> None:
        self.events[at.seat] = tuple(
            Piece(each.number, each.card, employee) if each.number == at.number else each
            for each in self.events[at.seat]
        )

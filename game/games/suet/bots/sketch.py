"""A rough copy of the table, on which a bot tries out a move.

Unlike `view.sample` it deals nothing: an unseen card stays unseen and counts as an average one.
So one try gives a steady answer, where the real rules would need many.
"""

from dataclasses import dataclass
from typing import Self

from game.games.suet.bots.holding import Holding, holding_of
from game.games.suet.rules.pack import Colour
from game.games.suet.rules.pieces import Announcement, Part
from game.games.suet.rules.view import SuetView
from game.rules.cards import Card


@dataclass(slots=True)
class Sketch:
    view: SuetView
    me: int
    holdings: list[Holding]
    pending: tuple[Announcement, ...]
    looks: tuple[tuple[int, int], ...]
    sold: tuple[Card, ...] = ()
    """Components that have gone to the Black Market since the view."""
    taken: tuple[Card, ...] = ()
    """Cards fetched from the Black Market or the Discard Pile since the view."""
    winner: int | None = None

    @classmethod
    def of(cls, view: SuetView) -> Self:
        assert view.seat is not None, "an onlooker has no moves to judge"
        holdings = [holding_of(view, seat) for seat in range(view.players)]
        return cls(view, view.seat, holdings, view.pending, view.looks)

    def copy(self) -> "Sketch":
        return Sketch(
            self.view,
            self.me,
            self.holdings.copy(),
            self.pending,
            self.looks,
            self.sold,
            self.taken,
            self.winner,
        )

    @property
    def mine(self) -> Holding:
        return self.holdings[self.me]

    def update(self, holding: Holding) -> None:
        self.holdings[holding.seat] = holding

    def give(self, seat: int, card: Card | None) -> None:
        self.update(self.holdings[seat].gaining(card))

    def take(self, seat: int, card: Card | None) -> None:
        self.update(self.holdings[seat].losing(card))

    def discard(self, seat: int, card: Card | None) -> None:
        self.take(seat, card)
        if card is not None and self.view.pack.is_component(card):
            self.sold += (card,)

    def set_part(self, seat: int, colour: Colour, part: Part | None) -> None:
        self.update(self.holdings[seat].with_part(colour, part))

    def add_plays(self, seat: int, plays: int) -> None:
        holding = self.holdings[seat]
        self.update(holding._replace(plays=holding.plays + plays))

    def add_edge(self, seat: int, points: float) -> None:
        holding = self.holdings[seat]
        self.update(holding._replace(edge=holding.edge + points))

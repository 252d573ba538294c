"""A unit has moved onto a rival's: they fight, or hold an auction (BG17-BG19)."""

from dataclasses import dataclass

from game.core import Ask, Move, Step
from game.games.bad_guys.rules import fights, supply
from game.games.bad_guys.rules.events import AuctionWon, Chose
from game.games.bad_guys.rules.moves import Auction, Bid, Concede, Fight, Pay
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.state import BadGuys

GOONS_LOST_BY_WINNERS, GOONS_LOST_BY_LOSERS = 1, 2


@dataclass(frozen=True, slots=True)
class Dispute:
    mover: int
    unit: int
    defender: int
    space: Space

    def other_than(self, seat: int) -> int:
        return self.defender if seat == self.mover else self.mover


@dataclass(frozen=True, slots=True)
class Contest(Step):
    mover: int
    unit: int
    space: Space

    def run(self, state: BadGuys) -> None:
        defender = state.occupant(self.space, other_than=self.mover)
        is_still_there = state.positions[self.mover][self.unit] == self.space
        if defender is not None and is_still_there:
            state.then(Propose(self.mover, Dispute(self.mover, self.unit, defender, self.space)))


@dataclass(frozen=True, slots=True)
class Propose(Ask):
    """BG17: the mover first. It is an auction only if both say so."""

    dispute: Dispute

    def options(self, state: BadGuys) -> list[Move]:
        return [Fight(), Auction()]

    def answer(self, state: BadGuys, move: Fight | Auction) -> None:
        dispute = self.dispute
        state.tell(Chose(self.seat, move))
        if isinstance(move, Fight):
            _fight(state, dispute)
        elif self.seat == dispute.mover:
            state.then(Propose(dispute.defender, dispute))
        else:
            state.then(Raise(dispute.mover, dispute, 0))


def _fight(state: BadGuys, dispute: Dispute) -> None:
    """Each side rolls and adds its strength; the loser goes home (BG18)."""
    sides = fights.against_rival(state, dispute.mover, dispute.unit, dispute.defender, dispute.space)
    winner, loser = sides if state.fight(dispute.space, *sides) else sides[::-1]
    assert loser.seat is not None
    state.lose_goons(winner, GOONS_LOST_BY_WINNERS)
    state.lose_goons(loser, GOONS_LOST_BY_LOSERS)
    state.send_home(loser.seat, dispute.space)


@dataclass(frozen=True, slots=True)
class Raise(Ask):
    """The sides raise in turn until one passes, and only the highest bid is paid (BG19)."""

    dispute: Dispute
    highest: int

    def options(self, state: BadGuys) -> list[Move]:
        means = sum(supply.active(state.tracks[self.seat]))
        return [*map(Bid, range(self.highest + 1, means + 1)), Concede()]

    def answer(self, state: BadGuys, move: Bid | Concede) -> None:
        other = self.dispute.other_than(self.seat)
        state.tell(Chose(self.seat, move))
        if isinstance(move, Bid):
            state.then(Raise(other, self.dispute, move.amount))
            return
        state.tell(AuctionWon(other, self.dispute.space, self.highest))
        state.send_home(self.seat, self.dispute.space)
        state.then(PayBid(other, self.highest))


@dataclass(frozen=True, slots=True)
class PayBid(Ask):
    price: int

    def options(self, state: BadGuys) -> list[Move]:
        ways = supply.ways_to_pay(self.price, supply.active(state.tracks[self.seat]))
        return [*map(Pay, ways)] if self.price else []

    def answer(self, state: BadGuys, move: Pay) -> None:
        state.pay(self.seat, move.payment)

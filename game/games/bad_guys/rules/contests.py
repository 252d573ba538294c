"""Units have moved onto a rival's: they fight, or hold an auction (BG17-BG19)."""

from dataclasses import dataclass

from game.core import Ask, Move, Step
from game.games.bad_guys.rules import fights, supply
from game.games.bad_guys.rules.events import AuctionWon, Chose
from game.games.bad_guys.rules.moves import Auction, Bid, Concede, Fight, Pay
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.rules.targets import Occasion

GOONS_LOST_BY_WINNERS, GOONS_LOST_BY_LOSERS = 1, 2


@dataclass(frozen=True, slots=True)
class Dispute:
    mover: int
    unit: int
    """The first to go in."""
    defender: int
    space: Space

    def other_than(self, seat: int) -> int:
        return self.defender if seat == self.mover else self.mover

    def sides(self, table: Table) -> tuple[fights.Side, fights.Side]:
        """All the units there take part (BG17)."""
        attackers = table.units_at(self.mover, self.space)
        return fights.against_rival(table, self.mover, attackers, self.defender, self.space)

    def occasion(self, table: Table, seat: int) -> Occasion:
        return Occasion(self.space, table.units_at(seat, self.space), attacking=seat == self.mover)


@dataclass(frozen=True, slots=True)
class Contest(Step):
    mover: int
    unit: int
    space: Space

    def run(self, state: BadGuys) -> None:
        defender = state.occupant(self.space, other_than=self.mover)
        if defender is not None and self.space in state.positions[self.mover]:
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
        elif self.seat == dispute.mover and not state.power(
            self.seat, "forced-auctions", dispute.occasion(state, self.seat)
        ):
            state.then(Propose(dispute.defender, dispute))
        else:
            state.then(Raise(dispute.mover, dispute, 0))


def _fight(state: BadGuys, dispute: Dispute) -> None:
    """Each side rolls and adds its strength; the loser goes home (BG18)."""
    winner = dispute.mover if state.fight(dispute.space, *dispute.sides(state)) else dispute.defender
    loser = dispute.other_than(winner)
    won = dispute.occasion(state, winner)
    state.lose_goons(winner, won, GOONS_LOST_BY_WINNERS)
    state.lose_goons(
        loser, dispute.occasion(state, loser), GOONS_LOST_BY_LOSERS + state.power(winner, "brutal", won)
    )
    _decide(state, dispute, winner, "win-fight", "lose-fight")


def _decide(state: BadGuys, dispute: Dispute, winner: int, winning: str, losing: str) -> None:
    loser = dispute.other_than(winner)
    won, lost = dispute.occasion(state, winner), dispute.occasion(state, loser)
    state.send_home(loser, dispute.space)
    state.announce(losing, loser, lost, by=winner)
    state.announce(winning, winner, won, by=loser)


@dataclass(frozen=True, slots=True)
class Raise(Ask):
    """The sides raise in turn until one passes, and only the highest bid is paid (BG19)."""

    dispute: Dispute
    highest: int

    def options(self, state: BadGuys) -> list[Move]:
        means = sum(supply.active(state.tracks[self.seat])) + self._discount(state, self.seat)
        return [*map(Bid, range(self.highest + 1, means + 1)), Concede()]

    def answer(self, state: BadGuys, move: Bid | Concede) -> None:
        other = self.dispute.other_than(self.seat)
        state.tell(Chose(self.seat, move))
        if isinstance(move, Bid):
            state.then(Raise(other, self.dispute, move.amount))
            return
        state.tell(AuctionWon(other, self.dispute.space, self.highest))
        _decide(state, self.dispute, other, "win-auction", "lose-auction")
        state.then(PayBid(other, max(0, self.highest - self._discount(state, other))))

    def _discount(self, table: Table, seat: int) -> int:
        return table.power(seat, "cheap-bids", self.dispute.occasion(table, seat))


@dataclass(frozen=True, slots=True)
class PayBid(Ask):
    price: int

    def options(self, state: BadGuys) -> list[Move]:
        ways = supply.ways_to_pay(self.price, supply.active(state.tracks[self.seat]))
        return [*map(Pay, ways)] if self.price else []

    def answer(self, state: BadGuys, move: Pay) -> None:
        state.pay(self.seat, move.payment)

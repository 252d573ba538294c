"""The running totals of a series. They take the same room after a million games as after ten."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeVar

from game.lab.estimates import Z95, Ratio, wilson
from game.lab.record import Item, Record, SeatItem
from game.lab.series import Outcome, Series


@dataclass
class Role:
    """Something that a player is for a whole game: an entrant, a seat, a character."""

    item: Item
    played: int = 0
    wins: Fraction = Fraction()

    def add(self, share: Fraction) -> None:
        self.played += 1
        if share:
            self.wins += share

    @property
    def rate(self) -> float:
        return float(self.wins / self.played) if self.played else 0.0

    def interval(self, z: float = Z95) -> tuple[float, float]:
        return wilson(float(self.wins), self.played, z)


@dataclass
class WinTotals:
    """How the players fared who used, or drew, one card. Each time counts."""

    wins: Ratio = field(default_factory=Ratio)
    edge: Ratio = field(default_factory=Ratio)
    """Their wins, less those that went with all cards of its group in the same games.

    Winners get through more cards than losers, so by `wins` alone nearly every card would look strong.
    """


@dataclass
class CardTotals:
    item: Item
    had: int = 0
    used: WinTotals = field(default_factory=WinTotals)
    drawn: WinTotals = field(default_factory=WinTotals)

    @property
    def uses(self) -> int:
        return round(self.used.wins.bottom)

    @property
    def use_rate(self) -> float:
        return min(1.0, self.uses / self.had) if self.had else 0.0


Counted = TypeVar("Counted", Role, CardTotals)


def by_group(things: Iterable[Counted]) -> dict[str, list[Counted]]:
    groups = defaultdict(list)
    for thing in things:
        groups[thing.item.group].append(thing)
    return dict(groups)


class Tally:
    def __init__(self, series: Series, asked: int) -> None:
        self.series, self.asked, self.players = series, asked, len(series.entrants)
        self.games = self.decisions = 0
        self.seconds = 0.0
        self.unfinished_seeds: list[int] = []
        self.entrants = [
            Role(Item("Entrant", f"{n}. {each.name}")) for n, each in enumerate(series.entrants, 1)
        ]
        self.seats = [Role(Item("Seat", f"Seat {place + 1}")) for place in range(self.players)]
        """In order of play, from whoever started."""
        self._roles = [Role(item) for item in series.recorder.roles]
        self.cards = [CardTotals(item) for item in series.recorder.cards]
        self.lengths = Counter[float]()
        """How many games took so many turns a player."""
        self.length = Ratio()
        self.figures = defaultdict[str, Ratio](Ratio)
        self.weighed: list[str] = []
        """For the second of two packs: what `Balance` makes of its new and changed cards."""

    @property
    def cut_short(self) -> bool:
        return self.games < self.asked

    @property
    def finished(self) -> int:
        return self.games - len(self.unfinished_seeds)

    @property
    def roles(self) -> list[Role]:
        """The seats, and those of the game's own roles that anyone played."""
        return [role for role in (*self.seats, *self._roles) if role.played]

    def length_at(self, rank: int) -> float:
        """Of the finished games, shortest first and counted from 0."""
        for length in sorted(self.lengths):
            rank -= self.lengths[length]
            if rank < 0:
                return length
        raise IndexError(rank)

    def add(self, outcome: Outcome) -> None:
        self.games += 1
        self.decisions += outcome.decisions
        if outcome.record is None:
            self.unfinished_seeds.append(outcome.seed)
            return
        self.lengths[outcome.turns / self.players] += 1
        self.length.add(outcome.turns / self.players)
        shares = [Fraction(seat in outcome.winners, len(outcome.winners)) for seat in range(self.players)]
        for seat, share in enumerate(shares):
            self.entrants[outcome.entrants[seat]].add(share)
            self.seats[(seat - outcome.starter) % self.players].add(share)
        self._add_record(outcome.record, shares)

    def _add_record(self, record: Record, shares: Sequence[Fraction]) -> None:
        for seat, role in record.roles:
            self._roles[role].add(shares[seat])
        for _, card in record.had:
            self.cards[card].had += 1
        won = [float(share) for share in shares]
        self._add_win_totals(record.used, won, [card.used for card in self.cards])
        self._add_win_totals(record.drawn, won, [card.drawn for card in self.cards])
        for name, figure in record.figures.items():
            self.figures[name].add(figure)

    def _add_win_totals(
        self, deeds: Iterable[SeatItem], won: Sequence[float], all_totals: Sequence[WinTotals]
    ) -> None:
        of_card, of_group = defaultdict[int, list[float]](list), defaultdict[str, list[float]](list)
        for seat, card in deeds:
            of_card[card].append(won[seat])
            of_group[self.cards[card].item.group].append(won[seat])
        usual = {group: sum(shares) / len(shares) for group, shares in of_group.items()}
        for card, shares in of_card.items():
            wins, times = sum(shares), len(shares)
            all_totals[card].wins.add(wins, times)
            all_totals[card].edge.add(wins - times * usual[self.cards[card].item.group], times)

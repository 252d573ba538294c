"""One player's whole record, gathered from the results and their progress."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from game.storage import dailies, progress, results
from game.storage.dailies import Streak, Try
from game.storage.journal import HUMAN, Player
from game.storage.results import Result


class Outing(NamedTuple):
    """A result, from one seat. An early one has no day, character or turns."""

    game: str
    is_won: bool
    rivals: tuple[Player, ...]
    day: date | None
    character: str
    turns: int

    def faced(self, *strengths: str) -> int:
        return sum(rival.strength in strengths for rival in self.rivals)


@dataclass(frozen=True)
class Record:
    games: frozenset[str]
    """All that there are to play."""
    outings: tuple[Outing, ...] = ()
    """Oldest first."""
    tries: tuple[Try, ...] = ()
    starred: tuple[tuple[str, str], ...] = ()
    """The game and challenge of each star."""
    learnt: frozenset[str] = frozenset()

    @classmethod
    def of(cls, player: str, games: Collection[str]) -> "Record":
        outings = (_outing(result, player) for result in results.recorded() if result.game in games)
        return cls(
            frozenset(games),
            tuple(filter(None, outings)),
            tuple(dailies.tries(player).values()),
            tuple((mark.game, mark.key) for mark in progress.marks(player, progress.STAR)),
            frozenset(mark.game for mark in progress.marks(player, progress.TUTORIAL)),
        )

    @property
    def wins(self) -> list[Outing]:
        return [each for each in self.outings if each.is_won]

    @property
    def stars(self) -> Counter[tuple[str, str]]:
        return Counter(self.starred)

    def stars_in(self, game: str) -> int:
        return sum(each == game for each, _challenge in self.starred)

    @property
    def daily_streak(self) -> Streak:
        return dailies.streak(self.tries)


def winning_runs(outings: Iterable[Outing]) -> Streak:
    run = best = 0
    for each in outings:
        run = run + 1 if each.is_won else 0
        best = max(best, run)
    return Streak(run, best)


def _outing(result: Result, player: str) -> Outing | None:
    """Of several seats with one name, the first. A concession is a result only for whoever made it."""
    for seat, seated in enumerate(result.players):
        is_theirs = seated.kind == HUMAN and progress.profile(seated.name) == progress.profile(player)
        if is_theirs and result.conceded in (None, seat):
            rivals = result.players[:seat] + result.players[seat + 1 :]
            character = "".join(result.characters[seat : seat + 1])
            return Outing(result.game, seat in result.winners, rivals, _day(result), character, result.turns)
    return None


def _day(result: Result) -> date | None:
    try:
        return date.fromisoformat(result.date)
    except ValueError:
        return None

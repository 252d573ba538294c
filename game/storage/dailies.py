"""Each player's first try at each day's deal, and the streak that the tries make. Both are read off marks."""

import contextlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from game.core.version import VERSION
from game.storage import progress
from game.storage.journal import Header
from game.storage.progress import Mark

_DAILY = "daily"
BEGUN, HINT, UNDO = "begun", "hint", "undo"
WON, LOST, GAVE_UP = "won", "lost", "gave-up"


@dataclass
class Try:
    game: str
    day: date
    begun: datetime | None = None
    """With the time zone that the player was in."""
    outcome: str = ""
    turns: int = 0
    version: str = VERSION
    used_hints: bool = False
    used_undo: bool = False

    @property
    def is_won(self) -> bool:
        return self.outcome == WON

    @property
    def is_on_the_day(self) -> bool:
        return self.begun is not None and self.begun.date() == self.day

    @property
    def adds_to_streak(self) -> bool:
        return self.is_on_the_day and self.outcome in (WON, LOST)

    def learn(self, fact: str) -> None:
        """The first ending stands, whatever a second window or a copy of the save goes on to do."""
        match fact.split():
            case [word, moment, *_] if word == BEGUN:
                self.begun = self.begun or datetime.fromisoformat(moment)
            case [word, turns, version, *_] if word in (WON, LOST, GAVE_UP) and not self.outcome:
                self.outcome, self.turns, self.version = word, int(turns), version
            case [word]:
                self.used_hints |= word == HINT
                self.used_undo |= word == UNDO


class Streak(NamedTuple):
    current: int
    best: int


def now() -> datetime:
    return datetime.now().astimezone()


def tries(player: str) -> dict[tuple[str, date], Try]:
    """By game and day."""
    found: dict[tuple[str, date], Try] = {}
    for mark in progress.marks(player, _DAILY):
        with contextlib.suppress(ValueError):
            key = mark.game, date.fromisoformat(mark.key)
            found.setdefault(key, Try(*key)).learn(mark.value)
    return found


def try_at(header: Header) -> Try | None:
    """The one that this match is, or repeats."""
    found = tries(header.players[0].name).values() if header.daily else ()
    return next((it for it in found if (it.game, it.day.isoformat()) == (header.game.id, header.daily)), None)


def note(header: Header, fact: str) -> None:
    """Only of a first try at a daily deal, and only until it ends."""
    if header.daily and not header.is_restart and not ((known := try_at(header)) and known.outcome):
        progress.add(Mark(header.players[0].name, _DAILY, header.game.id, header.daily, fact))


def note_start(header: Header) -> None:
    note(header, f"{BEGUN} {now().isoformat(timespec='seconds')}")


def note_end(header: Header, outcome: str, turns: int) -> None:
    note(header, f"{outcome} {turns} {VERSION}")


def streak(played: Iterable[Try]) -> Streak:
    """Days in a row on which any game's deal was begun, and then played to its end."""
    days = defaultdict[date, list[datetime]](list)
    for each in played:
        if each.begun and each.adds_to_streak:
            days[each.day].append(each.begun)
    run = best = 0
    last: list[datetime] = []
    for _day, starts in sorted(days.items()):
        run = run + 1 if any(_follows(last, start) for start in starts) else 1
        best, last = max(best, run), starts
    return Streak(run if _follows(last, now()) else 0, best)


def _follows(earlier: list[datetime], later: datetime) -> bool:
    """No day was missed by the clock of one place or the other, since going east can skip a date."""
    return any(
        (min(later.date(), later.astimezone(each.tzinfo).date()) - each.date()).days <= 1 for each in earlier
    )

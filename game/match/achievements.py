"""What an achievement is, and those that belong to no one game."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from game.content.words import later
from game.core import Event
from game.storage import progress
from game.storage.progress import Mark
from game.storage.record import Record, winning_runs

T = TypeVar("T")
E = TypeVar("E", bound=Event)

_EARNED, _FIRST_WIN = "achievement", "win"


class Played(NamedTuple):
    """A finished game, as one seat saw it."""

    seat: int
    view: Any
    events: Sequence[Event]

    @property
    def is_won(self) -> bool:
        return self.seat in self.view.winners

    def every(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def between(self, divider: type[E]) -> list["Played"]:
        """The game cut into turns or rounds, each starting with its divider."""
        parts: list[list[Event]] = [[]]
        for event in self.events:
            if isinstance(event, divider):
                parts.append([])
            parts[-1].append(event)
        return [self._replace(events=part) for part in parts]


@dataclass(frozen=True)
class Achievement(Generic[T]):
    id: str
    """It is stored, so it never changes."""
    icon: str
    title: str
    text: str
    holds: Callable[[T], object]


def first_win(icon: str, title: str, text: str) -> Achievement[Played]:
    return Achievement(_FIRST_WIN, icon, title, text, lambda game: game.is_won)


def catch_up(player: str, record: Record) -> None:
    """Grant all that results alone can prove, since some are older than achievements."""
    award(player, "", GENERAL, record)
    progress.add(*(Mark(player, _EARNED, game, _FIRST_WIN) for game in {each.game for each in record.wins}))


def earned(player: str) -> set[tuple[str, str]]:
    """Each one's game, which is empty for a general one, and its id."""
    return {(mark.game, mark.key) for mark in progress.marks(player, _EARNED)}


def award(player: str, game: str, among: Iterable[Achievement[T]], evidence: T) -> list[Achievement[T]]:
    """Returns those that are new."""
    held = earned(player)
    new = [each for each in among if (game, each.id) not in held and each.holds(evidence)]
    progress.add(*(Mark(player, _EARNED, game, each.id) for each in new))
    return new


def _most_characters(record: Record) -> int:
    cast = {(each.game, each.character) for each in record.wins if each.character}
    return max(Counter(game for game, _character in cast).values(), default=0)


GENERAL: tuple[Achievement[Record], ...] = (
    Achievement(
        "graduate",
        "school",
        later("Read the Manual"),
        later("Finish every game's tutorial."),
        lambda record: record.learnt >= record.games,
    ),
    Achievement(
        "all-rounder",
        "bookshelf",
        later("The Whole Shelf"),
        later("Win each of the games."),
        lambda record: {each.game for each in record.wins} >= record.games,
    ),
    Achievement(
        "hard",
        "robot-dead",
        later("Pulled the Plug"),
        later("Win against a hard bot."),
        lambda record: any(each.faced("hard") for each in record.wins),
    ),
    Achievement(
        "hat-trick",
        "hat-fedora",
        later("Hat Trick"),
        later("Win three games in a row against normal or hard bots."),
        lambda record: winning_runs(it for it in record.outings if it.faced("normal", "hard")).best >= 3,
    ),
    Achievement(
        "disguises",
        "drama-masks",
        later("Master of Disguise"),
        later("Win as four different characters of one game."),
        lambda record: _most_characters(record) >= 4,
    ),
    Achievement(
        "unaided",
        "calendar-check",
        later("All My Own Work"),
        later("Win a daily deal with no hints and no undo."),
        lambda record: any(it.is_won and not (it.used_hints or it.used_undo) for it in record.tries),
    ),
    Achievement(
        "daily-streak",
        "fire",
        later("Creature of Habit"),
        later("Play today's deal three days in a row."),
        lambda record: record.daily_streak.best >= 3,
    ),
    Achievement(
        "three-stars",
        "star",
        later("Full Marks"),
        later("Earn all three stars in a challenge."),
        lambda record: any(count >= 3 for count in record.stars.values()),
    ),
    Achievement(
        "constellation",
        "creation",
        later("Constellation"),
        later("Earn 30 stars in one game's career."),
        lambda record: any(record.stars_in(game) >= 30 for game in record.games),
    ),
)

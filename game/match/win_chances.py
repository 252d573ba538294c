"""How a finished game went, by the bots' estimate of each seat's chance."""

from dataclasses import dataclass
from pathlib import Path

from game.playable import Registry
from game.storage import journal


@dataclass(frozen=True)
class Reading:
    move: int
    chances: tuple[float, ...]


@dataclass(frozen=True)
class Race:
    readings: tuple[Reading, ...]
    """At the start of each turn, and at the end."""


def race_of(saved: journal.Saved) -> Race:
    chances, readings, turn = saved.header.game.bots.chances, [], -1
    for move, state in enumerate(saved.states()):
        if state.turns != turn or state.over:
            turn = state.turns
            readings.append(Reading(move, chances(state)))
    return Race(tuple(readings))


def race_in(path: Path, content: bytes, games: Registry) -> Race:
    return race_of(journal.parse(path, content, games))

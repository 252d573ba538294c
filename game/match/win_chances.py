"""How a finished game went, by the bots' estimate of each seat's chance."""

from dataclasses import dataclass
from heapq import nlargest
from itertools import pairwise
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

    def deciding_turns(self, winner: int) -> list[tuple[Reading, Reading]]:
        """In order: the two in which the winner gained most, and the last."""
        turns = list(pairwise(self.readings))
        gains = {turn: turn[1].chances[winner] - turn[0].chances[winner] for turn in turns[:-1]}
        best = nlargest(2, gains, key=gains.__getitem__)
        return [turn for turn in gains if turn in best and gains[turn] > 0] + turns[-1:]


def race_of(saved: journal.Saved) -> Race:
    chances, readings, turn = saved.header.game.bots.chances, [], -1
    for move, state in enumerate(saved.states()):
        if state.turns != turn or state.over:
            turn = state.turns
            readings.append(Reading(move, chances(state)))
    return Race(tuple(readings))


def race_in(path: Path, content: bytes, games: Registry) -> Race:
    return race_of(journal.parse(path, content, games))

"""Whom a table waits for, and for how long."""

import time
from collections.abc import Collection, Mapping

from game.net.messages import Wait, Waiting

PATIENCE = 60.0
"""Seconds after which a seat may be handed to a bot, though its person is connected."""


class Waits:
    def __init__(self, turn_clock: int) -> None:
        self._turn_clock = turn_clock
        self._questions: dict[int, tuple[int, bool]] = {}
        self._since: dict[int, float] = {}

    def follow(self, asked: Mapping[int, int], timed: Collection[int]) -> bool:
        """`asked` gives the number of each waiting seat's question. True if anything has changed."""
        before = self._questions
        self._questions = {
            seat: (number, bool(self._turn_clock) and seat in timed) for seat, number in asked.items()
        }
        self._since = {
            seat: self._since[seat] if before.get(seat) == question else time.monotonic()
            for seat, question in self._questions.items()
        }
        return self._questions != before

    def is_overdue(self, seat: int) -> bool:
        return seat in self._since and time.monotonic() - self._since[seat] >= PATIENCE

    def out_of_time(self) -> list[int]:
        return [each.seat for each in self.message().seats if each.clock and each.seconds >= each.clock]

    def message(self) -> Waiting:
        waits = (
            Wait(seat, time.monotonic() - self._since[seat], self._turn_clock if is_timed else 0)
            for seat, (_number, is_timed) in self._questions.items()
        )
        return Waiting(tuple(waits), PATIENCE)

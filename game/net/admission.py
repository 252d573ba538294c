"""The code that lets a guest in, and limits on how often anyone may try or talk."""

import secrets
import time
from collections import deque

from game.net.messages import Reason

WRONG_TRIES_EACH, WRONG_TRIES_IN_ALL, TRIES_REMEMBERED = 5, 30, 60.0
MOST_CHATTER, CHATTER_SECONDS = 40, 10.0
_UNMISTAKABLE = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def fresh_code() -> str:
    return "".join(secrets.choice(_UNMISTAKABLE) for _ in range(6))


def is_same_secret(one: str, other: str) -> bool:
    return secrets.compare_digest(one.encode(errors="replace"), other.encode(errors="replace"))


class Admission:
    def __init__(self, code: str) -> None:
        self._code = as_heard(code)
        self._wrong: deque[tuple[float, str]] = deque()

    def objection(self, code: str, address: str) -> Reason | None:
        """Past the limit even the right code is refused, or guessing could simply go on."""
        now = time.monotonic()
        while self._wrong and now - self._wrong[0][0] > TRIES_REMEMBERED:
            self._wrong.popleft()
        theirs = sum(each == address for _when, each in self._wrong)
        if theirs >= WRONG_TRIES_EACH or len(self._wrong) >= WRONG_TRIES_IN_ALL:
            return Reason.TOO_MANY_TRIES
        if is_same_secret(as_heard(code), self._code):
            return None
        self._wrong.append((now, address))
        return Reason.WRONG_CODE


def as_heard(code: str) -> str:
    """It is passed on by word of mouth, so capitals and spaces don't count."""
    return "".join(code.split()).upper()


class RateLimit:
    """Counts a guest's messages, but for its accepted moves, which the game itself paces."""

    def __init__(self) -> None:
        self._times: deque[float] = deque(maxlen=MOST_CHATTER + 1)

    def is_too_much(self) -> bool:
        self._times.append(time.monotonic())
        return len(self._times) > MOST_CHATTER and self._times[-1] - self._times[0] < CHATTER_SECONDS

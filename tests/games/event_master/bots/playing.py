"""The helpers of `tests.bots.playing`, for Event Master."""

from functools import partial
from itertools import count

from tests.bots import playing

choice = partial(playing.choice, "event-master")
play_game = partial(playing.play_game, "event-master")
finish = partial(playing.finish, "event-master")


def choices(table, kind, tries=30):
    return set(playing.choices("event-master", table, kind, tries))


def play_turn(table, kind, seed=0):
    """The moves of a whole turn, the refill included."""
    return playing.play_turn("event-master", table, kind, count(seed))

"""Power, respect and connections: tokens that drop when spent and climb back a box at a time."""

from enum import IntEnum
from functools import lru_cache
from operator import ge

ACTIVE = 3
FEWEST_TOKENS, MOST_TOKENS = 2, 5
TOKENS_FROM_A_SALE = 2


class Supply(IntEnum):
    POWER = 0
    RESPECT = 1
    CONNECTIONS = 2


SUPPLIES = tuple(Supply)
"""Looping over an enum itself is several times slower."""

Track = tuple[int, ...]
"""How many tokens are in each box, from the bottom up to `ACTIVE`."""
Tracks = tuple[Track, ...]
Payment = tuple[int, ...]
"""How many tokens of each supply."""

OPENING_TRACKS: Tracks = ((0, 0, 0, 2),) * len(Supply)


def active(tracks: Tracks) -> Payment:
    power, respect, connections = tracks
    return power[ACTIVE], respect[ACTIVE], connections[ACTIVE]


def of_each(count: int) -> Payment:
    return (count,) * len(Supply)


def can_pay(tracks: Tracks, payment: Payment) -> bool:
    return all(map(ge, active(tracks), payment))


@lru_cache(2048)
def ways_to_pay(total: int, most: Payment) -> tuple[Payment, ...]:
    """Every mix of `total` tokens with no more of each supply than `most`."""
    return tuple(
        (power, respect, total - power - respect)
        for power in range(most[0] + 1)
        for respect in range(most[1] + 1)
        if 0 <= total - power - respect <= most[2]
    )


def shifted(track: Track, source: int, destination: int, count: int = 1) -> Track:
    boxes = list(track)
    boxes[source] -= count
    boxes[destination] += count
    return tuple(boxes)


@lru_cache(4096)
def paid(tracks: Tracks, payment: Payment) -> Tracks:
    """BG43: a spent token goes to the bottom."""
    return tuple(shifted(track, ACTIVE, 0, due) for track, due in zip(tracks, payment, strict=True))


def losable(track: Track) -> int:
    """How many losses would do anything to it (BG27)."""
    return max(0, sum(track) - FEWEST_TOKENS) + min(FEWEST_TOKENS, sum(track[1:]))


def after_loss(track: Track) -> Track:
    """BG27: its lowest token leaves the game. At the floor, its highest drops to the bottom instead."""
    boxes = [box for box, tokens in enumerate(track) if tokens]
    if sum(track) <= FEWEST_TOKENS:
        return shifted(track, boxes[-1], 0)
    return tuple(tokens - (box == boxes[0]) for box, tokens in enumerate(track))


@lru_cache(256)
def used_boxes(track: Track) -> tuple[int, ...]:
    """The boxes below active that hold a token, lowest first."""
    return tuple(box for box in range(ACTIVE) if track[box])


def after_sale(track: Track) -> Track:
    """BG35."""
    return regained(track, TOKENS_FROM_A_SALE)


def regained(track: Track, count: int) -> Track:
    """The lowest used tokens return to active."""
    for _ in range(count):
        if boxes := used_boxes(track):
            track = shifted(track, boxes[0], ACTIVE)
    return track


@lru_cache(256)
def steps_to_fill(track: Track) -> int:
    return sum((ACTIVE - box) * tokens for box, tokens in enumerate(track))

"""What the standard cards are worth. benchmarks/yardstick.py measures them, as Balance does a new one."""

import json
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from game.content import DATA
from game.playable import Playable
from game.rules.loans import Loan

_NOT_IN_PLAY = {
    *("name", "text", "flavour", "flavour_name", "bio", "device", "victory"),
    *("picture", "device_picture", "symbol", "tint", "copies"),
}
"""Keys that leave one copy playing as it did."""


class Mark(NamedTuple):
    loan: Loan
    worth: float
    error: float


def file_of(game: Playable) -> Path:
    return DATA / "yardsticks" / f"{game.id}.json"


@cache
def marks_of(game: Playable, kind: str) -> list[Mark]:
    """Weakest first. A game that has not been measured has none."""
    measured = json.loads(file_of(game).read_bytes()) if file_of(game).is_file() else {}
    loans = (each for each in game.rules.loans(game.box()) if kind == each.KIND and each.key in measured)
    return sorted((Mark(each, *measured[each.key]) for each in loans), key=lambda mark: mark.worth)


def workings(design: Any) -> Any:
    """Equal for two designs that differ only in their looks, words and copies."""
    if isinstance(design, tuple):
        return tuple(map(workings, design))
    if is_dataclass(design):
        kept = (each.name for each in fields(design) if each.name not in _NOT_IN_PLAY)
        return tuple(workings(getattr(design, name)) for name in kept)
    return design

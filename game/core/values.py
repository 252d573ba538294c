"""Sharing unchanging values, of which a search would otherwise make millions."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

T = TypeVar("T")
P = ParamSpec("P")

MOST_SHARED = 4096
"""For each function, so that memory stays level however many games are played."""


def shared(make: Callable[P, T]) -> Callable[P, T]:
    """Hand out the same unchanging result for equal arguments. It pays where those are numbers."""
    return cast(Callable[P, T], lru_cache(MOST_SHARED)(make))


class Keyword(Enum):
    """An enum that is quick as a key: a plain one hashes its name, in Python, each time."""

    __hash__ = object.__hash__

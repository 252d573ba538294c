"""Drawing is slow and blitting is quick, so every picture is kept until the window changes size."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_caches: list[Any] = []


def kept(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    def keep(draw: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(draw)
        _caches.append(cached)
        return cast(Callable[P, T], cached)

    return keep


def forget_pictures() -> None:
    for cached in _caches:
        cached.cache_clear()

"""Drawing is slow and blitting is quick, so pictures are kept until the window changes size."""

import ctypes
import math
import sys
import time
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache, wraps
from itertools import count
from typing import Any, ParamSpec, TypeVar, cast

from pygame import Surface

P = ParamSpec("P")
T = TypeVar("T")

_WINDOWS_KEPT = 7
"""A crowded table, with a dialog over it, takes under four windows' worth of pixels."""
_LEAST_WINDOW_PIXELS = 1920 * 1080
_LEFT_AFTER_TIDYING = 0.85


class _OutOfTimeError(Exception):
    pass


@dataclass(slots=True)
class _Entry:
    picture: Surface
    last_used: int


class PictureCache:
    """Pictures of every kind share one allowance of pixels, and those unused for longest make room."""

    def __init__(self, most_pixels: int) -> None:
        self._entries: dict[Hashable, _Entry] = {}
        self._clock = count()
        self._deadline = math.inf
        self.pixels, self.most_pixels = 0, most_pixels

    def empty(self) -> None:
        self._entries.clear()
        self.pixels = 0

    def keep(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        # A frame has hundreds of hits, so each hashes its key only once; the sorting waits for `_tidy`.
        @wraps(draw)
        def kept_picture(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            entry = self._entries.get(key) or self._add(key, draw(*args, **kwargs))
            entry.last_used = next(self._clock)
            return entry.picture

        return kept_picture

    def draw_until(self, deadline: float, draw: Callable[[], object]) -> bool:
        """False if it was broken off. Its pictures so far are kept, so another try gets further."""
        self._deadline = deadline
        try:
            draw()
        except _OutOfTimeError:
            return False
        finally:
            self._deadline = math.inf
        return True

    def _add(self, key: Hashable, picture: Surface) -> _Entry:
        self.pixels += picture.width * picture.height
        if self.pixels > self.most_pixels:
            self._tidy()
        entry = self._entries[key] = _Entry(picture, next(self._clock))
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        return entry

    def _tidy(self) -> None:
        for key, entry in sorted(self._entries.items(), key=lambda item: item[1].last_used):
            if self.pixels <= _LEFT_AFTER_TIDYING * self.most_pixels:
                return
            self.pixels -= entry.picture.width * entry.picture.height
            del self._entries[key]


_cache = PictureCache(_WINDOWS_KEPT * _LEAST_WINDOW_PIXELS)
_counted: list[Any] = []

cached, draw_until = _cache.keep, _cache.draw_until


def kept(most: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For what is small, and for frames of an animation, which would only crowd the cache."""

    def keep(draw: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(most)(draw)
        _counted.append(cached)
        return cast(Callable[P, T], cached)

    return keep


def make_room_for(window: tuple[int, int]) -> None:
    _cache.most_pixels = _WINDOWS_KEPT * max(_LEAST_WINDOW_PIXELS, window[0] * window[1])


def forget_pictures() -> None:
    _cache.empty()
    for cached in _counted:
        cached.cache_clear()
    # The GNU allocator holds on to the room that they took, and pictures of other sizes fit it badly.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)

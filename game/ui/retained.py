"""Parts of a scene that seldom change are not worked out again for each frame."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from game.art.cache import kept
from game.content.words import language
from game.ui.canvas import Canvas

P = ParamSpec("P")
T = TypeVar("T")
Paint = Callable[Concatenate[Canvas, P], T]


def retained(most: int) -> Callable[[Paint[P, T]], Paint[P, T]]:
    """For painting that depends on its arguments alone, which are compared, and so must never be altered.

    `most` is how many times a frame may call it.
    """

    def retain(paint: Paint[P, T]) -> Paint[P, T]:
        @kept(1)
        def recent() -> deque[tuple[object, Canvas, T]]:
            return deque(maxlen=most + 1)

        @wraps(paint)
        def paint_or_copy(canvas: Canvas, *args: Any, **kwargs: Any) -> T:
            if not canvas.is_seen:
                return paint(canvas, *args, **kwargs)
            parts, pointer = recent(), canvas.pointer
            hover = None if pointer.dragging else pointer.hovered
            key = args, kwargs, canvas.size_in_pixels, canvas.scale, canvas.text_size, language(), hover
            for index, part in enumerate(parts):
                if part[0] == key:
                    del parts[index]
                    break
            else:
                blank = canvas.blank()
                part = key, blank, paint(blank, *args, **kwargs)
            parts.append(part)
            canvas.copy_from(part[1])
            return part[2]

        return cast(Paint[P, T], paint_or_copy)

    return retain

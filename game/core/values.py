"""Unchanging values, made quickly. A search makes millions, and dataclasses' own ways are slow."""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, field, fields
from enum import Enum
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast, dataclass_transform

T = TypeVar("T")
P = ParamSpec("P")

MOST_SHARED = 4096
"""For each function, so that memory stays level however many games are played."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def value(plain: type[T]) -> type[T]:
    """A frozen dataclass with slots, whose `__init__` fills them without looking each one up."""
    kind: Any = dataclass(frozen=True, slots=True)(plain)
    if any(each.default_factory is not MISSING for each in fields(kind)) or hasattr(kind, "__post_init__"):
        raise TypeError(f"{kind.__name__} needs a dataclass's own __init__")
    by_place = [each.name for each in fields(kind) if not each.kw_only]
    by_name = [each.name for each in fields(kind) if each.kw_only]
    quick = _compile(
        f"__init__({', '.join(['self', *by_place, *(['*', *by_name] if by_name else [])])})",
        [f"set_{name}(self, {name})" for name in by_place + by_name],
        {f"set_{name}": getattr(kind, name).__set__ for name in by_place + by_name},
    )
    for detail in "__defaults__", "__kwdefaults__", "__annotations__", "__qualname__":
        setattr(quick, detail, getattr(kind.__init__, detail))
    kind.__init__ = quick
    return cast(type[T], kind)


def shared(make: Callable[P, T]) -> Callable[P, T]:
    """Hand out the same unchanging result for equal arguments. It pays where those are numbers."""
    return cast(Callable[P, T], lru_cache(MOST_SHARED)(make))


@shared
def copier_of(kind: type) -> Callable[[Any], Any]:
    """A shallow copy for a mutable dataclass, a tenth of the cost of `dataclasses.replace`."""
    lines = [f"copy.{each.name} = original.{each.name}" for each in fields(kind)]
    body = ["copy = blank(kind)", *lines, "return copy"]
    return _compile("copier(original)", body, {"blank": object.__new__, "kind": kind})


class Keyword(Enum):
    """An enum that is quick as a key: a plain one hashes its name, in Python, each time."""

    __hash__ = object.__hash__


def _compile(heading: str, body: list[str], names: dict[str, Any]) -> Callable[..., Any]:
    """Written out as `dataclasses` does it, from field names alone."""
    made: dict[str, Callable[..., Any]] = {}
    exec("\n    ".join([f"def {heading}:", *(body or ["pass"])]), names, made)
    (function,) = made.values()
    return function

"""A search makes millions of small values. These share them, or make them quickly."""

from collections.abc import Callable
from dataclasses import fields
from enum import Enum
from functools import lru_cache
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast
from weakref import WeakValueDictionary

T = TypeVar("T")
P = ParamSpec("P")

MOST_SHARED = 4096
"""For each function, so that memory stays level however many games are played."""


def shared(make: Callable[P, T]) -> Callable[P, T]:
    """Hand out the same unchanging result for equal arguments. It pays where those are numbers."""
    return cast(Callable[P, T], lru_cache(MOST_SHARED)(make))


def quick(kind: type[T]) -> type[T]:
    """Halve the time to build a frozen dataclass with slots, whose own `__init__` looks each slot up by name.

    The class may have no `default_factory` and no `__post_init__`.
    """
    record: Any = kind
    code, names = record.__init__.__code__, [each.name for each in fields(record)]
    parameters = [*code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]]
    if code.co_kwonlyargcount:
        parameters.insert(code.co_argcount, "*")
    setters = {f"set_{name}": getattr(kind, name).__set__ for name in names}
    init = _function("__init__", parameters, [f"set_{name}(self, {name})" for name in names], setters)
    init.__defaults__, init.__kwdefaults__ = record.__init__.__defaults__, record.__init__.__kwdefaults__
    init.__qualname__, record.__init__ = record.__init__.__qualname__, init
    return kind


def unique(kind: type[T]) -> type[T]:
    """Keep one instance for each value of a frozen dataclass, so that it compares and hashes by identity.

    That makes it as cheap an argument for a `shared` function as a number. It needs a `weakref_slot`.
    """
    record: Any = kind
    build, names = record.__init__, [each.name for each in fields(record)]
    known, lock = WeakValueDictionary[tuple[Any, ...], T](), Lock()

    def values_of(instance: T) -> tuple[Any, ...]:
        return tuple(getattr(instance, name) for name in names)

    def new(cls: type[T], *values: Any, **named: Any) -> T:
        build(fresh := object.__new__(cls), *values, **named)
        with lock:
            return known.setdefault(values_of(fresh), fresh)

    record.__new__, record.__reduce__ = new, lambda self: (kind, values_of(self))
    record.__init__, record.__eq__, record.__hash__ = object.__init__, object.__eq__, object.__hash__
    return kind


@shared
def copier(kind: Any) -> Callable[[Any], Any]:
    """A shallow copy for a dataclass that isn't frozen, several times as quick as `replace`."""
    lines = [f"twin.{each.name} = self.{each.name}" for each in fields(kind)]
    names = {"new": object.__new__, "kind": kind}
    return cast(
        Callable[[Any], Any], _function("copy", ["self"], ["twin = new(kind)", *lines, "return twin"], names)
    )


def _function(name: str, parameters: list[str], lines: list[str], names: dict[str, Any]) -> Any:
    """Written out field by field, as `dataclasses` writes its own."""
    exec(f"def {name}({', '.join(parameters)}): {'; '.join(lines)}", names)
    return names[name]


class Keyword(Enum):
    """An enum that is quick as a key: a plain one hashes its name, in Python, each time."""

    __hash__ = object.__hash__

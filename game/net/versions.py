"""What a guest of an earlier protocol version is not sent.

A later message, event, move or step says `SINCE: ClassVar[int] = 2` in its class, and a later field has
`metadata={"since": 2}` and a default. That is all it takes to withhold one. A later move that
a player may be made to choose has `in_version_1`, which gives the raw move that stands for it.
"""

from collections.abc import Iterable
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from game.core import shared
from game.storage.codec import TAG, encode, stored_fields

VERSION = 2
SPOKEN = range(1, VERSION + 1)

T = TypeVar("T")


def knows(version: int, thing: object) -> bool:
    return getattr(thing, "SINCE", 1) <= version


def known_to(version: int, things: Iterable[T]) -> list[T]:
    return [each for each in things if knows(version, each) or hasattr(each, "in_version_1")]


@shared
def keys_of(kind: type, version: int) -> list[str]:
    known = (field.name for field in fields(kind) if field.metadata.get("since", 1) <= version)
    return [name for name in known if name in stored_fields(kind)]


def encode_for(version: int, value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [encode_for(version, item) for item in known_to(version, value)]
    if not knows(version, value) and hasattr(value, "in_version_1"):
        return value.in_version_1()
    if is_dataclass(value):
        kind: type = type(value)
        keys = keys_of(kind, version)
        return {TAG: kind.__name__} | {key: encode_for(version, getattr(value, key)) for key in keys}
    return encode(value)

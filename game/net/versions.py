"""What a guest of an earlier protocol version is not sent.

A later message, event or step says `SINCE: ClassVar[int] = 2` in its class, and a later field has
`metadata={"since": 2}` and a default. That is all it takes to withhold one. A move is never withheld: a
guest answers by index, and the game would wait for it for ever.
"""

from dataclasses import fields, is_dataclass
from typing import Any

from game.core import shared
from game.storage.codec import TAG, encode, stored_fields

VERSION = 2
SPOKEN = range(1, VERSION + 1)


def knows(version: int, thing: object) -> bool:
    return getattr(thing, "SINCE", 1) <= version


@shared
def keys_of(kind: type, version: int) -> list[str]:
    known = (field.name for field in fields(kind) if field.metadata.get("since", 1) <= version)
    return [name for name in known if name in stored_fields(kind)]


def encode_for(version: int, value: Any) -> Any:
    if isinstance(value, list | tuple):
        return [encode_for(version, item) for item in value if knows(version, item)]
    if is_dataclass(value):
        kind: type = type(value)
        keys = keys_of(kind, version)
        return {TAG: kind.__name__} | {key: encode_for(version, getattr(value, key)) for key in keys}
    return encode(value)

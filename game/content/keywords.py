"""The words in which a schema is written."""

import re
import unicodedata
from dataclasses import Field, dataclass, fields, is_dataclass
from functools import lru_cache
from typing import Any, get_origin, get_type_hints

from game.core import shared

MAX_TEXT = 300
SWITCHES = {"on": True, "yes": True, "true": True, "off": False, "no": False, "false": False}

UNWRITTEN = {"written": False}
"""Marks a field that no file gives."""
FOLLOWS = "follows"
"""A field's metadata under this key names others. If a changed entry gives one, this one isn't inherited."""


@dataclass(frozen=True)
class Between:
    """Bounds for a whole number: `Annotated[int, Between(1, 9)]`."""

    least: int
    most: int


@dataclass(frozen=True)
class CardLine:
    """A line of the card language, which a file may also give as a list: `Annotated[str, CardLine()]`."""

    is_list: bool = False
    """Whether it is written out as one."""


class BadValue(ValueError):
    """Raised by a schema's own checks, to lay the blame on one key's line."""

    def __init__(self, key: str, sentence: str) -> None:
        super().__init__(sentence)
        self.key = key


@lru_cache(1 << 12)
def keyword_of(name: str) -> str:
    """The one spelling of a key or keyword: `Free_Build` and `free build` are `free-build`."""
    return re.sub(r"[\s_-]+", "-", unicodedata.normalize("NFKC", name).strip().casefold())


@shared
def keys_of(schema: Any) -> dict[str, tuple[Field[Any], Any]]:
    """Each field that a file may give, with its type."""
    hints = get_type_hints(schema, include_extras=True)
    written = (field for field in fields(schema) if field.metadata.get("written", True))
    return {keyword_of(field.name): (field, hints[field.name]) for field in written}


@shared
def identity_of(schema: Any) -> tuple[str, ...]:
    """The keys that lead to what tells one entry of a list from another; none if nothing does."""
    if not is_dataclass(schema) or not isinstance(schema, type):
        return ()
    if "name" in keys_of(schema):
        return ("name",)
    known_by: tuple[str, ...] = getattr(schema, "KNOWN_BY", ())
    return known_by


def columns_of(schema: type) -> dict[str, tuple[tuple[str, ...], bool]]:
    """A spreadsheet's headings. Those of a part, such as `two`, begin with its key: `two-video`."""
    columns: dict[str, tuple[tuple[str, ...], bool]] = {key: ((key,), False) for key in ("rename", "remove")}
    own: dict[str, tuple[tuple[str, ...], bool]] = {}
    for key, (_field, hint) in keys_of(schema).items():
        if isinstance(hint, type) and is_dataclass(hint):
            own |= {f"{key}-{inner}": ((key, inner), False) for inner in keys_of(hint)}
        else:
            own[key] = (key,), get_origin(hint) is tuple
    return own | columns

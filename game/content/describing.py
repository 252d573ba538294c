"""A schema as JSON Schema, for editors, and a value as the plain data that a file would give."""

import re
from dataclasses import is_dataclass
from enum import Enum
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

from game.content.keywords import MAX_TEXT, CardLine, identity_of, keys_of, keyword_of


def as_written(value: Any, hint: Any = None) -> Any:
    if (line := _line_in(hint)) and line.is_list:
        return _as_list(value)
    if isinstance(value, Enum):
        return keyword_of(value.name)
    if isinstance(value, tuple):
        return [as_written(each) for each in value]
    if not is_dataclass(value):
        return value
    written = {}
    for key, (field, hint) in keys_of(type(value)).items():
        if ((held := getattr(value, field.name)) or not _line_in(hint)) and fits_a_file(held):
            written[key] = as_written(held, hint)
    return written


def fits_a_file(value: Any) -> bool:
    """Rules text that was written for a card may be longer than a file can give. It is then left out."""
    return not isinstance(value, str) or len(value) <= MAX_TEXT


def _line_in(hint: Any) -> CardLine | None:
    return next((each for each in get_args(hint) if isinstance(each, CardLine)), None)


def _as_list(line: str) -> list[str | dict[str, int]]:
    """A bare verb with a number is `{verb: number}`."""
    items = ((item, re.fullmatch(r"([a-z-]+) (\d)", item)) for item in line.split(", "))
    return [
        item if not pair else pair[1] if pair[2] == "1" else {pair[1]: int(pair[2])} for item, pair in items
    ]


def pack_schema(schema: type, game: str) -> dict[str, Any]:
    """Little is required, since a pack that starts from the standard one may leave anything out."""
    root = schema_of(schema)
    sections = [key for key, each in root["properties"].items() if "anyOf" in each and "_" not in key]
    root["properties"] |= {"game": {"const": game}, "replace": {"type": "array", "items": {"enum": sections}}}
    root["properties"] |= {key: {"const": "standard"} for key in ("based-on", "based_on")}
    return {"$schema": "http://json-schema.org/draft-07/schema#", "required": ["game", "name"], **root}


def schema_of(hint: Any, is_entry: bool = False) -> dict[str, Any]:
    origin, arguments = get_origin(hint), get_args(hint)
    if _line_in(hint):
        item = {"type": ["string", "object"], "maxLength": MAX_TEXT}
        return {"anyOf": [item, {"type": ["array", "null"], "items": item}]}
    if NoneType in arguments:
        return schema_of(arguments[0])
    if origin is Annotated:
        return {"type": "integer", "minimum": arguments[1].least, "maximum": arguments[1].most}
    if origin is tuple:
        sheet = (
            [{"type": "string", "pattern": r"\.(csv|tsv|txt|xlsx|ods)$"}] if identity_of(arguments[0]) else []
        )
        entries = {"anyOf": [schema_of(arguments[0], is_entry=True), *sheet]}
        return {"anyOf": [{"type": "array", "items": entries}, {"type": "null"}, *sheet]}
    if issubclass(hint, Enum):
        return {"enum": [keyword_of(member.name) for member in hint]}
    if not is_dataclass(hint):
        return {"type": ["string", "number", "boolean"], "maxLength": MAX_TEXT}
    assert isinstance(hint, type)
    keys = {
        spelling: schema_of(each)
        for key, (field, each) in keys_of(hint).items()
        for spelling in (key, field.name)
    }
    changes = (
        {"rename": {"type": "string"}, "remove": {"type": "boolean"}}
        if is_entry and identity_of(hint)
        else {}
    )
    return _object(keys | changes)


def _object(keys: dict[str, Any]) -> dict[str, Any]:
    return {"type": "object", "properties": keys, "additionalProperties": False}

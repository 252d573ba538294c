"""Dataclasses to JSON values and back, guided by their type hints.

A save can name only the classes in its game's vocabulary, so opening one never runs code.
"""

from collections.abc import Callable, Iterable
from dataclasses import fields, is_dataclass
from enum import Enum
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from game.core import shared

TAG = "is"


@shared
def stored_fields(kind: type) -> dict[str, Any]:
    """The name and type of each field that a save holds."""
    hints = get_type_hints(kind)
    return {field.name: hints[field.name] for field in fields(kind) if field.metadata.get("stored", True)}


@shared
def _left_out(kind: type) -> set[str]:
    return {field.name for field in fields(kind)} - stored_fields(kind).keys()


@shared
def _parts_of(hint: Any) -> tuple[Any, tuple[Any, ...]]:
    return get_origin(hint), get_args(hint)


def encode(value: Any) -> Any:
    if isinstance(value, Enum):
        return value.name.lower()
    if isinstance(value, list | tuple):
        return [encode(item) for item in value]
    if is_dataclass(value):
        kind: type = type(value)
        return {TAG: kind.__name__} | {name: encode(getattr(value, name)) for name in stored_fields(kind)}
    return value


class Decoder:
    """Raises ValueError for anything that doesn't fit the hint."""

    def __init__(
        self,
        classes: Iterable[type],
        upgrade: Callable[[Any], dict[str, Any]] = dict,
        vet: Callable[[Any], object] = id,
        /,
        **given: object,
    ) -> None:
        """`vet` sees each record. `given` fills fields that are not written, such as a view's pack."""
        self._given, self._upgrade, self._vet = given, upgrade, vet
        self.classes = {kind.__name__: kind for kind in classes}

    def decode(self, data: Any, hint: Any) -> Any:
        origin, arguments = _parts_of(hint)
        if origin is Annotated:
            return self.decode(data, arguments[0])
        if origin in (UnionType, Union):
            (kind,) = (argument for argument in arguments if argument is not NoneType)
            return None if data is None else self.decode(data, kind)
        if origin in (list, tuple) and isinstance(data, list):
            is_record = origin is tuple and ... not in arguments
            hints = arguments if is_record else arguments[:1] * len(data)
            return origin(self.decode(item, each) for item, each in zip(data, hints, strict=True))
        if isinstance(hint, type):
            if is_dataclass(hint) and isinstance(data, dict):
                return self._record(self._upgrade(data), hint)
            if issubclass(hint, Enum) and str(data).upper() in hint.__members__:
                return hint[data.upper()]
            if type(data) is hint:
                return data
        raise ValueError(f"expected {hint}")

    def decode_fields(self, data: dict[str, Any], kind: type) -> dict[str, Any]:
        return self._fields(self._upgrade({TAG: kind.__name__} | data), kind)

    def _fields(self, data: dict[str, Any], kind: type) -> dict[str, Any]:
        hints = stored_fields(kind)
        if unknown := data.keys() - hints.keys() - {TAG}:
            raise ValueError(f"unknown fields {sorted(unknown)}")
        return {name: self.decode(value, hints[name]) for name, value in data.items() if name != TAG}

    def _record(self, data: dict[str, Any], base: type) -> Any:
        name = str(data.get(TAG))
        kind = base if name == base.__name__ else self.classes.get(name)
        if kind is None or not issubclass(kind, base):
            raise ValueError(f"{name} is not a {base.__name__}")
        try:
            given = {name: self._given[name] for name in _left_out(kind) & self._given.keys()}
            record = kind(**self._fields(data, kind), **given)
        except TypeError as error:
            raise ValueError(f"{name} lacks a field") from error
        self._vet(record)
        return record

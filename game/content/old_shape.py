"""A pack of format 1 as plain data, without the keys that came later unless it uses them."""

from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from typing import Any

from game.content.describing import as_written, fits_a_file
from game.content.keywords import keys_of


def in_old_shape(
    value: Any, old_keys: Mapping[str, Collection[str]], path: str = "", hint: Any = None
) -> Any:
    """`old_keys` has the keys of each kind of entry by its path, such as `/geniuses/components`."""
    if path in old_keys and isinstance(value, tuple):
        return [in_old_shape(each, old_keys, path) for each in value]
    if path not in old_keys or not is_dataclass(value):
        return as_written(value, hint)
    return {
        key: in_old_shape(getattr(value, field.name), old_keys, f"{path}/{key}", kind)
        for key, (field, kind) in keys_of(type(value)).items()
        if fits_a_file(getattr(value, field.name))
        if key in old_keys[path] or getattr(value, field.name) != field.default
    }

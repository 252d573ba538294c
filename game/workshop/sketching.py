"""An entry as the game would have it, for a picture: with a value that isn't saved yet, or with a mistake."""

from collections.abc import Callable, Iterator
from typing import Any

from game.content.convert import Converter
from game.content.nodes import node_of
from game.content.problems import Problems
from game.workshop.parts import Address, Part


def sketch(entry: Part, address: Address = (), value: Any = None) -> Any:
    """Of a section's entry, with `value` at `address` if one is given. None if that has a mistake."""
    if not address and entry.design:
        return entry.design
    return _built(entry, lambda part: value if part.address == address else part.value)


def rough_sketch(entry: Part) -> Any:
    """Without its lines of the card language, which is where most mistakes are."""
    return _built(
        entry, lambda part: "" if part.is_line else "…" if part.address[-1] == "text" else part.value
    )


def parts_in(record: Part) -> Iterator[Part]:
    """Every value, however deep."""
    for part in record.fields.values():
        if part.is_record or part.has_entries:
            for inner in [part] if part.is_record else part.entries:
                yield from parts_in(inner)
        else:
            yield part


def design_of(part: Part, entry: Part, design: Any) -> Any:
    """What stands for a part of the entry in the entry's design."""
    if part is entry or part.parent is None:
        return design
    outer = design_of(part.parent, entry, design)
    return getattr(outer, part.field.name) if part.field else outer[part.parent.entries.index(part)]


def _built(entry: Part, value_of: Callable[[Part], Any]) -> Any:
    def written(part: Part) -> Any:
        if part.is_record:
            return {key: value for key, each in part.fields.items() if (value := written(each)) != ""}
        if part.has_entries:
            return [*map(written, part.entries)]
        value = value_of(part)
        own = entry.reading.pictures.get(value) if str(part.address[-1]).endswith("picture") else None
        return own.name if own else value

    try:
        return Converter(None).read(node_of(written(entry)), entry.hint, "")
    except Problems:
        return None

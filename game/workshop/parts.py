"""A pack as its author sees it: what its files say, laid over the standard pack, mistakes and all."""

from dataclasses import MISSING, Field, dataclass, is_dataclass, replace
from enum import Enum
from functools import cached_property
from typing import Any, get_args, get_origin

from yaml import MappingNode, Node

from game.content.describing import as_written
from game.content.keywords import FOLLOWS, SWITCHES, Between, CardLine, identity_of, keys_of, keyword_of
from game.content.nodes import as_one_line, identity_in, node_at, node_of, text_at
from game.content.words import Worded
from game.workshop.reading import Reading
from game.workshop.yaml_text import opened, plain

Address = tuple[str | int, ...]
"""Keys, and places in lists: `("maps", 0, "locations", 4, "q")`. A removed standard entry keeps its place."""


@dataclass(eq=False)
class Part:
    """The whole pack, a section, an entry or a single value. It holds until the next change."""

    reading: Reading
    parent: "Part | None"
    address: Address
    hint: Any
    """Its type in the schema."""
    node: Node | None
    """What the files say of it."""
    base: Any
    """What the standard pack says of it."""
    field: Field[Any] | None = None

    @classmethod
    def whole(cls, reading: Reading) -> "Part":
        base = reading.box and replace(reading.box, name="")
        return cls(reading, None, (), reading.schema, reading.document.root, base)

    def at(self, address: Address) -> "Part":
        part = self
        for step in address:
            part = part.slots[step] if isinstance(step, int) else part.fields[step]
        return part

    def release(self) -> None:
        """Untie it from what lies in it, so that all is freed at once, with no pause for the collector."""
        known = vars(self)
        for part in *known.pop("slots", ()), *known.pop("fields", {}).values():
            part.release()

    # What kind of thing it is

    @property
    def is_record(self) -> bool:
        return is_dataclass(self.hint)

    @property
    def item_hint(self) -> Any:
        """None unless it is a list."""
        return get_args(self.hint)[0] if get_origin(self.hint) is tuple else None

    @property
    def has_entries(self) -> bool:
        return is_dataclass(self.item_hint)

    @property
    def is_line(self) -> bool:
        """Of the card language."""
        return any(isinstance(each, CardLine) for each in get_args(self.hint))

    @property
    def bounds(self) -> Between | None:
        return next((each for each in get_args(self.hint) if isinstance(each, Between)), None)

    @property
    def choices(self) -> list[str]:
        """The keywords that it, or each of its items, may be."""
        kind = self.item_hint or self.hint
        return [keyword_of(each.name) for each in kind] if isinstance(kind, type(Enum)) else []

    @property
    def default(self) -> Any:
        """None if it must be given."""
        return None if not self.field or self.field.default is MISSING else as_written(self.field.default)

    # What lies in it

    @cached_property
    def fields(self) -> "dict[str, Part]":
        given, fields = opened(self.node) if isinstance(self.node, MappingNode) else {}, {}
        afresh = () if self.parent else self.reading.replaced
        for key, (field, hint) in keys_of(self.hint).items():
            is_written_anew = any(each in given for each in field.metadata.get(FOLLOWS, ()))
            if key == "text" and isinstance(self.base, Worded):
                is_written_anew = is_written_anew or not self.base.has_own_text
            base = None if is_written_anew or key in afresh else getattr(self.base, field.name, None)
            node = given.get("rename", given.get(key)) if key == "name" else given.get(key)
            fields[key] = Part(self.reading, self, (*self.address, key), hint, node, base, field)
        return fields

    @cached_property
    def slots(self) -> "list[Part]":
        """A list's entries, with those of the standard pack that are removed."""
        schema, base = self.item_hint, self.base or ()
        written = self.reading.entries_in(self.node, schema, str(self.address[-1])) if self.node else []
        pairs: list[list[Any]]
        if identity := identity_of(schema):
            pairs = [[None, each] for each in base]
            unmatched = {identity_in(each, identity): pair for each, pair in zip(base, pairs, strict=True)}
            for item in written:
                if pair := unmatched.pop(keyword_of(text_at(item, identity)), None):
                    pair[0] = item
                else:
                    pairs.append([item, None])
        else:  # with nothing to tell them apart by, a pack gives all of them or none
            pairs = [[item, None] for item in (written if self.node else node_of(as_written(base)).value)]
        return [Part(self.reading, self, (*self.address, at), schema, *pair) for at, pair in enumerate(pairs)]

    @property
    def entries(self) -> "list[Part]":
        return [each for each in self.slots if not each.is_removed]

    @property
    def is_removed(self) -> bool:
        removal = node_at(self.node, ("remove",)) if self.base else None
        return bool(removal and SWITCHES.get(keyword_of(str(removal.value))))

    @property
    def is_changed(self) -> bool:
        """Whether it is other than the standard pack has it."""
        if self.node is None or not self.node.start_mark:
            return False
        if self.base is None or self.is_removed:
            return True
        return bool(self.value != replace(self, node=None).value)

    @cached_property
    def name(self) -> str:
        """What an entry is known by now; "" if by nothing."""
        if not (identity := identity_of(self.hint)):
            return ""
        if self.base is None:
            return " ".join(text_at(self.node, identity).split()) if self.node else ""
        return str(self.at(identity).value)

    @property
    def design(self) -> Any:
        """An entry as the game will have it. None while its section's entry has a mistake."""
        if self.node is None or self.is_removed:
            return self.base
        return self.reading.designs.get(self.node)

    @property
    def value(self) -> Any:
        """As plain data. A record leaves out the keys that are at their defaults."""
        if self.is_record:
            values = {key: part.value for key, part in self.fields.items()}
            return {key: each for key, each in values.items() if each not in (self.fields[key].default, "")}
        if self.has_entries:
            return [each.value for each in self.entries]
        if self.node is None:
            inherited = self.default if self.base is None else as_written(self.base)
            return inherited if inherited is not None else [] if self.item_hint else ""
        if self.item_hint:
            items = self.reading.entries_in(self.node, self.item_hint, "")
            return [keyword_of(str(each.value)) if self.choices else _text_of(each) for each in items]
        text = _text_of(self.node)
        if self.hint is bool:
            return SWITCHES.get(keyword_of(text), text)
        return plain(self.node) if self.bounds else keyword_of(text) if self.choices else text


def _text_of(node: Node) -> str:
    return " ".join(str(node.value if isinstance(node.value, str) else as_one_line(node).value).split())

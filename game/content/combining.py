"""Several packs as one: each is read over those before it, and their clashes are named.

A pack's entries are first read against its own box, as if it were alone, and what it did to them is
then done to the combination. So a name means the same to a pack whatever an earlier one has made of it.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, is_dataclass, replace
from functools import reduce
from pathlib import Path
from typing import Any

from yaml import MappingNode, Node

from game.content.keywords import FOLLOWS, identity_of, keys_of, keyword_of
from game.content.nodes import identity_in, node_at, text_at
from game.content.packs import PackReader
from game.content.words import _

_HEAD = "game", "format", "name", "author", "version"


@dataclass(eq=False)
class _Slot:
    """A place in a section. Packs are known by their titles."""

    first_name: str
    entry: Any
    added_by: str = ""
    removed_by: str = ""
    changed_by: dict[str, str] = field(default_factory=dict)
    """For each key."""


class Ledger:
    """What the packs so far have made of a box, and which of them did what."""

    def __init__(self, box: Any) -> None:
        self.pack = box
        self.notices: list[str] = []
        self.changed_by: dict[str, str] = {}
        """For each key that is not a list of named entries."""
        self.sections = {
            key: [_Slot(_key_of(each), each) for each in _at(box, key)]
            for key, (_field, hint) in keys_of(type(box)).items()
            if identity_of(next(iter(getattr(hint, "__args__", ())), None))
        }

    def entries(self, section: str) -> tuple[Any, ...]:
        return tuple(slot.entry for slot in self.sections[section] if not slot.removed_by)

    def remove(self, slot: _Slot, pack: str) -> None:
        if not slot.removed_by:
            for other in dict.fromkeys(filter(None, (slot.added_by, *slot.changed_by.values()))):
                self.left_out(slot, pack, other)
            slot.removed_by = pack

    def left_out(self, slot: _Slot, remover: str, other: str) -> None:
        sentence = _("{remover} removes “{name}”, which {other} changes or adds. It is left out.")
        self.notices.append(sentence.format(remover=remover, name=_name_of(slot.entry), other=other))

    def credit(self, changed_by: dict[str, str], key: str, name: str, pack: str) -> None:
        if (other := changed_by.get(key, pack)) != pack:
            sentence = _("{first} and {second} both change `{key}` of “{name}”. {second} has its way.")
            self.notices.append(sentence.format(first=other, second=pack, key=key, name=name))
        changed_by[key] = pack


class Layer(PackReader):
    """Reads one pack of a combination."""

    ledger: Ledger

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.title = text_at(self.document.root, ("name",)).strip() or path.name
        self._box: Any = None
        self._schema: Any = None
        self._read: list[tuple[Node, Any, Any]] = []
        """Each entry of the section in hand: its node, what it was read over, and the result."""

    def pack(self, schema: Any, standard: Any) -> Any:
        ledger, self._box = self.ledger, standard
        below = replace(ledger.pack, author="", version="") if standard else None
        pack = super().pack(schema, below)
        for key in keys_of(schema):
            if key not in ledger.sections:
                if below and key not in _HEAD and _at(pack, key) != _at(below, key):
                    ledger.credit(ledger.changed_by, key, _("Standard"), self.title)
            elif self._starts_afresh(key) and not node_at(self.document.root, (key,)):
                self._clear(key)
        ledger.pack = replace(pack, pictures=tuple(dict.fromkeys((*ledger.pack.pictures, *pack.pictures))))
        return ledger.pack

    def listing(self, node: Node, schema: Any, key: str, base: tuple[Any, ...] | None) -> Any:
        section = key.strip("`")
        if self._schema or section not in self.ledger.sections:
            return super().listing(node, schema, key, base)
        known, self._schema, self._read = len(self.problems), schema, []
        if self._starts_afresh(section):
            self._clear(section)
        slots = self.ledger.sections[section]
        own = () if self._starts_afresh(section) else _at(self._box, section)
        live = [slot for slot in slots if not slot.removed_by]
        by_name = {slot.first_name: slot for slot in (*slots, *live)}
        names = {*map(_key_of, own)}
        theirs = {
            _key_of(slot.entry): slot
            for slot in live
            if (slot.added_by or slot.changed_by) and _key_of(slot.entry) not in names
        }
        offered = *own, *(slot.entry for slot in theirs.values())
        entries = super().listing(node, schema, key, offered)
        if len(self.problems) == known:
            read, self._read = self._read, []
            kept = {*map(id, entries), *(id(was) for _node, was, _entry in read)}
            for name in (_key_of(each) for each in offered if id(each) not in kept):
                if slot := theirs.get(name) or by_name.get(name):
                    self.ledger.remove(slot, self.title)
            for item, was, entry in read:
                name = _key_of(was or entry)
                slot = theirs.get(name) or by_name.get(name)
                if was and name in theirs and self._is_complete(item, key):
                    self._add_again(theirs[name], item, key)
                elif was and slot:
                    self._change(slot, item, key, was, entry)
                else:  # it may take the place of a card that only another format's box has
                    slots[:] = [each for each in slots if each is not slot or each.added_by == self.title]
                    slots.append(_Slot(name, entry, added_by=self.title))
            entries = self.ledger.entries(section)
        self._schema = None
        return entries

    def record(self, node: Node, schema: Any, key: str, base: Any = None, also: Any = ()) -> Any:
        entry = super().record(node, schema, key, base, also)
        if schema is self._schema:
            self._read.append((node, base, entry))
        return entry

    def _starts_afresh(self, section: str) -> bool:
        return not self._box or section in self._replaced

    def _clear(self, section: str) -> None:
        for slot in self.ledger.sections[section]:
            self.ledger.remove(slot, self.title)

    def _is_complete(self, item: Node, key: str) -> bool:
        """Then it is meant as a new entry, and not as a change to an earlier pack's."""
        known = len(self.problems)
        self.convert(item, self._schema, key)
        is_complete, self.problems[known:] = len(self.problems) == known, []
        return is_complete

    def _add_again(self, slot: _Slot, item: Node, key: str) -> None:
        if self.convert(item, self._schema, key) != slot.entry:
            other = slot.added_by or [*slot.changed_by.values()][-1]
            sentence = _("{first} and {second} each add a different “{name}”; rename one of them")
            name = _name_of(slot.entry)
            self.note(self.line_of(item), sentence.format(first=other, second=self.title, name=name))

    def _change(self, slot: _Slot, item: Node, key: str, was: Any, entry: Any) -> None:
        if slot.removed_by:
            if entry != was:
                self.ledger.left_out(slot, slot.removed_by, self.title)
            return
        if slot.added_by or slot.changed_by:
            known, was = len(self.problems), slot.entry
            entry = self.convert(_unnamed(item, identity_of(self._schema)), self._schema, key, was)
            if len(self.problems) > known:
                return
        for changed in _differences(was, entry):
            self.ledger.credit(slot.changed_by, changed, _name_of(was), self.title)
        slot.entry = entry


def _at(pack: Any, key: str) -> Any:
    return getattr(pack, key.replace("-", "_"))


def _key_of(entry: Any) -> str:
    return identity_in(entry, identity_of(type(entry)))


def _name_of(entry: Any) -> str:
    name = reduce(getattr, identity_of(type(entry)), entry)
    return _(name) if isinstance(name, str) else _key_of(entry)


def _unnamed(node: Node, identity: tuple[str, ...]) -> Node:
    """Without the name that found it, which would undo an earlier pack's `rename`."""
    pairs = [
        (key, _unnamed(value, identity[1:]) if keyword_of(key.value) == identity[0] else value)
        for key, value in node.value
        if (keyword_of(key.value),) != identity
    ]
    return MappingNode(node.tag, pairs, node.start_mark, node.end_mark)


def _differences(old: Any, new: Any, path: str = "") -> Iterator[str]:
    """The keys that differ, but for a text that was only written anew from another key."""
    if old == new:
        return
    if is_dataclass(old) and type(old) is type(new):
        for key, (each, _hint) in keys_of(type(old)).items():
            if all(_at(old, other) == _at(new, other) for other in each.metadata.get(FOLLOWS, ())):
                yield from _differences(_at(old, key), _at(new, key), f"{path} {key}")
    elif isinstance(old, tuple) and old and identity_of(type(old[0])):
        before, after = ({_key_of(each): each for each in side} for side in (old, new))
        for name in before | after:
            yield from _differences(before.get(name), after.get(name), f"{path} {name}")
    else:
        yield path.strip()

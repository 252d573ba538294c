"""A pack's problems, each at the value that is to blame."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from yaml import Node

from game.storage.packs import without_folders
from game.workshop.parts import Address, Part
from game.workshop.reading import Spot


class Mistake(NamedTuple):
    address: Address
    """Of the value to blame, or else of its entry; empty for the pack as a whole."""
    sentence: str


def mistakes_in(pack: Part) -> Iterator[Mistake]:
    parts = [*pack.fields.values()] if pack.reading.found else []
    entries = [slot for part in parts if part.has_entries for slot in part.slots]
    by_node = {each.node: each for each in (*parts, *entries)}
    for problem in dict.fromkeys(pack.reading.found):
        spot, sentence = problem.line, without_folders(problem.sentence, [Path(pack.reading.top.file)])
        if isinstance(spot, Spot) and (part := by_node.get(spot.entry)):
            yield Mistake(_blamed(part, spot.node, sentence) or part.address, sentence)
        elif isinstance(spot, Spot) and spot.node is pack.node:
            yield Mistake((), sentence)
        else:
            yield Mistake((), f"{Path(spot.file).name}, line {spot.number}: {sentence}")


def _blamed(part: Part, node: Node, sentence: str) -> Address | None:
    """Where that node is. A sentence about an entry that names one of its keys belongs to that key."""
    if part.node is node:
        keys = re.findall(r"`([a-z-]+)`", sentence) if part.is_record else []
        return next((part.fields[key].address for key in keys if key in part.fields), part.address)
    if part.is_record or part.has_entries:
        inner = part.fields.values() if part.is_record else part.slots
        return next(filter(None, (_blamed(each, node, sentence) for each in inner if each.node)), None)
    return (
        part.address if part.node and isinstance(part.node.value, list) and node in part.node.value else None
    )

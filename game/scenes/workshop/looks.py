"""How each part of a draft looks as a card."""

from typing import Any

from game.art import pictures
from game.art.cards import Face
from game.content.words import translated
from game.ui.tables.bench import Bench, Shown
from game.workshop.draft import Draft
from game.workshop.parts import Address, Part
from game.workshop.sketching import design_of, rough_sketch, sketch


class Looks:
    def __init__(self, draft: Draft, bench: Bench) -> None:
        self._draft, self.bench, self._revision = draft, bench, -1
        self._known: dict[Address, Face | None] = {}

    def of(self, record: Part) -> Face | None:
        """An entry of a section, or a part of one. None if it is too far from right to be drawn."""
        if self._revision != self._draft.revision:
            self._known, self._revision = {}, self._draft.revision
            pictures.learn(self._draft.reading.pictures.values())
        if record.address not in self._known:
            entry = self._draft.at(record.address[:2])
            design = sketch(entry) or rough_sketch(entry)
            self._known[record.address] = self._look(entry if entry.is_removed else record, design)
        return self._known[record.address]

    def face_with(self, part: Part, value: Any) -> Face | None:
        """As its card would be with another value there."""
        assert part.parent
        return self._look(part.parent, sketch(self._draft.at(part.address[:2]), part.address, value))

    def _look(self, record: Part, design: Any) -> Face | None:
        if design is None:
            return None
        entry, shown = self._draft.at(record.address[:2]), translated(design)
        return self.bench.look(Shown(design_of(record, entry, shown), shown, int(entry.address[1])))

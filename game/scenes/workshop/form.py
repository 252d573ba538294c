"""The form for an entry. Its rows come from the schema, so a new key appears by itself."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from pygame import FRect

from game.art.fonts import heading, plain, strong
from game.art.palette import GOLD, MIST, PALE_RED, WHITE, faded
from game.content.keywords import identity_of
from game.scenes.workshop.fields import FIELD, Fields, is_compact
from game.scenes.workshop.labels import FIRST_KEYS, LAST_KEYS, as_sentence, in_words, key_of
from game.ui.canvas import Canvas
from game.ui.pointer import Pointer
from game.ui.widgets.scroller import BAR, Scroller
from game.workshop.parts import Address, Part

_LABELS, _GAP, _HEADING = 124, 9, 44
_NOT_ASKED = ("game",), ("format",)


class _Row(NamedTuple):
    part: Part
    is_heading: bool = False


class Form:
    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self.scroller = Scroller()
        self._rows: list[_Row] = []
        self._record: Part | None = None
        self._wanted: Address = ()
        self._focused: Hashable = None
        self._row_of: dict[Hashable, int] = {}
        """For each control in the last frame."""
        self.touched: Address = ()
        """The record whose row was last used, for the picture beside the form."""

    def show(self, address: Address) -> None:
        self._wanted = address

    def follow(self, record: Part, pointer: Pointer) -> None:
        """Before each frame: catch up with the draft, and with the row that is being used."""
        if record is not self._record:
            if not self._record or record.address != self._record.address:
                self.scroller.first, self.touched, self._row_of = 0, record.address, {}
            self._record, self._rows = record, [*_rows_of(record)]
        wanted = (at for at, row in enumerate(self._rows) if row.part.address == self._wanted)
        at = next(wanted, self._row_of.get(pointer.pressed or pointer.focused))
        if at is not None and at < len(self._rows):
            part, is_heading = self._rows[at]
            self.touched = part.address if is_heading else part.address[:-1]
            if self._wanted:
                self.scroller.show(at)
            elif pointer.focused not in (None, self._focused):  # Tab goes only to what is drawn
                self.scroller.show(at - 2 if at - self.scroller.first < 2 else at + 2)
        self._wanted, self._focused = (), pointer.focused

    def draw(self, canvas: Canvas, rect: FRect, mistakes: dict[Address, str]) -> None:
        width = rect.w - _LABELS - BAR
        notes = [self._note_on(row, mistakes) for row in self._rows]
        heights = [
            self._height_of(canvas, row, note, width) for row, note in zip(self._rows, notes, strict=True)
        ]
        self._row_of = {}
        for at, place in self.scroller.rows(canvas, rect, heights):
            known, row = len(canvas.controls), self._rows[at]
            (self._draw_heading if row.is_heading else self._draw_row)(canvas, place, row.part, *notes[at])
            self._row_of |= {each.key: at for each in canvas.controls[known:]}

    def _note_on(self, row: _Row, mistakes: dict[Address, str]) -> tuple[str, bool]:
        """Its mistake, or else its help."""
        address = row.part.address
        inner = (each for at, each in mistakes.items() if at[:-1] == address and not row.is_heading)
        if mistake := mistakes.get(address) or next(inner, ""):
            return as_sentence(mistake), True
        return "" if row.is_heading else key_of(row.part, self._fields.bench).help, False

    def _height_of(self, canvas: Canvas, row: _Row, note: tuple[str, bool], width: float) -> float:
        words = canvas.height_of(note[0], canvas.reading(plain(13)), width) + 2 if note[0] else 0
        return (_HEADING if row.is_heading else self._fields.height_of(row.part) + _GAP) + words

    def _draw_row(self, canvas: Canvas, rect: FRect, part: Part, note: str, is_mistake: bool) -> None:
        label = key_of(part, self._fields.bench).label
        field = FRect(rect.x + _LABELS, rect.y, rect.w - _LABELS, self._fields.height_of(part))
        style = strong(16, PALE_RED if is_mistake else GOLD if part.base and part.is_changed else WHITE)
        canvas.text(label, (rect.x, rect.y + FIELD / 2), style, "midleft", _LABELS - 8)
        known = len(canvas.controls)
        self._fields.draw(canvas, field, part, label)
        for control in canvas.controls[known : known + 1]:
            control.about = ". ".join(filter(None, (control.about, note)))
        self._draw_note(canvas, FRect(field.x + 4, field.bottom + 2, field.w - 4, 0), note, is_mistake)

    def _draw_heading(self, canvas: Canvas, rect: FRect, part: Part, note: str, is_mistake: bool) -> None:
        title, y = key_of(part, self._fields.bench).label, rect.y + 20
        if isinstance(place := part.address[-1], int):
            is_keyword = part.name and identity_of(part.hint) != ("name",)
            title += f": {in_words(part.name)}" if is_keyword else f" {place + 1}"
        words = canvas.text(title, (rect.x, y), heading(21, GOLD), "midleft", rect.w - 40)
        canvas.box(FRect(words.right + 10, y, rect.right - words.right - 12, 1.5), faded(GOLD, 0.35))
        self._draw_note(canvas, FRect(rect.x, y + 16, rect.w, 0), note, is_mistake)

    def _draw_note(self, canvas: Canvas, rect: FRect, note: str, is_mistake: bool) -> None:
        if note:
            style = canvas.reading(plain(13, PALE_RED if is_mistake else MIST))
            canvas.paragraph(note, rect.topleft, style, rect.w, "topleft")


def _rows_of(record: Part) -> Iterator[_Row]:
    """Its own values, with what matters most at the top, and then those of each part under a heading."""
    identity, inner = identity_of(record.hint), list[Part]()
    is_lasting = "when" in record.fields
    first = ("name", getattr(record.hint, "POWER_KEY", ""), "when", *FIRST_KEYS) if is_lasting else FIRST_KEYS

    def rank(key: str) -> int:
        if key in LAST_KEYS:
            return len(first) + 1 + LAST_KEYS.index(key)
        return first.index(key) if key in first else len(first)

    for key in sorted(record.fields, key=rank):
        part = record.fields[key]
        if part.has_entries:
            inner += part.entries if record.parent else ()
        elif part.is_record and not is_compact(part):
            inner.append(part)
        elif part.address not in _NOT_ASKED and not (part.choices and identity == (key,)):
            yield _Row(part)
    for part in inner:
        yield _Row(part, is_heading=True)
        yield from _rows_of(part)

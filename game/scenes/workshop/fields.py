"""A field for each kind of value in a schema, and what happens when one is changed."""

import math
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game.art.fonts import heading, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, HOUSE, INK, MIST, PAPER, WHITE, Theme
from game.content.keywords import keyword_of
from game.content.words import _
from game.core import BadUsage, PlainError
from game.rules.language.slots import Slot
from game.scenes.workshop.labels import in_words, key_of
from game.scenes.workshop.line_field import line_field
from game.scenes.workshop.looks import Looks
from game.scenes.workshop.picker import picture_picker, symbol_picker
from game.scenes.workshop.typing_in import TypingIn
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import SceneManager
from game.ui.widgets.buttons import Click, button
from game.workshop.draft import Draft
from game.workshop.parts import Address, Part

FIELD = 38
_WELL, _CAPTION = "#0d0917", 18
_TINTS = "#d6453d", "#f08a24", "#5b8f22", "#1f8a99", "#3f74d8", "#8f5bd6", "#c2478a"
_NAMES_IN_A_ROW = 2


def is_compact(part: Part) -> bool:
    """A record of a few numbers takes one row."""
    return part.is_record and len(part.fields) <= 4 and all(each.bounds for each in part.fields.values())


class Fields:
    def __init__(self, app: SceneManager, draft: Draft, looks: Looks, theme: Theme) -> None:
        self.app, self.draft, self.bench, self._looks, self._theme = app, draft, looks.bench, looks, theme
        self.typing = TypingIn(app.pointer)
        self.refusal: dict[Address, str] = {}
        """Why what is in the field with the caret has not been saved."""

    # Changes

    def attempt(self, deed: Callable[[], object]) -> None:
        self.typing.stop()
        try:
            deed()
        except PlainError as error:
            self.app.notices.add(str(error), at_once=True)

    def change(self, address: Address, value: Any, is_typing: bool = False) -> None:
        self.attempt(partial(self.draft.set, address, value, is_typing))

    def drop_picture(self, address: Address, file: Path) -> None:
        self.attempt(partial(self.draft.set_picture, address, file))

    def pick_picture(self, address: Address) -> None:
        self.typing.stop()
        own = partial(self.drop_picture, address)
        self.app.push(picture_picker(self.app, self.draft, self._theme, partial(self.change, address), own))

    def _typed(self, address: Address, text: str) -> None:
        part, value, self.refusal = self.draft.at(address), text.strip(), {}
        try:
            if part.bounds:
                self.draft.set(address, _number_in(value, part), is_typing=True)
            elif part.item_hint:
                self.draft.set(address, [each for each in value.split(",") if each.strip()], is_typing=True)
            else:
                with self.draft.step(address, is_typing=True):
                    self.draft.set(address, value)
                    if address[2:] == ("name",):
                        self._follow_name(str(address[0]), part.value, value)
        except PlainError as error:
            self.refusal = {address: str(error)}

    def _follow_name(self, section: str, old: str, new: str) -> None:
        """Whatever lists an entry by name goes on listing it."""
        for key in (key for key, each in self.bench.keys.items() if each.names == section):
            lists = (each for each in self.draft.at().fields.values() if each.has_entries)
            for part in [
                entry.fields[key] for each in lists for entry in each.entries if key in entry.fields
            ]:
                names = [new if keyword_of(each) == keyword_of(old) else each for each in part.value]
                self.draft.set(part.address, names)

    # Drawing

    def height_of(self, part: Part) -> float:
        key = key_of(part, self.bench)
        if key.own_field:
            return key.own_field.height
        if key.names:
            return max(1, math.ceil(len(part.value) / _NAMES_IN_A_ROW)) * (FIELD + 4) - 4
        return FIELD + _CAPTION * part.is_record

    def draw(self, canvas: Canvas, rect: FRect, part: Part, label: str) -> None:
        key, address = key_of(part, self.bench), part.address
        change, word, record = partial(self.change, address), str(address[-1]), part.parent
        assert record
        when = record.fields["when"].value if "when" in record.fields else ""
        if key.own_field:
            key.own_field.draw(canvas, rect, part.value, change)
        elif key.names and part.value:
            self._draw_names(canvas, rect, part, label, key.names)
        elif part.is_line and (slot := Slot.of(record.hint, word, when)):
            preview = partial(self._looks.face_with, part)
            line_field(self.app, canvas, rect, label, slot, part.value, change, preview, address[2:])
        elif part.is_record:
            self._draw_numbers(canvas, rect, part, label)
        elif part.bounds:
            self._draw_number(canvas, rect, part, label)
        elif part.choices:
            self._draw_choices(canvas, rect, part, label)
        elif part.hint is bool:
            for place, (is_on, words) in enumerate(((False, _("No")), (True, _("Yes")))):
                box = FRect(rect.x + place * 96, rect.y, 90, FIELD)
                self._draw_choice(canvas, box, label, words, part.value is is_on, partial(change, is_on))
        elif word.endswith("picture") or word == "symbol":
            self._draw_picked(canvas, rect, part, label)
        elif word == "tint":
            self._draw_tint(canvas, rect, part, label)
        else:
            self._draw_text(canvas, rect, part, label)

    def _draw_text(self, canvas: Canvas, rect: FRect, part: Part, label: str) -> None:
        text = ", ".join(part.value) if part.item_hint else str(part.value)
        self.typing.draw(
            canvas, rect, part.address[2:] or part.address, label, text, partial(self._typed, part.address)
        )

    def _draw_number(self, canvas: Canvas, rect: FRect, part: Part, label: str) -> None:
        self._draw_step(canvas, FRect(rect.topleft, (FIELD, FIELD)), part, label, -1)
        self._draw_text(canvas, FRect(rect.x + FIELD + 6, rect.y, 92, FIELD), part, label)
        self._draw_step(canvas, FRect(rect.x + FIELD + 104, rect.y, FIELD, FIELD), part, label, 1)

    def _draw_numbers(self, canvas: Canvas, rect: FRect, record: Part, label: str) -> None:
        width = (rect.w + 6) / len(record.fields)
        for place, (key, part) in enumerate(record.fields.items()):
            box, name = FRect(rect.x + place * width, rect.y + _CAPTION, width - 6, FIELD), in_words(key)
            canvas.text(name, (box.centerx, rect.y + 7), strong(14, PAPER), width=box.w)
            canvas.box(box, _WELL, 10, HOUSE.edge)
            canvas.text(
                str(part.value), box.center, heading(20, GOLD if part.value else MIST), width=box.w - 64
            )
            self._draw_step(canvas, FRect(box.topleft, (32, FIELD)), part, f"{label}, {name}", -1)
            self._draw_step(canvas, FRect(box.right - 32, box.y, 32, FIELD), part, f"{label}, {name}", 1)

    def _draw_step(self, canvas: Canvas, rect: FRect, part: Part, label: str, step: int) -> None:
        def click() -> None:
            self.typing.stop()
            bounds, now = part.bounds, self.draft.at(part.address).value
            assert bounds
            wanted = now + step if isinstance(now, int) else bounds.least
            self.change(part.address, max(bounds.least, min(wanted, bounds.most)), is_typing=True)

        icon, sign = ("plus", "+") if step > 0 else ("minus", "−")
        label, about, key = f"{label} {sign}", str(part.value), (part.address, step)
        button(canvas, rect, label, click, icon=icon, theme=self._theme, about=about, repeats=True, key=key)

    def _draw_choices(self, canvas: Canvas, rect: FRect, part: Part, label: str) -> None:
        width, chosen = (rect.w + 6) / len(part.choices), part.value if part.item_hint else [part.value]
        for place, choice in enumerate(part.choices):
            is_on, box = choice in chosen, FRect(rect.x + place * width, rect.y, width - 6, FIELD)
            flipped = [each for each in chosen if each != choice] if is_on else [*chosen, choice]
            click = partial(self.change, part.address, flipped if part.item_hint else choice)
            self._draw_choice(canvas, box, label, in_words(choice), is_on, click)

    def _draw_choice(
        self, canvas: Canvas, rect: FRect, label: str, words: str, is_on: bool, click: Click
    ) -> None:
        about = f"{label}. {_('On') if is_on else _('Off')}"
        key = label, words
        button(
            canvas, rect, words, click, primary=is_on, theme=self._theme, about=about, repeats=True, key=key
        )

    def _draw_names(self, canvas: Canvas, rect: FRect, part: Part, label: str, section: str) -> None:
        names, width = part.value, (rect.w + 6) / _NAMES_IN_A_ROW

        def turn(place: int) -> None:
            others = {keyword_of(each) for at, each in enumerate(names) if at != place}
            free = [
                each.name for each in self.draft.at((section,)).entries if keyword_of(each.name) not in others
            ]
            now = next(
                (at for at, each in enumerate(free) if keyword_of(each) == keyword_of(names[place])), -1
            )
            if free:
                turned = [*names[:place], free[(now + 1) % len(free)], *names[place + 1 :]]
                self.change(part.address, turned, is_typing=True)

        for place, name in enumerate(names):
            row, column = divmod(place, _NAMES_IN_A_ROW)
            box = FRect(rect.x + column * width, rect.y + row * (FIELD + 4), width - 6, FIELD)
            key = *part.address[2:], place
            self._draw_well(
                canvas, box, key, f"{label} {place + 1}", _(name), partial(turn, place), "sync", 12
            )

    def _draw_picked(self, canvas: Canvas, rect: FRect, part: Part, label: str) -> None:
        def pick_symbol() -> None:
            self.app.push(symbol_picker(self.app, self._theme, partial(self.change, part.address)))

        name, at, is_symbol = part.value, (rect.x + 21, rect.centery), part.address[-1] == "symbol"
        click = pick_symbol if is_symbol else partial(self.pick_picture, part.address)
        self._draw_well(canvas, rect, part.address[2:], label, name.rpartition("/")[2], click, "magnify", 42)
        own = self.draft.reading.pictures.get(name)
        if is_symbol or not name:
            canvas.icon(name or "plus", at, 22, GOLD)
        else:
            canvas.picture(f"{self.draft.game.id}/{own.name if own else name}", at, 30)

    def _draw_well(
        self,
        canvas: Canvas,
        rect: FRect,
        key: Hashable,
        label: str,
        words: str,
        click: Click,
        icon: str,
        indent: float,
    ) -> None:
        canvas.add(Control(key := ("well", key), label, rect, click, about=words, repeats=icon == "sync"))
        canvas.box(rect, _WELL, 10, MIST if canvas.hovers(key) else HOUSE.edge)
        style = strong(16) if words else plain(15, MIST)
        canvas.text(
            words or _("Choose…"), (rect.x + indent, rect.centery), style, "midleft", rect.w - indent - 34
        )
        canvas.icon(icon, (rect.right - 19, rect.centery), 19, MIST)

    def _draw_tint(self, canvas: Canvas, rect: FRect, part: Part, label: str) -> None:
        self._draw_text(canvas, FRect(rect.topleft, (132, FIELD)), part, label)
        step = (rect.w - 138) / len(_TINTS)
        for place, tint in enumerate(_TINTS):
            at, key = (rect.x + 138 + (place + 0.5) * step, rect.centery), ("tint", tint)
            click = partial(self.change, part.address, tint)
            canvas.add(Control(key, f"{label} {place + 1}", around(at, 34, 34), click, about=tint))
            canvas.disc(at, 15, tint, WHITE if canvas.hovers(key) or tint == part.value else INK)


def _number_in(text: str, part: Part) -> int:
    assert part.bounds
    least, most = part.bounds.least, part.bounds.most
    if (number := text.replace("−", "-")) not in map(str, range(least, most + 1)):
        raise BadUsage(_("Type a whole number from {least} to {most}.").format(least=least, most=most))
    return int(number)

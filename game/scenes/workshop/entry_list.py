"""The cards of a section, or those of all sections that a search finds."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art import shapes
from game.art.cache import cached
from game.art.cards import Figure
from game.art.fonts import heading, plain, searchable, strong
from game.art.painter import Sheet
from game.art.palette import GOLD, GREEN, MIST, PALE_RED, WHITE, Theme, darker, faded
from game.content.words import _
from game.scenes.workshop.labels import title_of
from game.scenes.workshop.looks import Looks
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.scroller import Scroller
from game.workshop.draft import Draft
from game.workshop.parts import Address, Part

CHOSEN = "chosen entry"
"""The key of its row, which is the list's one stop for Tab."""
_ROW, _THUMB = 50, 40


class EntryList:
    def __init__(self, draft: Draft, looks: Looks, theme: Theme, choose: Callable[[Address], None]) -> None:
        self._draft, self._looks, self._theme, self._choose = draft, looks, theme, choose
        self.scroller = Scroller()
        self.entries: list[Part] = []
        self._listed: object = None
        self._wrong: set[Address] = set()

    def fill(self, sections: list[str], search: str) -> None:
        """The pack's own come first."""
        if self._listed == (wanted := (self._draft.revision, sections, search)):
            return
        entries = [each for section in sections for each in self._draft.at((section,)).slots]
        if words := searchable(search).split():
            entries = [each for each in entries if all(word in _words_of(each) for word in words)]
        self.entries, self._listed = sorted(entries, key=lambda each: each.base is not None), wanted
        self._wrong = {each.address[:2] for each in self._draft.mistakes}

    def place_of(self, address: Address) -> int | None:
        return next((at for at, each in enumerate(self.entries) if each.address == address), None)

    def step(self, address: Address, rows: int) -> None:
        if self.entries:
            place = self.place_of(address)
            self._choose(
                self.entries[0 if place is None else max(0, min(place + rows, len(self.entries) - 1))].address
            )

    def draw(self, canvas: Canvas, rect: FRect, chosen: Address) -> None:
        if not self.entries:
            canvas.text(
                _("There are no cards here."), (rect.centerx, rect.y + 40), plain(16, MIST), width=rect.w
            )
        rows = [
            (self.entries[at], row)
            for at, row in self.scroller.rows(canvas, rect, [_ROW] * len(self.entries))
        ]
        stop = next((entry for entry, _row in rows if entry.address == chosen), rows[0][0] if rows else None)
        for entry, row in rows:
            self._draw_row(canvas, row.inflate(0, -4), entry, entry.address == chosen, entry is stop)

    def _draw_row(self, canvas: Canvas, rect: FRect, entry: Part, is_chosen: bool, is_stop: bool) -> None:
        name, look, (note, ink) = (
            title_of(entry, self._looks.bench),
            self._looks.of(entry),
            self._note_on(entry),
        )
        key = CHOSEN if is_stop else entry.address
        click = partial(self._choose, entry.address)
        canvas.add(Control(key, name, rect, click, about=note, is_backdrop=not is_stop, repeats=True))
        if is_chosen or canvas.hovers(key):
            canvas.box(
                rect, faded(self._theme.button, 1 if is_chosen else 0.5), 10, GOLD if is_chosen else None, 2
            )
        at = rect.x + 4 + _THUMB / 2, rect.centery
        if look and not entry.is_removed:
            canvas.image(_thumbnail(look.picture, look.colour, canvas.scale), at)
        else:
            canvas.icon("close" if entry.is_removed else "help", at, 24, MIST)
        copies = getattr(entry.design, "copies", 1)
        x, width = rect.x + _THUMB + 12, rect.w - _THUMB - 18 - 34 * (copies != 1)
        style = strong(16, faded(MIST, 0.7) if entry.is_removed else WHITE)
        canvas.text(name, (x, rect.centery - 8 * bool(note)), style, "midleft", width)
        if note:
            canvas.text(note, (x, rect.centery + 11), plain(13, ink), "midleft", width)
        if copies != 1 and not entry.is_removed:
            canvas.text(f"×{copies}", (rect.right - 9, rect.centery), heading(17, MIST), "midright")

    def _note_on(self, entry: Part) -> tuple[str, str]:
        if entry.address in self._wrong:
            return _("Has a mistake"), PALE_RED
        if entry.is_removed:
            return _("Removed"), MIST
        if not entry.is_changed:
            return "", MIST
        return (_("Changed"), GOLD) if entry.base else (_("Yours"), GREEN)


def _words_of(entry: Part) -> str:
    keys = "text", "effects", "flavour_name"
    name, words = entry.name, (getattr(entry.design, key, "") for key in keys)
    return searchable(" ".join((name, _(name), *words)))


@cached
def _thumbnail(picture: str | Figure, colour: str, scale: float) -> pygame.Surface:
    sheet = Sheet(_THUMB, _THUMB, scale)
    sheet.image(shapes.sunburst(sheet.surface.size, colour), sheet.rect.center)
    if isinstance(picture, str):
        sheet.picture(picture, sheet.rect.center, _THUMB - 3)
    else:
        picture.paint(sheet, sheet.rect.center, _THUMB - 3)
    shapes.cut_round(sheet.surface, 8 * scale)
    sheet.box(sheet.rect, None, 8, darker(colour, 0.5))
    return sheet.surface

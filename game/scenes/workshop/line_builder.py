"""Where a line of the card language is built from menus, or typed with completion."""

import math
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art import card_poses, shapes
from game.art.cards import ASPECT, Face
from game.art.fonts import aside, heading, narrow, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, GREEN, HOUSE, INK, MIST, PALE_RED, PAPER, RED, WHITE, darker, lighter
from game.content.keywords import MAX_TEXT
from game.content.words import _
from game.rules.language.completion import MATCHES, WHAT, Completion, Offer
from game.rules.language.slots import Mistake, Slot
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import Click, arrows, button
from game.ui.widgets.panels import solid_panel
from game.ui.widgets.scroller import turn_of
from game.ui.widgets.text_field import TextField

_GAP, _MENUS_WIDTH, _CARD_WIDTH, _NARROWEST_OFFER = 6, 190, 190, 250
_MOVING_THE_FOCUS = pygame.K_TAB, pygame.K_UP, pygame.K_DOWN


class LineBuilder(Scene):
    """Letters always go to the line. The menus are about the part of it that the caret is in."""

    name, see_through = "line", True

    def __init__(
        self,
        app: SceneManager,
        title: str,
        slot: Slot,
        line: str,
        change: Callable[[str], None],
        preview: Callable[[str], Face | None] | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._slot, self._saved, self._change, self._preview = title, slot, line, change, preview
        self._field = TextField(MAX_TEXT)
        self._field.text = line
        self._completion = Completion(slot, line, len(line))
        self._menu, self._page, self._is_typing = WHAT, 0, False
        self._first_offer: Control | None = None
        self._faces: dict[str, Face | None] = {}
        self._face: Face | None = None
        self._opener = app.pointer.focused
        if self._opener is not None:
            app.pointer.focused = self._field

    @property
    def spoken(self) -> str:
        mistake = self._mistake
        return mistake.briefly if mistake else self._slot.reading(self._field.text)

    def close(self) -> None:
        if self.app.pointer.focused is not None:
            self.app.pointer.focused = self._opener
        if (line := self._field.text.strip()) != self._saved:
            self._change(line)

    # Input

    @property
    def _is_on_the_line(self) -> bool:
        return self.app.pointer.focused in (None, self._field)

    @property
    def _matches(self) -> list[Offer]:
        return self._completion.matches if self._is_typing else []

    @property
    def _mistake(self) -> Mistake | None:
        """A word that is still being typed is no mistake yet."""
        return None if self._matches else self._slot.mistake(self._field.text)

    def takes_key(self, event: pygame.Event) -> bool:
        is_back = event.key == pygame.K_UP or (event.key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT)
        is_on = event.key == pygame.K_TAB and not self._matches
        return self._is_on_the_line and not (is_back or is_on)

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else 0
        is_sound = self._slot.meaning(self._field.text) is not None
        if step := turn_of(event):
            self._turn_page(step)
        elif self._matches and (key == pygame.K_TAB or (key == pygame.K_RETURN and not is_sound)):
            self._take(self._matches[0])
        elif key == pygame.K_RETURN:
            self.app.pop()
        elif key == pygame.K_DOWN and self._first_offer:
            self.app.pointer.focus_on(self._first_offer.key, self._first_offer.rect)
        elif key not in _MOVING_THE_FOCUS:
            self._edit(event)

    def _edit(self, event: pygame.Event) -> None:
        before = self._field.text
        self._field.handle(event)
        is_edited = self._field.text != before
        if is_edited and not self._is_on_the_line:
            self.app.pointer.focused = self._field
        self._follow(is_typing=is_edited and not getattr(event, "mod", 0) & pygame.KMOD_CTRL)

    def _follow(self, is_typing: bool = False) -> None:
        """Catch up with the line and its caret."""
        line, caret, old = self._field.text, self._field.caret, self._completion
        if (line, caret) == (old.line, old.caret):
            return
        self._completion, self._is_typing = Completion(self._slot, line, caret), is_typing
        if self._matches or self._menu not in self._menus or old.place.role != self._completion.place.role:
            self._open(self._menus[0])

    @property
    def _menus(self) -> list[str]:
        return [*[MATCHES] * bool(self._matches), *self._completion.menus] or [WHAT]

    def _open(self, menu: str) -> None:
        self._menu, self._page = menu, 0

    def _turn_page(self, step: int) -> None:
        self._page += step

    def _take(self, offer: Offer) -> None:
        """A new part comes with its first details open, so that one click leads to the next."""
        menu, parts = self._menu, len(self._completion.places)
        self._rewrite(offer.line, offer.caret)
        if menu == MATCHES:
            self.app.pointer.focused = self.app.pointer.focused and self._field
        elif (menu == WHAT and not offer.is_chosen) or len(self._completion.places) > parts:
            self._open(self._menus[min(1, len(self._menus) - 1)])
            if not self._is_on_the_line:
                self.app.pointer.focused = "menu", self._menu

    def _rewrite(self, line: str, caret: int) -> None:
        self._field.rewrite(line, caret)
        self._follow()

    def _remove_part(self) -> None:
        line = self._completion.without_part
        self._rewrite(line, min(len(line), self._completion.place.start))

    def _step_to_part(self, step: int) -> None:
        places = self._completion.places
        self._rewrite(
            self._field.text, places[(places.index(self._completion.place) + step) % len(places)].end
        )

    def _undo(self) -> None:
        self._edit(pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_CTRL))

    def _cancel(self) -> None:
        self._field.text = self._saved
        self.app.pop()

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        self._follow()  # the mouse moves the caret by itself
        canvas.image(shapes.veil(canvas.size_in_pixels), (0, 0), "topleft")
        whole = around(canvas.rect.center, min(canvas.rect.w - 32, 1480), min(canvas.rect.h - 24, 860))
        solid_panel(canvas, whole)
        room = whole.inflate(-40, -28)
        canvas.text(self._title, (room.x, room.y + 20), heading(28, GOLD), "midleft", 340)
        hint = _("Pick from the menus, or type. Click on a part of the line to change it.")
        canvas.text(hint, (room.right, room.y + 22), aside(16, MIST), "midright", room.w - 360)
        self._draw_line(canvas, FRect(room.x, room.y + 44, room.w, 46))
        self._draw_verdict(canvas, FRect(room.x, room.y + 96, room.w, 50))
        body = FRect(room.x, room.y + 152, room.w, room.h - 206)
        if self._preview:
            body.w -= _CARD_WIDTH + 16
            self._draw_card(canvas, FRect(body.right + 16, body.y, _CARD_WIDTH, _CARD_WIDTH * ASPECT))
        self._draw_menus(canvas, FRect(body.topleft, (_MENUS_WIDTH, body.h + 54)))
        self._draw_offers(
            canvas, FRect(body.x + _MENUS_WIDTH + 12, body.y, body.w - _MENUS_WIDTH - 12, body.h)
        )
        button(canvas, FRect(room.right - 330, room.bottom - 44, 130, 44), _("Cancel"), self._cancel)
        button(
            canvas, FRect(room.right - 190, room.bottom - 44, 190, 44), _("Done"), self.app.pop, primary=True
        )

    def _draw_line(self, canvas: Canvas, rect: FRect) -> None:
        completion, mistake = self._completion, self._mistake
        has_parts = len(completion.places) > 1
        marks = [(mistake.span, RED)] if mistake else [(completion.place[:2], GOLD)] * has_parts
        field = FRect(rect.topleft, (rect.w - 4 * (rect.h + _GAP), rect.h))
        self._field.draw(canvas, field, self._title, True, lambda: None, marks)
        tools: tuple[tuple[str, str, Click], ...] = (
            (_("Previous part"), "chevron-left", partial(self._step_to_part, -1)),
            (_("Next part"), "chevron-right", partial(self._step_to_part, 1)),
            (_("Remove this part"), "backspace-outline", self._remove_part),
            (_("Undo"), "undo", self._undo),
        )
        for index, (label, icon, click) in enumerate(tools):
            at = FRect(field.right + _GAP + index * (rect.h + _GAP), rect.y, rect.h, rect.h)
            button(canvas, at, label, click, icon=icon, tip=True, repeats=True)

    def _draw_verdict(self, canvas: Canvas, rect: FRect) -> None:
        mistake, reading = self._mistake, self._slot.reading(self._field.text)
        if mistake:
            icon, ink, text = "alert-circle", PALE_RED, mistake.briefly
        elif reading:
            icon, ink, text = "check-circle", GREEN, reading
        elif self._matches:
            icon, ink, text = "keyboard-tab", MIST, _("Tab finishes the word.")
        else:
            icon, ink, text = "arrow-down-circle", MIST, _("Nothing yet. Pick one of these to begin.")
        width = rect.w - 38
        if mistake and mistake.mended:
            mend = partial(self._rewrite, mistake.mended, len(mistake.mended))
            button(canvas, FRect(rect.right - 202, rect.y + 5, 202, 40), _("Yes, fix it"), mend, primary=True)
            width -= 214
        canvas.icon(icon, (rect.x + 20, rect.centery), 22, ink)
        style = canvas.fitted(text, canvas.reading(plain(19, PAPER if reading else ink)), width, rect.h)
        top = rect.centery - canvas.height_of(text, style, width) / 2
        canvas.paragraph(text, (rect.x + 38, top), style, width, "topleft")

    def _draw_card(self, canvas: Canvas, rect: FRect) -> None:
        """While the line has a mistake, the card stays as it last was."""
        line = self._field.text.strip()
        if self._preview and line not in self._faces and self._slot.meaning(line) is not None:
            self._faces[line] = self._preview(line)
        self._face = self._faces.get(line) or self._face
        if self._face:
            canvas.image(card_poses.upright(self._face, rect.w, canvas.scale), rect.center)

    def _draw_menus(self, canvas: Canvas, room: FRect) -> None:
        menus = self._menus
        pitch = min(44, (room.h + _GAP) / len(menus))
        for index, menu in enumerate(menus):
            key, rect = ("menu", menu), FRect(room.x, room.y + index * pitch, room.w, pitch - _GAP)
            is_open = menu == self._menu
            about = _("Chosen") if is_open else ""
            canvas.add(Control(key, _(menu), rect, partial(self._open, menu), about=about, repeats=True))
            fill = GOLD if is_open else lighter(HOUSE.button, 0.12) if canvas.hovers(key) else HOUSE.button
            canvas.box(rect, fill, 9)
            style = heading(18, INK if is_open else WHITE)
            canvas.text(_(menu), (rect.x + 12, rect.centery), style, "midleft", rect.w - 36)
            canvas.icon("chevron-right", (rect.right - 14, rect.centery), 18, INK if is_open else MIST)

    def _draw_offers(self, canvas: Canvas, room: FRect) -> None:
        offers = self._matches if self._menu == MATCHES else self._completion.offers(self._menu)
        columns = max(1, min(int(room.w / canvas.text_size // _NARROWEST_OFFER), math.ceil(len(offers) / 9)))
        width, style = (room.w + _GAP) / columns - _GAP, canvas.reading(strong(15))
        heights = [27 + canvas.height_of(each.meaning, style, width - 20) for each in offers]
        pages = _in_columns(room, width, heights)
        self._page, self._first_offer = max(0, min(self._page, len(pages) - 1)), None
        for place, (index, rect) in enumerate(pages[self._page].items()):
            offer, key = offers[index], ("offer", place)
            label, about = f"{offer.meaning} ({offer.words})", _("Chosen") if offer.is_chosen else ""
            canvas.add(control := Control(key, label, rect, partial(self._take, offer), about=about))
            self._first_offer = self._first_offer or control
            fill = lighter(HOUSE.button, 0.08) if canvas.hovers(key) else darker(HOUSE.button, 0.45)
            canvas.box(rect, fill, 9, GOLD if offer.is_chosen else HOUSE.edge, 2 if offer.is_chosen else 1)
            canvas.paragraph(offer.meaning, (rect.x + 10, rect.y + 5), style, width - 20, "topleft")
            canvas.text(offer.words, (rect.x + 10, rect.bottom - 12), narrow(14, GOLD), "midleft", width - 44)
            if offer.is_chosen or (self._menu == MATCHES and not index):
                icon = "check-bold" if offer.is_chosen else "keyboard-tab"
                canvas.icon(icon, (rect.right - 16, rect.bottom - 13), 16, GOLD)
        if len(pages) > 1:
            pager, page = FRect(room.x, room.bottom + 12, 180, 40), f"{self._page + 1} / {len(pages)}"
            arrows(canvas, pager, _("Page"), self._turn_page, page)
            canvas.text(page, pager.center, heading(18))


def _in_columns(room: FRect, width: float, heights: list[float]) -> list[dict[int, FRect]]:
    """Down each column in turn, on as many pages as that takes."""
    pages: list[dict[int, FRect]] = [{}]
    x, y = room.topleft
    for index, height in enumerate(heights):
        if y > room.y and y + height > room.bottom:
            x, y = x + width + _GAP, room.y
        if x + width > room.right + 1:
            x = room.x
            pages.append({})
        pages[-1][index] = FRect(x, y, width, height)
        y += height + _GAP
    return pages

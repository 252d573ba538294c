"""The workshop's main page: a pack's sections, a list of its cards, one card, and the form for it."""

import contextlib
import gc
from collections.abc import Callable
from functools import partial
from itertools import chain
from pathlib import Path

import click
import pygame
from pygame import FRect

from game.art import boxes, shapes
from game.art.fonts import aside, heading, plain, width_of
from game.art.painter import around
from game.art.palette import GOLD, MIST, PALE_RED, RED, lighter
from game.content.keywords import identity_of
from game.content.words import _
from game.definition import Game
from game.lab.checking import misfits_on
from game.scenes.workshop.balance import BalanceScene
from game.scenes.workshop.bars import Tab, draw_status, draw_step, draw_tabs, draw_ways, status_of
from game.scenes.workshop.entry_list import CHOSEN, EntryList
from game.scenes.workshop.fields import Fields
from game.scenes.workshop.findings import FindingsScene
from game.scenes.workshop.form import Form
from game.scenes.workshop.labels import as_sentence, sections_of, shortened
from game.scenes.workshop.looks import Looks
from game.scenes.workshop.picker import PICTURE_FILES
from game.scenes.workshop.printing import PrintScene
from game.scenes.workshop.sharing import ShareScene
from game.scenes.workshop.stand import draw_stand
from game.scenes.workshop.try_it import try_it
from game.storage.packs import SUFFIXES, stamp_of
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import cloth, panel
from game.workshop.draft import Draft
from game.workshop.opening import discard_if_untouched, starter_for
from game.workshop.parts import Address, Part
from game.workshop.sketching import parts_in

_SEARCH = "search"
_LIST, _FORM, _GAP = 280, 560, 12
_SECONDS_BETWEEN_LOOKS = 0.5
_STEPS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -9, pygame.K_PAGEDOWN: 9}
_ENDS = {pygame.K_HOME: -9999, pygame.K_END: 9999}


class WorkshopScene(Scene):
    name = "workshop"

    def __init__(self, app: SceneManager, game: Game, draft: Draft, is_new: bool = False) -> None:
        """A pack that `is_new` is deleted again if it is left just as it was made."""
        super().__init__(app)
        self._game, self.draft, self._search = game, draft, ""
        self._stamp, self._stamped, self._looked = stamp_of(draft.path), draft.revision, 0.0
        self._as_made = self._stamp if is_new else None
        self.reword()
        self.section = ""
        """Empty for the page about the pack itself."""
        self.chosen: Address = ()
        self._chosen_name, self._revision = "", draft.revision
        self._outside_changes = draft.outside_changes
        wrong = (each.address for each in draft.mistakes if each.address)
        changed = (
            each.address for key in self._sections for each in draft.at((key,)).slots if each.is_changed
        )
        firsts = chain(wrong, changed, zip(self._sections))
        self.go_to(next((each for each in firsts if each[0] not in self._designed), ()))
        gc.freeze()  # or the collector would walk a large pack's nodes in the middle of a scroll

    def reword(self) -> None:
        kit, draft = self._game.table(), self.draft
        self._theme, self._designer, self._looks = kit.theme, kit.designer, Looks(draft, kit.bench)
        self._designed = kit.designer.sections if kit.designer else ()
        sections = sections_of(draft.at(), kit.bench).items()
        self._sections = {key: each for key, each in sections if key not in self._designed}
        self._fields = Fields(self.app, draft, self._looks, kit.theme)
        self._typing, self._form = self._fields.typing, Form(self._fields)
        self._list = EntryList(draft, self._looks, kit.theme, self.go_to)

    @property
    def idle(self) -> bool:
        return not self._typing.is_pending

    @property
    def spoken(self) -> str:
        return ". ".join((_("Workshop"), status_of(len(self.draft.mistakes)), *self._fields.refusal.values()))

    # What is chosen

    def go_to(self, address: Address) -> None:
        self._typing.stop()
        self._fields.refusal = {}
        if address and address[0] in self._designed:  # a change to it has been undone
            return
        is_section = bool(address) and address[0] in self._sections
        self.section, self.chosen = str(address[0]) if is_section else "", ()
        if is_section and (slots := self.draft.at(address[:1]).slots):
            entry = slots[min(int(address[1]) if address[1:] else 0, len(slots) - 1)]
            self.chosen, self._chosen_name = entry.address, entry.name
        self._fill_list()
        self._list.scroller.show(self._list.place_of(self.chosen) or 0)
        self._form.show(address)

    def _open(self, section: str) -> None:
        self._typing.stop()
        self.section, self._search = section, ""
        self._fill_list()
        self.go_to(self._list.entries[0].address if section and self._list.entries else (section,))

    def _fill_list(self) -> None:
        self._list.fill(
            [*self._sections] if self._search or not self.section else [self.section], self._search
        )

    def _keep_up(self) -> None:
        """After a change, the chosen entry may have another place, or another name, or be gone."""
        if self._outside_changes != self.draft.outside_changes:
            self._outside_changes = self.draft.outside_changes
            self._typing.stop()  # or its text would go to whichever card is now in that place
            news = _("The pack was changed outside the workshop, and that is taken in. Undo takes it back.")
            self.app.notices.add(news, "file-sync", at_once=True)
        if self._revision == self.draft.revision:
            return
        self._revision = self.draft.revision
        slots = self.draft.at((self.section,)).slots if self.section else []
        there = slots[int(self.chosen[1]) :][:1] if self.chosen else []
        if there and there[0].name == self._chosen_name:
            return
        moved = next((each for each in slots if each.name == self._chosen_name), None)
        if moved and self.chosen:
            self.chosen = moved.address
        elif there:
            self._chosen_name = there[0].name
        elif self.section:
            self.go_to(self.chosen or (self.section,))

    @property
    def _entry(self) -> Part | None:
        self._keep_up()
        return self.draft.at(self.chosen) if self.chosen else None

    # Deeds

    def _do(self, deed: Callable[[], Address | None], names_it: bool = False) -> None:
        """Then go to where it says."""

        def do() -> None:
            if (address := deed()) is not None:
                self._search = "" if names_it else self._search
                self.go_to(address or self.chosen)
                self._revision = self.draft.revision
                if names_it and (entry := self._entry) and (identity := identity_of(entry.hint)):
                    self._typing.start(identity)

        self._fields.attempt(do)

    def _add(self) -> Address:
        section = self._sections[self.section]
        return self.draft.add(
            (self.section,), starter_for(self.draft, self.section, section.new, section.starter)
        )

    def _leave_for(self, open_it: Click) -> None:
        """All that lies beyond the workshop needs a pack that loads."""
        self._typing.stop()
        self.draft.refresh()
        (open_it if self.draft.pack else self._show_findings)()

    def _show_findings(self) -> None:
        self._typing.stop()
        self.app.push(FindingsScene(self.app, self._game, self.draft, self._go_to_mistake))

    def _go_to_mistake(self, address: Address) -> None:
        self._design() if address[0] in self._designed else self.go_to(address)

    def _design(self) -> None:
        if self._designer and not self.draft.unreadable:
            self.app.push(self._designer.scene(self.app, self.draft, self._try_it))

    def _try_it(self, section: str, name: str) -> None:
        try_it(self.app, self._game, self.draft.path, section, name)

    def _try_chosen(self) -> None:
        entry = self._entry
        self._try_it(*((self.section, entry.name) if entry else ("", "")))

    def _ways_on(self) -> dict[str, Click]:
        app, game, path = self.app, self._game, self.draft.path
        return {
            _("Try it"): self._try_chosen,
            _("Balance"): lambda: app.push(BalanceScene(app, game, path)),
            _("Print"): lambda: app.push(PrintScene(app, game, path)),
            _("Share"): lambda: app.push(ShareScene(app, game, path)),
        }

    def _picture(self) -> Address | None:
        """Where a picture would go: on the part of the chosen entry that is shown."""
        if not (entry := self._entry) or entry.is_removed:
            return None
        found = [each.address for each in parts_in(entry) if each.address[-1] == "picture"]
        shown = self._shown(entry).address
        return next((each for each in found if each[: len(shown)] == shown), None)

    def _shown(self, entry: Part) -> Part:
        touched = self._form.touched
        try:
            part = self.draft.at(touched) if touched[:2] == entry.address else entry
        except IndexError:
            return entry
        return entry if part.is_removed else part

    # Input

    def listen(self) -> None:
        if (
            self.app.stack[-1] is not self
            or (now := self.app.pointer.clock) - self._looked < _SECONDS_BETWEEN_LOOKS
        ):
            return
        self._looked, draft, stamp = now, self.draft, stamp_of(self.draft.path)
        self._typing.flush()
        if not draft.refresh() and stamp != self._stamp and draft.revision == self._stamped:
            draft.reload()
        if draft.revision != self._stamped:
            self.app.redraw()
        self._stamp, self._stamped = stamp_of(draft.path), draft.revision

    def uncovered(self) -> None:
        self._outside_changes = self.draft.outside_changes  # a designer tells of those itself

    def tick(self, seconds: float) -> None:
        self._typing.tick(seconds)

    def takes_file(self, path: Path) -> bool:
        if path.is_dir() or path.suffix.lower() in SUFFIXES:
            return False
        if address := self._picture():
            self._fields.drop_picture(address, path)
        elif path.suffix.lower() in PICTURE_FILES:
            self.app.notices.add(_("Choose a card first, then drop the picture."), at_once=True)
        return bool(address) or path.suffix.lower() in PICTURE_FILES

    def takes_key(self, event: pygame.Event) -> bool:
        return self._typing.takes_key(event) or (self._is_on_the_list and event.key in _STEPS)

    @property
    def _is_on_the_list(self) -> bool:
        return self._typing.key is None and self.app.pointer.focused in (None, CHOSEN)

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else 0
        commands: dict[int, Click] = {
            pygame.K_z: partial(self._do, self.draft.undo),
            pygame.K_y: partial(self._do, self.draft.redo),
            pygame.K_f: partial(self._typing.start, _SEARCH),
            pygame.K_s: self._typing.flush,
        }
        if event.type == pygame.MOUSEWHEEL:
            is_on_list = self.app.pointer.at.x < self._list.scroller.rect.right + _GAP
            self._list.scroller.turn(-2 * event.y) if is_on_list else self._form.scroller.turn(-event.y)
        elif key in commands and event.mod & pygame.KMOD_CTRL:
            commands[key]()
        elif self._is_on_the_list and (step := (_STEPS | _ENDS).get(key)):
            self._list.step(self.chosen, step)
        else:
            self._typing.handle(event)

    def click_on_nothing(self) -> None:
        self._typing.stop()

    def escape(self) -> None:
        if self._typing.key is None:
            self.app.pop()
        self._typing.stop()
        self.app.pointer.focused = self.app.pointer.focused and CHOSEN

    def close(self) -> None:
        gc.unfreeze()
        self._typing.stop()
        if self._as_made:
            discard_if_untouched(self.draft, self._as_made)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        if self.app.stack[-1] is not self:
            self._typing.stop()
        if self._typing.key is None:
            self._fields.refusal = {}
        cloth(canvas, self._theme)
        area, entry = around(canvas.rect.center, min(canvas.rect.w - 32, 1400), 700), self._entry
        self._form.follow(entry or self.draft.at(), canvas.pointer)
        body = FRect(area.x, area.y + 104, area.w, area.h - 104)
        left, right = FRect(body.topleft, (_LIST, body.h)), FRect(body.right - _FORM, body.y, _FORM, body.h)
        middle = FRect(left.right + _GAP, body.y, right.x - left.right - 2 * _GAP, body.h)
        canvas.notice_room = middle.move(0, 64)  # over the card's picture
        mistakes = dict(reversed(self.draft.mistakes)) | self._fields.refusal
        below = canvas.blank()  # the card's glow lies under the panels, but Tab comes to its buttons later
        self._draw_middle(below, middle, entry, mistakes)
        canvas.layers += below.layers
        canvas.written += below.written
        self._draw_tabs(canvas, FRect(area.x, area.y + 56, area.w, 38))
        self._draw_list(canvas, left)
        panel(canvas, right, self._theme)
        self._draw_form(canvas, right.inflate(-32, -24).move(0, 2), entry, mistakes)
        canvas.controls += below.controls
        self._draw_top(canvas, FRect(area.topleft, (area.w, 46)))

    def _draw_top(self, canvas: Canvas, bar: FRect) -> None:
        draft, theme = self.draft, self._theme
        ways = {label: partial(self._leave_for, way) for label, way in self._ways_on().items()}
        x = draw_ways(canvas, bar, ways, theme)
        undo, redo = partial(self._do, draft.undo), partial(self._do, draft.redo)
        draw_step(canvas, FRect(x - 120, bar.y, 46, bar.h), _("Undo"), "undo", undo, draft.can_undo, theme)
        draw_step(canvas, FRect(x - 68, bar.y, 46, bar.h), _("Redo"), "redo", redo, draft.can_redo, theme)
        chip = draw_status(canvas, (x - 134, bar.centery), len(draft.mistakes), self._show_findings, theme)
        back = FRect(bar.topleft, (46, bar.h))
        button(canvas, back, _("Back"), self.app.pop, icon="arrow-left", tip=True, theme=theme)
        name, room = _(draft.at(("name",)).value), chip.x - back.right - 28
        title = canvas.text(name, (back.right + 14, bar.centery), heading(34, GOLD), "midleft", room)
        if room - title.w - 14 > width_of(self._game.title, aside(20), canvas.scale):
            canvas.text(self._game.title, (title.right + 14, bar.centery + 4), aside(20, MIST), "midleft")

    def _draw_tabs(self, canvas: Canvas, bar: FRect) -> None:
        wrong = {next(iter(each.address), "") for each in self.draft.mistakes}
        tabs = [
            Tab(each.title, each.icon, partial(self._open, key), key == self.section, key in wrong)
            for key, each in self._sections.items()
        ]
        if designer := self._designer:
            tabs.append(
                Tab(designer.label, designer.icon, self._design, False, bool(wrong & {*self._designed}))
            )
        wrong -= {"", *self._sections, *self._designed}
        tabs.append(Tab(_("Pack"), "tag", partial(self._open, ""), not self.section, bool(wrong)))
        draw_tabs(canvas, bar, tabs, self._theme)

    def _draw_list(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect, self._theme)
        inner, section = rect.inflate(-20, -20), self._sections.get(self.section)
        if section and section.new:
            add = partial(self._do, self._add, names_it=True)
            button(canvas, FRect(inner.topleft, (inner.w, 44)), f"+  {section.new}", add, primary=True)
            inner = FRect(inner.x, inner.y + 52, inner.w, inner.h - 52)
        search = FRect(inner.topleft, (inner.w, 38))
        self._typing.draw(canvas, search, _SEARCH, _("Search all cards"), self._search, self._searched)
        self._fill_list()
        self._list.draw(canvas, FRect(inner.x, inner.y + 44, inner.w, inner.h - 40), self.chosen)

    def _searched(self, text: str) -> None:
        self._search, self._list.scroller.first = text, 0

    def _draw_middle(
        self, canvas: Canvas, rect: FRect, entry: Part | None, mistakes: dict[Address, str]
    ) -> None:
        theme, look = self._theme, self._looks.of(self._shown(entry)) if entry else None
        lines = [mistakes[at] for at in dict.fromkeys((self.chosen, (self.section,), ())) if at in mistakes]
        if not lines and entry and entry.is_changed and look and not entry.is_removed:
            lines = misfits_on(look)
        words, style = " ".join(map(as_sentence, lines[:2])), canvas.reading(plain(14, PALE_RED))
        height = min(150, canvas.height_of(words, style, rect.w - 24) + 18) if words else 0
        room = FRect(rect.x, rect.y + 6, rect.w, rect.h - 66 - height)
        if self.section:
            picture = self._picture()
            draw_stand(
                canvas, room, look, theme, partial(self._fields.pick_picture, picture) if picture else None
            )
        else:
            side, name = canvas.pixels(room.h + 150), _(self.draft.at(("name",)).value)
            canvas.image(shapes.sunburst((side, side), lighter(theme.cloth, 0.1), fading=True), room.center)
            canvas.image(boxes.box(self._game.id, self._game.title, name, canvas.scale), room.center)
        if words:
            box = FRect(rect.x, room.bottom + 8, rect.w, height)
            canvas.add(Control("mistake", words, box, about=" "))
            canvas.box(box, theme.panel[:7], 10, RED)
            style = canvas.fitted(words, style, box.w - 24, box.h - 16)
            canvas.paragraph(words, (box.x + 12, box.y + 9), style, box.w - 24, "topleft")
        deeds = self._deeds_on(entry) if entry else {}
        width = (rect.w + 8) / max(2, len(deeds))
        for place, (label, deed) in enumerate(deeds.items()):
            at = rect.centerx + (place - (len(deeds) - 1) / 2) * width, rect.bottom - 21
            button(canvas, around(at, width - 8, 42), label, deed, theme=theme)

    def _deeds_on(self, entry: Part) -> dict[str, Click]:
        draft, section, deeds = self.draft, self._sections[self.section], dict[str, Click]()
        if entry.is_removed:
            return deeds
        if section.new:
            deeds[_("Copy")] = partial(self._do, lambda: draft.copy(self.chosen), names_it=True)
            deeds[_("Remove")] = partial(self._do, self._remove)
        if entry.base and entry.is_changed:
            deeds[_("As standard")] = partial(self._do, lambda: draft.restore(self.chosen))
        return deeds

    def _remove(self) -> Address:
        self.draft.remove(self.chosen)
        return self.chosen

    def _draw_form(
        self, canvas: Canvas, rect: FRect, entry: Part | None, mistakes: dict[Address, str]
    ) -> None:
        section = self._sections.get(self.section)
        if self.draft.unreadable:
            words = _("The pack's file has a mistake that must be mended in a text editor, or undone.")
            canvas.paragraph(words, (rect.centerx, rect.centery - 40), plain(20, PALE_RED), rect.w - 60)
        elif entry and entry.is_removed:
            canvas.text(
                _("This pack leaves it out."),
                (rect.centerx, rect.centery - 40),
                plain(20, MIST),
                width=rect.w,
            )
            back = partial(self._do, lambda: self.draft.restore(self.chosen))
            button(
                canvas,
                around((rect.centerx, rect.centery + 16), 240, 48),
                _("Bring it back"),
                back,
                primary=True,
            )
        elif entry or not section:
            if not section:
                rect = FRect(rect.topleft, (rect.w, rect.h - 130))
                self._draw_whereabouts(canvas, FRect(rect.bottomleft, (rect.w, 124)))
            self._form.draw(canvas, rect, mistakes)

    def _draw_whereabouts(self, canvas: Canvas, rect: FRect) -> None:
        words = _("Every change is saved at once, in files that you can also edit by hand.")
        canvas.paragraph(words, rect.topleft, plain(16, MIST), rect.w, "topleft")
        canvas.text(shortened(self.draft.folder), (rect.x, rect.bottom - 66), plain(14), "midleft", rect.w)
        below = FRect(rect.x, rect.bottom - 44, rect.w, 44)
        button(canvas, below, _("Open the folder"), self._show_folder, theme=self._theme)

    def _show_folder(self) -> None:
        self._as_made = None  # they may mean to put files in it
        with contextlib.suppress(OSError):  # the page says where it is
            click.launch(str(self.draft.folder))

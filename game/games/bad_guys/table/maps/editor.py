"""Laying out a map by dragging hexes."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pygame
from pygame import FRect, Vector2

from game.art.fonts import heading, plain
from game.art.painter import around
from game.art.palette import GOLD, GREEN, MIST, PAPER, WHITE
from game.content.words import _, ngettext
from game.core import PlainError
from game.games.bad_guys.art import blocks
from game.games.bad_guys.art.legend import DISTRICTS, THEME
from game.games.bad_guys.rules import hexes
from game.games.bad_guys.rules.hexes import Hex
from game.games.bad_guys.rules.pack import TOWER, District, Location, Truck
from game.games.bad_guys.table.maps import scatter, sea
from game.games.bad_guys.table.maps.findings import draw_findings
from game.games.bad_guys.table.maps.form import Form
from game.games.bad_guys.table.maps.map_draft import NEW_TRUCK, Finding, MapDraft, Space
from game.games.bad_guys.table.maps.sea import Sea, spoken_name
from game.playable import fresh_seed
from game.storage.packs import SUFFIXES
from game.ui.canvas import Canvas
from game.ui.controls import Carry, Control, Drop
from game.ui.scene import Scene, SceneManager
from game.ui.tables.kit import TryIt
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import cloth, panel
from game.workshop.parts import Address

_SIDE, _TOP, _TRAY = 276, 58, 84
_SECONDS_BETWEEN_LOOKS = 0.5
_IN_THE_TRAY = blocks.Cell(64, 50)
_THE_TOWER = ("tower",)
"""It stands in for the address that the tower hasn't got."""


class MapEditor(Scene):
    """A hex's control has its address as its key. The keyboard's focus chooses a hex, as a click does."""

    name, roomiest = "map", 1.25

    def __init__(self, app: SceneManager, city: MapDraft, try_it: TryIt) -> None:
        super().__init__(app)
        self._city, self._try_it = city, try_it
        self._form = Form(app, city, self._attempt)
        self._chosen: Address | None = None
        self._held: Address | Space | None = None
        """What was last picked up: off the map, or out of the tray."""
        self._sea: Sea | None = None
        self._looked = app.pointer.clock
        self._chance = Random(fresh_seed())
        self._around_the_sea: list[Control] = []
        """The controls that Shift+Tab and Tab lead to from a hex."""

    @property
    def spoken(self) -> str:
        words = " ".join(each.words for each in self._city.findings[:2])
        return words or self._city.mistake_elsewhere or _("Ready to play")

    def listen(self) -> None:
        if self.app.stack[-1] is not self:
            return
        city, pointer = self._city, self.app.pointer
        if city.exists and pointer.clock - self._looked > _SECONDS_BETWEEN_LOOKS:
            self._looked = pointer.clock
            if city.refresh():
                self._form.typing = self._chosen = None
                pointer.cancel()
                news = _(
                    "The pack was changed outside the workshop, and that is taken in. Undo takes it back."
                )
                self.app.notices.add(news, "file-sync", at_once=True)
        if city.catch_up():
            self.app.redraw()
        elif not city.exists:
            self.app.pop()

    def takes_file(self, path: Path) -> bool:
        """A picture becomes the chosen location's landmark."""
        if path.is_dir() or path.suffix.lower() in SUFFIXES:
            return False
        if self._chosen and self._chosen in self._city.locations:
            self._attempt(partial(self._city.draft.set_picture, (*self._chosen, "picture"), path))
        else:
            self.app.notices.add(_("Click a location first, then drop the picture."), at_once=True)
        return True

    def close(self) -> None:
        self._form.stop_typing()

    # Changes

    def _attempt(self, change: Callable[[], object]) -> None:
        self._form.stop_typing()
        self.app.notices.withdraw_answer()
        try:
            change()
        except PlainError as error:
            self.app.notices.add(str(error), at_once=True)
        self._city.catch_up()

    def _choose(self, address: Address | None) -> None:
        self._form.stop_typing()
        self._chosen = address

    def _rename(self) -> None:
        self._choose(None)
        self._form.start_typing((*self._city.address, "name"))

    def _pick_up(self, thing: Address | Space) -> None:
        self._held = thing
        self._choose(thing if isinstance(thing, tuple) else None)

    def _land(self, at: Hex) -> None:
        city, held = self._city, self._held
        if isinstance(held, Location | Truck):
            self._attempt(partial(city.add, [scatter.put_at(held, at, [*city.spaces.values()])]))
            self._chosen = city.at(at)
        elif held and at != self._hex_of(held):
            self._attempt(partial(city.move, None if held == _THE_TOWER else held, at))
            if held == _THE_TOWER or at == TOWER:  # every hex has new coordinates
                self._sea = None

    def _place_one(self, space: Space) -> None:
        self._held = space
        self._land(scatter.best_for(space, [*self._city.spaces.values()], self._chance))

    def _place_the_rest(self) -> None:
        """A map that has no truck yet gets the usual ones."""
        city, laid = self._city, [*self._city.spaces.values()]
        trucks = city.standard.trucks if len(laid) == len(city.locations) else ()
        self._attempt(partial(city.add, scatter.scattered([*city.tray, *trucks], laid, self._chance)))

    def _remove(self) -> None:
        if self._chosen in self._city.spaces:
            self._attempt(partial(self._city.remove, self._chosen))
            self._chosen, pointer = None, self.app.pointer
            pointer.focused = pointer.focused and _THE_TOWER

    def _retrace(self, step: Callable[[], Address]) -> None:
        def retrace() -> None:
            self._chosen = step()[: len(self._city.address) + 2]

        self.app.pointer.cancel()
        self._attempt(retrace)

    def _play(self) -> None:
        self._form.stop_typing()
        errors = (each.words for each in self._city.findings if each.stops_play)
        if error := next(errors, self._city.mistake_elsewhere):
            self.app.notices.add(error, at_once=True)
        else:
            self._try_it(*(("maps", self._city.name) if self._city.address else ("", "")))

    # Keys

    @property
    def _is_on_a_hex(self) -> bool:
        pointer = self.app.pointer
        return pointer.carried is None and pointer.focused in (*self._city.spaces, _THE_TOWER)

    def takes_key(self, event: pygame.Event) -> bool:
        if self._form.typing and event.key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN):
            self._form.stop_typing()
        return bool(self._form.typing) or (event.key == pygame.K_TAB and self._is_on_a_hex)

    def handle(self, event: pygame.Event) -> None:
        key, mod = (event.key, event.mod) if event.type == pygame.KEYDOWN else (0, 0)
        draft, chosen = self._city.draft, self._chosen
        if self._form.typing and key == pygame.K_RETURN:
            self._form.stop_typing()
        elif self._form.typing:
            self._form.handle(event)
        elif key == pygame.K_TAB:
            stop = self._around_the_sea[not mod & pygame.KMOD_SHIFT]
            self.app.pointer.focus_on(stop.key, stop.rect)
        elif mod & pygame.KMOD_CTRL and key in (pygame.K_z, pygame.K_y):
            self._retrace(draft.undo if key == pygame.K_z else draft.redo)
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE):
            self._remove()
        elif pygame.K_1 <= key <= pygame.K_3 and chosen and chosen in self._city.locations:
            self._form.set((*chosen, "squares"), key - pygame.K_0)

    def click_on_nothing(self) -> None:
        self._choose(None)

    def escape(self) -> None:
        if self._form.typing:
            self._form.stop_typing()
        else:
            self.app.pop()

    # Drawing

    @property
    def _land_hexes(self) -> list[Hex]:
        return [TOWER, *(each.hex for each in self._city.spaces.values())]

    @property
    def _is_lifted(self) -> bool:
        """A press alone lifts nothing, since it may be a click."""
        pointer = self.app.pointer
        return pointer.carried is not None and (pointer.dragging or pointer.pressed is None)

    def _hex_of(self, address: Address) -> Hex:
        return self._city.spaces[address].hex if address in self._city.spaces else TOWER

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas, THEME)
        if not self._city.exists:
            return
        self._city.catch_up()
        if self._is_on_a_hex and isinstance(focused := self.app.pointer.focused, tuple):
            self._chosen = focused
        whole = canvas.rect.inflate(-16, -16)
        side = FRect(whole.right - _SIDE, whole.y + _TOP, _SIDE, whole.h - _TOP)
        tray = FRect(whole.x, whole.bottom - _TRAY, whole.w - _SIDE - 8, _TRAY)
        water = FRect(whole.x, side.y, tray.w, tray.y - 8 - side.y)
        canvas.notice_room = water
        if not (self._sea and self._sea.rect == water and self._sea.holds(self._land_hexes)):
            self._sea = Sea(water, self._land_hexes)
        drops = self._drops(self._sea)
        self._draw_top(canvas, FRect(whole.topleft, (whole.w, _TOP - 10)))
        self._draw_tray(canvas, tray, drops)
        before = canvas.controls[-1]
        self._draw_city(canvas, self._sea, drops, Drop(_("The tray"), tray, self._remove))
        after = len(canvas.controls)
        self._draw_side(canvas, side, drops)
        self._around_the_sea = [
            before,
            next((each for each in canvas.controls[after:] if each.click), canvas.controls[0]),
        ]
        self._draw_carried(canvas, self._sea, tray)

    def _drops(self, view: Sea) -> dict[Hex, Drop]:
        names = {TOWER: spoken_name(None)} | {
            each.hex: spoken_name(each) for each in self._city.spaces.values()
        }
        drops = {}
        for at in view.hexes:
            beside = next((names[each] for each in hexes.around(at) if each in names), "")
            label = names.get(at) or (
                _("Sea, beside {name}").format(name=beside) if beside else _("Open sea")
            )
            drops[at] = Drop(label, view.rect_of(at), partial(self._land, at), at)
        return drops

    def _carry(self, thing: Address | Space, first: Hex, drops: dict[Hex, Drop], *more: Drop) -> Carry:
        """The keyboard starts at the `first` drop."""
        ordered = {first: drops[first]} | drops
        return Carry((*ordered.values(), *more), partial(self._pick_up, thing), lambda _at: None)

    def _draw_top(self, canvas: Canvas, bar: FRect) -> None:
        draft = self._city.draft
        button(canvas, FRect(bar.topleft, (140, bar.h)), _("Back"), self.app.pop, theme=THEME)
        key, title = "title", FRect(bar.x + 152, bar.y, bar.w - 560, bar.h)
        name = canvas.text(_(self._city.name), title.midleft, heading(30, GOLD), "midleft", title.w - 40)
        if self._city.address:
            title.w = name.w + 40
            canvas.add(Control(key, _("Name of the map"), title, self._rename, about=self._city.name))
            canvas.icon("pencil", (name.right + 20, title.centery), 20, WHITE if canvas.hovers(key) else MIST)
        steps = (
            (_("Undo"), "undo", draft.undo, draft.can_undo),
            (_("Redo"), "redo", draft.redo, draft.can_redo),
        )
        for index, (label, icon, step, is_possible) in enumerate(steps):
            rect = FRect(bar.right - _SIDE - 116 + 56 * index, bar.y, 52, bar.h)
            button(
                canvas,
                rect,
                label,
                partial(self._retrace, step),
                icon=icon,
                tip=True,
                theme=THEME,
                repeats=True,
            )
            if not is_possible:
                canvas.box(rect, "#232f45b0", 11)
        button(canvas, FRect(bar.right - _SIDE, bar.y, _SIDE, bar.h), _("Try it"), self._play, primary=True)

    def _draw_city(self, canvas: Canvas, view: Sea, drops: dict[Hex, Drop], tray: Drop) -> None:
        pieces: dict[Address, Space | None] = {_THE_TOWER: None, **self._city.spaces}
        lifted = self._held if self._is_lifted else None
        laid = [(self._hex_of(address), each) for address, each in pieces.items() if address != lifted]
        chosen = self._hex_of(self._chosen) if self._chosen in pieces and self._chosen != lifted else None
        sea.paint_city(canvas, view, laid, chosen, self._city.findings)
        for key, space in pieces.items():
            at, choose = self._hex_of(key), partial(self._choose, key)
            tip = " ".join(each.words for each in self._city.findings if at in each.hexes)
            about = f"{_('Terror squares')}: {space.squares}. {tip}" if isinstance(space, Location) else tip
            rect, carry = view.rect_of(at), self._carry(key, at, drops, *[tray] * bool(space))
            canvas.add(
                Control(key, spoken_name(space), rect, choose, carry, tip=tip, about=about, repeats=True)
            )

    def _draw_tray(self, canvas: Canvas, tray: FRect, drops: dict[Hex, Drop]) -> None:
        panel(canvas, tray, THEME)
        waiting, spaces = self._city.tray, [*self._city.spaces.values()]
        stacks: list[list[Space]] = [[each for each in waiting if each.district is kind] for kind in District]
        open_drops = {at: drop for at, drop in drops.items() if at != TOWER}
        stacks.append([NEW_TRUCK])
        for index, stack in enumerate(stacks):
            rect = FRect(tray.x + 10 + 84 * index, tray.y + 4, 80, tray.h - 8)
            at = Vector2(rect.center)
            if not stack:
                look = DISTRICTS[District(index)]
                canvas.image(blocks.sea_hex(_IN_THE_TRAY, canvas.scale), at)
                canvas.icon(look.symbol, at, 26, THEME.edge)
                continue
            key, top = ("tray", index), stack[0]
            label = _("Add {name}").format(name=spoken_name(top) if isinstance(top, Location) else _("Truck"))
            carry = self._carry(top, scatter.best_for(top, spaces, Random(0)), open_drops)
            canvas.add(
                Control(key, label, rect, partial(self._place_one, top), carry, tip=label, repeats=True)
            )
            at.y -= 2 * canvas.hovers(key)
            sea.paint_block(canvas, at, _IN_THE_TRAY, top)
            canvas.picture(blocks.landmark_of(top) if isinstance(top, Location) else "bad-guys/truck", at, 40)
            if isinstance(top, Location):
                canvas.disc(corner := at + Vector2(25, 22), 12, DISTRICTS[top.district].tint, PAPER)
                canvas.text(str(len(stack)), corner, heading(16))
        room = FRect(tray.x + 444, tray.y, tray.w - 456, tray.h)
        if waiting:
            words = ngettext("{count} location to place.", "{count} locations to place.", len(waiting))
            words = f"{words.format(count=len(waiting))} {_('Drag each onto the sea, or click it.')}"
            room.w -= 200
            rest = FRect(room.right + 10, tray.centery - 23, 190, 46)
            button(canvas, rest, _("Place the rest"), self._place_the_rest, theme=THEME)
        else:
            words = _(
                "Every location is on the map. Add trucks from here, or drop a hex here to take it off."
            )
        style = canvas.fitted(words, canvas.reading(plain(16, MIST)), room.w, room.h - 8)
        canvas.paragraph(
            words,
            (room.x, room.centery - canvas.height_of(words, style, room.w) / 2),
            style,
            room.w,
            "topleft",
        )

    def _draw_side(self, canvas: Canvas, side: FRect, drops: dict[Hex, Drop]) -> None:
        panel(canvas, side, THEME)
        room, chosen = side.inflate(-24, -12), self._chosen
        y = self._form.draw(canvas, room, chosen)
        if chosen and chosen in self._city.spaces:
            move, remove = (FRect(room.x + x, y + 8, room.w / 2 - 3, 40) for x in (0, room.w / 2 + 3))
            button(canvas, move, _("Pick up"), lambda: None, theme=THEME)  # for two clicks in place of a drag
            canvas.controls[-1].click, canvas.controls[-1].carry = (
                None,
                self._carry(chosen, self._hex_of(chosen), drops),
            )
            button(canvas, remove, _("Remove"), self._remove, theme=THEME)
            y = move.bottom
        canvas.box(FRect(room.x, y + 14, room.w, 1.5), THEME.edge)
        draw_findings(canvas, FRect(room.x, y + 24, room.w, room.bottom - y - 24), self._city, self._show)

    def _show(self, finding: Finding) -> None:
        self._choose(self._city.at(finding.hexes[0]))
        self.app.pointer.focused = self.app.pointer.focused and self._chosen

    def _draw_carried(self, canvas: Canvas, view: Sea, tray: FRect) -> None:
        pointer, held = canvas.pointer, self._held
        if not self._is_lifted:
            return
        aim = pointer.aim
        if aim and isinstance(aim.spot, tuple):
            canvas.image(blocks.outline(view.cell, canvas.scale, "#6ff08a40", GREEN), aim.rect.center)
        elif aim:
            canvas.box(tray, "#6ff08a20", 14, GREEN, 3)
        space = self._city.spaces.get(held) if isinstance(held, tuple) else held
        at = around(pointer.at - (0, 8), *view.cell).clamp(canvas.rect.inflate(-40, -40)).center
        sea.paint_whole(canvas, Vector2(at), view.cell, space)

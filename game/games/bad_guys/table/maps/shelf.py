"""The pack's own maps, and the ways to start another."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect

from game.art.fonts import heading, plain
from game.art.palette import GOLD, GREEN, MIST, PALE_RED, WHITE, lighter
from game.content.words import _
from game.core import PlainError
from game.games.bad_guys.art.legend import SEA, THEME
from game.games.bad_guys.rules.pack import Location, Truck
from game.games.bad_guys.table.house_rules import Plan
from game.games.bad_guys.table.maps.editor import MapEditor
from game.games.bad_guys.table.maps.map_draft import MapDraft, Space, written
from game.games.bad_guys.table.maps.scatter import scattered
from game.playable import fresh_seed
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.tables.kit import TryIt
from game.ui.widgets.buttons import Click, arrows, button
from game.ui.widgets.panels import cloth
from game.workshop.draft import Draft

_ACROSS, _GAP = 5, 12


class _Tile(NamedTuple):
    name: str
    note: str
    spaces: Sequence[Space]
    click: Click
    icon: str = ""
    """In place of a plan."""
    ink: str = MIST


class MapShelf(Scene):
    name = "maps"

    def __init__(self, app: SceneManager, draft: Draft, try_it: TryIt) -> None:
        super().__init__(app)
        self._draft, self._try_it, self._page = draft, try_it, 0
        self._first = MapDraft(draft, ())
        self._own: list[MapDraft] = []
        self._revision = -1

    def listen(self) -> None:
        """The shipped maps are only copied, unless the pack has changed one already."""
        if self._revision != self._draft.revision and self.app.stack[-1] is self:
            draft, self._revision = self._draft, self._draft.revision
            has_first = any(draft.at((key,)).node for key in ("locations", "trucks"))
            maps = (each.address for each in draft.at(("maps",)).entries if each.node)
            self._own = [MapDraft(draft, each) for each in (*[()] * has_first, *maps)]
            self.app.redraw()

    def uncovered(self) -> None:
        self.listen()

    def handle(self, event: pygame.Event) -> None:
        if (
            event.type == pygame.KEYDOWN
            and event.mod & pygame.KMOD_CTRL
            and event.key in (pygame.K_z, pygame.K_y)
        ):
            self._attempt(self._draft.undo if event.key == pygame.K_z else self._draft.redo)

    def _attempt(self, change: Callable[[], object]) -> None:
        try:
            change()
        except PlainError as error:
            self.app.notices.add(str(error), at_once=True)
        self.listen()

    def _open(self, city: MapDraft) -> None:
        self.app.push(MapEditor(self.app, city, self._try_it))

    def _start(self, spaces: Sequence[Space]) -> None:
        def start() -> None:
            places = (each for each in spaces if isinstance(each, Location))
            locations = sorted(places, key=lambda each: (each.district, each.number))
            values = {
                "name": _("My Map"),
                "locations": [written(self._draft, each) for each in locations],
                "trucks": [written(self._draft, each) for each in spaces if isinstance(each, Truck)],
            }
            self._open(MapDraft(self._draft, self._draft.add(("maps",), values)))

        self._attempt(start)

    def _start_by_chance(self) -> None:
        self._start(scattered(self._first.standard.spaces, (), Random(fresh_seed())))

    def _turn_page(self, step: int) -> None:
        self._page += step

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas, THEME)
        self.listen()
        area = FRect(0, 0, 1200, 672).move_to(center=canvas.rect.center)
        canvas.text(_("Maps"), (area.x, area.y + 24), heading(44, GOLD), "midleft")
        box, copy = self._first.standard, _("A copy to change")
        shipped = zip((_("The City"), *(_(each.name) for each in box.maps)), box.cities, strict=True)
        starts = [
            *(_Tile(name, copy, city.spaces, partial(self._start, city.spaces)) for name, city in shipped),
            _Tile(_("Surprise me"), _("Laid out by chance"), (), self._start_by_chance, "dice-multiple"),
            _Tile(_("Empty sea"), _("Place every hex yourself"), (), partial(self._start, ()), "waves"),
        ]
        canvas.text(_("Start a new map"), (area.x, area.y + 76), heading(24), "midleft")
        for tile, rect in zip(starts, _row(area, 96), strict=False):
            _draw_tile(canvas, rect, tile)
        canvas.text(_("In this pack"), (area.x, area.y + 350), heading(24), "midleft")
        self._draw_own(canvas, area)
        button(canvas, FRect(area.x, area.bottom - 54, 180, 54), _("Back"), self.app.pop, theme=THEME)
        if self._draft.can_undo:
            undo = partial(self._attempt, self._draft.undo)
            button(
                canvas,
                FRect(area.x + 192, area.bottom - 54, 60, 54),
                _("Undo"),
                undo,
                icon="undo",
                tip=True,
                theme=THEME,
            )

    def _draw_own(self, canvas: Canvas, area: FRect) -> None:
        if not self._own:
            canvas.box(room := FRect(area.x, area.y + 370, area.w, 230), None, 14, THEME.edge, dash=6)
            canvas.text(_("The maps that you make will be kept here."), room.center, plain(20, MIST))
            return
        pages = -(-len(self._own) // _ACROSS)
        self._page %= pages
        for city, rect in zip(self._own[self._page * _ACROSS :], _row(area, 370), strict=False):
            is_sound, spaces = not any(each.stops_play for each in city.findings), [*city.spaces.values()]
            note, ink = (_("Ready to play"), GREEN) if is_sound else (_("Finish it, or remove it"), PALE_RED)
            _draw_tile(
                canvas, rect, _Tile(_(city.name), note, spaces, partial(self._open, city), "waves", ink)
            )
            tools = [(_("Copy"), "content-copy", partial(self._start, spaces))]
            tools += [
                (_("Remove"), "delete", partial(self._attempt, partial(self._draft.remove, city.address)))
            ] * bool(city.address)
            for index, (label, icon, click) in enumerate(tools):
                at = FRect(rect.x + 8 if index == 0 else rect.right - 42, rect.y + 8, 34, 34)
                button(canvas, at, label, click, icon=icon, tip=True, theme=THEME, about=city.name)
        if pages > 1:
            pager = FRect(area.right - 180, area.bottom - 48, 180, 42)
            arrows(canvas, pager, _("Page"), self._turn_page)
            canvas.text(f"{self._page + 1} / {pages}", pager.center, heading(18))


def _row(area: FRect, down: float) -> list[FRect]:
    pitch = (area.w + _GAP) / _ACROSS
    return [FRect(area.x + index * pitch, area.y + down, pitch - _GAP, 230) for index in range(_ACROSS)]


def _draw_tile(canvas: Canvas, rect: FRect, tile: _Tile) -> None:
    key = "map", round(rect.x), round(rect.y)
    canvas.add(Control(key, tile.name, rect, tile.click, about=tile.note))
    is_hovered = canvas.hovers(key)
    canvas.box(rect, lighter(SEA, 0.08) if is_hovered else SEA, 14, GOLD if is_hovered else THEME.edge, 2)
    if tile.spaces:
        Plan(tuple(tile.spaces)).paint(canvas, (rect.centerx, rect.y + 96), rect.w / 2 - 10)
    else:
        canvas.icon(tile.icon, (rect.centerx, rect.y + 92), 84, WHITE)
    canvas.text(tile.name, (rect.centerx, rect.bottom - 56), heading(24), width=rect.w - 20)
    canvas.paragraph(tile.note, (rect.centerx, rect.bottom - 39), plain(14, tile.ink), rect.w - 16)

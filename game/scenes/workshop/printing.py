"""Print: the sheets as they will come out, front and back, and the PDF of them."""

import time
from collections import Counter
from concurrent.futures import Future
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.art.fonts import aside, heading, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PALE_RED, PAPER, WHITE, faded
from game.content.words import _, ngettext
from game.core import BadUsage
from game.definition import Game
from game.lab.pages import PAPERS, Leaf, leaves_of
from game.lab.printing import picture_of, write_pdf
from game.scenes.workshop.exporter import Exporter, Product
from game.storage.packs import stamp_of, without_folders
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import arrows, button, stepper, switch
from game.ui.widgets.panels import cloth, panel

_PAGE_HEIGHT, _THUMBNAIL_HEIGHT, _THUMBNAILS = 476, 76, 12
_SECONDS_BETWEEN_LOOKS = 1.0
_LETTER_COUNTRIES = "US", "CA", "MX", "PH"
_TURNS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}


@dataclass(frozen=True)
class _Order:
    """What is to be printed. Its methods run in the worker."""

    game: Game
    path: Path
    paper: str
    only_new: bool = False
    stamp: str = ""

    def contents(self) -> list[tuple[str, str]]:
        try:
            return [(leaf.kind, leaf.name) for leaf in _leaves(self)[1]]
        except BadUsage:  # nothing is new
            return []

    def pictures(self, index: int, height: int) -> list[tuple[bytes, tuple[int, int]]]:
        leaf = _leaves(self)[1][index]
        pictures = (picture_of(page, self.paper, height) for page in (leaf.front, leaf.back))
        return [(pygame.image.tobytes(each, "RGB"), each.size) for each in pictures]

    def pdf(self) -> Product:
        name, leaves = _leaves(self)
        write = partial(write_pdf, leaves=leaves, paper=self.paper, title=name)
        return Product(f"{self.game.title} {name}{' new' * self.only_new}", ".pdf", write)


@lru_cache(1)
def _leaves(order: _Order) -> tuple[str, list[Leaf]]:
    game, pack = order.game, order.game.load_pack(order.path)
    standard = game.box(pack.format) if order.only_new else None
    return pack.name, leaves_of(game.art, pack, order.paper, game.rules_on_paper(pack), standard)


class _Drawn(NamedTuple):
    front: pygame.Surface
    back: pygame.Surface
    thumbnail: pygame.Surface


class PrintScene(Scene):
    name = "print"

    def __init__(self, app: SceneManager, game: Game, path: Path) -> None:
        super().__init__(app)
        self._theme = game.table().theme
        self._exporter, self._sheet, self._looked_at = Exporter(app, self._theme), 0, time.monotonic()
        country = next((each["country"] for each in pygame.system.get_pref_locales()), None)
        self._plan(
            _Order(game, path, "letter" if country in _LETTER_COUNTRIES else "a4", stamp=repr(stamp_of(path)))
        )

    def _plan(self, order: _Order) -> None:
        self._order, self._planning = order, self._exporter.ask(order.contents)
        self._contents: list[tuple[str, str]] | str | None = None
        """Each sheet's kind and name; or what is wrong with the pack."""
        self._drawn: dict[int, _Drawn] = {}
        self._drawing: tuple[int, Future[list[tuple[bytes, tuple[int, int]]] | str]] | None = None

    @property
    def _sheets(self) -> list[tuple[str, str]]:
        return self._contents if isinstance(self._contents, list) else []

    @property
    def _in_the_strip(self) -> range:
        first = self._sheet - self._sheet % _THUMBNAILS
        return range(first, min(first + _THUMBNAILS, len(self._sheets)))

    @property
    def idle(self) -> bool:
        is_shown = self._contents is not None and (self._sheet in self._drawn or not self._sheets)
        return is_shown and not self._exporter.is_busy

    @property
    def moving(self) -> bool:
        return False

    def listen(self) -> None:
        self._exporter.listen()
        if time.monotonic() - self._looked_at > _SECONDS_BETWEEN_LOOKS:
            self._looked_at = time.monotonic()
            if (stamp := repr(stamp_of(self._order.path))) != self._order.stamp:
                self._plan(replace(self._order, stamp=stamp))
        if self._contents is None and self._planning.done():
            self._contents = self._planning.result()
            self._sheet = max(0, min(self._sheet, len(self._sheets) - 1))
            self.app.redraw()
        if self._drawing and self._drawing[1].done():
            self._take(self._drawing[0], self._drawing[1].result())
        height = self.app.canvas.pixels(_PAGE_HEIGHT)
        self._drawn = {
            at: it for at, it in self._drawn.items() if at in self._in_the_strip and it.front.height == height
        }
        wanted = [index for index in self._in_the_strip if index not in self._drawn]
        if self._exporter.is_busy:  # the PDF comes before the thumbnails
            wanted = [index for index in wanted if index == self._sheet]
        if wanted and not self._drawing:
            index = min(wanted, key=lambda each: abs(each - self._sheet))
            self._drawing = index, self._exporter.ask(partial(self._order.pictures, index, height))

    def _take(self, index: int, pictures: list[tuple[bytes, tuple[int, int]]] | str) -> None:
        self._drawing = None
        if isinstance(pictures, str):
            self._contents = pictures
        else:
            front, back = (pygame.image.frombytes(*each, "RGB") for each in pictures)
            small = pygame.transform.smoothscale_by(front, _THUMBNAIL_HEIGHT / _PAGE_HEIGHT)
            self._drawn[index] = _Drawn(front, back, small)
        self.app.redraw()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._show(max(0, min(self._sheet - event.y, len(self._sheets) - 1)))
        elif event.type == pygame.KEYDOWN and event.key in _TURNS:
            self._turn(_TURNS[event.key])

    def close(self) -> None:
        self._exporter.close()

    def draw(self, canvas: Canvas) -> None:
        area = around(canvas.rect.center, 1240, 696)
        cloth(canvas, self._theme)
        canvas.text(_("Print"), (area.x, area.y + 24), heading(40, GOLD), "midleft", 330)
        self._draw_choices(canvas, FRect(area.x, area.y + 58, 330, area.h - 128))
        self._draw_preview(canvas, FRect(area.x + 346, area.y, area.w - 346, area.h - 70))
        button(canvas, FRect(area.x, area.bottom - 58, 150, 58), _("Back"), self.app.pop, theme=self._theme)
        self._exporter.draw(canvas, FRect(area.x + 162, area.bottom - 58, area.w - 162, 58))

    def _draw_choices(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect, self._theme)
        order, inner = self._order, rect.inflate(-36, -32)
        canvas.text(_("Paper"), (inner.x, inner.y + 20), strong(17), "midleft")
        stepper(
            canvas,
            FRect(inner.right - 200, inner.y, 200, 40),
            _("Paper"),
            order.paper.title(),
            self._change_paper,
        )
        about, flipped = (
            _("Leave out the rules, and all that the standard box has."),
            replace(order, only_new=not order.only_new),
        )
        switch(
            canvas,
            FRect(inner.x, inner.y + 60, inner.w, 76),
            _("Only what is new"),
            about,
            order.only_new,
            partial(self._plan, flipped),
        )
        if not (sheets := self._sheets):
            return
        total = ngettext("{count} sheet", "{count} sheets", len(sheets)).format(count=len(sheets))
        canvas.text(total, (inner.x, inner.y + 160), heading(24, GOLD), "midleft", inner.w)
        kinds = [kind for kind, _name in sheets]
        for row, (kind, number) in enumerate(Counter(kinds).items()):
            line = FRect(inner.x, inner.y + 182 + 36 * row, inner.w, 33)
            canvas.add(
                Control(kind, _(kind), line, partial(self._show, kinds.index(kind)), about=str(number))
            )
            is_lit = kind == kinds[self._sheet] or canvas.hovers(kind)
            canvas.box(line, self._theme.button if is_lit else None, 8, self._theme.edge, 1)
            canvas.text(_(kind), (line.x + 12, line.centery), strong(16), "midleft")
            canvas.text(str(number), (line.right - 12, line.centery), strong(16, GOLD), "midright")
        advice = _(
            "Print at actual size, on both sides, turning on the long edge. The sheets are in English."
        )
        style = canvas.fitted(advice, canvas.reading(plain(15, MIST)), inner.w, 60)
        y = inner.bottom - 70 - canvas.height_of(advice, style, inner.w)
        canvas.paragraph(advice, (inner.x, y), style, inner.w, "topleft")
        save = partial(self._exporter.start, order.pdf)
        button(canvas, FRect(inner.x, inner.bottom - 56, inner.w, 56), _("Save the PDF"), save, primary=True)

    def _draw_preview(self, canvas: Canvas, rect: FRect) -> None:
        panel(canvas, rect, self._theme)
        if not (sheets := self._sheets):
            self._draw_why_not(canvas, rect)
            return
        kind, name = sheets[self._sheet]
        title = _("Sheet {number} of {count}: {kind}").format(
            number=self._sheet + 1, count=len(sheets), kind=_(kind)
        )
        canvas.text(title, (rect.centerx, rect.y + 24), heading(20), width=rect.w - 40)
        paper, drawn = PAPERS[self._order.paper], self._drawn.get(self._sheet)
        shape, y = paper[0] / paper[1], rect.y + 46 + _PAGE_HEIGHT / 2
        for side in 0, 1:
            page = around(
                (rect.centerx + (side - 0.5) * (shape * _PAGE_HEIGHT + 14), y),
                shape * _PAGE_HEIGHT,
                _PAGE_HEIGHT,
            )
            _draw_page(canvas, page, drawn and drawn[side])
        canvas.add(Control("sheet", title, around((rect.centerx, y), 2 * page.w + 14, page.h), about=name))
        arrows(canvas, around((rect.centerx, y), rect.w - 24, 48), _("Sheet"), self._turn, title)
        strip, step = self._in_the_strip, shape * _THUMBNAIL_HEIGHT + 12
        for place, index in enumerate(strip):
            at = (
                rect.centerx + (place - (len(strip) - 1) / 2) * step,
                rect.bottom - 14 - _THUMBNAIL_HEIGHT / 2,
            )
            small, key = around(at, shape * _THUMBNAIL_HEIGHT, _THUMBNAIL_HEIGHT), ("sheet", index)
            label = f"{_('Sheet')} {index + 1}"
            canvas.add(Control(key, label, small, partial(self._show, index), about=_(sheets[index][0])))
            if index == self._sheet or canvas.hovers(key):
                canvas.box(small.inflate(9, 9), GOLD if index == self._sheet else MIST, 5)
            _draw_page(canvas, small, self._drawn[index].thumbnail if index in self._drawn else None)

    def _draw_why_not(self, canvas: Canvas, rect: FRect) -> None:
        if isinstance(self._contents, str):
            first = without_folders(self._contents, [self._order.path / "_"]).partition("\n")[0]
            icon, text, style = "alert", first[:400], plain(19, PALE_RED)
        elif self._contents is None:
            icon, text, style = "printer", _("Laying out the sheets…"), aside(22, MIST)
        else:
            icon, text, style = "printer-off", _("Nothing in this pack is new yet."), aside(22, WHITE)
        canvas.icon(icon, (rect.centerx, rect.centery - 60), 84, style.colour)
        canvas.paragraph(text, rect.center, style, rect.w - 160)

    def _change_paper(self, step: int) -> None:
        papers = [*PAPERS]
        self._plan(replace(self._order, paper=papers[(papers.index(self._order.paper) + step) % len(papers)]))

    def _turn(self, step: int) -> None:
        self._show((self._sheet + step) % max(1, len(self._sheets)))

    def _show(self, sheet: int) -> None:
        self._sheet = sheet


def _draw_page(canvas: Canvas, rect: FRect, picture: pygame.Surface | None) -> None:
    if picture:
        canvas.image(picture, rect.center)
    else:
        canvas.box(rect, faded(PAPER, 0.85))
        canvas.icon("timer-sand", rect.center, min(48, rect.w / 2), faded(INK, 0.4))

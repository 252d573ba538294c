"""Ticking packs, looking at their cards, and the way from there to the workshop."""

import contextlib
import math
import time
from functools import partial

import click
from pygame import FRect

from game.art.fonts import aside, heading, plain
from game.art.painter import around
from game.art.palette import GOLD, MIST, PALE_RED, RED, WHITE
from game.content import DATA
from game.content.words import _, translated
from game.definition import Game
from game.games import GAMES
from game.rules.rulebook import BasePack
from game.scenes.open_game import tell_of_packs
from game.scenes.rule_book import GALLERY, RuleBookScene
from game.scenes.ticked_packs import TickedPacks
from game.scenes.workshop.entrance import open_workshop
from game.storage.packs import Listed, installed, listing_of, packs_folder, packs_for, stamp_of
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import arrows, button, switch
from game.ui.widgets.credits import byline
from game.ui.widgets.panels import cloth, panel

_ROWS, _CLASHES_SHOWN = 5, 3
_SECONDS_BETWEEN_LOOKS = 0.5


class PacksScene(Scene):
    name = "packs"

    def __init__(self, app: SceneManager, game: Game, ticked: TickedPacks) -> None:
        super().__init__(app)
        self._game, self._ticked, self._theme, self._page = game, ticked, game.table().theme, 0
        self.uncovered()

    def uncovered(self) -> None:
        standard = Listed(self._game.data, self._game.id, self._game.load_pack())
        self._listed = [standard, *packs_for(self._game, GAMES)]
        known = {each.path for each in self._listed}  # so that one which has gone can be unticked
        self._listed += [listing_of(path, GAMES) for path in self._ticked.paths if path not in known]
        self._ticked.read()
        self._find_riders()
        self._stamps, self._looked_at = self._stamps_now(), time.monotonic()

    def _find_riders(self) -> None:
        """Packs that are broken alone, but sound over those that are ticked, whose cards they change."""
        broken = (each.path for each in self._listed if each.game and not each.pack and self._ticked.paths)
        self._riders = {path for path in broken if self._ticked.fits(path)}

    def listen(self) -> None:
        if self.app.stack[-1] is self and time.monotonic() - self._looked_at > _SECONDS_BETWEEN_LOOKS:
            self._looked_at = time.monotonic()
            if self._stamps_now() != self._stamps:
                self.uncovered()
                self.app.redraw()

    def _stamps_now(self) -> list[object]:
        return [(path, stamp_of(path)) for path in installed()]

    def draw(self, canvas: Canvas) -> None:
        theme, area, pages = (
            self._theme,
            around(canvas.rect.center, 1216, 688),
            math.ceil(len(self._listed) / _ROWS),
        )
        cloth(canvas, theme)
        title = canvas.text(_("Packs"), (area.x, area.y + 24), heading(40, GOLD), "midleft")
        hint = _("Drop a pack's folder or zip on this window to install it.")
        canvas.text(hint, (title.right + 20, area.y + 30), aside(20, MIST), "midleft")
        if pages > 1:
            pager = FRect(area.right - 190, area.y + 3, 190, 40)
            arrows(canvas, pager, _("Page"), self._turn_page)
            canvas.text(f"{self._page % pages + 1} / {pages}", pager.center, heading(18))
        for row, listed in enumerate(self._listed[self._page % pages * _ROWS :][:_ROWS]):
            self._draw_row(canvas, FRect(area.x, area.y + 60 + 94 * row, area.w, 86), listed)
        self._draw_clashes(canvas, FRect(area.x, area.y + 60 + 94 * _ROWS, area.w, 94))
        y = area.bottom - 54
        button(canvas, FRect(area.x, y, 180, 54), _("Back"), self.app.pop, theme=theme)
        button(
            canvas, FRect(area.right - 536, y, 260, 54), _("Open the folder"), self._open_folder, theme=theme
        )
        make = partial(open_workshop, self.app, self._game, None)
        button(canvas, FRect(area.right - 260, y, 260, 54), _("Make a new pack"), make, theme=theme)

    def _draw_row(self, canvas: Canvas, rect: FRect, listed: Listed) -> None:
        paths, is_sound = self._ticked.paths, bool(listed.pack) or listed.path in self._riders
        is_ticked = listed.path in paths
        panel(canvas, rect, self._theme, (GOLD if is_ticked else None) if is_sound else RED)
        name, width = _(listed.pack.name) if listed.pack else listed.path.name, rect.w - 580
        style = heading(24, GOLD if is_sound else WHITE)
        title = canvas.text(name, (rect.x + 20, rect.y + 24), style, "midleft", width)
        credit = byline(listed.pack.credits[0]) if listed.pack else ""
        if credit and (room := width - title.w - 14) > 80:
            canvas.text(credit, (title.right + 14, rect.y + 26), aside(18, MIST), "midleft", room)
        is_ours = listed.path.is_relative_to(DATA)
        trouble = listed.notice if is_sound else listed.reason.partition("\n")[0]
        about = trouble or (_("Comes with the game.") if is_ours else listed.path.name)
        style = plain(16, PALE_RED if trouble else MIST)
        canvas.paragraph(about[:220], (rect.x + 20, rect.y + 42), style, width, "topleft")
        tick = FRect(rect.right - 240, rect.centery - 20, 226, 48)
        spoken = f"{name}. {credit}" if credit else name
        see = FRect(rect.right - 412, rect.centery - 22, 150, 44)
        edit = partial(
            open_workshop, self.app, self._game, None if listed.path == self._game.data else listed.path
        )
        button(
            canvas, FRect(see.x - 130, see.y, 120, see.h), _("Edit"), edit, theme=self._theme, about=spoken
        )
        if listed.pack:
            button(
                canvas,
                see,
                _("See the cards"),
                partial(self._look_at, listed.pack),
                theme=self._theme,
                about=spoken,
            )
        if listed.path == self._game.data:
            note = _("The packs that you tick are laid over it, in order.")
            canvas.paragraph(note, tick.topleft, plain(15, MIST), tick.w, "topleft")
        elif is_sound or is_ticked:
            place = _("Replaces the standard pack.") if listed.is_whole else ""
            if is_ticked and len(paths) > 1:
                place = _("Pack {number} of {count}").format(
                    number=paths.index(listed.path) + 1, count=len(paths)
                )
            switch(canvas, tick, _("Play with it"), place, is_ticked, partial(self._flip, listed), spoken)

    def _draw_clashes(self, canvas: Canvas, rect: FRect) -> None:
        if self._ticked.reason:
            lines = [self._ticked.reason[:400]]
        else:
            lines = self._ticked.notices if self._ticked.pack.parts else []
        if lines:
            canvas.box(rect, self._theme.panel[:7], 14, RED if self._ticked.reason else GOLD, 2)
            canvas.add(Control("clashes", " ".join(lines[:20]), rect))
            if len(lines) > _CLASHES_SHOWN:
                more = _("And {count} more.").format(count=len(lines) - _CLASHES_SHOWN + 1)
                lines = [*lines[: _CLASHES_SHOWN - 1], more]
            inner, colour = rect.inflate(-40, -20), PALE_RED if self._ticked.reason else WHITE
            for index, line in enumerate(lines):
                height = inner.h / len(lines)
                style = canvas.fitted(line, plain(17, colour), inner.w, height)
                canvas.paragraph(
                    line, (inner.x, inner.y + index * min(28, height)), style, inner.w, "topleft"
                )

    def _turn_page(self, step: int) -> None:
        self._page += step

    def _flip(self, listed: Listed) -> None:
        told = self._ticked.news
        self._ticked.flip(listed)
        self._find_riders()
        tell_of_packs(self.app, [each for each in self._ticked.news if each not in told])

    def _look_at(self, pack: BasePack) -> None:
        self.app.push(PackGalleryScene(self.app, self._game, pack))

    def _open_folder(self) -> None:
        with contextlib.suppress(OSError):  # the notice still says where it is
            packs_folder().mkdir(parents=True, exist_ok=True)
            click.launch(str(packs_folder()))
        self.app.notices.add(_("Your packs are in {folder}").format(folder=packs_folder()))


class PackGalleryScene(RuleBookScene):
    """What the pack changes comes first."""

    def __init__(self, app: SceneManager, game: Game, pack: BasePack) -> None:
        super().__init__(app, game, pack, GALLERY)
        standard = {card.face for card in game.art.cards_of(translated(game.box(pack.format)))}
        self._faces.sort(key=standard.__contains__)

"""The saved games, each with a picture of what is public in it."""

import math
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.art.fonts import aside, heading, plain
from game.art.painter import around
from game.art.palette import GOLD, MIST, PALE_RED
from game.content.words import _, translated
from game.core import BadFile
from game.core.errors import cause_of
from game.games import GAMES
from game.match import Replay
from game.match.save_preview import SavePreview, preview_of
from game.scenes.confirm import ConfirmScene
from game.scenes.open_game import resume
from game.scenes.replay import ReplayScene
from game.storage import journal, saves
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.tables.thumbnail import roster_of, thumbnail
from game.ui.widgets.buttons import arrows, button
from game.ui.widgets.panels import cloth, panel

_COLUMNS, _ROWS = 3, 2
_PICTURE = FRect(0, 0, 304, 171)


class _Entry(NamedTuple):
    preview: SavePreview
    names: str
    picture: pygame.Surface


class SavesScene(Scene):
    name = "saves"

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._page = 0
        self.uncovered()

    @property
    def idle(self) -> bool:
        return all(path in self._entries for path in self._shown())

    def uncovered(self) -> None:
        self._paths = saves.played_last_first()
        self._entries: dict[Path, _Entry | str] = {}
        """Of this page; a damaged file has its reason instead."""

    def tick(self, seconds: float) -> None:
        """One a frame, so that the page shows at once."""
        if path := next((each for each in self._shown() if each not in self._entries), None):
            try:
                preview = preview_of(path, GAMES)
            except BadFile as error:
                self._entries[path] = str(error).replace(str(path), path.name)
                return
            kit = GAMES[preview.header.game.id].table()
            view = preview.view.with_pack(translated(preview.header.pack))
            roster = roster_of(kit, preview.header, view)
            picture = thumbnail(kit, preview.header, view, self.app.canvas.pixel_size(_PICTURE))
            self._entries[path] = _Entry(
                preview, ", ".join(map(roster.name, range(len(roster.players)))), picture
            )

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area = around(canvas.rect.center, 1216, 688)
        canvas.text(_("Saved games"), (area.x, area.y + 24), heading(40, GOLD), "midleft")
        button(canvas, FRect(area.right - 160, area.y, 160, 46), _("Back"), self.app.pop)
        if self._pages > 1:
            pager = FRect(area.right - 380, area.y + 3, 190, 40)
            arrows(canvas, pager, _("Page"), self._turn_page)
            canvas.text(f"{self._page % self._pages + 1} / {self._pages}", pager.center, heading(18))
        if not self._paths:
            canvas.text(
                _("Nothing yet. Every game that you play is saved here."), area.center, aside(24, MIST)
            )
        for index, path in enumerate(self._shown()):
            row, column = divmod(index, _COLUMNS)
            self._draw_entry(canvas, FRect(area.x + 410 * column, area.y + 58 + 318 * row, 396, 308), path)

    def _draw_entry(self, canvas: Canvas, rect: FRect, path: Path) -> None:
        panel(canvas, rect)
        entry, inner, y = self._entries.get(path), rect.inflate(-24, -20), rect.bottom - 50
        if isinstance(entry, str):
            canvas.paragraph(entry, (inner.centerx, inner.y + 60), plain(16, PALE_RED), inner.w)
        elif entry:
            preview, size = entry.preview, canvas.pixel_size(_PICTURE)
            if entry.picture.size != size:
                del self._entries[path]
            canvas.image(entry.picture, inner.midtop, "midtop")
            challenge = preview.header.challenge
            title = _(challenge.title) if challenge else preview.header.game.title
            when = f"{preview.played:%Y-%m-%d %H:%M:%S}"
            when = _("Finished {when}").format(when=when) if preview.is_finished else when
            room = canvas.text(when, (inner.right, inner.y + 196), plain(13, MIST), "midright").left - inner.x
            canvas.text(title, (inner.x, inner.y + 188), heading(22, GOLD), "midleft", room - 4)
            move = _("Move {number}").format(number=preview.moves)
            canvas.text(move, (inner.right, inner.y + 181), heading(14), "midright")
            canvas.paragraph(entry.names, (inner.x, inner.y + 204), plain(15), inner.w, "topleft")
            if not preview.is_finished:
                button(
                    canvas,
                    FRect(inner.x, y, 160, 40),
                    _("Continue"),
                    partial(resume, self.app, path),
                    primary=True,
                )
            button(canvas, FRect(inner.x + 168, y, 152, 40), _("Watch"), partial(self._watch, path))
        if entry:
            ask = partial(self._ask_to_delete, path)
            button(canvas, FRect(inner.right - 44, y, 44, 40), _("Delete"), ask, icon="delete", tip=True)

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._paths) / (_COLUMNS * _ROWS)))

    def _shown(self) -> list[Path]:
        return self._paths[self._page % self._pages * _COLUMNS * _ROWS :][: _COLUMNS * _ROWS]

    def _turn_page(self, step: int) -> None:
        self._page, self._entries = self._page + step, {}

    def _watch(self, path: Path) -> None:
        try:
            self.app.push(ReplayScene(self.app, Replay(journal.read(path, GAMES))))
        except BadFile as error:
            self.app.notices.add(str(error))

    def _ask_to_delete(self, path: Path) -> None:
        text = _("{file} can't be brought back.").format(file=path.name)
        self.app.push(
            ConfirmScene(self.app, _("Delete this game?"), text, _("Delete"), partial(self._delete, path))
        )

    def _delete(self, path: Path) -> None:
        try:
            saves.delete(path)
        except OSError as error:
            self.app.notices.add(_("It can't be deleted ({cause}).").format(cause=cause_of(error)))
        self.uncovered()

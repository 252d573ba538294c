"""The way into the workshop: each game's packs, and a new one."""

from functools import partial
from pathlib import Path

import platformdirs
import pygame
from pygame import FRect

from game.art import boxes
from game.art.fonts import aside, heading, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, HOUSE, MIST, PALE_RED, faded
from game.content import DATA
from game.content.packs import PackReader
from game.content.words import _
from game.core import PlainError
from game.definition import Game
from game.games import GAMES
from game.playable import game_of_pack
from game.scenes.workshop.picker import file_picker
from game.scenes.workshop.shell import WorkshopScene
from game.storage.packs import SUFFIXES, Listed, installed, listing_of, without_folders
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import cloth, panel
from game.ui.widgets.scroller import Scroller, turn_of
from game.workshop.opening import open_draft, start_pack

_ROW, _BOX = 54, 0.65


def open_workshop(app: SceneManager, game: Game | None, path: Path | None) -> None:
    """Without a path, on a new pack. Without a game, on the one that the pack names."""
    try:
        if path:
            game = game or game_of_pack(PackReader(path), GAMES)
            draft, notice = open_draft(game, path)
        else:
            assert game
            draft, notice = start_pack(game), ""
    except PlainError as error:
        app.notices.add(without_folders(str(error), [path] if path else []), at_once=True)
        return
    app.push(WorkshopScene(app, game, draft, is_new=draft.path != path))
    if notice := notice or without_folders(" ".join(map(str, draft.notices[:2])), [draft.folder / "_"]):
        app.notices.add(notice, "content-copy", at_once=True)


class EntranceScene(Scene):
    name = "workshop-packs"

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._scrollers = {game: Scroller() for game in GAMES}
        self.uncovered()

    def uncovered(self) -> None:
        """The user's come first, the latest at the top."""
        ours = (path for game in GAMES.values() for path in (game.expansion, game.data / "example") if path)
        theirs = sorted(installed(), key=lambda each: each.lstat().st_mtime, reverse=True)
        self._listed = [listing_of(path, GAMES) for path in (*theirs, *ours)]

    def takes_file(self, path: Path) -> bool:
        if is_pack := path.is_dir() or path.suffix.lower() in SUFFIXES:
            self._open_other(path)
        return is_pack

    def handle(self, event: pygame.Event) -> None:
        for scroller in self._scrollers.values():
            if scroller.rect.left <= self.app.pointer.at.x <= scroller.rect.right:
                scroller.turn(turn_of(event, page=4))

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area = around(canvas.rect.center, 1216, 688)
        title = canvas.text(_("Workshop"), (area.x, area.y + 26), heading(44, GOLD), "midleft")
        canvas.text(
            _("Make a card, test it, print it."), (title.right + 20, area.y + 32), aside(22, MIST), "midleft"
        )
        width = (area.w + 16) / len(GAMES)
        for place, game in enumerate(GAMES.values()):
            self._draw_game(canvas, FRect(area.x + place * width, area.y + 66, width - 16, 552), game)
        y = area.bottom - 54
        button(canvas, FRect(area.x, y, 180, 54), _("Back"), self.app.pop)
        button(canvas, other := FRect(area.right - 300, y, 300, 54), _("Open another pack…"), self._browse)
        hint = _("Or drop its folder on this window.")
        canvas.text(hint, (other.x - 18, other.centery), aside(19, MIST), "midright", 680)

    def _draw_game(self, canvas: Canvas, rect: FRect, game: Game) -> None:
        panel(canvas, rect)
        inner = rect.inflate(-28, -28)
        lid = canvas.image(boxes.box(game.id, game.title, "", canvas.scale * _BOX), inner.midtop, "midtop")
        start, new = (
            partial(open_workshop, self.app, game, None),
            FRect(inner.x, lid.bottom + 12, inner.w, 48),
        )
        canvas.add(Control(game.id, game.title, lid, start, is_backdrop=True))
        button(canvas, new, _("Start from the standard cards"), start, primary=True, about=game.title)
        listed = [each for each in self._listed if each.game in (game.id, None)]
        room = FRect(inner.x, new.bottom + 8, inner.w, inner.bottom - new.bottom)
        for at, row in self._scrollers[game.id].rows(canvas, room, [_ROW] * len(listed)):
            self._draw_pack(canvas, row.inflate(0, -6), game, listed[at])

    def _draw_pack(self, canvas: Canvas, rect: FRect, game: Game, listed: Listed) -> None:
        name, key = _(listed.pack.name) if listed.pack else listed.path.name, (game.id, listed.path)
        is_ours = listed.path.is_relative_to(DATA)
        where = _("Comes with the game.") if is_ours else _("Saved as {file}").format(file=listed.path.name)
        note = where if listed.pack else _("Has a mistake")
        canvas.add(Control(key, name, rect, partial(open_workshop, self.app, game, listed.path), about=note))
        is_lit = canvas.hovers(key)
        canvas.box(rect, faded(HOUSE.button, 1 if is_lit else 0.45), 10, GOLD if is_lit else None, 2)
        canvas.icon("package-variant" if is_ours else "pencil", (rect.x + 24, rect.centery), 24, GOLD)
        canvas.text(name, (rect.x + 48, rect.y + 15), strong(17), "midleft", rect.w - 56)
        canvas.text(
            note,
            (rect.x + 48, rect.y + 35),
            plain(13, MIST if listed.pack else PALE_RED),
            "midleft",
            rect.w - 56,
        )

    def _browse(self) -> None:
        start, title = platformdirs.user_documents_path(), _("Choose its pack.yaml, or its zip")
        self.app.push(file_picker(self.app, title, HOUSE, start, SUFFIXES, self._open_other))

    def _open_other(self, path: Path) -> None:
        open_workshop(self.app, None, path.parent if path.name == "pack.yaml" else path)

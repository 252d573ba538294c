"""All that is wrong with a pack, or doubtful. A click on a mistake goes to its field."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.fonts import plain, strong
from game.art.palette import GOLD, GREEN, MIST, PALE_RED, Theme, faded
from game.content.packs import PackReader
from game.content.words import _
from game.core import BadFile
from game.definition import Game
from game.lab.checking import check
from game.scenes.workshop.labels import as_sentence, title_of
from game.storage.packs import without_folders
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import dialog
from game.ui.widgets.scroller import Scroller, turn_of
from game.workshop.draft import Draft
from game.workshop.parts import Address

_WIDTH, _MOST_HEIGHT = 860, 420


class FindingsScene(Scene):
    name, see_through = "findings", True

    def __init__(self, app: SceneManager, game: Game, draft: Draft, go_to: Callable[[Address], None]) -> None:
        super().__init__(app)
        kit = game.table()
        self._theme: Theme = kit.theme
        self._go_to, self._scroller, self._loads = go_to, Scroller(), bool(draft.pack)
        self._rows: list[tuple[str, Address | None]] = []
        """A warning has no address."""
        for address, sentence in draft.mistakes:
            name = f"{title_of(draft.at(address[:2]), kit.bench)}: " if len(address) > 1 else ""
            self._rows.append((name + as_sentence(sentence), address))
        if not self._rows:
            self._rows = [(each, None) for each in _warnings(game, draft)]

    def handle(self, event: pygame.Event) -> None:
        self._scroller.turn(turn_of(event, page=4))

    def draw(self, canvas: Canvas) -> None:
        style, measure = canvas.reading(plain(17)), _WIDTH - 72 - 76
        heights = [canvas.height_of(words, style, measure) + 24 for words, _address in self._rows]
        height = min(_MOST_HEIGHT, sum(heights) or 90)
        title = (
            _("Mend this first") if not self._loads else _("Worth a look") if self._rows else _("All is well")
        )
        area = dialog(canvas, _WIDTH, height + 176, title, self._theme)
        for at, row in self._scroller.rows(canvas, FRect(area.topleft, (area.w, height + 1)), heights):
            (words, address), rect = self._rows[at], row.inflate(0, -6)
            click = partial(self._follow, address) if address else None
            canvas.add(Control(("finding", at), words, rect, click, about=" "))
            is_lit = click and canvas.hovers(("finding", at))
            canvas.box(rect, faded(self._theme.button, 1 if is_lit else 0.4), 10, GOLD if is_lit else None)
            icon, ink = ("alert", GOLD) if address is None else ("alert-circle", PALE_RED)
            canvas.icon(icon, (rect.x + 22, rect.centery), 22, ink)
            canvas.paragraph(words, (rect.x + 46, rect.y + 9), style, measure, "topleft")
        if not self._rows:
            canvas.icon("check-circle", (area.centerx, area.y + 22), 44, GREEN)
            words = _("Every change is saved. To play with it, choose it under “Pack” at set-up.")
            canvas.text(words, (area.centerx, area.y + 68), strong(18, MIST), width=area.w)
        button(
            canvas,
            FRect(area.centerx - 100, area.bottom - 46, 200, 46),
            _("Close"),
            self.app.pop,
            primary=True,
        )

    def _follow(self, address: Address) -> None:
        self.app.pop()
        self._go_to(address)


def _warnings(game: Game, draft: Draft) -> list[str]:
    """What `check` says, less its trial games."""
    try:
        result = check(PackReader(draft.path), game, game.art, game.lab, try_out=False)
        lines = [*map(str, result.flaws + result.doubts)]
    except BadFile as error:
        lines = str(error).split("\n")
    return [without_folders(each, [draft.folder / "_"]) for each in lines]

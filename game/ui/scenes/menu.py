"""The first screen: a shelf of game boxes."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import __version__
from game.art import boxes
from game.art.fonts import aside, heading, plain
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PAPER
from game.content.words import _
from game.rules import GAMES, rulebook
from game.storage import saves
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene
from game.ui.scenes.saves import SavesScene
from game.ui.scenes.set_up import SetUpScene
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.sitting_down import resume
from game.ui.scenes.statistics import StatisticsScene
from game.ui.scenes.tutorial import TutorialScene
from game.ui.tables import kit_for
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import cloth

if TYPE_CHECKING:
    from game.ui.app import App

_BOX_SPACING = 370


class MenuScene(Scene):
    name = "menu"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._set_ups: dict[str, SetUpScene] = {}

    @cached_property
    def _saved(self) -> saves.Listing | None:
        return saves.game_to_continue()

    def uncovered(self) -> None:
        vars(self).pop("_saved", None)

    def reword(self) -> None:
        self._set_ups.clear()

    def escape(self) -> None:
        """There is nothing to go back to."""

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area = around(canvas.rect.center, 1200, 700)
        title = area.centerx + 40, area.y + 52
        canvas.text("Best Laid Plans", (title[0], title[1] + 4), heading(68, INK))
        left = canvas.text("Best Laid Plans", title, heading(68, GOLD)).left
        canvas.picture("icon", (left - 52, title[1]), 76)
        canvas.text(
            _("Pick a box from the shelf, or learn a game in five minutes."),
            (area.centerx, area.y + 112),
            aside(20, MIST),
        )

        shelf = FRect(area.x, area.y + 532, area.w, 58)
        canvas.halo(shelf.move(0, 12), "#000000b0", 6, 12)
        canvas.box(FRect(shelf.x, shelf.y - 14, shelf.w, 18), "#a9683a", 4, fill_below="#c78650")
        canvas.box(shelf, "#6b3d1e", 6, "#3a1f0e", fill_below="#4a2812")
        spacing = min(_BOX_SPACING, area.w / len(GAMES))
        for index, game in enumerate(GAMES):
            self._draw_box(canvas, game, area.centerx + (index - (len(GAMES) - 1) / 2) * spacing, shelf)

        self._draw_choices(canvas, FRect(area.x, area.y + 636, area.w, 46))
        canvas.text(
            __version__, (canvas.rect.right - 12, canvas.rect.bottom - 16), plain(13, MIST), "midright"
        )

    def _draw_choices(self, canvas: Canvas, row: FRect) -> None:
        app, saved = self.app, self._saved
        choices: dict[str, Click] = {
            _("Saved games"): lambda: app.push(SavesScene(app)),
            _("Statistics"): lambda: app.push(StatisticsScene(app)),
            _("Settings"): lambda: app.push(SettingsScene(app)),
            _("Quit"): app.quit,
        }
        if saved:
            choices = {_("Continue"): partial(resume, app, saved.path), **choices}
        for index, (label, click) in enumerate(choices.items()):
            rect = around((row.centerx + (index - (len(choices) - 1) / 2) * 200, row.centery), 186, row.h)
            button(canvas, rect, label, click, primary=bool(saved) and index == 0)
            if saved and index == 0:
                title, count = rulebook(saved.header.game).title, len(saved.header.players)
                about = _("{game}, {count} players").format(game=title, count=count)
                canvas.text(about, (rect.centerx, rect.bottom + 12), plain(14, MIST))

    def _draw_box(self, canvas: Canvas, game: str, x: float, shelf: FRect) -> None:
        rect = FRect(x - boxes.WIDTH / 2, shelf.y - 4 - boxes.HEIGHT, boxes.WIDTH, boxes.HEIGHT)
        book = rulebook(game)
        canvas.add(Control(game, book.title, rect, partial(self._set_up, game)))
        if canvas.hovers(game):
            rect = rect.move(0, -10)
            canvas.halo(rect, GOLD, 8, 14)
        players = _("{least} to {most} players").format(least=book.players[0], most=book.players[-1])
        canvas.image(boxes.box(game, book.title, players, canvas.scale), rect.center)
        canvas.text(kit_for(game).tagline, (x, shelf.y + 21), heading(19, PAPER), width=_BOX_SPACING - 20)
        learn = _("Learn {game}").format(game=book.title)
        button(
            canvas,
            around((x, shelf.bottom + 4), 250, 40),
            learn,
            partial(self._learn, game),
            primary=not self._saved,
        )

    def _learn(self, game: str) -> None:
        self.app.push(TutorialScene(self.app, game))

    def _set_up(self, game: str) -> None:
        """Each game's set-up is kept, so that names need typing only once."""
        if game not in self._set_ups:
            self._set_ups[game] = SetUpScene(self.app, game)
        self.app.push(self._set_ups[game])

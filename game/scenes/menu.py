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
from game.definition import Game
from game.games import GAMES
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import cloth

if TYPE_CHECKING:
    from game.scenes.menu_actions import MenuActions

_BOX_SPACING = 370


class MenuScene(Scene):
    name = "menu"

    @cached_property
    def _actions(self) -> "MenuActions":
        # It brings most of the program, so not before the first frame.
        from game.scenes.menu_actions import MenuActions

        return MenuActions(self.app)

    @property
    def idle(self) -> bool:
        return self.app.has_shown

    def uncovered(self) -> None:
        self._actions.look_for_a_save()

    def reword(self) -> None:
        vars(self).pop("_actions", None)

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
            _("Pick a box from the shelf, or learn a game in a few minutes."),
            (area.centerx, area.y + 112),
            aside(20, MIST),
        )

        shelf = FRect(area.x, area.y + 532, area.w, 58)
        canvas.halo(shelf.move(0, 12), "#000000b0", 6, 12)
        canvas.box(FRect(shelf.x, shelf.y - 14, shelf.w, 18), "#a9683a", 4, fill_below="#c78650")
        canvas.box(shelf, "#6b3d1e", 6, "#3a1f0e", fill_below="#4a2812")
        spacing = min(_BOX_SPACING, area.w / len(GAMES))
        for index, game in enumerate(GAMES.values()):
            self._draw_box(
                canvas, game, area.centerx + (index - (len(GAMES) - 1) / 2) * spacing, shelf, spacing
            )

        if self.idle:
            self._draw_choices(canvas, FRect(area.x, area.y + 636, area.w, 46))
        canvas.text(
            __version__, (canvas.rect.right - 12, canvas.rect.bottom - 16), plain(13, MIST), "midright"
        )

    def _draw_choices(self, canvas: Canvas, row: FRect) -> None:
        actions, saved = self._actions, self._actions.saved
        choices: dict[str, Click] = {
            _("Host"): actions.host,
            _("Join"): partial(actions.open, "join"),
            _("Saved games"): partial(actions.open, "saves"),
            _("Statistics"): partial(actions.open, "statistics"),
            _("Settings"): partial(actions.open, "settings"),
            _("Quit"): self.app.quit,
        }
        if saved:
            choices = {_("Continue"): partial(actions.resume, saved.path), **choices}
        for index, (label, click) in enumerate(choices.items()):
            rect = around((row.centerx + (index - (len(choices) - 1) / 2) * 174, row.centery), 164, row.h)
            button(canvas, rect, label, click, primary=bool(saved) and index == 0)
            if saved and index == 0:
                title, count = saved.header.game.title, len(saved.header.players)
                about = _("{game}, {count} players").format(game=title, count=count)
                canvas.text(about, (rect.centerx, rect.bottom + 12), plain(14, MIST))

    def _draw_box(self, canvas: Canvas, game: Game, x: float, shelf: FRect, spacing: float) -> None:
        rect = FRect(x - boxes.WIDTH / 2, shelf.y - 4 - boxes.HEIGHT, boxes.WIDTH, boxes.HEIGHT)
        canvas.add(Control(game.id, game.title, rect, lambda: self._actions.set_up(game)))
        if canvas.hovers(game.id):
            rect = rect.move(0, -10)
            canvas.halo(rect, GOLD, 8, 14)
        players = _("{least} to {most} players").format(least=game.players[0], most=game.players[-1])
        canvas.image(boxes.box(game.id, game.title, players, canvas.scale), rect.center)
        canvas.text(_(game.tagline), (x, shelf.y + 21), heading(19, PAPER), width=spacing - 20)
        learn = _("Learn {game}").format(game=game.title)
        row = around((x, shelf.bottom + 4), min(330, spacing - 20), 40)
        button(canvas, FRect(row.topleft, (row.w - 128, row.h)), learn, lambda: self._actions.learn(game))
        career = FRect(row.right - 120, row.y, 120, row.h)
        button(canvas, career, _("Career"), lambda: self._actions.career(game), about=game.title)

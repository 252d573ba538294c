"""The first screen: a shelf of game boxes."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import __version__
from game.art import boxes
from game.art.fonts import aside, heading, plain, strong, width_of
from game.art.painter import around
from game.art.palette import GOLD, HOUSE, INK, MIST, PAPER
from game.content.words import _, ngettext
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
_SUGGESTION_ICONS = {"tutorial": "school", "challenge": "star", "daily": "calendar-today"}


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

    @property
    def spoken(self) -> str:
        advice = self._advice() if self.idle else ""
        return f"Best Laid Plans. {_('Pick a box from the shelf.')} {advice}".rstrip()

    def _advice(self) -> str:
        player, suggestion = self._actions.player, self._actions.suggestion
        words = _("Next for {name}: {thing}") if player else _("Next: {thing}")
        return words.format(name=player, thing=suggestion.words) if suggestion else ""

    def uncovered(self) -> None:
        self._actions.look_around()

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

        shelf = FRect(area.x, area.y + 532, area.w, 90)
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
            self._draw_suggestion(canvas, (area.centerx, area.y + 114))
        canvas.text(
            __version__, (canvas.rect.right - 12, canvas.rect.bottom - 16), plain(13, MIST), "midright"
        )

    def _draw_choices(self, canvas: Canvas, row: FRect) -> None:
        actions, saved = self._actions, self._actions.saved
        choices: dict[str, Click] = {
            _("Today's deal"): partial(actions.open, "daily"),
            _("Record"): partial(actions.open, "statistics"),
            _("Workshop"): partial(actions.open, "workshop-packs"),
            _("Host"): actions.host,
            _("Join"): partial(actions.open, "join"),
            _("Saved games"): partial(actions.open, "saves"),
            _("Settings"): partial(actions.open, "settings"),
            _("Quit"): self.app.quit,
        }
        if saved:
            choices = {_("Continue"): partial(actions.resume, saved.path), **choices}
        step = min(174, (row.w + 10) / len(choices))
        for index, (label, click) in enumerate(choices.items()):
            rect = around(
                (row.centerx + (index - (len(choices) - 1) / 2) * step, row.centery), step - 10, row.h
            )
            button(canvas, rect, label, click, primary=bool(saved) and index == 0)
            if saved and index == 0:
                title, count = saved.header.game.title, len(saved.header.players)
                about = _("{game}, {count} players").format(game=title, count=count)
                canvas.text(about, (rect.centerx, rect.bottom + 12), plain(14, MIST))
            if label == _("Today's deal") and actions.streak:
                days = ngettext("{count} day in a row", "{count} days in a row", actions.streak)
                under = rect.centerx + 8, rect.bottom + 12
                written = canvas.text(days.format(count=actions.streak), under, plain(14, GOLD))
                canvas.icon("fire", (written.left - 10, written.centery), 17, GOLD)

    def _draw_suggestion(self, canvas: Canvas, at: tuple[float, float]) -> None:
        """Drawn last, so that the keyboard reaches Continue first."""
        actions, style = self._actions, strong(18, PAPER)
        if not (suggestion := actions.suggestion):
            canvas.text(_("Pick a box from the shelf."), at, aside(20, MIST))
            return
        words = self._advice()
        rect = around(at, min(1100, width_of(words, style, canvas.scale) + 92), 36)
        canvas.add(Control("suggestion", words, rect, partial(actions.follow, suggestion)))
        canvas.box(rect, HOUSE.button if canvas.hovers("suggestion") else HOUSE.panel, 18, GOLD)
        canvas.icon(_SUGGESTION_ICONS[suggestion.kind], (rect.x + 25, rect.centery), 22, GOLD)
        canvas.text(words, (rect.centerx + 3, rect.centery), style, width=rect.w - 84)
        canvas.icon("chevron-right", (rect.right - 21, rect.centery), 26, GOLD)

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
        row = around((x, shelf.y + 61), min(330, spacing - 20), 40)
        button(canvas, FRect(row.topleft, (row.w - 128, row.h)), learn, lambda: self._actions.learn(game))
        career = FRect(row.right - 120, row.y, 120, row.h)
        button(canvas, career, _("Career"), lambda: self._actions.career(game), about=game.title)

"""The short menus that cover a table: on pausing, and on conceding."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.art.fonts import plain
from game.art.palette import MIST, Theme
from game.content.words import _
from game.match import Session
from game.scenes.confirm import ConfirmScene
from game.scenes.settings import SettingsScene
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.tables.roster import Roster
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import dialog

_STEP = 54


def _draw_menu(canvas: Canvas, title: str, choices: dict[str, Click], note: str, theme: Theme) -> None:
    area = dialog(canvas, 440, 136 + _STEP * len(choices), title, theme)
    for index, (label, click) in enumerate(choices.items()):
        rect = FRect(area.x, area.y + index * _STEP, area.w, _STEP - 8)
        button(canvas, rect, label, click, primary=index == 0, theme=theme)
    canvas.text(note, area.midbottom, plain(15, MIST), "midbottom", area.w + 40)


class PauseScene(Scene):
    name = "pause"
    see_through = True

    def __init__(
        self, app: SceneManager, theme: Theme, show_rules: Click, ways_out: Callable[[], dict[str, Click]]
    ) -> None:
        super().__init__(app)
        self._theme, self._show_rules, self._ways_out = theme, show_rules, ways_out

    def draw(self, canvas: Canvas) -> None:
        app = self.app
        choices = {
            _("Back to the game"): app.pop,
            _("Rule book"): self._show_rules,
            _("Settings"): lambda: app.push(SettingsScene(app)),
            **self._ways_out(),
            **app.way_out(),
            _("Quit"): app.quit,
        }
        _draw_menu(canvas, _("Paused"), choices, _("Every move is saved as it is made."), self._theme)


def ways_out(
    app: SceneManager, session: Session, roster: Roster, concede: Callable[[int], None], restart: Click
) -> dict[str, Click]:
    """For the pause menu. Each asks first, and then closes that menu (TM33, TM34)."""

    def ask(question: str, text: str, deed: str, do: Click) -> Click:
        def agree() -> None:
            app.pop()
            do()

        return lambda: app.push(ConfirmScene(app, question, text, deed, agree))

    seats = [seat for seat in session.people if seat not in session.conceded]
    loss = _("It counts as a loss.")
    if session.has_company:
        loss = _("It counts as a loss, and a bot takes the seat for the rest of the game.")
    choices = {}
    for seat in filter(session.can_concede, seats):
        label = _("Concede") if len(seats) == 1 else _("Concede: {name}").format(name=roster.name(seat))
        label += f" ({seat + 1})" * (label in choices)
        choices[label] = ask(_("Concede this game?"), loss, _("Concede"), partial(concede, seat))
    if seats:
        text = _("This game ends, and the same cards are dealt again. A restarted deal isn't counted.")
        choices[_("Restart this deal")] = ask(_("Restart this deal?"), text, _("Restart"), restart)
    return choices


class ConcededScene(Scene):
    name = "conceded"
    see_through = True

    def __init__(self, app: SceneManager, theme: Theme, choices: dict[str, Click]) -> None:
        super().__init__(app)
        self._theme, self._choices = theme, {**choices, **app.way_out()}

    def escape(self) -> None:
        (leave,) = self.app.way_out().values()
        leave()

    def draw(self, canvas: Canvas) -> None:
        _draw_menu(canvas, _("You concede"), self._choices, _("The replay shows every hand."), self._theme)

"""Playing with friends: hosting a game, or joining one that is listed or typed in."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.art.fonts import aside, heading, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, MIST
from game.content.words import _
from game.core import PlainError
from game.definition import Game
from game.games import GAMES
from game.net import messages
from game.net.discovery import Found, HostFinder
from game.net.guest import Guest
from game.net.tokens import code_of, keep_last_joined, last_joined
from game.scenes.lobby import LobbyScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import cloth, dialog, panel
from game.ui.widgets.text_field import TextField

_MOST_SHOWN = 6


class HostScene(Scene):
    name = "host"
    see_through = True

    def __init__(self, app: SceneManager, set_up: Callable[[Game], None]) -> None:
        super().__init__(app)
        self._set_up = set_up

    def draw(self, canvas: Canvas) -> None:
        area = dialog(canvas, 860, 470, _("Host which game?"))
        for index, game in enumerate(GAMES.values()):
            x = area.centerx + (index - (len(GAMES) - 1) / 2) * min(264, area.w / len(GAMES))
            choose, box = partial(self._choose, game), around((x, area.y + 110), 180, 220)
            canvas.picture(f"{game.id}/box", box.center, box.h)
            button(canvas, around((x, area.y + 256), 220, 52), game.title, choose, primary=True)
            canvas.add(Control(("box", game.id), game.title, box, choose, is_backdrop=True))
        button(canvas, around((area.centerx, area.bottom - 22), 180, 44), _("Back"), self.app.pop)

    def _choose(self, game: Game) -> None:
        self.app.pop()
        self._set_up(game)


class JoinScene(Scene):
    name = "join"

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._finder, self._found = HostFinder(GAMES), list[Found]()
        self._address, self._code, self._name = TextField(260), TextField(messages.LONGEST_CODE), TextField()
        self._fields = self._address, self._code, self._name
        self._typing: TextField | None = self._address
        for field, text in zip(self._fields, last_joined(), strict=False):
            field.text = text

    def listen(self) -> None:
        if self._finder.found != self._found:
            self._found = self._finder.found
            self.app.redraw()

    def close(self) -> None:
        self._finder.close()

    def takes_key(self, event: pygame.Event) -> bool:
        return self._typing is not None

    def handle(self, event: pygame.Event) -> None:
        key = event.key if event.type == pygame.KEYDOWN else None
        if key == pygame.K_RETURN and self._typing is self._name:
            self._join(watch=False)
        elif self._typing and key in (pygame.K_TAB, pygame.K_RETURN):
            step = -1 if key == pygame.K_TAB and event.mod & pygame.KMOD_SHIFT else 1
            self._typing = [*self._fields, None][self._fields.index(self._typing) + step]
        elif self._typing:
            self._typing.handle(event)

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area = around(canvas.rect.center, 1100, 620)
        canvas.text(_("Join a friend's table"), (area.x, area.y + 28), heading(46, GOLD), "midleft")
        nearby, form = FRect(area.x, area.y + 80, 540, 450), FRect(area.right - 540, area.y + 80, 540, 450)
        for rect, title in (nearby, _("On this network")), (form, _("Ask the host for these")):
            panel(canvas, rect)
            canvas.text(title, (rect.x + 24, rect.y + 34), heading(26, GOLD), "midleft")
        for row, found in enumerate(self._found[:_MOST_SHOWN]):
            label = " · ".join(filter(None, [GAMES[found.game].title, found.host, found.address]))
            button(
                canvas,
                FRect(nearby.x + 24, nearby.y + 70 + 60 * row, 492, 50),
                label,
                partial(self._pick, found),
            )
        if not self._found:
            canvas.icon("radar", (nearby.centerx, nearby.centery - 20), 80, MIST)
            canvas.text(
                _("No table found yet. You can type its address."),
                (nearby.centerx, nearby.centery + 50),
                aside(18, MIST),
            )
        for row, (field, label) in enumerate(
            zip(self._fields, (_("Address"), _("Code"), _("Your name")), strict=True)
        ):
            rect = FRect(form.x + 24, form.y + 96 + 88 * row, 492, 46)
            canvas.text(label, (rect.x, rect.y - 16), strong(16), "midleft")
            field.draw(canvas, rect, label, self._typing is field, partial(self._type_in, field))
        button(
            canvas,
            FRect(form.x + 24, form.bottom - 84, 200, 56),
            _("Just watch"),
            partial(self._join, watch=True),
        )
        button(
            canvas,
            FRect(form.right - 300, form.bottom - 84, 276, 56),
            _("Take a seat"),
            partial(self._join, watch=False),
            primary=True,
        )
        button(canvas, FRect(area.x, area.bottom - 60, 180, 54), _("Back"), self.app.pop)
        note = _("Coming back to a game? Join again from this computer, and you get your seat.")
        canvas.text(note, (area.right, area.bottom - 33), plain(17, MIST), "midright", 880)

    def _type_in(self, field: TextField) -> None:
        self._typing = field

    def _pick(self, found: Found) -> None:
        if found.address != self._address.text:  # another table has another code
            self._code.text = code_of(found.table) if found.table else ""
        self._address.text, self._typing = found.address, self._code

    def _join(self, watch: bool) -> None:
        try:
            guest = Guest(GAMES, self._address.text, self._code.text.strip(), self._name.text, watch)
        except PlainError as error:
            self.app.notices.add(str(error))
            return
        keep_last_joined(self._address.text, self._code.text, self._name.text)
        self.app.push(LobbyScene(self.app, guest))

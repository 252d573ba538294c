"""A screen that shows one player's progress, and can step to another's."""

from pygame import FRect

from game.art.fonts import heading
from game.art.painter import around
from game.art.palette import GOLD
from game.content.words import _
from game.games import GAMES
from game.storage import people
from game.storage.record import Record
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button, stepper
from game.ui.widgets.panels import cloth


class PersonalScene(Scene):
    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._people = people.known()
        self.player = self._people[0]
        self.read()

    def read(self) -> None:
        self.record = Record.of(self.player, GAMES)

    def uncovered(self) -> None:
        self.read()

    def draw_frame(self, canvas: Canvas, title: str) -> FRect:
        """Returns the room under the title."""
        cloth(canvas)
        area = around(canvas.rect.center, 1216, 688)
        canvas.text(title, (area.x, area.y + 24), heading(40, GOLD), "midleft", 420)
        button(canvas, FRect(area.right - 160, area.y, 160, 46), _("Back"), self.app.pop)
        rect = FRect(area.right - 480, area.y + 2, 304, 42)
        if len(self._people) > 1:
            stepper(canvas, rect, _("Person"), self.player or _("No name"), self._step)
        elif self.player:
            canvas.text(self.player, rect.midright, heading(24), "midright", rect.w)
        return FRect(area.x, area.y + 60, area.w, area.h - 60)

    def _step(self, step: int) -> None:
        self.player = self._people[(self._people.index(self.player) + step) % len(self._people)]
        people.choose(self.player)
        self.read()

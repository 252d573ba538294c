"""The log, opened to the window's full height (TM31)."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game.art import shapes
from game.art.fonts import heading
from game.art.palette import GOLD, Theme
from game.content.words import _
from game.core import Viewer
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.log import Line, Log
from game.ui.widgets.panels import solid_panel

_WIDTH, _PAGE = 480, 12


class WholeLogScene(Scene):
    name = "log"
    see_through = True

    def __init__(
        self, app: SceneManager, theme: Theme, read: Callable[[], tuple[Sequence[Line], Viewer]]
    ) -> None:
        super().__init__(app)
        self._theme, self._read, self._log = theme, read, Log()

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._log.scroll(3 * event.y)
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_l:
            self.app.pop()
        elif event.type == pygame.KEYDOWN:
            self._log.scroll({pygame.K_PAGEUP: _PAGE, pygame.K_PAGEDOWN: -_PAGE}.get(event.key, 0))

    def draw(self, canvas: Canvas) -> None:
        rect, theme = FRect(canvas.rect.right - _WIDTH - 8, 8, _WIDTH, canvas.rect.h - 16), self._theme
        canvas.image(shapes.veil(canvas.size_in_pixels), (0, 0), "topleft")
        outside = FRect(0, 0, rect.x, canvas.rect.h)
        canvas.add(Control("outside", _("Close"), outside, self.app.pop, is_backdrop=True))
        canvas.keep_clear = None
        solid_panel(canvas, rect, theme)
        canvas.text(_("The story so far"), (rect.x + 18, rect.y + 30), heading(24, GOLD), "midleft", 290)
        tools: list[tuple[str, str, Click]] = [
            (_("Earlier in the log"), "arrow-up", partial(self._log.scroll, _PAGE)),
            (_("Later in the log"), "arrow-down", partial(self._log.scroll, -_PAGE)),
            (_("Close"), "close", self.app.pop),
        ]
        for index, (label, icon, click) in enumerate(tools):
            area = FRect(rect.right - 154 + 48 * index, rect.y + 12, 44, 38)
            button(canvas, area, label, click, icon=icon, tip=True, theme=theme, repeats=icon != "close")
        self._log.draw(canvas, FRect(rect.x + 8, rect.y + 58, rect.w - 16, rect.h - 66), *self._read(), theme)

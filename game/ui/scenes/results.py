"""Who won, and how everyone else did."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.art import shapes
from game.art.fonts import aside, heading, plain
from game.art.painter import around
from game.art.palette import GOLD, MIST, PAPER, WHITE, Theme
from game.art.portraits import portrait
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.tables.cast import Cast
from game.ui.tables.kit import Ending
from game.ui.widgets import confetti
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import dialog, panel

if TYPE_CHECKING:
    from game.ui.app import App


class ResultsScene(Scene):
    name = "results"
    see_through = True

    def __init__(
        self, app: "App", cast: Cast, ending: Ending, theme: Theme, again: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._cast, self._ending, self._theme, self._again = cast, ending, theme, again
        self._age = confetti.SECONDS if app.fast else 0.0

    @property
    def moving(self) -> bool:
        return self._age < confetti.SECONDS

    def tick(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        cast, ending, theme = self._cast, self._ending, self._theme
        area = dialog(canvas, 1040, 620, ending.title, theme)
        trophy = FRect(area.x, area.y - 10, 450, 450)
        tint = cast.characters[ending.standings[0][0]].tint
        canvas.image(
            shapes.sunburst(canvas.pixel_size(trophy.inflate(60, 60)), tint, fading=True), trophy.center
        )
        ending.draw_trophy(canvas, trophy.inflate(-50, -50))

        column = FRect(trophy.right + 40, area.y + 6, area.right - trophy.right - 40, area.h - 76)
        quote = aside(24, PAPER)
        height = canvas.height_of(ending.line, quote, column.w) + 20 + 76 * len(ending.standings)
        y = canvas.paragraph(ending.line, (column.centerx, column.centery - height / 2), quote, column.w) + 20
        for place, (seat, result) in enumerate(ending.standings):
            row = FRect(column.x, y + place * 76, column.w, 68)
            panel(canvas, row, theme, GOLD if place == 0 else None)
            canvas.image(portrait(cast.characters[seat], 54, canvas.scale), (row.x + 38, row.centery))
            canvas.text(
                cast.name(seat),
                (row.x + 78, row.y + 22),
                heading(22, WHITE if place else GOLD),
                "midleft",
                320,
            )
            canvas.text(result, (row.x + 78, row.y + 48), plain(15, MIST), "midleft", row.w - 90)
            if place == 0:
                canvas.icon("crown", (row.right - 32, row.y + 24), 30, GOLD)

        choices = {
            _("Look at the table"): self.app.pop,
            _("Main menu"): self.app.back_to_first,
            _("Play Again"): self._again,
        }
        for index, (label, click) in enumerate(choices.items()):
            rect = around((area.centerx + (index - 1) * 260, area.bottom - 24), 240, 52)
            button(canvas, rect, label, click, primary=index == 2, theme=theme)
        confetti.draw_confetti(canvas, self._age)

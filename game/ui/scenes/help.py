"""A game's rules in brief, on one page."""

from typing import TYPE_CHECKING

from game.art.fonts import heading, plain
from game.art.painter import around
from game.art.palette import GOLD
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.scene import Scene
from game.ui.tables.kit import Kit
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import dialog

if TYPE_CHECKING:
    from game.ui.app import App


class HelpScene(Scene):
    name = "help"
    see_through = True

    def __init__(self, app: "App", kit: Kit) -> None:
        super().__init__(app)
        self._kit = kit

    def draw(self, canvas: Canvas) -> None:
        area = dialog(canvas, 1060, 640, _("How to play"), self._kit.theme)
        topics, width = self._kit.how_to_play, area.w / 2 - 20
        half = (len(topics) + 1) // 2
        for x, column in (area.x, topics[:half]), (area.centerx + 20, topics[half:]):
            y = area.y
            for title, text in column:
                canvas.text(title, (x, y), heading(22, GOLD), "topleft", width)
                y = canvas.paragraph(text, (x, y + 28), plain(18), width, "topleft") + 18
        button(
            canvas, around((area.centerx, area.bottom - 20), 220, 48), _("Got it"), self.app.pop, primary=True
        )

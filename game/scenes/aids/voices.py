"""The characters' remarks, in a bubble under the speaker's name (TM35)."""

from pygame import FRect

from game.art import fonts
from game.art.fonts import strong
from game.art.palette import INK, PAPER
from game.core import Event
from game.scenes.aids.aid import Aid, Table
from game.ui.canvas import Canvas
from game.ui.remarks import Remarks
from game.ui.tables.routes import InPile
from game.ui.widgets.log import Line

_SECONDS, _WIDTH = 4.5, 216


class Voices(Aid):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._remarks = Remarks(table.board.roster.characters)
        self.saying: tuple[int, str] | None = None
        self._left = 0.0

    @property
    def moving(self) -> bool:
        return self.saying is not None

    def witness(self, event: Event, line: Line | None) -> None:
        table = self.table
        if line and table.app.settings.voices and (said := self._remarks.on(line)):
            self.saying, self._left = said, _SECONDS
            table.app.speech.say(f"{table.board.roster.name(said[0])}: {said[1]}")

    def tick(self, seconds: float) -> None:
        self._left -= seconds
        if self.saying and (self._left <= 0 or not self.table.app.settings.voices):
            self.saying = None
            self.table.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        """Between the speaker's name and their cards, so that it hides neither."""
        if not self.saying or not (face := self.table.board.portrait_of(self.saying[0])):
            return
        if self.table.controller.showing or any(
            isinstance(hop.spot, InPile) for hop in self.table.chooser.clicks
        ):
            return  # cards are spread out over the players
        (seat, words), style = self.saying, strong(14, INK)
        rows, plate = fonts.wrap(words, style, _WIDTH, canvas.scale), face.move_to(x=face.right, w=30)
        name, *status = [line.rect for line in canvas.written if line.rect.colliderect(plate)] or [plate]
        width = max(fonts.width_of(row, style, canvas.scale) for row in rows) + 22
        rect = FRect(face.right + 4, name.bottom, width, max(30, len(rows) * style.leading + 7))
        beneath = [each for each in status if each.colliderect(rect)]
        rect.w = max([rect.w, *(each.right + 8 - rect.x for each in beneath)])  # no tail of a word peeps out
        canvas.box(rect, PAPER, 12, self.table.board.roster.characters[seat].tint, 2.5)
        canvas.icon("menu-left", (rect.x - 1, rect.y + 15), 36, PAPER)
        top = rect.centery - 1 - len(rows) * style.leading / 2
        canvas.paragraph(words, (rect.centerx, top), style, _WIDTH)

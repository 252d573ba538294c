"""A challenge's goals and its clock, always in sight."""

from pygame import FRect

from game.art.fonts import heading, narrow
from game.art.palette import GOLD, MIST, PALE_RED, PAPER
from game.content.words import _
from game.rules.challenges import Verdict
from game.scenes.aids.aid import Aid, Table
from game.scenes.briefing import BriefingScene, draw_goals, goals_spoken, height_of_goals, unseen_in
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.panels import panel

_HEADING = 28


class Goals(Aid):
    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._verdict = table.session.verdict()

    def tick(self, seconds: float) -> None:
        """The rules run ahead of the table, and the goals must give nothing away."""
        table = self.table
        if self._verdict and not table.controller.playing_back:
            self._verdict, before = table.session.verdict(), self._verdict
            if self._verdict != before:
                table.app.redraw()

    def draw_above_log(self, canvas: Canvas, room: FRect) -> float:
        header, verdict = self.table.session.header, self._verdict
        if not (verdict and header.challenge):
            return 0
        challenge, width, small = header.challenge, room.w - 16, narrow(13, MIST)
        unseen = unseen_in(challenge)
        height = _HEADING + height_of_goals(canvas, width, header, verdict, 14) + 5
        if unseen and height + (more := canvas.height_of(unseen, small, width)) <= room.h:
            height += more
        else:
            unseen = ""
        rect, clock = FRect(room.topleft, (room.w, height)), self._clock(verdict)
        about = f"{clock}. {goals_spoken(header, verdict)} {unseen_in(challenge)}"
        canvas.add(Control("goals", _("Briefing"), rect, self.brief, about=about))
        panel(canvas, rect, self.table.kit.theme, PAPER if canvas.hovers("goals") else None)
        colour = PALE_RED if verdict.time == challenge.limit > 1 else GOLD
        canvas.text(clock, (rect.x + 10, rect.y + 15), heading(17, colour), "midleft", rect.w - 44)
        canvas.icon("information-outline", (rect.right - 18, rect.y + 15), 19, MIST)
        y = draw_goals(canvas, (rect.x + 8, rect.y + _HEADING), width, header, verdict, 14)
        if unseen:
            canvas.paragraph(unseen, (rect.x + 9, y), small, width, "topleft")
        return height + 6

    def brief(self) -> None:
        table = self.table
        assert self._verdict
        cast = table.board.roster.characters
        table.app.push(BriefingScene(table.app, table.session.header, cast, self._verdict, table.kit.theme))

    def _clock(self, verdict: Verdict) -> str:
        header = self.table.session.header
        challenge, language = header.challenge, header.game.rules.language
        assert challenge
        if challenge.rounds or (language and language.by_rounds):
            words = _("Round {time} of {limit}") if challenge.limit else _("Round {time}")
        else:
            words = _("Turn {time} of {limit}") if challenge.limit else _("Turn {time}")
        return words.format(time=verdict.time, limit=challenge.limit)

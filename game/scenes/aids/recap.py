"""When your turn comes: what changed since your last, and who is nearest to winning (TM30)."""

from collections.abc import Sequence

from pygame import FRect

from game.art.fonts import heading, narrow
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, RED, faded
from game.content.words import _
from game.scenes.aids.aid import Aid
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.tables.episodes import Episode, in_telling_order, since_last_turn
from game.ui.tables.routes import OnCard
from game.ui.widgets.log import Line, draw_line, height_of
from game.ui.widgets.panels import panel

_MOST, _HEADING, _SMALLEST_LOG = 5, 30, 56


class Recap(Aid):
    _moment: object = None
    _standing: Line | None = None
    _news: list[Episode] | None = None
    _shown: Sequence[tuple[Line, Episode | None]] = ()

    def tick(self, seconds: float) -> None:
        controller = self.table.controller
        seat, log = controller.looker, controller.logs[controller.looker]
        moment = controller, seat, len(log), controller.playing_back, self.table.app.settings
        if moment == self._moment:
            return
        self._moment, was_up = moment, self._news is not None
        is_early = controller.playing_back and not was_up
        self._news = None if seat is None or is_early or controller.view.over else since_last_turn(log, seat)
        if self._news is not None and not controller.playing_back:
            self._standing = controller.narrators[seat].standing(
                controller.view, self.table.app.settings.deduction
            )
        if (self._news is not None) != was_up:
            self.table.app.redraw()
            self.table.app.speech.say(" ".join(line.text for line, _episode in self._rows(_MOST)))

    def draw_above_log(self, canvas: Canvas, room: FRect) -> float:
        """As much of the news as fits. The weightiest piece goes last, after who is winning."""
        width, self._shown = room.w - 30, []
        for rows in *map(self._rows, range(_MOST, 0, -1)), self._rows(1)[:1]:
            height = _HEADING + 4 + sum(height_of(canvas, line, width) for line, _each in rows)
            if rows and height <= room.h:
                break
        else:
            return 0
        self._shown = rows
        rect = FRect(room.topleft, (room.w, room.h if height > room.h - _SMALLEST_LOG else height))
        panel(canvas, rect, self.table.kit.theme, GOLD)
        title = _("Since your last turn") if self._news else _("As things stand")
        right = rect.right - 10
        if untold := len(self._news or ()) - sum(episode is not None for _line, episode in rows):
            more = canvas.text(f"+{untold}", (right, rect.y + 16), narrow(14, MIST), "midright")
            about = _("The whole log (L) has {count} more.").format(count=untold)
            canvas.add(Control("untold", about, around(more.center, 32, 32), tip=about))
            right = more.left - 4
        canvas.text(title, (rect.x + 10, rect.y + 16), heading(17, GOLD), "midleft", right - rect.x - 10)
        y, you = rect.y + _HEADING, self.table.controller.looker
        for index, (line, _episode) in enumerate(rows):
            area = FRect(rect.x + 4, y - 2, rect.w - 8, height_of(canvas, line, width))
            canvas.add(Control(("recap", index), title, area, about=line.text))
            if canvas.hovers(("recap", index)):
                canvas.box(area, "#ffffff18", 6)
            if index and line is self._standing:
                canvas.box(FRect(rect.x + 10, y - 3, rect.w - 20, 1), faded(GOLD, 0.5))
            y += draw_line(canvas, line, FRect(rect.x + 21, y, width, 0), you)
        return rect.h + 6

    def draw(self, canvas: Canvas) -> None:
        for index, (line, episode) in enumerate(self._shown):
            if episode and canvas.hovers(("recap", index)):
                colour = RED if line.hurts(self.table.controller.looker) else GOLD
                for rect in marks_for(episode, canvas.controls):
                    canvas.box(rect.inflate(12, 12), None, 12, INK, 8)
                    canvas.box(rect.inflate(8, 8), None, 10, colour, 4)

    def _rows(self, most: int) -> list[tuple[Line, Episode | None]]:
        if self._news is None:
            return []
        news = in_telling_order(self._news[:most], self.table.controller.looker)
        rows: list[tuple[Line, Episode | None]] = [(each.told, each) for each in news]
        return [*rows, (self._standing, None)] if self._standing else rows


def marks_for(episode: Episode, controls: list[Control]) -> list[FRect]:
    """Each card that it names, where it lies now; for one that is out of sight, the place that it went to."""
    seats, marks = (episode.deed.by, episode.deed.victim, None), []
    places = [line.deed.place for line in episode.lines if line.deed and line.deed.place]
    cards = [(each, each.spot.place) for each in controls if isinstance(each.spot, OnCard)]
    for face in {part.face for line in episode.lines for part in line.parts if part.face}:
        copies = [(each, place) for each, place in cards if face in each.zoom[:1] and place.seat in seats]
        marks += [each for each, place in copies if place in places][-1:] or [each for each, _at in copies]
        marks += [each for each in controls if not cards and each.spot and face in each.zoom[:1]]
    for place in set(places) - {place for each, place in cards if each in marks}:
        marks += [each for each, at in cards if at == place][-1:]
    return [each.rect for each in marks]

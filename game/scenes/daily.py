"""A day's deal of each game, with the streak that playing them keeps alive."""

from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.art import boxes
from game.art.fonts import aside, heading, narrow, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, HOUSE, INK, MIST, PAPER
from game.content.words import _, ngettext
from game.core import PlainError
from game.definition import Game
from game.games import GAMES
from game.match import daily
from game.scenes.open_game import scene_for
from game.scenes.personal import PersonalScene
from game.scenes.sharing import share
from game.storage import dailies
from game.storage.dailies import Try
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import SceneManager
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import panel

_DAYS_SHOWN = 14


class DailyScene(PersonalScene):
    name = "daily"

    def __init__(self, app: SceneManager) -> None:
        self._today = self._day = dailies.now().date()
        super().__init__(app)

    def read(self) -> None:
        super().read()
        self._tries = {each.game: each for each in self.record.tries if each.day == self._day}
        begun = (game for game, each in self._tries.items() if game in GAMES and not each.outcome)
        self._under_way = {game for game in begun if daily.unfinished(GAMES[game], self._day, self.player)}

    def listen(self) -> None:
        if (today := dailies.now().date()) != self._today:  # the window was left open overnight
            self._today = today
            self._show(today)
            self.app.redraw()

    def draw(self, canvas: Canvas) -> None:
        day = self._day.isoformat()
        title = _("Today's deal") if self._day == self._today else _("The deal of {day}").format(day=day)
        area = self.draw_frame(canvas, title)
        rule = _("Everyone gets the same deal, against two normal bots. Only your first try counts.")
        if self._day != self._today:
            rule = _("Your first try counts, but only today's deal adds to your streak.")
        canvas.text(rule, (area.x, area.y + 6), aside(19, MIST), "midleft", area.w)
        step = (area.w + 16) / len(GAMES)
        for index, game in enumerate(GAMES.values()):
            self._draw_deal(canvas, FRect(area.x + index * step, area.y + 30, step - 16, 466), game)
        self._draw_streak(canvas, FRect(area.x, area.bottom - 118, area.w, 118))

    def _draw_deal(self, canvas: Canvas, rect: FRect, game: Game) -> None:
        played = self._tries.get(game.id)
        panel(canvas, rect, border=GOLD if played and played.is_won else None)
        cover = boxes.box(game.id, game.title, self._day.isoformat(), canvas.scale * 290 / boxes.HEIGHT)
        corner = canvas.image(cover, (rect.centerx, rect.y + 16), "midtop").topright
        if played and played.outcome:
            canvas.disc((corner[0] - 4, corner[1] + 20), 27, GOLD if played.is_won else HOUSE.button, PAPER)
            icon, ink = ("crown", INK) if played.is_won else ("flag-checkered", PAPER)
            canvas.icon(icon, (corner[0] - 4, corner[1] + 20), 34, ink)
        headline, detail, deed = self._status(game, played)
        colour = GOLD if played and played.is_won else PAPER
        canvas.text(headline, (rect.centerx, rect.y + 338), heading(26, colour), width=rect.w - 24)
        canvas.text(detail, (rect.centerx, rect.y + 370), plain(16, MIST), width=rect.w - 24)
        row, about = (
            FRect(rect.x + 16, rect.bottom - 64, rect.w - 32, 48),
            f"{game.title}. {headline}. {detail}",
        )
        if played and played.outcome:
            copy, row = (
                FRect(row.topleft, (row.w * 0.6, row.h)),
                FRect(row.x + row.w * 0.63, row.y, row.w * 0.37, row.h),
            )
            button(canvas, copy, _("Copy the result"), partial(share, self.app, game, played), about=about)
        is_open = played is None or game.id in self._under_way
        button(canvas, row, deed, partial(self._play, game), primary=is_open, about=about)

    def _status(self, game: Game, played: Try | None) -> tuple[str, str, str]:
        if played is None:
            return _("Not played yet"), _(game.tagline), _("Play {game}").format(game=game.title)
        if game.id in self._under_way:
            return _("Under way"), daily.help_in(played), _("Play on")
        return daily.outcome_of(played), daily.help_in(played), _("Practise")

    def _draw_streak(self, canvas: Canvas, rect: FRect) -> None:
        streak, kept = self.record.daily_streak, {it.day for it in self.record.tries if it.adds_to_streak}
        panel(canvas, rect)
        canvas.icon("fire", (rect.x + 52, rect.centery), 76, GOLD if streak.current else HOUSE.edge)
        days = ngettext("{count} day in a row", "{count} days in a row", streak.current)
        headline = days.format(count=streak.current) if streak.current else _("No streak yet")
        canvas.text(headline, (rect.x + 98, rect.y + 32), heading(28, GOLD), "midleft", 290)
        note = _("Finish any of today's deals, won or lost, to add a day.")
        if self._today in kept:
            note = _("Today is counted. Your longest streak: {count}.").format(count=streak.best)
        canvas.paragraph(note, (rect.x + 98, rect.y + 54), plain(16, MIST), 290, "topleft")
        for back in reversed(range(_DAYS_SHOWN)):
            day = self._today - timedelta(back)
            self._draw_day(
                canvas, around((rect.right - 44 - back * 57, rect.centery), 52, 90), day, day in kept
            )

    def _draw_day(self, canvas: Canvas, rect: FRect, day: date, is_kept: bool) -> None:
        about = _("Counted in a streak") if is_kept else ""
        canvas.add(Control(day, day.isoformat(), rect, partial(self._show, day), about=about))
        fill = "#ffffff30" if canvas.hovers(day) else "#ffffff10"
        canvas.box(rect, fill, 10, GOLD if day == self._day else None, 2)
        weekday = _("Mon Tue Wed Thu Fri Sat Sun").split()[day.weekday()]
        canvas.text(weekday, (rect.centerx, rect.y + 14), narrow(14, MIST))
        canvas.text(str(day.day), (rect.centerx, rect.y + 35), strong(20))
        is_tried = any(each.day == day for each in self.record.tries)
        icon = "fire" if is_kept else "check" if is_tried else "circle-small"
        canvas.icon(icon, (rect.centerx, rect.y + 67), 30, GOLD if is_kept else MIST)

    def _show(self, day: date) -> None:
        self._day = day
        self.read()

    def _play(self, game: Game) -> None:
        try:
            self.app.push(scene_for(self.app, daily.sit_down(game, self._day, self.player)))
        except PlainError as error:
            self.app.notices.add(str(error))

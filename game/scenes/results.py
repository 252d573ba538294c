"""Who won, and how everyone else did."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.art import shapes
from game.art.fonts import aside, heading, narrow, plain, strong
from game.art.painter import around
from game.art.palette import GOLD, MIST, PAPER, WHITE, Theme, lighter
from game.art.portraits import portrait
from game.content.words import _
from game.match.win_chances import Race
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.tables.kit import Ending
from game.ui.tables.review import Moment, Story, moments_of
from game.ui.tables.roster import Roster
from game.ui.tables.win_chart import draw_race
from game.ui.widgets import confetti
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import dialog, panel

_CHART = 420


class Review(NamedTuple):
    race: Future[Race]
    story: Story
    replay: Callable[[int], None] | None


class ResultsScene(Scene):
    name = "results"
    see_through = True

    def __init__(
        self,
        app: SceneManager,
        roster: Roster,
        ending: Ending,
        theme: Theme,
        review: Review | None,
        choices: dict[str, Click],
        ledger: Callable[[Canvas, FRect], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._roster, self._ending, self._theme, self._choices = roster, ending, theme, choices
        self._review, self._coming = review, review.race if review else None
        self._ledger, self._shows_ledger = ledger, False
        self._winner = ending.standings[0][0]
        self._moments: list[Moment] = []
        self._race: Race | None = None
        self._age = confetti.SECONDS if app.fast or app.settings.reduced_motion else 0.0
        app.sounds.play("win")

    @property
    def moving(self) -> bool:
        return self._age < confetti.SECONDS or self._coming is not None

    def tick(self, seconds: float) -> None:
        self._age += seconds
        if self._review and self._coming and self._coming.done():
            self._race, self._coming = self._coming.result(), None
            self._moments = moments_of(self._race, self._winner, self._review.story)

    def draw(self, canvas: Canvas) -> None:
        area = dialog(canvas, 1180, 690, self._ending.title, self._theme)
        if self._ledger and self._shows_ledger:
            self._ledger(canvas, FRect(area.topleft, (area.w, area.h - 52)))
        else:
            self._draw_outcome(canvas, area)
        page = _("Standings") if self._shows_ledger else _("Points by round")
        choices = {
            _("Look at the table"): self.app.pop,
            **({page: self._turn_page} if self._ledger else {}),
            **self.app.way_out(),
            **self._choices,
        }
        step = min(260, (area.w + 20) / len(choices))
        for index, (label, click) in enumerate(choices.items()):
            rect = around(
                (area.centerx + (index - (len(choices) - 1) / 2) * step, area.bottom - 16), step - 20, 50
            )
            button(canvas, rect, label, click, primary=index == len(choices) - 1, theme=self._theme)
        confetti.draw_confetti(canvas, self._age)

    def _turn_page(self) -> None:
        self._shows_ledger = not self._shows_ledger

    def _draw_outcome(self, canvas: Canvas, area: FRect) -> None:
        roster, ending = self._roster, self._ending
        top = FRect(area.x, area.y - 10, area.w, 330 if self._review else 520)
        trophy = around((area.x + 250, top.centery), min(top.h, 450), min(top.h, 450))
        tint = roster.characters[ending.standings[0][0]].tint
        canvas.image(
            shapes.sunburst(canvas.pixel_size(trophy.inflate(40, 40)), tint, fading=True), trophy.center
        )
        ending.draw_trophy(canvas, trophy.inflate(-30, -30))
        self._draw_standings(canvas, FRect(area.x + 520, top.y, area.w - 520, top.h))
        if self._race and len(self._race.readings) > 1:
            self._draw_race(canvas, FRect(area.x, top.bottom + 8, area.w, 190), self._race)
        elif self._coming:
            canvas.text(
                _("Working out how the race went…"), (area.centerx, top.bottom + 100), aside(20, MIST)
            )

    def _draw_standings(self, canvas: Canvas, column: FRect) -> None:
        roster, ending, quote = self._roster, self._ending, aside(21, PAPER)
        height = canvas.height_of(ending.line, quote, column.w) + 12 + 66 * len(ending.standings)
        y = canvas.paragraph(ending.line, (column.centerx, column.centery - height / 2), quote, column.w) + 12
        for place, (seat, result) in enumerate(ending.standings):
            row = FRect(column.x, y + place * 66, column.w, 60)
            panel(canvas, row, self._theme, GOLD if place == 0 else None)
            canvas.image(portrait(roster.characters[seat], 48, canvas.scale), (row.x + 36, row.centery))
            canvas.text(
                roster.listed(seat),
                (row.x + 72, row.y + 19),
                heading(22, WHITE if place else GOLD),
                "midleft",
                320,
            )
            canvas.text(
                result, (row.x + 72, row.y + 43), canvas.reading(plain(15, MIST)), "midleft", row.w - 84
            )
            if place == 0:
                canvas.icon("crown", (row.right - 32, row.y + 22), 30, GOLD)

    def _draw_race(self, canvas: Canvas, rect: FRect, race: Race) -> None:
        panel(canvas, rect, self._theme)
        name = self._roster.name(self._winner)
        title = _("Each chance of winning, by the bots' estimate")
        canvas.text(title, (rect.x + 16, rect.y + 18), plain(15, MIST), "midleft", _CHART - 24)
        draw_race(
            canvas,
            FRect(rect.x + 8, rect.y + 28, _CHART - 8, rect.h - 32),
            race,
            self._roster,
            self._winner,
            [each.turn for each in self._moments],
        )
        x, width = rect.x + _CHART + 8, rect.w - _CHART - 18
        canvas.text(_("What decided it"), (x, rect.y + 19), heading(20, GOLD), "midleft", 220)
        whose = _("{name}'s chance").format(name=name)
        canvas.text(whose, (x + width - 4, rect.y + 19), plain(15, MIST), "midright", width - 230)
        for index, moment in enumerate(self._moments):
            self._draw_moment(canvas, FRect(x, rect.y + 36 + 50 * index, width, 47), moment)

    def _draw_moment(self, canvas: Canvas, rect: FRect, moment: Moment) -> None:
        assert self._review
        key, replay, line = ("moment", moment.turn), self._review.replay, moment.episode.told
        swing = "{:.0%} → {:.0%}".format(*moment.chances)
        click = replay and partial(replay, moment.move)
        canvas.add(Control(key, f"{moment.when}: {line.text}", rect, click, about=swing))
        canvas.box(rect, "#ffffff28" if click and canvas.hovers(key) else "#ffffff10", 8)
        canvas.box(FRect(rect.x + 5, rect.y + 6, 4, rect.h - 12), lighter(line.tint, 0.15), 2)
        canvas.text(moment.when, (rect.x + 15, rect.centery), strong(14, GOLD), "midleft", 76)
        measure = rect.w - 234
        is_long = canvas.height_of(line.text, narrow(14), measure) > rect.h
        text = moment.episode.lines[0].text if is_long else line.text
        style = canvas.fitted(text, canvas.reading(narrow(16)), measure, rect.h)
        top = rect.centery - canvas.height_of(text, style, measure) / 2
        canvas.paragraph(text, (rect.x + 96, top), style, measure, "topleft")
        canvas.text(swing, (rect.right - 40, rect.centery), strong(15), "midright", 94)
        if click:
            canvas.icon("play-circle", (rect.right - 20, rect.centery), 28, GOLD)

"""Who won, and how everyone else did."""

from concurrent.futures import Future

from pygame import FRect

from game.art import shapes
from game.art.fonts import aside, heading, plain
from game.art.painter import around
from game.art.palette import GOLD, MIST, PAPER, WHITE, Theme
from game.art.portraits import portrait
from game.content.words import _
from game.match.win_chances import Race
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.tables.kit import Ending
from game.ui.tables.roster import Roster
from game.ui.tables.win_chart import draw_race
from game.ui.widgets import confetti
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import dialog, panel


class ResultsScene(Scene):
    name = "results"
    see_through = True

    def __init__(
        self,
        app: SceneManager,
        roster: Roster,
        ending: Ending,
        theme: Theme,
        race: Future[Race] | None,
        choices: dict[str, Click],
    ) -> None:
        super().__init__(app)
        self._roster, self._ending, self._theme, self._choices = roster, ending, theme, choices
        self._coming, self._has_race = race, race is not None
        self._race: Race | None = None
        self._age = confetti.SECONDS if app.fast or app.settings.reduced_motion else 0.0
        app.sounds.play("win")

    @property
    def moving(self) -> bool:
        return self._age < confetti.SECONDS or self._coming is not None

    def tick(self, seconds: float) -> None:
        self._age += seconds
        if self._coming and self._coming.done():
            self._race, self._coming = self._coming.result(), None

    def draw(self, canvas: Canvas) -> None:
        roster, ending, theme = self._roster, self._ending, self._theme
        area = dialog(canvas, 1180, 690, ending.title, theme)
        top = FRect(area.x, area.y - 10, area.w, 330 if self._has_race else 520)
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
        choices = {
            _("Look at the table"): self.app.pop,
            _("Main menu"): self.app.back_to_first,
            **self._choices,
        }
        for index, (label, click) in enumerate(choices.items()):
            rect = around((area.centerx + (index - (len(choices) - 1) / 2) * 260, area.bottom - 16), 240, 50)
            button(canvas, rect, label, click, primary=index == len(choices) - 1, theme=theme)
        confetti.draw_confetti(canvas, self._age)

    def _draw_standings(self, canvas: Canvas, column: FRect) -> None:
        roster, ending, quote = self._roster, self._ending, aside(21, PAPER)
        height = canvas.height_of(ending.line, quote, column.w) + 12 + 66 * len(ending.standings)
        y = canvas.paragraph(ending.line, (column.centerx, column.centery - height / 2), quote, column.w) + 12
        for place, (seat, result) in enumerate(ending.standings):
            row = FRect(column.x, y + place * 66, column.w, 60)
            panel(canvas, row, self._theme, GOLD if place == 0 else None)
            canvas.image(portrait(roster.characters[seat], 48, canvas.scale), (row.x + 36, row.centery))
            canvas.text(
                roster.name(seat),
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
        winner = self._ending.standings[0][0]
        before, after = race.turning_point(winner)
        panel(canvas, rect, self._theme)
        draw_race(canvas, FRect(rect.x + 8, rect.y + 4, rect.w - 330, rect.h - 8), race, self._roster, winner)
        text = _(
            "By the bots' estimate, it was turn {turn} of {turns}, marked in gold: {name}'s chance of "
            "winning went from {before:.0%} to {after:.0%}."
        ).format(
            turn=race.readings.index(before) + 1,
            turns=len(race.readings) - 1,
            name=self._roster.name(winner),
            before=before.chances[winner],
            after=after.chances[winner],
        )
        x = rect.right - 310
        canvas.text(_("The turning point"), (x, rect.y + 28), heading(22, GOLD), "midleft", 296)
        style = canvas.fitted(text, canvas.reading(plain(16)), 296, rect.h - 60)
        canvas.paragraph(text, (x, rect.y + 50), style, 296, "topleft")

"""Balance: bots weigh a pack's new and changed cards in the background, and the findings firm up."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.art import pictures
from game.art.fonts import SMALLEST, heading, plain
from game.art.painter import around
from game.art.palette import GOLD, GREEN, MIST, PALE_RED, PAPER, darker
from game.content.words import _, later
from game.core import PlainError
from game.definition import Game
from game.lab import verdicts
from game.lab.balance import Balance, Verdict, Weight
from game.lab.balance_run import BalanceRun
from game.lab.estimates import Z95
from game.lab.yardstick import Mark, marks_of
from game.playable import fresh_seed
from game.scenes.record.charts import LOSSES
from game.scenes.workshop.balance_charts import Row, draw_lengths, draw_worths
from game.scenes.workshop.printing import PrintScene
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button, stepper
from game.ui.widgets.panels import cloth, panel

_ROWS, _GAP = 8, 10
_LOOKS = {
    Verdict.TOO_STRONG: (PALE_RED, "arrow-up-bold-circle", later("Too strong")),
    Verdict.TOO_WEAK: (PALE_RED, "arrow-down-bold-circle", later("Too weak")),
    Verdict.IN_DOUBT: (GOLD, "help-circle", later("In doubt")),
    Verdict.FAIR: (GREEN, "check-circle", later("In line")),
    None: (MIST, "information", later("Standard")),
}


class BalanceScene(Scene):
    name = "balance"

    def __init__(self, app: SceneManager, game: Game, path: Path) -> None:
        super().__init__(app)
        self._game, self._path, self._page, self._trouble = game, path, 0, ""
        self._run: BalanceRun | None = None
        self._asked_about: Weight | None = None
        try:
            pack = game.load_pack(path)
        except PlainError as error:
            pack, self._trouble = game.box(), str(error)
        pictures.learn(pack.pictures)
        self.balance = Balance(game, pack, game.box(pack.format), fresh_seed())
        if not self._trouble:
            self._go_on()

    @property
    def spoken(self) -> str:
        """Only verdicts are announced, since the figures change with every game."""
        if self._run:
            flagged = (each for each in self.balance.weights.values() if each.verdict.is_flag)
            named = (f"{_(each.loan.name)}: {_(_LOOKS[each.verdict][2])}." for each in flagged)
            return " ".join([self._status(), *named])
        return " ".join([self._status(), *(each.text for each in self._sentences())])

    def listen(self) -> None:
        if not self._run:
            return
        try:
            has_news = self._run.collect()
        except PlainError as error:
            has_news, self._trouble = True, str(error)
        if self._trouble or self.balance.progress == 1:
            self.close()
        if has_news:
            self.app.redraw()

    def close(self) -> None:
        if self._run:
            self._run.stop()
        self._run = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL and event.y:
            self._page = max(0, min(self._pages - 1, self._page + (1 if event.y < 0 else -1)))

    def _go_on(self) -> None:
        if self.balance.progress == 1:
            self.balance.look_closer()
        self._run = BalanceRun(self.balance)

    def _print(self) -> None:
        """The bots play on meanwhile."""
        self.app.push(PrintScene(self.app, self._game, self._path))

    @property
    def _pages(self) -> int:
        return max(1, -(-len(self.balance.weights) // _ROWS))

    def _turn_page(self, step: int) -> None:
        self._page = (self._page + step) % self._pages

    def _status(self) -> str:
        if self._run:
            return _("Bots are playing…")
        return _("Finished.") if self.balance.progress == 1 else _("Stopped.")

    def _sentences(self) -> list[verdicts.Sentence]:
        if self._trouble:
            return [verdicts.Sentence(line) for line in self._trouble.splitlines()[:4]]
        return verdicts.sentences(self.balance, self._asked_about)

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area = around(canvas.rect.center, 1216, 688)
        title = canvas.text(_("Balance"), (area.x, area.y + 24), heading(40, GOLD), "midleft", 250)
        self._draw_progress(canvas, FRect(title.right + 28, area.y, area.right - title.right - 592, 46))
        if self._run:
            button(canvas, FRect(area.right - 544, area.y, 200, 46), _("Cancel"), self.close)
        elif not self._trouble:
            button(canvas, FRect(area.right - 544, area.y, 200, 46), _("Play more games"), self._go_on)
        if not self._trouble:
            button(canvas, FRect(area.right - 332, area.y, 160, 46), _("Print"), self._print)
        button(canvas, FRect(area.right - 160, area.y, 160, 46), _("Back"), self.app.pop)
        self._draw_chart(canvas, FRect(area.x, area.y + 60, 716, area.h - 60))
        split = 350 if len(self.balance.weights) < 2 and canvas.text_size == 1 else 448
        side = FRect(area.x + 728, area.y + 60, area.w - 728, split)
        self._draw_findings(canvas, side)
        below = FRect(side.x, side.bottom + 12, side.w, area.bottom - side.bottom - 12)
        inner = _titled(canvas, below, _("Rounds in a game"))
        draw_lengths(canvas, inner, self.balance.lengths)

    def _draw_progress(self, canvas: Canvas, rect: FRect) -> None:
        balance, track = self.balance, FRect(rect.x, rect.bottom - 14, rect.w, 12)
        trials = sum(each.trials for each in balance.weights.values())
        count = _("Games: {games}. Trials: {trials}.").format(games=balance.games, trials=trials)
        canvas.add(Control("progress", self._status(), rect, about=count))
        canvas.text(self._status(), (rect.x, rect.y + 14), heading(19), "midleft", rect.w / 2)
        canvas.text(count, (rect.right, rect.y + 14), plain(15, MIST), "midright", rect.w / 2)
        canvas.box(track, LOSSES, 6)
        filled = FRect(track.topleft, (max(track.h, track.w * balance.progress), track.h))
        canvas.box(filled, GOLD, 6, fill_below=darker(GOLD, 0.2))

    def _draw_chart(self, canvas: Canvas, rect: FRect) -> None:
        inner = _titled(canvas, rect, _("Points added to the chance of winning"), rect.w - 220)
        if self._pages > 1:
            pager, page = FRect(rect.right - 176, rect.y + 10, 160, 34), f"{self._page + 1} / {self._pages}"
            stepper(canvas, pager, _("Page"), page, self._turn_page)
        weights = verdicts.ranked(self.balance)[self._page * _ROWS :][:_ROWS]
        rows = [*map(self._row_of, weights), *self._standard_rows(weights)]
        draw_worths(canvas, FRect(inner.topleft, (inner.w, inner.h - 62)), rows, _ROWS)
        key = _(
            "The green band is the range of the standard ones. The truth most likely lies within each bar. "
            "In a trial, four normal bots play on from the same position, with the card and without it."
        )
        style = canvas.fitted(key, canvas.reading(plain(14, MIST)), inner.w, 56)
        canvas.paragraph(key, (inner.x, inner.bottom - 48), style, inner.w, "topleft")

    def _row_of(self, weight: Weight) -> Row:
        (colour, _icon, note), loan, (low, high) = _LOOKS[weight.verdict], weight.loan, weight.ends
        words = _(loan.name), f"{self._game.id}/{loan.picture}", _(note), verdicts.about(self.balance, weight)
        band = low.worth, high.worth
        return Row(*words, colour, weight.gain.value, weight.reach, band, partial(self._ask_about, weight))

    def _ask_about(self, weight: Weight) -> None:
        self._asked_about = weight

    def _standard_rows(self, weights: list[Weight]) -> list[Row]:
        """To fill the page: from the strongest to the weakest, of the first kind on it that has any."""
        loans = *(each.loan for each in weights), *self.balance.benches[1].loans.values()
        marks = next(filter(None, (marks_of(self._game, each.KIND) for each in loans)), [])[::-1]
        count, (colour, _icon, note) = min(len(marks), _ROWS - len(weights)), _LOOKS[None]

        def row(mark: Mark) -> Row:
            about, band = f"{_(note)}: {verdicts.points(mark.worth)}", (marks[-1].worth, marks[0].worth)
            words = _(mark.loan.name), f"{self._game.id}/{mark.loan.picture}", _(note), about
            return Row(*words, colour, mark.worth, Z95 * mark.error, band)

        return [row(marks[index * (len(marks) - 1) // max(1, count - 1)]) for index in range(count)]

    def _draw_findings(self, canvas: Canvas, rect: FRect) -> None:
        inner, sentences = _titled(canvas, rect, _("What is known so far")), self._sentences()
        width, y = inner.w - 36, inner.y
        style = canvas.reading(plain(19, PAPER))
        while style.size > SMALLEST and inner.h < sum(
            canvas.height_of(each.text, style, width) + _GAP for each in sentences
        ):
            style = style._replace(size=style.size - 1)
        for index, (text, verdict) in enumerate(sentences):
            colour, icon, _note = _LOOKS[verdict]
            canvas.icon(icon, (inner.x + 12, y + style.leading / 2), 24, colour)
            end = canvas.paragraph(text, (inner.x + 36, y), style, width, "topleft")
            canvas.add(Control(("finding", index), text, FRect(inner.x, y, inner.w, end - y)))
            y = end + _GAP


def _titled(canvas: Canvas, rect: FRect, title: str, width: float = 440) -> FRect:
    """A panel. Returns the room under its title."""
    panel(canvas, rect)
    canvas.text(title, (rect.x + 18, rect.y + 26), heading(22, GOLD), "midleft", width)
    return FRect(rect.x + 18, rect.y + 52, rect.w - 36, rect.h - 62)

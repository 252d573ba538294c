"""How each person has done, by game and by opponent."""

from collections import Counter

from pygame import FRect

from game.art.fonts import aside, heading, strong
from game.art.painter import around
from game.art.palette import GOLD, MIST
from game.content.words import _
from game.games import GAMES
from game.match import HUMAN, Player
from game.storage.results import Score, recorded, scores
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.tables.roster import kind_name
from game.ui.widgets.buttons import button, stepper
from game.ui.widgets.panels import cloth, panel

_MOST_ROWS = 7


class StatisticsScene(Scene):
    name = "statistics"

    def __init__(self, app: SceneManager) -> None:
        super().__init__(app)
        self._results = [result for result in recorded() if result.game in GAMES]
        people = Counter(
            player for result in self._results for player in result.players if player.kind == HUMAN
        )
        self._people, self._chosen = [person for person, _games in people.most_common()], 0

    def draw(self, canvas: Canvas) -> None:
        cloth(canvas)
        area = around(canvas.rect.center, 1216, 688)
        canvas.text(_("Statistics"), (area.x, area.y + 24), heading(40, GOLD), "midleft")
        button(canvas, FRect(area.right - 160, area.y, 160, 46), _("Back"), self.app.pop)
        if not self._people:
            canvas.text(_("Finish a game, and it is counted here."), area.center, aside(24, MIST))
            return
        person = self._people[self._chosen % len(self._people)]
        if len(self._people) > 1:
            stepper(
                canvas,
                FRect(area.right - 500, area.y + 2, 320, 42),
                _("Person"),
                person.name or _("You"),
                self._step,
            )
        by_game = scores(self._results, person, lambda result, _rivals: [GAMES[result.game].title])
        by_rival = scores(self._results, person, lambda _result, rivals: map(_name_of, rivals))
        height = 90 + 72 * min(_MOST_ROWS, max(len(by_game), len(by_rival)))
        _draw_scores(canvas, FRect(area.x, area.y + 70, 600, height), _("By game"), by_game)
        _draw_scores(canvas, FRect(area.right - 600, area.y + 70, 600, height), _("By opponent"), by_rival)

    def _step(self, step: int) -> None:
        self._chosen += step


def _name_of(rival: Player) -> str:
    """A bot goes by its strength, whatever it was called."""
    return kind_name(rival.kind) if rival.is_bot or not rival.name else rival.name


def _draw_scores(canvas: Canvas, rect: FRect, title: str, found: dict[str, Score]) -> None:
    panel(canvas, rect)
    canvas.text(title, (rect.x + 24, rect.y + 34), heading(26, GOLD), "midleft")
    for row, (name, score) in enumerate(sorted(found.items(), key=lambda each: -each[1].played)[:_MOST_ROWS]):
        track = FRect(rect.x + 24, rect.y + 106 + 72 * row, rect.w - 48, 18)
        canvas.text(name, (track.x, track.y - 18), canvas.reading(heading(20)), "midleft", 270)
        words = _("won {won} of {played} ({share:.0%})").format(**vars(score), share=score.won / score.played)
        canvas.text(words, (track.right, track.y - 18), canvas.reading(strong(16, MIST)), "midright", 270)
        canvas.box(track, "#ffffff18", 9)
        if score.won:
            canvas.box(FRect(track.topleft, (max(18, track.w * score.won / score.played), track.h)), GOLD, 9)

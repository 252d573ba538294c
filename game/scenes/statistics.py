"""How each person has done, by game and by opponent."""

from collections import Counter

from pygame import FRect

from game.art.fonts import aside, heading, strong
from game.art.painter import around
from game.art.palette import GOLD, MIST
from game.content.words import _
from game.games import GAMES
from game.match import HUMAN, Player
from game.storage.results import Result, Score, recorded, scores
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
        by_character = scores(self._results, person, lambda result, _rivals: _character(result, person))
        columns = {_("By game"): by_game, _("By opponent"): by_rival, _("By character"): by_character}
        columns = {title: found for title, found in columns.items() if found}
        height = 90 + 72 * min(_MOST_ROWS, max(map(len, columns.values()), default=0))
        for index, (title, found) in enumerate(columns.items()):
            step = (area.w + 16) / len(columns)
            _draw_scores(canvas, FRect(area.x + index * step, area.y + 70, step - 16, height), title, found)

    def _step(self, step: int) -> None:
        self._chosen += step


def _character(result: Result, person: Player) -> list[str]:
    return [_(name) for seat, name in enumerate(result.characters) if seat == result.seat_of(person)]


def _name_of(rival: Player) -> str:
    """A bot goes by its strength, whatever its name and style."""
    return kind_name(rival.strength) if rival.is_bot or not rival.name else rival.name


def _draw_scores(canvas: Canvas, rect: FRect, title: str, found: dict[str, Score]) -> None:
    panel(canvas, rect)
    canvas.text(title, (rect.x + 24, rect.y + 34), heading(26, GOLD), "midleft")
    for row, (name, score) in enumerate(sorted(found.items(), key=lambda each: -each[1].played)[:_MOST_ROWS]):
        track = FRect(rect.x + 24, rect.y + 106 + 72 * row, rect.w - 48, 18)
        canvas.text(name, (track.x, track.y - 18), canvas.reading(heading(20)), "midleft", track.w * 0.48)
        words = _("won {won} of {played} ({share:.0%})").format(**vars(score), share=score.won / score.played)
        canvas.text(
            words, (track.right, track.y - 18), canvas.reading(strong(16, MIST)), "midright", track.w * 0.5
        )
        canvas.box(track, "#ffffff18", 9)
        if score.won:
            canvas.box(FRect(track.topleft, (max(18, track.w * score.won / score.played), track.h)), GOLD, 9)

"""The record's screen: three ways to sort a player's wins, and their achievements."""

from collections import Counter
from functools import partial

from pygame import FRect

from game.art import pictures
from game.art.fonts import aside, heading, plain
from game.art.palette import GOLD, INK, MIST
from game.art.portraits import Character, portrait
from game.content.words import _, later, ngettext
from game.games import GAMES
from game.match import achievements
from game.scenes.personal import PersonalScene
from game.scenes.record import charts, series
from game.scenes.record.medals import draw_wall, every_achievement
from game.scenes.record.series import Heading
from game.storage.record import Outing, winning_runs
from game.ui.canvas import Canvas
from game.ui.scene import SceneManager
from game.ui.widgets.buttons import button, stepper
from game.ui.widgets.panels import panel

_TABS: dict[str, series.Filing | None] = {
    later("By game"): series.by_game,
    later("By opponent"): series.by_opponent,
    later("By character"): series.by_character,
    later("Achievements"): None,
}
_ROWS, _ROWS_WITH_A_RING = len(charts.COLOURS), 4


class RecordScene(PersonalScene):
    name = "statistics"

    def __init__(self, app: SceneManager) -> None:
        self._tab, self._game, self._page = next(iter(_TABS)), "", 0
        self._picked: Heading | None = None
        self._faces: dict[str, dict[str, Character]] = {}
        super().__init__(app)

    def read(self) -> None:
        super().read()
        achievements.catch_up(self.player, self.record)
        self._earned = achievements.earned(self.player)
        self._open(self._tab)

    @property
    def spoken(self) -> str:
        """Not the chart's bare numbers: the arrow keys reach each figure, column and medal."""
        summary = series.score_of(self._outings) if _TABS[self._tab] else self._earned_so_far()
        return ". ".join(filter(None, (_("Your record"), self.player, _(self._tab), summary)))

    def _earned_so_far(self) -> str:
        listed = {(game, each.id) for game, group in every_achievement().items() for each in group}
        return _("{count} of {all} earned").format(count=len(listed & self._earned), all=len(listed))

    def draw(self, canvas: Canvas) -> None:
        area = self.draw_frame(canvas, _("Your record"))
        for index, tab in enumerate(_TABS):
            rect = FRect(area.x + index * 194, area.y, 184, 40)
            button(canvas, rect, _(tab), partial(self._open, tab), primary=tab == self._tab)
        room, corner = (
            FRect(area.x, area.y + 52, area.w, area.h - 52),
            FRect(area.right - 430, area.y, 430, 40),
        )
        if (filing := _TABS[self._tab]) is None:
            canvas.text(self._earned_so_far(), corner.midright, heading(24, GOLD), "midright")
            draw_wall(canvas, room, self._earned)
            return
        shown = GAMES[self._game].title if self._game else _("All games")
        stepper(canvas, corner, _("Game"), shown, self._step_game)
        self._draw_tiles(canvas, FRect(room.topleft, (room.w, 100)))
        below = FRect(room.x, room.y + 112, room.w, room.h - 112)
        if not self._outings:
            panel(canvas, below)
            canvas.icon("chart-bar-stacked", (below.centerx, below.centery - 50), 130, charts.OTHERS)
            canvas.text(
                _("Finish a game outside the careers, and it is counted here."),
                (below.centerx, below.centery + 56),
                aside(24, MIST),
            )
            return
        page = [*self._filed][self._page * _ROWS :][:_ROWS]
        colours = dict(zip(page, charts.COLOURS, strict=False))
        self._draw_chart(canvas, FRect(below.topleft, (below.w - corner.w - 12, below.h)), filing, colours)
        self._draw_list(canvas, FRect(corner.x, below.y, corner.w, below.h), colours)

    def _open(self, tab: str) -> None:
        self._tab, self._picked, self._page = tab, None, 0
        self._outings = [each for each in self.record.outings if self._game in ("", each.game)]
        self._filed = series.filed(self._outings, _TABS[tab] or series.by_game)
        self._title, self._periods = series.over_time(self._outings)

    def _step_game(self, step: int) -> None:
        games = ["", *GAMES]
        self._game = games[(games.index(self._game) + step) % len(games)]
        self._open(self._tab)

    def _turn_page(self, pages: int, step: int) -> None:
        self._page, self._picked = (self._page + step) % pages, None

    def _pick(self, picked: Heading) -> None:
        self._picked = None if picked == self._picked else picked

    def _draw_tiles(self, canvas: Canvas, row: FRect) -> None:
        record, outings, best = self.record, self._outings, _("Best: {count}")
        wins, runs, daily = [it for it in outings if it.is_won], winning_runs(outings), record.daily_streak
        quickest = min((it for it in wins if it.turns), key=lambda each: each.turns, default=None)
        stars = [count for (game, _id), count in record.stars.items() if self._game in ("", game)]
        won = ngettext("{count} challenge won", "{count} challenges won", len(stars)).format(count=len(stars))
        tiles = [
            ("trophy", len(wins), _("Wins"), series.score_of(outings) if outings else ""),
            ("trending-up", runs.current, _("Wins in a row"), best.format(count=runs.best)),
            (
                "timer-outline",
                quickest.turns if quickest else "–",
                _("Fewest turns to win"),
                GAMES[quickest.game].title if quickest else "",
            ),
            ("fire", daily.current, _("Daily streak"), best.format(count=daily.best)),
            ("star", sum(stars), _("Career stars"), won),
        ]
        step = (row.w + 12) / len(tiles)
        for index, (icon, figure, label, note) in enumerate(tiles):
            charts.draw_tile(
                canvas, FRect(row.x + index * step, row.y, step - 12, row.h), icon, str(figure), label, note
            )

    def _draw_chart(
        self, canvas: Canvas, rect: FRect, filing: series.Filing, colours: dict[Heading, str]
    ) -> None:
        panel(canvas, rect)
        picked = self._picked
        title = f"{self._title}: {self._name(picked)}" if picked else self._title
        canvas.text(title, (rect.x + 20, rect.y + 28), heading(24, GOLD), "midleft", rect.w - 40)
        notes = [_("The empty part of a column is games lost.")]
        if filing is series.by_opponent and not picked:
            notes.append(_("A win has its toughest rival's colour."))
        if count := sum(each.day is None for each in self._outings):
            early = ngettext("{count} early game has no date.", "{count} early games have no date.", count)
            notes.append(early.format(count=count))
        if not self._periods:
            canvas.paragraph(notes[-1], rect.center, aside(22, MIST), rect.w - 80)
            return
        canvas.paragraph(" ".join(notes), (rect.x + 20, rect.y + 46), plain(14, MIST), rect.w - 40, "topleft")

        plot = FRect(rect.x + 14, rect.y + 80, rect.w - 30, rect.h - 88)
        charts.draw_columns(canvas, plot, [self._column(*period, colours) for period in self._periods])

    def _column(self, label: str, games: list[Outing], colours: dict[Heading, str]) -> charts.Column:
        picked, filing = self._picked, _TABS[self._tab] or series.by_game
        games = [each for each in games if picked is None or picked in filing(each)]
        wins = Counter(picked or next(iter(filing(each)), None) for each in games if each.is_won)
        blocks = [(colour, wins[each]) for each, colour in colours.items() if wins[each]]
        if others := wins.total() - sum(count for _colour, count in blocks):
            blocks.append((charts.OTHERS, others))
        return charts.Column(label, len(games), blocks, series.score_of(games))

    def _draw_list(self, canvas: Canvas, rect: FRect, colours: dict[Heading, str]) -> None:
        panel(canvas, rect)
        for index, (each, colour) in enumerate(colours.items()):
            row, games = FRect(rect.x + 8, rect.y + 10 + index * 57, rect.w - 16, 55), self._filed[each]
            share, pick = sum(it.is_won for it in games) / len(games), partial(self._pick, each)
            name, score = self._name(each), series.score_of(games)
            charts.draw_bar(canvas, row, name, score, share, colour, pick, each == self._picked)
            self._draw_badge(canvas, each, (row.x + 28, row.centery), colour)
        if 0 < len(self._filed) <= _ROWS_WITH_A_RING:
            top = rect.y + 16 + len(colours) * 57
            room = FRect(rect.x, top, rect.w, rect.bottom - 46 - top)
            charts.draw_ring(canvas, room, self._column(_("Wins"), self._outings, colours))
        foot, pages = FRect(rect.x + 110, rect.bottom - 46, rect.w - 220, 36), -(-len(self._filed) // _ROWS)
        if pages > 1:
            stepper(canvas, foot, _("Page"), f"{self._page + 1} / {pages}", partial(self._turn_page, pages))
        else:
            advice = _("Pick a row to chart it alone.") if colours else _("Early games name no character.")
            canvas.text(advice, foot.center, aside(16, MIST), width=rect.w - 24)

    def _name(self, shown: Heading) -> str:
        return _(shown.name) if _TABS[self._tab] is series.by_character else shown.name

    def _draw_badge(self, canvas: Canvas, shown: Heading, at: tuple[float, float], colour: str) -> None:
        canvas.disc(at, 23, colour)
        if _TABS[self._tab] is series.by_game and pictures.has_picture(box := f"{shown.game}/box"):
            canvas.image(portrait(Character("", "", box, colour), 40, canvas.scale), at)
        elif shown.game and (face := self._cast_of(shown.game).get(shown.name)):
            canvas.image(portrait(face, 40, canvas.scale), at)
        else:
            canvas.icon(shown.icon or "drama-masks", at, 30, INK)

    def _cast_of(self, id: str) -> dict[str, Character]:
        """Those of the game's own packs, by their English names."""
        if id not in self._faces:
            game = GAMES[id]
            pack = game.load_pack(game.expansion)
            self._faces[id] = {each.name: each for each in game.table().characters(pack)}
        return self._faces[id]

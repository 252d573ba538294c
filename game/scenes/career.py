"""A career: its challenges along a road, none of them locked, and the briefing of one."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import pygame
from pygame import FRect

from game.art import pictures, shapes
from game.art.cache import cached
from game.art.fonts import aside, heading, plain
from game.art.painter import around
from game.art.palette import GOLD, INK, MIST, PAPER, Theme, darker, lighter
from game.art.portraits import Character
from game.content.words import _, translated
from game.definition import Game
from game.games import GAMES, find_game
from game.match import Header, Match
from game.rules.challenges import Verdict
from game.scenes import briefing
from game.scenes.challenge_table import ChallengeTableScene
from game.storage import people, progress
from game.storage.careers import Stage, careers_of, set_up
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button, stepper
from game.ui.widgets.panels import cloth, panel

_ROWS, _COLUMNS = 3, 4
_PAGE = _ROWS * _COLUMNS
_MAP, _BADGE = (790, 612), 96


def table_of(app: SceneManager, match: Match) -> Scene:
    return ChallengeTableScene(app, match, _show_map)


def _show_map(app: SceneManager, header: Header, goes_on: bool) -> None:
    assert header.challenge
    app.back_to_first()
    scene = CareerScene(app, find_game(header.game.id), header.players[0].name)
    scene.show(header.challenge.key, goes_on)
    app.push(scene)


class CareerScene(Scene):
    name = "career"

    def __init__(self, app: SceneManager, game: Game, player: str | None = None) -> None:
        super().__init__(app)
        self._game, self._player = game, people.current() if player is None else player
        self._stars = progress.stars(self._player, game.id)
        careers = careers_of(game)
        self._stages = [stage for career in careers for stage in career.stages]
        self._pages = [
            (career.name, career.stages[start : start + _PAGE])
            for career in careers
            for start in range(0, len(career.stages), _PAGE)
        ]
        self._kit, self._tip = game.table(), False
        self._cast: Sequence[Character] = ()
        if self._stages:
            self._choose(self._unwon_from(0))

    def show(self, key: str, goes_on: bool = False) -> None:
        """That challenge, or the next after it that has no star."""
        for index, stage in enumerate(self._stages):
            if stage.challenge.key == key:
                self._choose(self._unwon_from(index + 1) if goes_on else stage)

    def reword(self) -> None:
        self._kit = self._game.table()
        if self._stages:
            self._choose(self._chosen)

    def _unwon_from(self, start: int) -> Stage:
        onward = self._stages[start:] + self._stages[:start]
        return next((each for each in onward if not self._earned(each)), onward[0])

    def _earned(self, stage: Stage) -> frozenset[int]:
        challenge = stage.challenge
        return self._stars.get(challenge.key, frozenset()) & {*range(len(challenge.stars))}

    def _choose(self, stage: Stage) -> None:
        self._chosen, self._header, self._tip = stage, stage.header(self._player), False
        self._page = next(at for at, page in enumerate(self._pages) if any(it is stage for it in page[1]))
        pictures.learn(stage.pack.pictures)
        self._cast = self._kit.seated(set_up(self._header).view(None).with_pack(translated(stage.pack)))

    def _click(self, stage: Stage) -> None:
        """A second click opens it."""
        if stage is self._chosen:
            self._play()
        else:
            self._choose(stage)

    def _play(self) -> None:
        self.app.back_to_first()
        self.app.push(table_of(self.app, Match.begin(self._header)))

    def _turn_page(self, step: int) -> None:
        self._choose(self._pages[(self._page + step) % len(self._pages)][1][0])

    def _turn_tip(self) -> None:
        self._tip = not self._tip

    def _switch(self, game: Game) -> None:
        self.app.pop()
        self.app.push(CareerScene(self.app, game, self._player))

    def draw(self, canvas: Canvas) -> None:
        theme, area = self._kit.theme, around(canvas.rect.center, 1240, 690)
        cloth(canvas, theme)
        button(canvas, FRect(area.x, area.y + 6, 110, 46), _("Back"), self.app.pop, theme=theme)
        for index, game in enumerate(GAMES.values()):
            width = 430 / len(GAMES)
            tab = FRect(area.right - 430 + index * width + 3, area.y + 6, width - 6, 46)
            button(
                canvas, tab, game.title, partial(self._switch, game), primary=game == self._game, theme=theme
            )
        if not self._stages:
            canvas.text(_("This game has no challenges."), area.center, aside(24, PAPER))
            return
        name, stages = self._pages[self._page]
        title = FRect(area.x + 130, area.y + 6, 490, 46)
        if len(self._pages) > 1:
            stepper(
                canvas, title, _("Page"), f"{_(name)} ({self._page + 1}/{len(self._pages)})", self._turn_page
            )
        else:
            canvas.text(_(name), title.midleft, heading(38, GOLD), "midleft", title.w)
        self._draw_total(canvas, FRect(area.x + _MAP[0] - 150, title.y, 150, title.h), stages)
        self._draw_map(canvas, FRect((area.x, area.bottom - _MAP[1]), _MAP), stages)

        side = FRect(area.right - 430, area.bottom - _MAP[1], 430, _MAP[1])
        panel(canvas, side, theme, GOLD)
        page, chosen = FRect(side.x + 18, side.y + 16, side.w - 36, side.h - 94), self._chosen
        so_far = Verdict(0, frozenset(self._earned(chosen)), is_won=True)
        briefing.draw_briefing(canvas, page, self._header, self._cast, so_far, self._tip)
        row, tip = (
            FRect(page.x, side.bottom - 64, page.w, 48),
            self._turn_tip if chosen.challenge.tip else None,
        )
        briefing.draw_briefing_buttons(canvas, row, theme, _("Take it on"), self._play, tip)

    def _draw_total(self, canvas: Canvas, rect: FRect, stages: Sequence[Stage]) -> None:
        count = sum(len(self._earned(each)) for each in stages)
        total = sum(len(each.challenge.stars) for each in stages)
        spoken = _("{count} of {total} stars").format(count=count, total=total)
        canvas.add(Control("total", spoken, rect, about=self._player))
        panel(canvas, rect, self._kit.theme)
        briefing.draw_star(canvas, (rect.x + 28, rect.centery), 34, True)
        canvas.text(f"{count} / {total}", (rect.centerx + 18, rect.centery), heading(24, PAPER))
        if self._player:
            canvas.text(self._player, (rect.centerx, rect.bottom + 12), plain(14, MIST), width=rect.w)

    def _draw_map(self, canvas: Canvas, rect: FRect, stages: Sequence[Stage]) -> None:
        won = tuple(bool(self._earned(each)) for each in stages)
        canvas.image(_road(canvas.pixel_size(rect), self._kit.theme, won), rect.topleft, "topleft")
        for index, stage in enumerate(stages):
            x, y = _stop(index)
            self._draw_stop(canvas, (rect.x + x, rect.y + y), index, stage)
        for row, stage in enumerate(stages[::_COLUMNS]):
            at = rect.x + (rect.w - 16 if row % 2 else 16), rect.bottom - (row + 1) * rect.h / _ROWS + 20
            style = aside(17, lighter(self._kit.theme.cloth, 0.75))
            canvas.text(
                briefing.tier_name(stage.challenge.tier), at, style, "midright" if row % 2 else "midleft"
            )

    def _draw_stop(self, canvas: Canvas, at: tuple[float, float], index: int, stage: Stage) -> None:
        challenge, earned, (x, y) = stage.challenge, self._earned(stage), at
        key, title, (kind, icon) = ("stop", challenge.key), _(challenge.title), briefing.kind_of(challenge)
        stars = _("{count} of {total} stars").format(count=len(earned), total=len(challenge.stars))
        rect, is_chosen = around(at, _BADGE, _BADGE), stage is self._chosen
        canvas.add(Control(key, title, rect, partial(self._click, stage), about=f"{kind}. {stars}"))
        is_lit = is_chosen or canvas.hovers(key)
        canvas.halo(rect.move(0, 0 if is_lit else 5), GOLD if is_lit else "#000000", _BADGE / 2, 12)
        canvas.disc(at, _BADGE / 2 + 5, GOLD if earned or is_chosen else INK)
        briefing.draw_badge(canvas, self._game.id, challenge, at, _BADGE)
        for side in -1, 1:
            canvas.disc((x + side * 42, y - 36), 15, INK, GOLD if is_chosen else MIST)
        canvas.text(str(index + 1), (x - 42, y - 36), heading(17, PAPER))
        canvas.icon(icon, (x + 42, y - 36), 18, PAPER)
        count = len(challenge.stars)
        canvas.box(around((x, y + 49), 24 * count + 12, 26), INK, 13)
        for star in range(count):
            briefing.draw_star(canvas, (x + (star - (count - 1) / 2) * 24, y + 49), 24, star < len(earned))
        style = canvas.fitted(title, heading(18, GOLD if is_chosen else PAPER), 150, 40)
        canvas.paragraph(title, (x, y + 64), style, 150)


def _stop(index: int) -> tuple[float, float]:
    """The road winds upwards from the bottom left."""
    row, step = divmod(index, _COLUMNS)
    column = _COLUMNS - 1 - step if row % 2 else step
    return 146 + column * 166, _MAP[1] - (row + 0.5) * _MAP[1] / _ROWS - 8 + (8 if step % 2 else -4)


@cached
def _road(size: shapes.Size, theme: Theme, won: tuple[bool, ...]) -> pygame.Surface:
    """A blueprint that darkens towards the top. The road is gold beyond each stop that has been won."""
    width, height = _MAP
    parts = [
        f'<rect y="{height * row / _ROWS}" width="{width}" height="{height / _ROWS + 1}" fill="{fill}"/>'
        for row, fill in enumerate(darker(theme.cloth, share) for share in (0.62, 0.45, 0.28))
    ]
    grid = "".join(f"M{at} 0V{height}M0 {at}H{width}" for at in range(0, width, 34))
    parts.append(f'<path d="{grid}" stroke="#ffffff" stroke-opacity=".06"/>')
    legs = []
    for index, ((x, y), (next_x, next_y)) in enumerate(pairwise(map(_stop, range(len(won))))):
        bend = 150 if x > width / 2 else -150
        pulls = (bend, bend) if x == next_x else ((next_x - x) / 2, (x - next_x) / 2)
        legs.append(
            (f"M{x} {y}C{x + pulls[0]} {y} {next_x + pulls[1]} {next_y} {next_x} {next_y}", won[index])
        )
    for leg, is_won in legs:
        surface, marks = (GOLD, INK) if is_won else (lighter(theme.cloth, 0.18), PAPER)
        parts += [
            f'<path d="{leg}" fill="none" stroke="{INK}" stroke-width="28"/>',
            f'<path d="{leg}" fill="none" stroke="{surface}" stroke-width="21"/>',
            f'<path d="{leg}" fill="none" stroke="{marks}" stroke-width="2.5" stroke-dasharray="9 9"/>',
        ]
    edge = f'x="1" y="1" width="{width - 2}" height="{height - 2}" rx="14"'
    parts.append(f'<rect {edge} fill="none" stroke="{theme.edge}" stroke-width="3"/>')
    picture = shapes.from_svg(size, f'<g transform="scale({size[0] / width})">{"".join(parts)}</g>')
    return shapes.cut_round(picture, 14 * size[0] / width)

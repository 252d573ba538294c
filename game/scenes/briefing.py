"""What a challenge asks, and how it went: on the career's map, and over its table."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.art import shapes
from game.art.fonts import aside, heading, narrow, plain, strong
from game.art.painter import Anchor, around
from game.art.palette import GOLD, INK, MIST, PAPER, WHITE, Theme, darker
from game.art.portraits import Character, portrait
from game.content.words import _
from game.match import Header
from game.rules.challenges import PLAYER, Challenge, Verdict, goals_in_words
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.scene import Scene, SceneManager
from game.ui.tables.roster import kind_name
from game.ui.widgets import confetti
from game.ui.widgets.buttons import Click, button
from game.ui.widgets.panels import dialog

_TINTS = "#2f8f6b", "#c9861a", "#b5384a"
_STAR_SECONDS = 0.45
_READING, _LEAST_BANNER = 19, 68


def tier_name(tier: int) -> str:
    return (_("First steps"), _("Getting serious"), _("The deep end"))[tier - 1]


def kind_of(challenge: Challenge) -> tuple[str, str]:
    """In a word, and as an icon."""
    return (_("Puzzle"), "puzzle") if challenge.is_puzzle else (_("Match"), "sword-cross")


def draw_badge(canvas: Canvas, game: str, challenge: Challenge, at: tuple[float, float], size: float) -> None:
    picture = f"{game}/{challenge.picture or 'box'}"
    canvas.image(portrait(Character("", "", picture, _TINTS[challenge.tier - 1]), size, canvas.scale), at)


def draw_star(canvas: Canvas, at: tuple[float, float], size: float, is_lit: bool) -> None:
    canvas.icon("star" if is_lit else "star-outline", at, size, GOLD if is_lit else MIST)


def verdict_title(verdict: Verdict) -> str:
    return _("Challenge complete!") if verdict.is_won else _("Not this time")


def _goals(header: Header, verdict: Verdict) -> list[tuple[int | None, str]]:
    """With how many there are of what each asks for."""
    assert header.challenge
    counts = {star: count for star, count in enumerate(verdict.counts) if count is not None}
    return [
        (
            star,
            _("{goal} Now:\u00a0{count}.").format(goal=text, count=counts[star]) if star in counts else text,
        )
        for star, text in goals_in_words(header.challenge, header.game.rules.language)
    ]


def draw_goals(
    canvas: Canvas, at: tuple[float, float], width: float, header: Header, verdict: Verdict, size: int
) -> float:
    """Returns where they end."""
    (x, y), style = at, (narrow if size < 16 else strong)(size, PAPER)
    for star, text in _goals(header, verdict):
        mark = x + size * 0.6, y + style.leading / 2
        if star is None:
            canvas.icon("flag-checkered", mark, size * 1.2, PAPER)
        elif star in verdict.on_course:
            canvas.icon("star-half-full", mark, size * 1.3, GOLD)
        else:
            draw_star(canvas, mark, size * 1.3, star in verdict.earned)
        y = canvas.paragraph(text, (x + size * 1.5, y), style, width - size * 1.5, "topleft") + size / 5
    return y


def height_of_goals(canvas: Canvas, width: float, header: Header, verdict: Verdict, size: int) -> float:
    return draw_goals(canvas.blank(), (0, 0), width, header, verdict, size)


def goals_spoken(header: Header, verdict: Verdict) -> str:
    states: dict[int | None, str] = dict.fromkeys(verdict.on_course, _("On course"))
    states |= dict.fromkeys(verdict.earned, _("Met"))
    return " ".join(f"{text} {states.get(star, _('Not met'))}." for star, text in _goals(header, verdict))


def unseen_in(challenge: Challenge) -> str:
    pool = challenge.position.pool
    return _("Dealt face down: {cards}.").format(cards=", ".join(map(_, sorted(pool)))) if pool else ""


def draw_briefing(
    canvas: Canvas, rect: FRect, header: Header, cast: Sequence[Character], verdict: Verdict, tip: bool
) -> None:
    """The words take the room that they need, and the banner has the rest."""
    for size in range(round(_READING * canvas.text_size), 12, -1):
        height = _draw_words(canvas.blank(), rect, header, cast, verdict, tip, size) - rect.y
        if height <= rect.h - _LEAST_BANNER:
            break
    banner = rect.move_to(h=max(_LEAST_BANNER, rect.h - height))
    _draw_banner(canvas, banner, header)
    _draw_words(canvas, rect.move(0, banner.h), header, cast, verdict, tip, size)


def _draw_banner(canvas: Canvas, rect: FRect, header: Header) -> None:
    """The picture stands over the title where there is room, and otherwise beside it."""
    challenge = header.challenge
    assert challenge
    canvas.box(rect, darker(tint := _TINTS[challenge.tier - 1], 0.5), 12, fill_below=darker(tint, 0.75))
    anchor: Anchor
    if rect.h >= 170:
        size = min(rect.h - 84, 200)
        at, anchor, width = (rect.centerx, rect.centery - 30), "center", rect.w - 24
        x, y = rect.centerx, at[1] + size / 2 + 22
    else:
        size = min(rect.h - 12, rect.w * 0.28)
        at, anchor, width = (rect.x + 10 + size / 2, rect.centery), "midleft", rect.w - size - 32
        x, y = rect.x + size + 22, rect.centery - 11
    draw_badge(canvas, header.game.id, challenge, at, round(size))
    canvas.text(_(challenge.title), (x, y), heading(28, GOLD), anchor, width)
    about = f"{kind_of(challenge)[0]} · {tier_name(challenge.tier)}"
    canvas.text(about, (x, y + 27), plain(16, PAPER), anchor, width)


def _draw_words(
    canvas: Canvas,
    rect: FRect,
    header: Header,
    cast: Sequence[Character],
    verdict: Verdict,
    tip: bool,
    size: int,
) -> float:
    """The story or the tip, who is there, and the goals. Returns where they end."""
    challenge = header.challenge
    assert challenge
    notes: list[tuple[Character | str, str]] = []
    for seat, (player, character) in enumerate(zip(header.players, cast, strict=True)):
        who = _("Against {name}, {kind}.").format(name=character.name, kind=kind_name(player.kind))
        whose = _("Your power: “{power}”") if seat == PLAYER else _("Their power: “{power}”")
        power = character.power and whose.format(power=character.power)  # quoted, as it speaks to its owner
        if note := power if seat == PLAYER else f"{who} {power}".strip():
            notes.append((character, note))
    notes += [("cards", unseen_in(challenge))] * bool(challenge.position.pool)
    story, style = _(challenge.tip if tip else challenge.story), aside(size + 2, GOLD if tip else PAPER)
    y, width = canvas.paragraph(story, (rect.x, rect.y + 10), style, rect.w, "topleft") + 8, rect.w - 42
    for mark, text in notes:
        row = max(32, height := canvas.height_of(text, narrow(size), width))
        if isinstance(mark, str):
            canvas.icon(mark, (rect.x + 16, y + 16), 26, MIST)
        else:
            canvas.image(portrait(mark, 32, canvas.scale), (rect.x + 16, y + 16))
        canvas.paragraph(text, (rect.x + 42, y + (row - height) / 2), narrow(size, MIST), width, "topleft")
        y += row + 5
    size = max(16, min(size, 18))
    box = FRect(rect.x, y + 4, rect.w, height_of_goals(canvas, rect.w - 24, header, verdict, size) + 18)
    canvas.box(box, "#00000050", 12)
    draw_goals(canvas, (box.x + 12, box.y + 10), box.w - 24, header, verdict, size)
    return box.bottom


def draw_briefing_buttons(
    canvas: Canvas, row: FRect, theme: Theme, label: str, go: Click, tip: Click | None
) -> None:
    half = FRect(row.topleft, (row.w * 0.42, row.h))
    if tip:
        button(canvas, half, _("Show a tip"), tip, theme=theme)
    rest = FRect(half.right + 10, row.y, row.w - half.w - 10, row.h) if tip else row
    button(canvas, rest, label, go, primary=True, theme=theme)


class BriefingScene(Scene):
    name = "briefing"
    see_through = True

    def __init__(
        self, app: SceneManager, header: Header, cast: Sequence[Character], verdict: Verdict, theme: Theme
    ) -> None:
        super().__init__(app)
        self._header, self._cast, self._verdict, self._theme, self._tip = header, cast, verdict, theme, False

    def draw(self, canvas: Canvas) -> None:
        told, size = (self._header, self._cast, self._verdict), round(_READING * canvas.text_size)
        column = FRect(0, 0, 568, 0)  # as tall for the tip as for the story, so that the buttons stay put
        words = max(_draw_words(canvas.blank(), column, *told, tip, size) for tip in (False, True))
        area = dialog(canvas, column.w + 72, min(700, words + 284), _("Briefing"), self._theme)
        page = FRect(area.topleft, (area.w, area.h - 60))
        draw_briefing(canvas, page, *told, self._tip)
        has_tip = self._header.challenge and self._header.challenge.tip
        row = FRect(area.x, area.bottom - 46, area.w, 46)
        tip = self._turn if has_tip else None
        draw_briefing_buttons(canvas, row, self._theme, _("Back to the game"), self.app.pop, tip)

    def _turn(self) -> None:
        self._tip = not self._tip


class VerdictScene(Scene):
    """It is a table's results, so `--inspect` calls it that."""

    name = "results"
    see_through = True

    def __init__(
        self, app: SceneManager, header: Header, verdict: Verdict, theme: Theme, choices: dict[str, Click]
    ) -> None:
        super().__init__(app)
        self._header, self._verdict, self._theme, self._choices = header, verdict, theme, choices
        is_still = app.fast or app.settings.reduced_motion or not verdict.is_won
        self._age = confetti.SECONDS if is_still else 0.0
        if verdict.is_won:
            app.sounds.play("win")

    @property
    def moving(self) -> bool:
        return self._age < confetti.SECONDS

    def tick(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas) -> None:
        header, challenge, verdict = self._header, self._header.challenge, self._verdict
        assert challenge
        area = dialog(canvas, 900, 560, verdict_title(verdict), self._theme)
        left, earned = (area.x + 150, area.y + 130), verdict.earned
        if verdict.is_won:
            canvas.image(shapes.sunburst(canvas.pixel_size(around(left, 330, 330)), GOLD, fading=True), left)
        draw_badge(canvas, header.game.id, challenge, left, 200)
        self._draw_stars(canvas, (left[0], left[1] + 160), len(challenge.stars))

        column = FRect(area.x + 340, area.y + 14, area.w - 340, area.h - 90)
        words = _(challenge.triumph if verdict.is_won else challenge.tip)
        goals = height_of_goals(canvas, column.w - 28, header, verdict, 19) + 22
        style = canvas.fitted(words, canvas.reading(aside(22, PAPER)), column.w, column.h - goals - 64)
        y = column.centery - (canvas.height_of(words, style, column.w) + goals + 64) / 2
        canvas.text(_(challenge.title), (column.x, y), heading(30, WHITE), "topleft", column.w)
        y = canvas.paragraph(words, (column.x, y + 46), style, column.w, "topleft") + 18
        box = FRect(column.x, y, column.w, goals)
        canvas.box(box, "#ffffff12", 12)
        draw_goals(canvas, (box.x + 14, y + 12), box.w - 28, header, verdict, 19)
        count = _("{count} of {total} stars").format(count=len(earned), total=len(challenge.stars))
        canvas.add(Control("goals", count, box, about=goals_spoken(header, verdict)))
        canvas.text(count, (left[0], left[1] + 218), plain(17, MIST))

        choices = {_("Look at the table"): self.app.pop, **self._choices}
        step = min(260, (area.w + 12) / len(choices))
        for index, (label, click) in enumerate(choices.items()):
            rect = around(
                (area.centerx + (index - (len(choices) - 1) / 2) * step, area.bottom - 20), step - 12, 46
            )
            button(canvas, rect, label, click, primary=index == len(choices) - 1, theme=self._theme)
        confetti.draw_confetti(canvas, self._age)

    def _draw_stars(self, canvas: Canvas, at: tuple[float, float], count: int) -> None:
        """Those that were earned land one after another."""
        for star in range(count):
            place = at[0] + (star - (count - 1) / 2) * 88, at[1]
            landed = min(1, max(0, self._age / _STAR_SECONDS - star - 0.5))
            canvas.icon("star", place, 92, INK)
            draw_star(canvas, place, 84, False)
            if landed and star < len(self._verdict.earned):
                draw_star(canvas, place, 84 * round(landed + math.sin(landed * math.pi) * 0.7, 1) or 8, True)

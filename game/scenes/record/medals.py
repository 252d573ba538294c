"""The wall of achievements."""

from collections.abc import Collection, Sequence
from typing import Any

from pygame import FRect

from game.art.fonts import heading, narrow, strong
from game.art.palette import GOLD, MIST, PAPER
from game.content.words import _
from game.games import GAMES
from game.match.achievements import GENERAL, Achievement
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.widgets.medal import draw_medal
from game.ui.widgets.panels import panel

_HEADER = 44


def every_achievement() -> dict[str, Sequence[Achievement[Any]]]:
    """By game, and last the general ones."""
    return {id: game.achievements for id, game in GAMES.items() if game.achievements} | {"": GENERAL}


def draw_wall(canvas: Canvas, area: FRect, earned: Collection[tuple[str, str]]) -> None:
    groups = every_achievement()
    step = (area.w + 12) / len(groups)
    for index, (game, group) in enumerate(groups.items()):
        rect = FRect(area.x + index * step, area.y, step - 12, area.h)
        panel(canvas, rect)
        title, count = (
            GAMES[game].title if game else _("Any game"),
            sum((game, it.id) in earned for it in group),
        )
        canvas.text(title, (rect.x + 14, rect.y + 25), heading(23, GOLD), "midleft", rect.w - 90)
        canvas.text(f"{count}/{len(group)}", (rect.right - 14, rect.y + 25), strong(17, MIST), "midright")
        height = (rect.h - _HEADER - 6) / len(group)
        for row, each in enumerate(group):
            place = FRect(rect.x + 6, rect.y + _HEADER + row * height, rect.w - 12, height)
            _draw_one(canvas, place, each, (game, each.id) in earned)


def _draw_one(canvas: Canvas, rect: FRect, shown: Achievement[Any], is_earned: bool) -> None:
    title, text, radius = _(shown.title), _(shown.text), min(26, rect.h / 2 - 5)
    about = f"{_('Earned') if is_earned else _('Not earned yet')}. {text}"
    canvas.add(Control(("medal", shown.title), title, rect, about=about))
    if is_earned:
        canvas.box(rect.inflate(0, -3), "#ffc94d1c", 10)
    draw_medal(canvas, shown.icon, (rect.x + radius + 5, rect.centery), radius, is_earned)
    x, width = rect.x + 2 * radius + 14, rect.w - 2 * radius - 18
    style = canvas.fitted(text, canvas.reading(narrow(15, PAPER if is_earned else MIST)), width, rect.h - 27)
    top = rect.centery - (canvas.height_of(text, style, width) + 18) / 2
    canvas.text(
        title, (x, top + 8), heading(max(17, style.size), GOLD if is_earned else PAPER), "midleft", width
    )
    canvas.paragraph(text, (x, top + 18), style, width, "topleft")

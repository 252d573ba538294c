"""Warnings and achievements, which show for a while over the window, and stop nothing."""

from typing import NamedTuple

from pygame import FRect

from game.art.fonts import heading, plain, strong, width_of
from game.art.palette import GOLD, HOUSE, INK, PAPER
from game.ui.canvas import Canvas
from game.ui.widgets.medal import draw_medal

_SECONDS_SHOWN, _SECONDS_OF_GLORY = 9.0, 5.0
_WIDTH = 760


class _Award(NamedTuple):
    icon: str
    news: str
    title: str
    text: str


class Notices:
    def __init__(self) -> None:
        self.waiting: list[str] = []
        self._icons: dict[str, str] = {}
        self._awards: dict[str, _Award] = {}
        self._age = 0.0
        self._answer = ""

    def add(self, text: str, icon: str = "alert", at_once: bool = False) -> None:
        """`at_once` is for the answer to a click, which can't wait its turn. It replaces the last answer."""
        self._icons[text] = icon
        if at_once:
            others = (each for each in self.waiting if each not in (text, self._answer))
            self.waiting, self._age, self._answer = [text, *others], 0, text
        else:
            self.waiting.append(text)

    def withdraw_answer(self) -> None:
        """For when it may no longer be true. One that has yet to be shown stays."""
        if self._age and self.waiting[:1] == [self._answer]:
            self._next()

    def _next(self) -> None:
        del self.waiting[0]
        self._age, self._answer = 0, ""

    def award(self, icon: str, news: str, title: str, text: str) -> None:
        self.add(spoken := f"{news}: {title}. {text}")
        self._awards[spoken] = _Award(icon, news, title, text)

    def tick(self, seconds: float) -> bool:
        """True if a notice has just come or gone."""
        if not self.waiting:
            return False
        is_new = self._age == 0
        self._age += seconds
        if self._age < (_SECONDS_OF_GLORY if self.waiting[0] in self._awards else _SECONDS_SHOWN):
            return is_new
        self._next()
        return True

    def draw(self, canvas: Canvas) -> None:
        if not self.waiting:
            return
        if award := self._awards.get(self.waiting[0]):
            _draw_ribbon(canvas, award)
            return
        room = canvas.notice_room or canvas.rect
        width = min(_WIDTH, room.w)
        text, style, measure = self.waiting[0], canvas.reading(strong(15, INK)), width - 72
        rect = FRect(
            room.centerx - width / 2, room.y + 12, width, canvas.height_of(text, style, measure) + 26
        )
        canvas.halo(rect, "#000000c0", 12)
        canvas.box(rect, GOLD, 12)
        canvas.icon(self._icons[text], (rect.x + 28, rect.centery), 26, INK)
        canvas.paragraph(text, (rect.x + 54, rect.y + 12), style, measure, "topleft")


def _draw_ribbon(canvas: Canvas, award: _Award) -> None:
    """One slim line, which leaves the results' title clear."""
    title, bold, style = f"{award.news}: {award.title}", heading(20, GOLD), plain(16, PAPER)
    first, second = (
        min(560, width_of(title, bold, canvas.scale)),
        min(560, width_of(award.text, style, canvas.scale)),
    )
    rect = FRect(canvas.rect.centerx - (first + second + 86) / 2, 4, first + second + 86, 35)
    canvas.halo(rect, GOLD, 17, 8)
    canvas.box(rect, HOUSE.button, 17, GOLD, 2, fill_below=INK)
    draw_medal(canvas, award.icon, (rect.x + 20, rect.centery), 21)
    canvas.text(title, (rect.x + 52, rect.centery), bold, "midleft", first + 2)
    canvas.text(award.text, (rect.right - 20, rect.centery), style, "midright", second + 2)

"""The house rules at set-up: switches, steppers, and pictures to choose between."""

from collections.abc import Iterable, Sequence
from functools import partial

from pygame import FRect

from game.art.fonts import aside, heading, narrow, plain, strong
from game.art.palette import GOLD, HOUSE, INK, MIST, PAPER
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.tables.kit import HouseRule
from game.ui.widgets.buttons import stepper, switch

_PICTURES, _PICTURE_WIDTH = 3, 136
_WIDEST = 444


class HouseRules:
    def __init__(self, last: Iterable[tuple[str, str]], has_finished_a_game: bool) -> None:
        self._chosen, self._has_finished_a_game = dict(last), has_finished_a_game

    def value_of(self, rule: HouseRule) -> str:
        """The first, if the one that was chosen is no longer on offer."""
        return value if (value := self._chosen.get(rule.option, "")) in rule.values else rule.values[0]

    def options(self, rules: Sequence[HouseRule], players: int) -> dict[str, str]:
        """A first choice is given too, since it need not be what the rules take without one."""
        return {
            rule.option: self.value_of(rule)
            for rule in rules
            if rule.suits(players) and (rule.choices or self.value_of(rule) == "on")
        }

    def draw(self, canvas: Canvas, rect: FRect, rules: Sequence[HouseRule], players: int) -> None:
        canvas.text(_("House rules"), (rect.x, rect.y + 22), heading(18, GOLD), "midleft")
        pictured = [rule for rule in rules if rule.choices and rule.choices[0].picture]
        others, right = [rule for rule in rules if rule not in pictured], rect.right
        for rule in pictured:
            right -= _PICTURES * _PICTURE_WIDTH + 6
            self._draw_pictures(canvas, FRect(right, rect.y, _PICTURES * _PICTURE_WIDTH, rect.h), rule)
        column = min(_WIDEST, (right - rect.x) / max(1, len(others)))
        for index, rule in enumerate(others):
            area, step = (
                FRect(rect.x + index * column, rect.y + 44, column - 16, 70),
                partial(self._step, rule),
            )
            if not rule.suits(players):
                only = _("{rule}: only with {count} players.").format(rule=rule.label, count=rule.only_with)
                canvas.text(only, (area.x, area.y + 19), aside(16, MIST), "midleft", area.w)
            elif rule.choices:
                choice, row = rule.choices[self._index(rule)], FRect(area.x, area.y - 2, min(264, area.w), 42)
                stepper(canvas, row, rule.label, choice.name, step, choice.note)
                canvas.text(choice.note, (row.centerx, rect.y + 101), plain(14, MIST), width=row.w)
            else:
                is_on = bool(self._index(rule))
                advice = self._draw_advice(canvas, area) if rule.after_a_game and not is_on else ""
                switch(canvas, area, rule.label, rule.explanation, is_on, partial(step, 1), of=advice)

    def _draw_advice(self, canvas: Canvas, area: FRect) -> str:
        tag, is_time = FRect(area.x, area.y - 33, area.w, 24), self._has_finished_a_game
        advice = _("Recommended for your next game") if is_time else _("Best after a first game")
        canvas.box(tag, GOLD if is_time else "#00000050", 12)
        canvas.text(advice, tag.center, strong(14, INK if is_time else MIST), width=tag.w - 14)
        return advice

    def _draw_pictures(self, canvas: Canvas, rect: FRect, rule: HouseRule) -> None:
        """Of more than fit, the chosen one and its neighbours."""
        at, count, title = self._index(rule), len(rule.choices), rule.label
        shown = range(count) if count <= _PICTURES else range(at - 1, at - 1 + _PICTURES)
        title += f" {at + 1}/{count}" * (count > _PICTURES)
        left = canvas.text(title, (rect.x, rect.y + 22), heading(18, GOLD), "midleft").right + 10
        canvas.text(
            rule.choices[at].note, (left, rect.y + 23), narrow(15, MIST), "midleft", rect.right - left
        )
        for place, index in enumerate(shown):
            choice, is_chosen = rule.choices[index % count], index == at
            box = FRect(rect.x + place * _PICTURE_WIDTH, rect.y + 36, _PICTURE_WIDTH - 6, rect.h - 42)
            key, choose = (rule.option, place), partial(self._step, rule, index - at)
            about = f"{_('On') if is_chosen else _('Off')}. {choice.note}"
            canvas.add(Control(key, f"{rule.label}: {choice.name}", box, choose, about=about, repeats=True))
            border = GOLD if is_chosen else PAPER if canvas.hovers(key) else HOUSE.edge
            canvas.box(box, "#0d0917", 8, border, 3 if is_chosen else 1.5)
            if choice.picture:
                choice.picture.paint(canvas, (box.centerx, box.y + 29), 48)
            style = strong(13, GOLD if is_chosen else MIST)
            canvas.text(choice.name, (box.centerx, box.bottom - 12.5), style, width=box.w - 10)

    def _index(self, rule: HouseRule) -> int:
        return rule.values.index(self.value_of(rule))

    def _step(self, rule: HouseRule, step: int) -> None:
        self._chosen[rule.option] = rule.values[(self._index(rule) + step) % len(rule.values)]

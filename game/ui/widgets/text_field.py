"""A line to type in, which behaves as the system's own do."""

import contextlib
from bisect import bisect_left
from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Vector2

from game.art import fonts
from game.art.fonts import plain, strong
from game.art.palette import GOLD, HOUSE, MIST, faded
from game.content.words import _
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.input_method import Typing
from game.ui.widgets.edited_line import EditedLine, stops_in

LONGEST_NAME = 18
_STYLE = strong(17)
_SELECTION = "#5b4a9e"
_STEPS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1, pygame.K_BACKSPACE: -1, pygame.K_DELETE: 1}

Mark = tuple[tuple[int, int], str]
"""A stretch of the text, and the colour that it is underlined in."""


def underline(canvas: Canvas, words: FRect, colour: str) -> None:
    canvas.box(words.inflate(4, 2), faded(colour, 0.16), 4)
    canvas.box(FRect(words.x - 2, words.bottom, words.w + 4, 3), colour, 1.5)


class TextField:
    def __init__(self, longest: int = LONGEST_NAME) -> None:
        self._line = EditedLine(longest)
        self._composing = ""
        """What an input method has so far. It shows at the caret, and is not yet part of the text."""
        self._first = 0
        """Where in the text the part begins that is in sight."""
        self._news, self._was_focused = "", False

    @property
    def text(self) -> str:
        return self._line.text

    @text.setter
    def text(self, text: str) -> None:
        self._line, self._composing = EditedLine(self._line.longest, text), ""

    @property
    def caret(self) -> int:
        return self._line.caret

    def select_all(self) -> None:
        self._line.select(0, len(self.text))

    def rewrite(self, text: str, caret: int) -> None:
        """Unlike setting `text`, this can be undone."""
        if text != self.text:
            self._line.select(0, len(self.text))
            self._line.replace(text)
        self._line.move(min(caret, len(self.text)))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._composing, self._news = "", self._line.replace(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = self._news = event.text
        elif event.type == pygame.KEYDOWN:
            ctrl, shift = bool(event.mod & pygame.KMOD_CTRL), bool(event.mod & pygame.KMOD_SHIFT)
            if event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
                self._delete(_STEPS[event.key], ctrl)
            elif event.key in _STEPS:
                self._step(_STEPS[event.key], ctrl, shift)
            elif event.key in (pygame.K_HOME, pygame.K_END):
                self._move(0 if event.key == pygame.K_HOME else len(self.text), shift)
            elif ctrl:
                with contextlib.suppress(pygame.error):  # another program may be holding the clipboard
                    self._command(event.key)

    def _step(self, step: int, by_word: bool, selecting: bool) -> None:
        line = self._line
        leaves_selection = line.selected and not (selecting or by_word)
        self._move(line.span[step > 0] if leaves_selection else line.next_stop(step, by_word), selecting)

    def _move(self, to: int, selecting: bool) -> None:
        line = self._line
        passed = line.text[min(to, line.caret) : max(to, line.caret)]
        line.move(to, selecting)
        self._news = _("Selected: {text}").format(text=line.selected) if line.selected else passed

    def _delete(self, step: int, by_word: bool) -> None:
        line = self._line
        if not line.selected:
            line.move(line.next_stop(step, by_word), selecting=True)
        self._news = line.selected and _("Deleted: {text}").format(text=line.selected)
        line.replace("")

    def _command(self, key: int) -> None:
        line = self._line
        match key:
            case pygame.K_a:
                line.move(0)
                self._move(len(line.text), selecting=True)
            case pygame.K_c | pygame.K_x if line.selected:
                pygame.scrap.put_text(line.selected)
                if key == pygame.K_x:
                    self._delete(1, by_word=False)
            case pygame.K_v if pasted := pygame.scrap.get_text().strip():
                line.move(line.caret, selecting=True)  # it is undone apart from what was typed before it
                self._news = line.replace(pasted)
            case pygame.K_z | pygame.K_y:
                (line.undo if key == pygame.K_z else line.redo)()
                self._news = line.text

    def draw(
        self,
        canvas: Canvas,
        rect: FRect,
        label: str,
        focused: bool,
        focus: Callable[[], None],
        marks: Sequence[Mark] = (),
    ) -> None:
        inside, line = FRect(rect.x + 38, rect.centery - 11, rect.w - 50, 22), self._line
        scale = canvas.scale  # a control that held the canvas would leave each frame to the collector

        def take_focus() -> None:
            if not focused:
                focus()

        def press(at: Vector2, clicks: int) -> None:
            take_focus()
            self._press(self._stop_at(at.x - inside.x, scale), clicks)

        def slide(at: Vector2) -> None:
            line.move(self._stop_at(at.x - inside.x, scale), selecting=True)

        canvas.add(
            Control(self, label, rect, take_focus, about=self.text, press=press, slide=slide, repeats=True)
        )
        canvas.box(rect, "#0d0917", 10, GOLD if focused else MIST if canvas.hovers(self) else HOUSE.edge)
        canvas.icon("pencil", (rect.x + 20, rect.centery), 17, MIST)
        if not (self.text or self._composing):
            canvas.text(label, (inside.x + 4, inside.centery), plain(15, MIST), "midleft", inside.w - 4)
        if focused:
            news = self._news if self._was_focused else f"{label}. {self.text}"
            canvas.typing = Typing(self._draw_editing(canvas, inside, marks), bool(self._composing), news)
        else:
            self._first, self._composing = 0, ""
            self._draw_from_first(canvas, inside, self.text)
        self._news, self._was_focused = "", focused

    def _press(self, stop: int, clicks: int) -> None:
        self._composing = ""
        self._line.move(stop, selecting=bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        if clicks == 2:
            self._line.select_word()
        elif clicks > 2:
            self._line.select(0, len(self.text))

    def _stop_at(self, x: float, scale: float) -> int:
        """The place between letters that is nearest, `x` from the left of what is in sight."""
        text, stops = self.text, self._line.stops
        x += fonts.width_of(text[: self._first], _STYLE, scale)
        after = bisect_left(stops, x, key=lambda stop: fonts.width_of(text[:stop], _STYLE, scale))
        nearby = stops[max(0, after - 1) : after + 1]
        return min(nearby, key=lambda stop: abs(fonts.width_of(text[:stop], _STYLE, scale) - x))

    def _draw_editing(self, canvas: Canvas, inside: FRect, marks: Sequence[Mark]) -> FRect:
        """Scrolled no further than keeps the caret in sight. Returns where that is."""
        text, (start, end), caret = self.text, self._line.span, self._line.caret
        if self._composing:
            text = text[:start] + self._composing + text[end:]
            caret = end = start + len(self._composing)
        stops = stops_in(text)

        def earliest_showing(last: int) -> int:
            def fits(first: int) -> bool:
                return fonts.width_of(text[first:last], _STYLE, canvas.scale) <= inside.w

            return stops[bisect_left(stops, True, key=fits)]

        def x_of(index: int) -> float:
            return inside.x + min(inside.w, fonts.width_of(text[self._first : index], _STYLE, canvas.scale))

        self._first = max(earliest_showing(caret), min(self._first, caret, earliest_showing(len(text))))
        for (left, right), colour in () if self._composing else marks:
            if (width := x_of(right) - x_of(left)) >= 1:
                underline(canvas, FRect(x_of(left), inside.y, width, inside.h), colour)
        marked = FRect(x_of(start), inside.y, x_of(end) - x_of(start), inside.h)
        if marked.w >= 1 and self._composing:
            canvas.box(FRect(marked.bottomleft, (marked.w, 2)), GOLD)
        elif marked.w >= 1:
            canvas.box(marked, _SELECTION)
        self._draw_from_first(canvas, inside, text)
        canvas.box(bar := FRect(x_of(caret), inside.y, 2, inside.h), GOLD)
        return bar

    def _draw_from_first(self, canvas: Canvas, inside: FRect, text: str) -> None:
        rest = text[self._first :]
        stops = stops_in(rest)
        over = bisect_left(
            stops, True, key=lambda end: fonts.width_of(rest[:end], _STYLE, canvas.scale) > inside.w
        )
        if shown := rest[: stops[over - 1]]:
            canvas.text(shown, inside.midleft, _STYLE, "midleft")

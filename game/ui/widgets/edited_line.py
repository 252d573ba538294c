"""A line of text with a caret, a selection and undo. It moves by whole letters, however they are encoded."""

from collections import deque
from typing import NamedTuple

import regex

_UNDO_STEPS = 100
_UNTYPABLE = regex.compile(r"[\p{Cc}\p{Cs}]")


class _State(NamedTuple):
    text: str
    anchor: int
    caret: int


class EditedLine:
    def __init__(self, longest: int, text: str = "") -> None:
        self.longest, self.text = longest, text
        self.anchor = self.caret = len(text)
        """The selection lies between these."""
        self._undone: list[_State] = []
        self._done: deque[_State] = deque(maxlen=_UNDO_STEPS)
        self._is_mid_word = False

    @property
    def span(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    @property
    def selected(self) -> str:
        return self.text[slice(*self.span)]

    @property
    def stops(self) -> list[int]:
        """Where the caret can stand."""
        return stops_in(self.text)

    def next_stop(self, step: int, by_word: bool) -> int:
        stops = self.stops
        if by_word:
            edges = {word.end() if step > 0 else word.start() for word in regex.finditer(r"\w+", self.text)}
            stops = [each for each in stops if each in edges]
        if step > 0:
            return next((each for each in stops if each > self.caret), len(self.text))
        return next((each for each in reversed(stops) if each < self.caret), 0)

    def move(self, to: int, selecting: bool = False) -> None:
        self.anchor, self.caret, self._is_mid_word = self.anchor if selecting else to, to, False

    def select(self, start: int, end: int) -> None:
        self.move(start)
        self.move(end, selecting=True)

    def select_word(self) -> None:
        for word in regex.finditer(r"\w+", self.text):
            if word.start() <= self.caret <= word.end():
                self.select(*word.span())
                return

    def replace(self, typed: str) -> str:
        """Put as much as there is room for in place of the selection, and return that much."""
        start, end = self.span
        typed = _UNTYPABLE.sub("", regex.sub(r"[\r\n]+|\s", " ", typed))
        room = max(0, self.longest - len(self.text) + end - start)
        typed = (typed if start else typed.lstrip())[: room + 1]
        typed = typed[: max(each for each in stops_in(typed) if each <= room)]
        if typed or start != end:
            if not self._is_mid_word:  # a word typed at one go is undone at one go
                self._done.append(self._state)
            self._undone.clear()
            self.text = self.text[:start] + typed + self.text[end:]
            self.move(next(each for each in self.stops if each >= start + len(typed)))
            self._is_mid_word = len(typed) == 1 and typed != " "
        return typed

    def undo(self) -> None:
        if self._done:
            self._undone.append(self._state)
            self._restore(self._done.pop())

    def redo(self) -> None:
        if self._undone:
            self._done.append(self._state)
            self._restore(self._undone.pop())

    @property
    def _state(self) -> _State:
        return _State(self.text, self.anchor, self.caret)

    def _restore(self, state: _State) -> None:
        self.text = state.text
        self.select(state.anchor, state.caret)


def stops_in(text: str) -> list[int]:
    return [0, *(letter.end() for letter in regex.finditer(r"\X", text))]

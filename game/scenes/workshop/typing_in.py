"""Typing in a page of many fields: one has the caret, and what is typed is handed on after a short pause."""

from collections.abc import Callable, Hashable

import pygame
from pygame import FRect

from game.content.keywords import MAX_TEXT
from game.ui.canvas import Canvas
from game.ui.pointer import Pointer
from game.ui.widgets.text_field import TextField

PAUSE = 0.15
_EDITING = pygame.K_SPACE, pygame.K_LEFT, pygame.K_RIGHT
_LEAVING = pygame.K_TAB, pygame.K_UP, pygame.K_DOWN


class TypingIn:
    def __init__(self, pointer: Pointer) -> None:
        self._pointer = pointer
        self._fields: dict[Hashable, TextField] = {}
        self.key: Hashable = None
        """Of the field with the caret."""
        self._change: Callable[[str], None] | None = None
        self._wait: float | None = None
        self._selects_all = False

    @property
    def is_pending(self) -> bool:
        return self._wait is not None

    def start(self, key: Hashable) -> None:
        """With all of its text selected, so that typing replaces it."""
        self.stop()
        self.key, self._selects_all = key, True
        if self._pointer.focused is not None:
            self._pointer.focused = self._field(key)

    def flush(self) -> None:
        was_pending, self._wait = self.is_pending, None
        if was_pending and self._change:
            self._change(self._fields[self.key].text)

    def stop(self) -> None:
        self.flush()
        self.key = self._change = None

    def tick(self, seconds: float) -> None:
        if self._wait is not None:
            self._wait -= seconds
            if self._wait <= 0:
                self.flush()

    def takes_key(self, event: pygame.Event) -> bool:
        if self.key is not None and event.key in _LEAVING:
            field = self._field(self.key)
            self.stop()
            self._pointer.focused = field  # so that the focus goes on from there, even after a click
        return self.key is not None and event.key in (*_EDITING, pygame.K_RETURN)

    def handle(self, event: pygame.Event) -> None:
        if self.key is None:
            return
        field = self._field(self.key)
        before = field.text
        if event.type == pygame.KEYDOWN and event.key == pygame.K_RETURN:
            self.flush()
            field.select_all()
        field.handle(event)
        if field.text != before:
            self._wait = PAUSE

    def draw(
        self, canvas: Canvas, rect: FRect, key: Hashable, label: str, text: str, change: Callable[[str], None]
    ) -> None:
        field, focused = self._field(key), self._pointer.focused
        if focused is field and self.key != key:
            self.start(key)
        if self.key != key or self._selects_all:
            field.text = text
        if self.key == key:
            self._change = change
            if self._selects_all:
                field.select_all()
                self._selects_all = False

        def take_caret() -> None:
            self.stop()
            self.key, self._change = key, change

        field.draw(canvas, rect, label, self.key == key, take_caret)

    def _field(self, key: Hashable) -> TextField:
        if key not in self._fields:
            self._fields[key] = TextField(MAX_TEXT)
        return self._fields[key]

"""The system's input method, which builds letters out of several keys, follows the field being typed in."""

from dataclasses import dataclass

import pygame
from pygame import FRect


@dataclass(frozen=True)
class Typing:
    """What the field with the caret tells the window in each frame."""

    caret: FRect
    is_composing: bool
    news: str
    """For speech: what has just been typed, passed over or deleted."""


class InputMethod:
    def __init__(self) -> None:
        self._typing: Typing | None = None
        self.key_was_shortcut = False

    def follow(self, typing: Typing | None, scale: float) -> None:
        """`scale` turns table units into the window's points."""
        if typing and not self._typing:
            pygame.key.start_text_input()
        if typing:
            pygame.key.set_text_input_rect(pygame.Rect([each * scale for each in typing.caret]))
        self._typing = typing

    def keeps(self, event: pygame.Event) -> bool:
        """True if no scene should see this event."""
        match event.type:
            case pygame.KEYDOWN:
                self.key_was_shortcut = self._typing is None or bool(event.mod & pygame.KMOD_CTRL)
                return bool(self._typing and self._typing.is_composing)
            case pygame.KEYUP:
                self.key_was_shortcut = False
                return True
            case pygame.TEXTINPUT:  # chat's T types nothing, nor Ctrl+Ф, for which X11 sends the letter
                return self.key_was_shortcut
            case pygame.TEXTEDITING if event.text and not self._typing:
                pygame.key.stop_text_input()  # or it would go on swallowing the shortcuts
        return False

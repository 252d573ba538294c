"""One screen of the program. Scenes lie in a stack: input goes to the top, drawing starts at the bottom."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import pygame

from game.ui.canvas import Canvas

if TYPE_CHECKING:
    from game.ui.app import App


@dataclass(frozen=True)
class Progress:
    moves: int = 0
    over: bool = False
    prompt: str = ""


class Scene:
    name = ""
    see_through = False
    """The scene below is drawn too, though it neither moves nor takes input."""
    lists_every_control = True
    """For `--inspect`; a table lists only what takes the game forward."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def idle(self) -> bool:
        """Nothing is happening until the player does something."""
        return True

    @property
    def moving(self) -> bool:
        """The next frame may differ even without input."""
        return not self.idle

    @property
    def progress(self) -> Progress | None:
        return None

    @property
    def spoken(self) -> str | None:
        """What speech says when it changes; None for all the scene's words that aren't on a control."""
        return None

    def takes_key(self, event: pygame.Event) -> bool:
        """Whether `handle` gets this key even if it is one that moves or uses the focus."""
        return False

    def reword(self) -> None:
        """The language has changed."""

    def listen(self) -> None:
        """Called each frame, even under other scenes: for news from outside the window."""

    def tick(self, seconds: float) -> None:
        """Let time pass."""

    def draw(self, canvas: Canvas) -> None:
        """Paint the frame, and add its controls."""
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> None:
        """Keys, typed text and the wheel."""

    def click_on_nothing(self) -> None:
        """A click that no control wanted."""

    def escape(self) -> None:
        self.app.pop()

    def uncovered(self) -> None:
        """The scene above has left the stack."""

    def close(self) -> None:
        """The scene has left the stack."""

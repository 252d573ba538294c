"""Something that helps at a table without being part of the game, such as hints or sound."""

from typing import Protocol

import pygame
from pygame import FRect

from game.core import Event
from game.match import Session
from game.ui.canvas import Canvas
from game.ui.scene import SceneManager
from game.ui.tables.board import Board
from game.ui.tables.controller import TableController
from game.ui.tables.kit import Kit, Prompt
from game.ui.tables.routes import Chooser
from game.ui.tables.toolbar import Tool
from game.ui.widgets.log import Line


class Table(Protocol):
    """What an aid may use of the scene that it is in."""

    app: SceneManager
    kit: Kit
    controller: TableController
    board: Board
    chooser: Chooser

    @property
    def session(self) -> Session: ...

    def explain(self, refusal: str) -> None: ...


class Aid:
    is_typing = False
    """It wants every key."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    def moving(self) -> bool:
        """The next frame may differ even without input."""
        return False

    def tools(self) -> list[Tool]:
        return []

    def handle(self, event: pygame.Event) -> bool:
        """True if it took this key."""
        return False

    def witness(self, event: Event, line: Line | None) -> None:
        """An event is being shown to whoever is looking, with its line in the log."""

    def reword(self, prompt: Prompt) -> Prompt:
        return prompt

    def tick(self, seconds: float) -> None:
        """Let time pass."""

    def draw_above_log(self, canvas: Canvas, room: FRect) -> float:
        """In the top of the log's room. Returns the height that it takes."""
        return 0

    def draw(self, canvas: Canvas) -> None:
        """On top of the table, whose controls are all in the canvas by now."""

    def close(self) -> None:
        """The table has left the stack."""

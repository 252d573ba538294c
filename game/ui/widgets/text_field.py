"""A line to type a name in."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.art.fonts import plain, strong
from game.art.palette import GOLD, HOUSE, MIST
from game.ui.canvas import Canvas
from game.ui.controls import Control

LONGEST_NAME = 18


class TextField:
    def __init__(self) -> None:
        self.text = ""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            typed = "".join(letter for letter in event.text if letter.isprintable())
            self.text = (self.text + typed).lstrip()[:LONGEST_NAME]
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self.text = self.text[:-1]

    def draw(self, canvas: Canvas, rect: FRect, label: str, focused: bool, focus: Callable[[], None]) -> None:
        canvas.add(Control(self, label, rect, focus, about=self.text))
        canvas.box(rect, "#0d0917", 10, GOLD if focused else MIST if canvas.hovers(self) else HOUSE.edge)
        canvas.icon("pencil", (rect.x + 20, rect.centery), 17, MIST)
        start = end = rect.x + 38
        if self.text:
            end = canvas.text(self.text, (start, rect.centery), strong(17), "midleft", rect.w - 50).right
        elif not focused:
            canvas.text(label, (start, rect.centery), plain(15, MIST), "midleft", rect.w - 50)
        if focused:
            canvas.box(FRect(end + 1, rect.centery - 10, 2, 20), GOLD)

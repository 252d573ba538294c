"""A line to type in."""

from collections.abc import Callable

import pygame
from pygame import FRect

from game.art import fonts
from game.art.fonts import plain, strong
from game.art.palette import GOLD, HOUSE, MIST
from game.ui.canvas import Canvas
from game.ui.controls import Control

LONGEST_NAME = 18
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_META


class TextField:
    def __init__(self, longest: int = LONGEST_NAME) -> None:
        self.text, self._longest = "", longest

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            typed = "".join(letter for letter in event.text if letter.isprintable())
            self.text = (self.text + typed).lstrip()[: self._longest]
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_v and event.mod & _COMMAND:
            self.handle(pygame.Event(pygame.TEXTINPUT, text=pygame.scrap.get_text()))
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_BACKSPACE:
            self.text = self.text[:-1]

    def draw(self, canvas: Canvas, rect: FRect, label: str, focused: bool, focus: Callable[[], None]) -> None:
        canvas.add(Control(self, label, rect, focus, about=self.text))
        canvas.box(rect, "#0d0917", 10, GOLD if focused else MIST if canvas.hovers(self) else HOUSE.edge)
        canvas.icon("pencil", (rect.x + 20, rect.centery), 17, MIST)
        start = end = rect.x + 38
        if self.text:
            shown = self.text
            while fonts.width_of(shown, strong(17), canvas.scale) > rect.w - 50 and len(shown) > LONGEST_NAME:
                shown = shown[1:]  # the end, where the typing is
            end = canvas.text(shown, (start, rect.centery), strong(17), "midleft", rect.w - 50).right
        elif not focused:
            canvas.text(label, (start, rect.centery), plain(15, MIST), "midleft", rect.w - 50)
        if focused:
            canvas.box(FRect(end + 1, rect.centery - 10, 2, 20), GOLD)

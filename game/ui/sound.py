"""Playing our sounds. The device is opened for the first one, and its absence is no trouble (TM22)."""

import time

import pygame

from game.content import ASSETS

_SHORTEST_GAP = 0.06
"""Seconds. A sound that is started again sooner only gets louder."""


class Sounds:
    def __init__(self) -> None:
        self.volume = 0.0
        self._loaded: dict[str, pygame.mixer.Sound] = {}
        self._started: dict[str, float] = {}
        self._has_device = True

    def play(self, name: str) -> None:
        now = time.monotonic()
        if not (self.volume and self._has_device) or now - self._started.get(name, -1) < _SHORTEST_GAP:
            return
        self._started[name] = now
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(frequency=22_050, channels=1)
            if name not in self._loaded:
                self._loaded[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        except (pygame.error, NotImplementedError):
            self._has_device = False
            return
        self._loaded[name].set_volume(self.volume**2)  # the ear's scale, roughly
        self._loaded[name].play()

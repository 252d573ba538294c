"""Colours, written `#rrggbb` or `#rrggbbaa`. Gold is "look here", green "playable", red "the target"."""

from dataclasses import dataclass

import pygame

from game.core import shared

INK = "#1d1726"
PAPER = "#f7efdd"
WHITE = "#ffffff"
MIST = "#cfc8e0"
GOLD = "#ffc94d"
GREEN = "#6ff08a"
RED = "#ff6b5e"
PALE_RED = "#ffa79e"


@dataclass(frozen=True)
class Theme:
    """A game's own colours."""

    cloth: str
    panel: str
    edge: str
    button: str


HOUSE = Theme(cloth="#46306e", panel="#150f22d8", edge="#5a4c7c", button="#4f426f")


@shared
def mix(one: str, other: str, share: float) -> str:
    """`one`, moved `share` of the way to `other`."""
    blend = pygame.Color(one).lerp(other, share)
    return f"#{blend.r:02x}{blend.g:02x}{blend.b:02x}"


def lighter(colour: str, share: float) -> str:
    return mix(colour, WHITE, share)


def darker(colour: str, share: float) -> str:
    return mix(colour, "#0b0812", share)


@shared
def faded(colour: str, opacity: float) -> str:
    return f"{colour[:7]}{round(opacity * 255):02x}"

"""Every card of a pack as it would come out of the box, for the gallery and for printing."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import pygame

from game.art import pictures
from game.art.cards import Back, Face
from game.rules.rulebook import BasePack


class Printed(NamedTuple):
    face: Face
    back: Back
    copies: int = 1
    """0 for what is shown in the gallery but is no card of its own."""


class Art(NamedTuple):
    """What a game prints."""

    printed: Callable[[Any], list[Printed]]
    boards: Callable[[Any, float], Iterable[pygame.Surface]] = lambda _pack, _dots_a_millimetre: ()
    """Whole pages, such as a map."""

    def cards_of(self, pack: BasePack) -> list[Printed]:
        pictures.learn(pack.pictures)
        return self.printed(pack)

"""Every card of a pack as it would come out of the box, for the gallery and for printing."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import pygame

from game.art import pictures
from game.art.cards import Back, Face
from game.content.words import _
from game.rules.language.scripts import Scripted
from game.rules.rulebook import BasePack


class Printed(NamedTuple):
    face: Face
    back: Back
    copies: int = 1
    """0 for what is shown in the gallery but is no card of its own."""
    does: str = ""
    """The rules text that follows from what it does, where its pack gives it another."""
    is_dealt: bool = True

    @classmethod
    def of(cls, design: object, face: Face, back: Back, copies: int = 1) -> "Printed":
        if not (isinstance(design, Scripted) and design.has_own_text):
            return cls(face, back, copies)
        return cls(face, back, copies, design.wording(_), not design.script.is_blank)


class Art(NamedTuple):
    """What a game prints."""

    printed: Callable[[Any], list[Printed]]
    boards: Callable[[Any, float, Any], Iterable[pygame.Surface]] = lambda _pack, _dots, _leaving_out: ()
    """Whole pages, such as a map, at so many dots a millimetre. What the other pack has is left out."""

    def cards_of(self, pack: BasePack) -> list[Printed]:
        pictures.learn(pack.pictures)
        return self.printed(pack)

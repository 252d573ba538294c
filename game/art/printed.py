"""Every card of a pack as it would come out of the box, for the gallery and for printing."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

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


@dataclass(frozen=True)
class Board:
    """A whole page, such as a map or a sheet of tokens."""

    SIZE: ClassVar = 190, 260
    """In millimetres, either way round. It fits inside the margins of both A4 and Letter."""

    kind: str
    name: str
    draw: Callable[[float], pygame.Surface]
    """At so many dots a millimetre."""
    note: str = ""
    """What to do with it."""


class Art(NamedTuple):
    """What a game prints."""

    printed: Callable[[Any], list[Printed]]
    boards: Callable[[Any, Any], Sequence[Board]] = lambda _pack, _leaving_out: ()
    """Less those that the other pack has."""

    def cards_of(self, pack: BasePack) -> list[Printed]:
        pictures.learn(pack.pictures)
        return self.printed(pack)

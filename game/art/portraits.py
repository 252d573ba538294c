"""A player's face in a ring."""

from dataclasses import dataclass

import pygame

from game.art import shapes
from game.art.cache import cached
from game.art.cards import Face
from game.art.painter import Sheet
from game.art.palette import PAPER, darker
from game.content.words import Worded, _
from game.rules.characters import Persona


@dataclass(frozen=True)
class Character:
    name: str
    bio: str
    picture: str
    tint: str
    power: str = ""
    """Its rules text, if it has one."""
    power_needs: str = ""
    """The switch at set-up without which the power does nothing."""

    @classmethod
    def of(cls, game: str, persona: Persona) -> "Character":
        power = persona.text if isinstance(persona, Worded) else ""
        return cls(persona.name, persona.bio, f"{game}/{persona.picture}", persona.tint, power)

    @property
    def face(self) -> Face:
        """Its power as a card."""
        return Face(
            name=self.name,
            kind=_("Character"),
            colour=darker(self.tint, 0.25),
            symbol="lightning-bolt",
            picture=self.picture,
            banner=_("Special power"),
            text=self.power,
            flavour=self.bio,
            caption=self.name,
        )


@cached
def portrait(character: Character, size: float, scale: float) -> pygame.Surface:
    sheet = Sheet(size, size, scale)
    sheet.image(shapes.sunburst(sheet.surface.size, character.tint), sheet.rect.center)
    sheet.picture(character.picture, (size / 2, size * 0.53), size * 0.94)
    shapes.cut_round(sheet.surface, sheet.surface.width / 2)
    sheet.disc(sheet.rect.center, size / 2, None, PAPER)
    return sheet.surface

"""Every card of a pack as it would come out of the box, for the gallery and for printing."""

from typing import NamedTuple

from game.art import pictures
from game.art.cards import Back, Face
from game.rules import part_of
from game.rules.rulebook import BasePack


class Printed(NamedTuple):
    face: Face
    back: Back
    copies: int = 1
    """0 for what is shown in the gallery but is no card of its own."""


def cards_of(game: str, pack: BasePack) -> list[Printed]:
    pictures.learn(pack.pictures)
    cards: list[Printed] = part_of(game, "game.art").printed(pack)
    return cards

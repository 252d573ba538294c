"""Whom the players play as."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from game.content import keyword_of
from game.core import BadUsage, Dice
from game.core.errors import one_of

_LARGEST_TABLE = 4


@dataclass(frozen=True, kw_only=True)
class Persona:
    name: str
    bio: str = ""
    picture: str = ""
    tint: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"#[0-9a-fA-F]{6}", self.tint):
            raise ValueError(f'the tint of {self.name} should look like "#1f8a99", with the quotes')


def check_characters(characters: Sequence[Persona], called: str) -> None:
    if len({keyword_of(each.name) for each in characters}) < max(_LARGEST_TABLE, len(characters)):
        raise ValueError(f"a pack needs four or more {called}, each with a name of their own")


def seat_characters(
    players: int, characters: Sequence[Persona], names: Sequence[str], dice: Dice, called: str
) -> tuple[int, ...]:
    """Each seat's character: those named, in seat order, and the rest by chance."""
    if len(names) > players:
        raise BadUsage(f"{len(names)} names were given for {players} seats.")
    free = {keyword_of(each.name.replace(",", " ")): index for index, each in enumerate(characters)}
    seated = []
    for name in (each.replace(",", " ") for each in names):  # on the command line, commas part the names
        if keyword_of(name) not in free:
            raise BadUsage(f"There is no free {called} called {name!r}; choose {one_of(free)}.")
        seated.append(free.pop(keyword_of(name)))
    others = list(free.values())
    dice.shuffle(others)
    return (*seated, *others)[:players]

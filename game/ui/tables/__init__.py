"""What a game needs to be played in the window, and each game's version of it."""

from game.rules import part_of
from game.ui.tables.kit import Kit


def kit_for(game: str) -> Kit:
    """Made afresh, in the language of the moment."""
    kit: Kit = part_of(game, __name__).kit()
    return kit

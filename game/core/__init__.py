"""What every game is made of. Nothing here knows any one game."""

from game.core.dice import Dice
from game.core.errors import BadFile, BadUsage, IllegalMove, PlainError
from game.core.events import EVERYONE, Audience, Event, Viewer, only, seen_by
from game.core.state import DERIVED, NOBODY, SINCE_2, State, View
from game.core.steps import Ask, AskAtOnce, Move, Step
from game.core.values import Keyword, quick, shared, unique

__all__ = [
    "DERIVED",
    "EVERYONE",
    "NOBODY",
    "SINCE_2",
    "Ask",
    "AskAtOnce",
    "Audience",
    "BadFile",
    "BadUsage",
    "Dice",
    "Event",
    "IllegalMove",
    "Keyword",
    "Move",
    "PlainError",
    "State",
    "Step",
    "View",
    "Viewer",
    "only",
    "quick",
    "seen_by",
    "shared",
    "unique",
]

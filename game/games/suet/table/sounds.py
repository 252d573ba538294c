"""How SUET's events sound. The laugh-off is the board's, since it takes turns."""

from game.core import Event
from game.games.suet.rules import events
from game.games.suet.rules.events import Why
from game.rules.cards import Moved, Shuffled


def sound(event: Event) -> str | None:
    match event:
        case Moved(why=Why.BUILT) | events.Turned(upside_down=False):
            return "build"
        case Moved(why=Why.DESTROYED) | events.Turned():
            return "break"
        case Moved():
            return "card"
        case Shuffled():
            return "shuffle"
        case events.Blocked():
            return "block"
        case events.Won():
            return "fire"
    return None

"""How SUET's events sound. The laugh-off is the board's, since it takes turns."""

from game.core import Event
from game.rules.cards import Moved, Shuffled
from game.rules.suet import events
from game.rules.suet.events import Why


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

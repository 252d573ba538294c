"""How Event Master's events sound."""

from game.core import Event
from game.rules.cards import Moved, Shuffled
from game.rules.event_master import events
from game.rules.event_master.events import Why


def sound(event: Event) -> str | None:
    match event:
        case Moved(why=Why.BUILT):
            return "music"
        case Moved(why=Why.DISCARDED):
            return "break"
        case Moved():
            return "card"
        case Shuffled():
            return "shuffle"
        case events.Won():
            return "applause"
    return None

"""How Event Master's events sound."""

from game.core import Event
from game.games.event_master.rules import events
from game.games.event_master.rules.events import Why
from game.rules.cards import Moved, Shuffled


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

"""What SUET's events mean to the players."""

from game.core import Event
from game.games.suet.rules import events
from game.games.suet.rules.events import Why
from game.games.suet.rules.pack import Pack
from game.games.suet.rules.pieces import Announcement, AtComponent
from game.rules.cards import Moved, Place
from game.rules.language.syntax import AtSeat, Owned
from game.ui.deeds import Deed, Doing
from game.ui.tables.script_lines import script_deed


def deed_of(pack: Pack, event: Event) -> Deed | None:
    match event:
        case events.Announced(Announcement(number, seat, drawn=True)):
            return Deed(Doing.MISHAP, victim=seat, attempt=number)
        case events.Announced(Announcement(number, seat, _, AtSeat(rival) | AtComponent(rival))) if (
            rival != seat
        ):
            return Deed(Doing.ATTACK, seat, rival, attempt=number)
        case events.Announced(Announcement(number, seat, card)):
            return Deed(Doing.PROGRESS if pack.is_component(card) else Doing.PLAY, seat, attempt=number)
        case events.Redirected(Announcement(number, seat, _, Owned(victim))):
            return Deed(Doing.ATTACK, seat, victim, attempt=number)
        case events.Blocked(stopped) | events.Fizzled(stopped):
            return Deed(Doing.FOILED, victim=None if stopped.drawn else stopped.seat, attempt=stopped.number)
        case events.Turned(_, place, True):
            return Deed(Doing.LOSS, victim=place.seat, place=place)
        case events.Turned(card, place) if pack.is_component(card):
            return Deed(Doing.PROGRESS, place.seat, place=place)
        case events.Passed(seat) | Moved(destination=Place(seat=seat), why=Why.BOUGHT):
            return Deed(Doing.PLAY, seat)
        case Moved(_, source, destination, Why.DISCARDED):
            return Deed(Doing.DISCARD, source.seat, place=destination)
        case Moved(_, source, destination, Why.STOLEN | Why.DESTROYED | Why.SOLD | Why.SERVED | Why.SHIELDED):
            return Deed(Doing.LOSS, victim=source.seat, place=destination)
        case events.Won(seat):
            return Deed(Doing.WIN, seat)
    return script_deed(event)

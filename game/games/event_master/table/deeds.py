"""What Event Master's events mean to the players."""

from game.core import Event
from game.games.event_master.rules import events
from game.games.event_master.rules.events import Why
from game.games.event_master.rules.pieces import AtPiece, Gift, Swap
from game.rules.cards import Moved, Place
from game.rules.language.syntax import AtSeat
from game.ui.deeds import Deed, Doing


def deed_of(event: Event) -> Deed | None:
    match event:
        case events.Played(
            seat, _, AtSeat(rival) | Gift(rival) | AtPiece(rival) | Swap(theirs=AtPiece(rival))
        ) if rival != seat:
            return Deed(Doing.ATTACK, seat, rival)
        case events.Played(seat) | events.Idled(seat):
            return Deed(Doing.PLAY, seat)
        case Moved(source=Place(seat=giver), why=Why.THROWN_IN):
            return Deed(Doing.PLAY, giver)
        case Moved(_, _, destination, Why.BUILT | Why.HIRED):
            return Deed(Doing.PROGRESS, destination.seat, place=destination)
        case Moved(_, source, destination, Why.REMOVED):
            return Deed(Doing.REMOVAL, source.seat, place=destination)
        case Moved(_, source, destination, Why.DISCARDED | Why.DISMISSED | Why.MOVED):
            return Deed(Doing.LOSS, victim=source.seat, place=destination)
        case Moved(_, _, destination, Why.GIVEN):
            return Deed(Doing.LOSS, victim=destination.seat, place=destination)
        case events.Won(seat):
            return Deed(Doing.WIN, seat)
    return None

"""What Event Master's events mean to the players."""

from game.core import Event
from game.games.event_master.rules import events
from game.games.event_master.rules.events import Why
from game.games.event_master.rules.pieces import AtPiece, Gift, Swap, first_of
from game.rules.cards import Moved, Place
from game.rules.hands import HAND_ZONE
from game.rules.language.syntax import AtSeat, Owned
from game.ui.deeds import Deed, Doing
from game.ui.tables.script_lines import script_deed


def deed_of(event: Event) -> Deed | None:
    match event:
        case events.Played(
            seat, card, AtSeat(rival) | Gift(rival) | AtPiece(rival) | Swap(theirs=AtPiece(rival))
        ) if rival != seat:
            return Deed(Doing.ATTACK, seat, rival, attempt=card)
        case events.Redirected(seat, card, target) if isinstance(aim := first_of(target), Owned):
            return Deed(Doing.ATTACK, seat, aim.seat, attempt=card)
        case events.Cancelled(seat, card):
            return Deed(Doing.FOILED, victim=seat, attempt=card)
        case events.Delayed(seat, True):
            return Deed(Doing.LOSS, victim=seat)
        case events.Played(seat, card):
            return Deed(Doing.PLAY, seat, attempt=card)
        case events.Idled(seat):
            return Deed(Doing.PLAY, seat)
        case Moved(source=Place(seat=giver), why=Why.THROWN_IN):
            return Deed(Doing.PLAY, giver)
        case Moved(_, _, destination, Why.BUILT | Why.HIRED):
            return Deed(Doing.PROGRESS, destination.seat, place=destination)
        case Moved(_, source, destination, Why.REMOVED):
            return Deed(Doing.REMOVAL, source.seat, place=destination)
        case Moved(_, source, destination, Why.DISCARDED) if source.zone == HAND_ZONE:
            return Deed(Doing.DISCARD, source.seat, place=destination)
        case Moved(
            _, source, destination, Why.DISCARDED | Why.DISMISSED | Why.MOVED | Why.STOLEN | Why.RETURNED
        ):
            return Deed(Doing.LOSS, victim=source.seat, place=destination)
        case Moved(_, _, destination, Why.GIVEN):
            return Deed(Doing.LOSS, victim=destination.seat, place=destination)
        case events.Won(seat):
            return Deed(Doing.WIN, seat)
    return script_deed(event)

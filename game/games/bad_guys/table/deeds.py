"""What Bad Guys' events mean to the players."""

from game.core import Event
from game.games.bad_guys.rules import events
from game.games.bad_guys.rules.events import Why
from game.ui.deeds import Deed, Doing


def deed_of(event: Event) -> Deed | None:
    match event:
        case events.OrdersRevealed():
            return Deed(Doing.PLAY)
        case events.UnitsMoved(seat, why=Why.SENT_HOME | Why.SWEPT):
            return Deed(Doing.MISHAP, victim=seat)
        case events.GoonsChanged(seat, _, change) if change < 0:
            return Deed(Doing.LOSS, victim=seat)
        case events.SupplyChanged(seat, _, Why.LOST):
            return Deed(Doing.LOSS, victim=seat)
        case events.SchemeFoiled(_, conducted):
            return Deed(Doing.MISHAP, victim=conducted.seat)
        case events.SchemeConducted(_, conducted):
            return Deed(Doing.PROGRESS, conducted.seat)
        case (
            events.HeroBeaten(_, seat)
            | events.SchemeFinished(seat)
            | events.AuctionWon(seat)
            | events.CubesChanged(_, _, int(seat), Why.ORDERED)
        ):
            return Deed(Doing.PROGRESS, seat)
        case events.Won(seats):
            return Deed(Doing.WIN, seats[0])
    return None

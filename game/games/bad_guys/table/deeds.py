"""What Bad Guys' events mean to the players."""

from game.core import Event
from game.games.bad_guys.rules import events
from game.games.bad_guys.rules.events import Why
from game.ui.deeds import Deed, Doing


def deed_of(event: Event) -> Deed | None:
    match event:
        case events.OrdersRevealed():
            return Deed(Doing.PLAY)
        case events.Fought(attacker=one, defender=other) if len(set(event.totals)) > 1:
            winner, loser = (one, other) if event.totals[0] > event.totals[1] else (other, one)
            return Deed(Doing.ATTACK, winner.seat, loser.seat)
        case events.UnitsMoved(seat, why=Why.SWEPT):
            return Deed(Doing.MISHAP, victim=seat)
        case events.UnitsMoved(seat, why=Why.SENT_HOME) | events.TileLost(seat):
            return Deed(Doing.LOSS, victim=seat)
        case events.Scored(seat, gain) if gain < 0:
            return Deed(Doing.LOSS, victim=seat)
        case events.CubesChanged(seat=int(seat)):
            return Deed(Doing.PLAY, seat)
        case events.GoonsChanged(seat, _, change) if change < 0:
            return Deed(Doing.LOSS, victim=seat)
        case events.SupplyChanged(seat, _, Why.LOST):
            return Deed(Doing.LOSS, victim=seat)
        case events.SchemeFoiled(_, conducted):
            return Deed(Doing.MISHAP, victim=conducted.seat)
        case events.SchemeConducted(_, conducted):
            return Deed(Doing.PROGRESS, conducted.seat)
        case events.HeroBeaten(_, seat) | events.SchemeFinished(seat) | events.AuctionWon(seat):
            return Deed(Doing.PROGRESS, seat)
        case events.Won(seats):
            return Deed(Doing.WIN, seats[0])
    return None

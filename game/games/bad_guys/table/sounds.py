"""How Bad Guys' events sound."""

from game.core import Event
from game.games.bad_guys.rules import events


def sound(event: Event) -> str | None:
    match event:
        case events.Rolled() | events.Fought():
            return "dice"
        case events.CubesChanged(seat=int()):
            return "terror"
        case events.UnitsMoved() | events.TilesTaken() | events.TilesArrived():
            return "token"
        case events.HeroFlew() | events.HeroWoke():
            return "hero"
        case events.HeroBeaten():
            return "break"
        case events.SchemeFinished():
            return "build"
        case events.SchemeConducted(conducted=conducted):
            return f"laugh-{conducted.seat}"
        case events.SchemeFoiled():
            return "block"
        case events.OrdersRevealed():
            return "card"
    return None

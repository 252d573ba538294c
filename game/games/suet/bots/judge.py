"""How good a sketch is for the seat that drew it."""

from game.games.suet.bots.forecast import forecast
from game.games.suet.bots.holding import Holding
from game.games.suet.bots.sketch import Sketch
from game.games.suet.bots.threat import threat, threat_of_selling
from game.games.suet.bots.worth import worth
from game.games.suet.rules.view import SuetView

VICTORY = 1000.0


class Judge:
    """Compares sketches with what is coming anyway, which it works out once for all of a view's moves."""

    def __init__(self, view: SuetView) -> None:
        self.view = view
        self.now = Sketch.of(view)
        self.coming = forecast(self.now)
        self._points: dict[int, float] = {}

    def gain(self, sketch: Sketch) -> float:
        """Our own worth less the rivals' threats: how much higher it is in this sketch."""
        total = self._outcome(sketch) - self._outcome(self.coming)
        for after, before in zip(sketch.holdings, self.coming.holdings, strict=True):
            if after is not before:  # most moves touch one seat or two
                total += self._points_for(after) - self._points_coming(before.seat)
            if after.seat != sketch.me:
                for card in sketch.sold:
                    total -= threat_of_selling(self.view, after, card)
        return total

    def _points_for(self, holding: Holding) -> float:
        return worth(self.view, holding) if holding.seat == self.now.me else -threat(self.view, holding)

    def _points_coming(self, seat: int) -> float:
        if seat not in self._points:
            self._points[seat] = self._points_for(self.coming.holdings[seat])
        return self._points[seat]

    @staticmethod
    def _outcome(sketch: Sketch) -> float:
        if sketch.winner is None:
            return 0.0
        return VICTORY if sketch.winner == sketch.me else -VICTORY

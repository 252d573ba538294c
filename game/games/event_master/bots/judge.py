"""How good a sketch is, compared with the table as it stands."""

from game.games.event_master.bots.guess import guess_objective
from game.games.event_master.bots.sketch import Sketch
from game.games.event_master.bots.threat import Threat, threat
from game.games.event_master.bots.worth import worth
from game.games.event_master.rules.view import EventMasterView

DEFEAT = 200.0
A_PEEK = 0.05
"""For each piece in the Event of a rival whose Objective we see: the leader's is the one to know."""


class Judge:
    """Works out once what all the moves of a view have in common."""

    def __init__(self, view: EventMasterView) -> None:
        self.view = view
        self.now = Sketch.of(view)
        rivals = [seat for seat in range(view.players) if seat != view.seat]
        self._guesses = {rival: guess_objective(view, rival) for rival in rivals}
        self._threats: dict[int, Threat] = {}
        self._worth = worth(self.now)

    def gain(self, sketch: Sketch) -> float:
        """Our own worth less the rivals' threats: how much higher it is in this sketch."""
        total = worth(sketch) - self._worth
        for rival in self._rivals_touched(sketch):
            after = threat(sketch, rival, self._guesses[rival])
            total += self._threat_now(rival).points - after.points - DEFEAT * after.chance_of_match
        if sketch.peeked_at is not None:
            total += A_PEEK * len(sketch.events[sketch.peeked_at])
        return total

    def risk(self, sketch: Sketch) -> float:
        """The chance that this sketch has handed a rival the game."""
        threats = (threat(sketch, rival, self._guesses[rival]) for rival in self._rivals_touched(sketch))
        return max((each.chance_of_match for each in threats), default=0.0)

    def _rivals_touched(self, sketch: Sketch) -> list[int]:
        now = self.now
        return [
            rival
            for rival in self._guesses
            if sketch.events[rival] is not now.events[rival] or sketch.delays[rival] != now.delays[rival]
        ]

    def _threat_now(self, rival: int) -> Threat:
        if rival not in self._threats:
            self._threats[rival] = threat(self.now, rival, self._guesses[rival])
        return self._threats[rival]

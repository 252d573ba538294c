"""The close calls of the hard bot's judgement, each tried out to the end of the round."""

from game.bots.search import Candidate, SearchBot
from game.games.bad_guys.bots.hard.expected_points import standings
from game.games.bad_guys.bots.hard.judgement import Judgement
from game.games.bad_guys.bots.player import NormalBot
from game.games.bad_guys.rules.orders import CarryOut, ChooseOrders
from game.games.bad_guys.rules.state import BadGuys
from game.games.bad_guys.rules.table import Phase
from game.games.bad_guys.rules.view import BadGuysView

CLOSE = 2.0
"""Points. Whatever is judged worse than the best by more than this is not tried."""
MOST_CANDIDATES = 4
TRUST_IN_JUDGEMENT: dict[type, float] = {ChooseOrders: 2.0, CarryOut: 0.8}
"""Beside the search, for the questions that get one. It knows less while rivals' orders are only guessed."""


class HardBot(SearchBot):
    SIMULATIONS = 96

    def candidates(self, view: BadGuysView) -> list[Candidate]:
        weighed = Judgement(self.dice.below(1 << 63)).weigh(view)
        weighed.sort(key=lambda each: -each.head_start)
        if (trust := TRUST_IN_JUDGEMENT.get(type(view.question))) is None:
            return weighed[:1]
        close = [
            each for each in weighed[:MOST_CANDIDATES] if each.head_start > weighed[0].head_start - CLOSE
        ]
        return [Candidate(each.move, trust * each.head_start) for each in close]

    def play_on(self, state: BadGuys, seat: int, seed: int) -> float:
        """Until all orders are carried out. Rivals give those that `normal` would."""
        bots = [Judgement(seed) if each == seat else NormalBot(seed + each) for each in range(state.players)]
        while not state.over and state.phase < Phase.HEROES:
            state.apply(bots[state.to_move].choose(state.view(state.to_move)))
        worths = standings(state)
        ours = worths.pop(seat)
        return ours - sum(worths) / len(worths)

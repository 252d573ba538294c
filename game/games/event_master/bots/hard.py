"""The bot that plans its whole turn by its chance of winning, and tries out the close calls."""

from game.bots.odds import shortlist
from game.bots.search import Candidate, SearchBot
from game.games.event_master.bots.chances import chances
from game.games.event_master.bots.guess import Guess, guess_with_hand
from game.games.event_master.bots.planning import Planner
from game.games.event_master.bots.rollout import rollout_move
from game.games.event_master.bots.scoring import VICTORY, WORTH_THE_GAMBLE, scores
from game.games.event_master.rules.opening import ChooseObjective
from game.games.event_master.rules.state import EventMaster
from game.games.event_master.rules.view import EventMasterView
from game.rules.cards import Card

MOST_MOVES = 100
"""In one imagined round. Some packs let a turn go on for ever."""
_GRAIN = 1000


class HardBot(SearchBot):
    SIMULATIONS = 240

    def candidates(self, view: EventMasterView) -> list[Candidate]:
        points = scores(view)
        if isinstance(view.question, ChooseObjective) or max(points) >= VICTORY * WORTH_THE_GAMBLE:
            return [Candidate(self.best_of(view.moves, points))]
        planner = Planner(view)
        return shortlist(view.moves, [*map(planner.score, view.moves)], planner.chance, self.dice)

    def imagine(self, view: EventMasterView, seed: int) -> EventMaster:
        """Rivals hold the Objectives that their play points to."""
        state = EventMaster.imagined_from(view, seed)
        for rival, objective in enumerate(view.objectives):
            if objective is None:
                state.objectives[rival] = self._draw_objective(view, guess_with_hand(view, rival))
        return state

    def play_on(self, state: EventMaster, seat: int, seed: int) -> float:
        """Until each rival has had a turn."""
        horizon = state.turns + state.players
        for _ in range(MOST_MOVES):
            if state.over or state.turns >= horizon:
                break
            state.apply(rollout_move(state))
        return chances(state)[seat]

    def _draw_objective(self, view: EventMasterView, guess: Guess) -> Card:
        left, pack = self.dice.below(_GRAIN) / _GRAIN, view.pack
        needs = next((needs for needs, chance in guess if (left := left - chance) < 0), guess[-1][0])
        return next(
            card for card in pack.objective_cards if pack.objective(card).needs(view.players) == needs
        )

"""The bot that judges by its chance of winning, and tries out the close calls."""

from game.bots.odds import shortlist
from game.bots.search import Candidate, SearchBot
from game.games.suet.bots.chances import ChanceJudge, chances
from game.games.suet.bots.rollout import rollout_move
from game.games.suet.bots.scoring import is_out_of_turn, scores
from game.games.suet.rules.state import Suet
from game.games.suet.rules.view import SuetView

MOST_MOVES = 200
"""In one imagined round. Some packs let a turn go on for ever."""
SHARE_FOR_AN_ANSWER = 4
"""An answer gets one in so many of the simulations, so that it is ready within the beat (TM15)."""


class HardBot(SearchBot):
    SIMULATIONS = 240

    def candidates(self, view: SuetView) -> list[Candidate]:
        judge = ChanceJudge(view)
        return shortlist(view.moves, scores(view, judge), judge.chance, self.dice)

    def budget(self, view: SuetView) -> int:
        return self.simulations // SHARE_FOR_AN_ANSWER if is_out_of_turn(view) else self.simulations

    def play_on(self, state: Suet, seat: int, seed: int) -> float:
        """Until each rival has had a turn."""
        horizon = state.turns + state.players
        for _ in range(MOST_MOVES):
            if state.over or state.turns >= horizon:
                break
            state.apply(rollout_move(state))
        return chances(state)[seat]

import pytest

from game import make_bot, new_game
from game.bots.search import Candidate, SearchBot
from game.games import GAMES, find_game


def played(game, simulations=4):
    """The moves and states of a game between a hard bot and an easy one."""
    state = new_game(game, 2, seed=3, options={"timer": 10} if game == "bad-guys" else {})
    bots = [make_bot(game, "hard", 1), make_bot(game, "easy")]
    if isinstance(bots[0], SearchBot):
        bots[0].simulations = simulations
    while not state.over:
        move = bots[state.to_move].choose(state.view(state.to_move))
        state.apply(move)
        yield move, state


@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_game(game):
    assert [move for move, _ in played(game)] == [move for move, _ in played(game)]


@pytest.mark.parametrize("game", GAMES)
def test_chances_add_up_to_one_and_end_with_the_winner(game):
    history = [find_game(game).bots.chances(state) for _, state in played(game, 1)]
    *_, (_, end) = played(game, 1)
    assert all(sum(chances) == pytest.approx(1) and min(chances) >= 0 for chances in history)
    assert history[-1][end.winners[0]] == 1
    assert history[-2][end.winners[0]] > 0.5


class Counting(SearchBot):
    """Its judgement prefers the first moves, but only the third turns out well."""

    SIMULATIONS = 40

    def __init__(self, shortlisted):
        super().__init__(seed=1)
        self.shortlisted, self.tried = shortlisted, 0

    def candidates(self, view):
        return [Candidate(move, -0.1 * rank) for rank, move in enumerate(view.moves[: self.shortlisted])]

    def play_on(self, state, seat, seed):
        self.tried += 1
        return float(2 not in state.face_down)


def test_the_search_outweighs_judgement_within_its_budget_and_an_obvious_choice_is_free():
    state = new_game("event-master", 2, seed=1)
    view, torn, sure = state.view(state.to_move), Counting(4), Counting(1)
    assert (torn.choose(view), torn.tried) == (view.moves[2], 40)
    assert (sure.choose(view), sure.tried) == (view.moves[0], 0)

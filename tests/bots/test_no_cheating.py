"""No bot's choice depends on anything that its seat can't see."""

from functools import cache

import pytest

from game import make_bot, new_game
from game.bots.search import SearchBot
from game.games import GAMES, find_game

PLAYERS = 3


@cache
def twins(game):
    """Pairs of states, from all through a game, that differ in what a rival holds and in nothing seen."""
    state, bot, pairs = new_game(game, PLAYERS, seed=5), make_bot(game, "normal"), []
    for number in range(400):
        if state.over:
            break
        seat = state.to_move
        view = state.view(seat)
        if len(view.moves) > 1:
            twin, rival = view.sample(number), (seat + 1) % PLAYERS
            if twin.view(rival) != state.view(rival):
                pairs.append((state.copy(), twin))
        state.apply(bot.choose(view))
    assert len(pairs) >= 12
    return pairs[:: len(pairs) // 12]


@pytest.mark.parametrize(
    ("game", "kind"), [(game, kind) for game in GAMES for kind in find_game(game).bot_kinds]
)
def test_a_bot_makes_the_same_choice_in_states_that_differ_only_in_what_it_cannot_see(game, kind):
    def choice(state, seed):
        bot = make_bot(game, kind, seed)
        if isinstance(bot, SearchBot):
            bot.simulations = 8
        return bot.choose(state.view(state.to_move))

    for seed, (real, twin) in enumerate(twins(game)):
        assert choice(real, seed) == choice(twin, seed)

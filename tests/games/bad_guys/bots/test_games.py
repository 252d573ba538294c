"""Whole games at timer 25. The samples are small, so the bars lie well under the bots' true strength."""

import pytest

from game import make_bot, new_game
from game.games.bad_guys.rules.moves import ChooseSpace
from tests.games.bad_guys.bots.playing import finish, short_game
from tests.games.bad_guys.rules.table import bad_guys, space


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "rival", "games", "bar"),
    [
        ("normal", "random", 6, 6),
        ("easy", "random", 6, 5),
        ("normal", "easy", 14, 8),
        ("hard", "normal", 100, 56),
    ],
)
def test_each_bot_beats_those_below_it(kind, rival, games, bar):
    seatings = [kind, rival], [rival, kind]
    assert sum(short_game(seatings[seed % 2], seed).winners == (seed % 2,) for seed in range(games)) >= bar


@pytest.mark.parametrize("players", [3, 4])
def test_a_mixed_table_conducts_schemes_and_finishes(players):
    end = short_game(["normal", "easy", "normal", "random"][:players], seed=players)
    assert any(end.conducted) or end.schemes_gone


@pytest.mark.parametrize("kind", ["easy", "normal"])
def test_same_seed_same_choice(kind):
    state = new_game("bad-guys", 2, seed=5, options={"timer": 12})
    while not state.over:
        view = state.view(state.to_move)
        move = make_bot("bad-guys", kind, seed=state.turns).choose(view)
        assert make_bot("bad-guys", kind, seed=state.turns).choose(view) == move
        state.apply(move)


@pytest.mark.parametrize("kind", ["easy", "normal"])
def test_every_hideout_gets_played(kind):
    state = new_game("bad-guys", 2, seed=1)
    while not isinstance(state.moves[0], ChooseSpace):
        state.apply(state.moves[-1])
    view = state.view(state.to_move)
    assert len({make_bot("bad-guys", kind, seed).choose(view) for seed in range(60)}) == 6


def test_hard_hides_out_of_its_rivals_way():
    state = new_game("bad-guys", 2, seed=1)
    while not isinstance(state.moves[0], ChooseSpace):
        state.apply(state.moves[-1])
    state.apply(ChooseSpace(space("G6")))
    view = state.view(state.to_move)
    chosen = {make_bot("bad-guys", "hard", seed).choose(view).space for seed in range(30)}
    assert chosen == {space("B1"), space("B6"), space("Y1")}


def test_bots_play_on_with_no_schemes_to_plan():
    finish(bad_guys(timer=8, plans=[{}, {}], standby=[5, 5]).state, ["normal", "easy"], seed=1)

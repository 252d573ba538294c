import pytest

from game import make_bot, new_game
from game.core import BadUsage, IllegalMove
from game.games import find_game


def test_kinds_are_listed_weakest_first():
    assert list(find_game("suet").bot_kinds)[:3] == ["random", "easy", "normal"]


def test_an_unknown_kind_is_refused_with_the_choices():
    with pytest.raises(BadUsage, match=r"no bot called 'cunning'.*normal"):
        make_bot("suet", "cunning")


def test_a_bot_refuses_a_view_with_no_question():
    state = new_game("suet", players=2, seed=1)
    with pytest.raises(IllegalMove):
        make_bot("suet", "normal").choose(state.view(1 - state.to_move))

"""Imagined play takes short cuts, and must still be the same game."""

from dataclasses import replace

import pytest

from game import new_game
from game.content import DATA
from game.core import Dice
from game.rules.cards import Moved


def to_next_choice(state):
    events = []
    while len(state.moves) == 1:
        events += state.apply(state.moves[0])
    return events


@pytest.mark.parametrize("game", ["suet", "event-master"])
def test_a_quiet_game_offers_the_same_choices_and_tells_of_no_card(game):
    loud, dice = new_game(game, 4, 1, DATA / game / "expansion"), Dice(1)
    quiet, told = replace(loud.copy(), quiet=True, memories=[]), []
    for _ in range(300):
        to_next_choice(loud)
        told += to_next_choice(quiet)
        assert quiet == replace(loud, memories=[])
        if loud.over:
            break
        move = dice.pick(loud.moves)
        loud.apply(move)
        told += quiet.apply(move)
    assert loud.turns > 20
    assert not any(isinstance(event, Moved) for event in told)

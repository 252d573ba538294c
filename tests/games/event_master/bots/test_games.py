"""Whole games. The samples are small, so the bars lie well under the bots' true strength."""

from dataclasses import replace
from statistics import median

import pytest

from game import make_bot, new_game
from tests.games.event_master.bots.playing import finish, play_game, play_turn
from tests.games.event_master.rules.table import event_master, pack_with


@pytest.mark.parametrize(
    ("kind", "rival", "bar"), [("normal", "random", 0.9), ("easy", "random", 0.9), ("normal", "easy", 0.6)]
)
@pytest.mark.slow
def test_each_bot_beats_those_below_it(kind, rival, bar):
    games = 10
    wins = sum(play_game([kind, rival], seed).winners == (0,) for seed in range(games))
    assert wins / games >= bar


@pytest.mark.parametrize("kind", ["easy", "normal"])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.slow
def test_games_do_not_drag(kind, players):
    assert median(play_game([kind] * players, seed).turns / players for seed in range(3)) <= 20


@pytest.mark.parametrize("kind", ["easy", "normal"])
def test_a_bot_remembers_nothing_but_its_dice(kind):
    state, veteran = new_game("event-master", players=3, seed=5), make_bot("event-master", kind)
    while not state.over:
        view = state.view(state.to_move)
        move = make_bot("event-master", kind, seed=veteran.dice.luck).choose(view)
        assert veteran.choose(view) == move
        state.apply(move)


@pytest.mark.slow
@pytest.mark.parametrize(
    "effects", [("salvage", "draw: 2"), ("extra-work: 3", "swap-pieces"), ("draw", "give-piece")]
)
@pytest.mark.parametrize("kind", ["normal", "hard"])
def test_bots_play_strange_cards(effects, kind):
    table = event_master(hands=[["oddity"]], players=3, pack=pack_with("Oddity", *effects))
    finish(table.state, [kind, "easy", "normal"], seed=1, simulations=4)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
@pytest.mark.parametrize("draw", ["draw", "draw: 2"])
def test_drawing_cards_do_not_draw_each_other_for_ever(kind, draw):
    *actions, rummage = (pack := pack_with("Rummage", draw)).actions
    pack = replace(pack, actions=(*actions, replace(rummage, copies=2)))
    table = event_master(hands=[["rummage"] * 2], pack=pack, rest=1)
    assert len(play_turn(table, kind)) < 10

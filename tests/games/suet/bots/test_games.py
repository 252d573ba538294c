"""Whole games. The samples are small, so the bars lie well under the bots' true strength."""

from statistics import median

import pytest

from game import make_bot, new_game
from game.games.suet.rules.pack import Action, Instant, Setback
from tests.games.suet.bots.playing import finish, play_game, play_turn
from tests.games.suet.rules.table import custom, pack_with, suet


def share_won(kind, rivals, games):
    wins = 0
    for seed in range(games):
        seat = seed % (len(rivals) + 1)
        wins += play_game([*rivals[:seat], kind, *rivals[seat:]], seed).winners == (seat,)
    return wins / games


@pytest.mark.parametrize(
    ("kind", "rival", "bar"), [("normal", "random", 0.9), ("easy", "random", 0.8), ("normal", "easy", 0.6)]
)
@pytest.mark.slow
def test_each_bot_beats_those_below_it(kind, rival, bar):
    assert share_won(kind, [rival], games=20) >= bar


@pytest.mark.parametrize("kind", ["easy", "normal"])
@pytest.mark.parametrize(("players", "options"), [(2, {}), (3, {"catch-up": "on"}), (4, {"restock": "on"})])
@pytest.mark.slow
def test_games_do_not_drag(kind, players, options):
    games = [play_game([kind] * players, seed, options=options) for seed in range(3)]
    assert median(game.turns / players for game in games) <= 20


@pytest.mark.parametrize("kind", ["easy", "normal"])
def test_same_seed_same_choice(kind):
    state = new_game("suet", players=3, seed=5)
    while not state.over:
        view = state.view(state.to_move)
        move = make_bot("suet", kind, seed=state.turns).choose(view)
        assert make_bot("suet", kind, seed=state.turns).choose(view) == move
        state.apply(move)


def test_bots_play_a_pack_of_strange_cards():
    pack = pack_with(
        custom(Instant, "Second Wind", "extra-plays", "draw"),
        custom(Instant, "Riposte", "block", "draw", "repair-all"),
        custom(Instant, "Snatch", "break", "steal-component"),
        custom(Action, "Rummage", "look", "steal-card: 2", "hinder"),
        custom(Setback, "Bad Day", "return-component", "redraw-hand"),
    )
    for seed in range(3):
        state = suet(players=3, pack=pack, seed=seed, draw=True).state
        finish(state, ["normal", "easy", "hard"], seed, simulations=4)


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
def test_drawing_cards_do_not_fetch_each_other_for_ever(kind):
    table = suet(hands=[["draw-two"]], discards=["draw-two"], rest=1)
    assert len(play_turn(table, kind)) < 10


@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
def test_salvaging_cards_do_not_fetch_each_other_for_ever(kind):
    pack = pack_with(custom(Instant, "Encore", "take-from-discard", "extra-plays: 3"))
    table = suet(hands=[["encore"]], discards=["encore"], pack=pack)
    assert len(play_turn(table, kind)) < 10

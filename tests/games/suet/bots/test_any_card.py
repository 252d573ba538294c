"""The bots with cards that ask questions, cost something or roll a die."""

import pytest

from game.bots.trials import trials_of
from game.games import find_game
from game.games.suet.bots.tactics import SuetTactics
from game.games.suet.rules.pack import Action
from game.rules.language.resolving import Option
from game.rules.language.triggers import Use
from tests.games.suet.bots.playing import THREE_PARTS, cards_played, choice, choices, finish, play_turn
from tests.games.suet.rules.table import custom, pack_with, suet
from tests.games.suet.rules.test_powers import gifted
from tests.games.suet.rules.test_wished import WISHED, wished


def quick(table):
    return SuetTactics().quick_move(table.state, table.state.moves, None)


choosers = pytest.mark.parametrize(
    "choose", [lambda table: choice(table, "normal"), quick], ids=["normal", "imagined"]
)


@choosers
def test_made_to_discard_it_keeps_the_component_that_it_needs(choose):
    table = wished(hands=[["power-cut"], ["purple", "trade-hands"]], labs=[[], THREE_PARTS])
    table.do(0, "power-cut")
    assert table.name(choose(table).target.card) == "trade-hands"


@choosers
def test_of_two_options_it_takes_the_one_that_wins(choose):
    table = wished(hands=[["options"]], labs=[[*THREE_PARTS, "broken purple"]])
    table.do(0, "options")
    assert choose(table) == Option(1)


@choosers
def test_it_breaks_a_rivals_component_and_not_its_own(choose):
    table = wished(hands=[["overload", "look", "look"]], labs=[["red", "blue"], THREE_PARTS])
    table.play(0, "overload", on=(1, "red"))
    table.aim(0, "look")
    table.aim(0, "look")
    table.all_pass()
    assert choose(table).target.seat == 1


@choosers
def test_it_arranges_a_setback_for_its_rival_and_a_component_for_itself(choose):
    table = wished(hands=[["peek"]], deck=["0's red", "cheat", "breakdown"])
    table.do(0, "peek")
    for _ in range(2):
        table.move(0, choose(table))
    assert table.deck[:2] == ["breakdown", "0's red"]


@choosers
def test_it_uses_a_power_that_gains_and_not_one_that_harms(choose):
    for effects, is_used in ("repair", True), ("break my own", False):
        table = suet(pack=gifted(when="I choose", effects=effects), labs=[["broken red", "blue"]])
        assert isinstance(choose(table), Use) == is_used


def test_an_imagined_game_keeps_the_cards_that_it_has_seen_on_the_deck():
    table = wished(
        hands=[["peek"], ["look"] * 2],
        labs=[[], ["broken red"]],
        deck=["block", "cheat", "salvage"],
        rest="discards",
    )
    table.state.deck[:0] = [table.state.discards.pop(table.discards.index("repair")) for _ in range(4)]
    table.do(0, "peek")
    tactics, view = SuetTactics(), table.state.view(0)
    samples = (tactics.sample(view, seed, trials_of(tactics, WISHED)) for seed in range(20))
    assert {sample.foreseen_by(0) for sample in samples} == {view.foreseen}


def test_it_pays_a_price_to_win():
    pack = pack_with(custom(Action, "X", "build-from-market", cost="discard 2"))
    table = suet(pack=pack, hands=[["x", "look", "cheat"]], labs=[THREE_PARTS])
    assert "x" in cards_played(table, play_turn(table, "normal"))
    assert table.state.winners == (0,)


@pytest.mark.parametrize(("least", "is_played"), [(2, True), (6, False)])
def test_a_gamble_is_judged_by_its_odds_and_not_by_one_imagined_roll(least, is_played):
    pack = pack_with(custom(Action, "X", f"if roll {least}+ then repair else break my own"))
    table = suet(pack=pack, hands=[["x"]], labs=[["red", "blue", "broken green"]])
    assert {bool(cards_played(table, [move])) for move in choices(table, "normal")} == {is_played}


@pytest.mark.slow
@pytest.mark.parametrize(
    "pack", [WISHED, find_game("suet").load_pack("expansion")], ids=lambda pack: pack.name
)
def test_every_bot_finishes_a_game(pack):
    state = suet(players=3, pack=pack, draw=True).state
    finish(state, ["normal", "easy", "hard"], 1, simulations=4)
    assert state.winners

import pytest

from game.games.suet.rules.moves import Build, Buy, Decline, FreeRepair, Pass, Shield
from game.games.suet.rules.pack import Action, Instant
from game.rules.language.syntax import AtSeat
from tests.games.suet.bots.playing import THREE_PARTS, cards_played, choice, choices, play_turn
from tests.games.suet.rules.table import custom, pack_with, suet


def normal(table):
    return choice(table, "normal")


def plays(table):
    """The name of the card that the bot would play now, if any."""
    return next(iter(cards_played(table, [normal(table)])), None)


# Its own device


def test_builds_without_a_cheat_when_it_can():
    table = suet(hands=[["1's red", "cheat", "red"]])
    assert normal(table) == Build(table.card("red", 0))


def test_cheats_when_it_must():
    table = suet(hands=[["1's red", "cheat"]])
    assert normal(table) == Build(table.card("1's red"), table.card("cheat"))


def test_buys_the_missing_colour_with_a_spare():
    table = suet(hands=[["1's red"]], labs=[THREE_PARTS])
    assert normal(table) == Buy(table.card("1's red"), table.card("market purple"))


def test_passes_rather_than_waste_a_card():
    assert normal(suet(hands=[["block", "break", "cheat"]])) == Pass()


def test_prefers_a_free_repair_to_a_card():
    table = suet(hands=[["repair"]], labs=[["broken red", "free-repair"]])
    assert isinstance(normal(table), FreeRepair)


def test_keeps_its_play_by_building_free():
    table = suet(hands=[["red", "blue"]], labs=[["free-build"]])
    play_turn(table, "normal")
    assert table.parts(0) == ["red", "blue"]


def test_draws_with_an_instant_before_choosing_its_play():
    assert plays(suet(hands=[["red", "draw-two"]])) == "draw-two"


def test_turns_its_own_hindrance_back():
    table = suet(hands=[["turn-it-over"]], labs=[["no-buying"]])
    assert normal(table).target == AtSeat(0)


def test_salvages_the_card_that_wins():
    lab = [*THREE_PARTS, "broken purple"]
    table = suet(hands=[["salvage"]], labs=[lab], discards=["block", "repair", "steal-a-part"])
    play_turn(table, "normal")
    assert table.state.winners == (0,)


def test_cheats_to_win_with_a_stolen_component():
    table = suet(hands=[["steal-a-part", "cheat"]], labs=[THREE_PARTS, ["red", "purple"]])
    play_turn(table, "normal")
    assert table.state.winners == (0,)


# Combinations


def test_takes_extra_plays_to_buy_and_build():
    table = suet(hands=[["take-2", "1's red"]], labs=[THREE_PARTS])
    play_turn(table, "normal")
    assert table.state.winners == (0,)


def test_keeps_extra_plays_that_it_could_not_use():
    assert isinstance(normal(suet(hands=[["take-3", "red", "block"]])), Build)


def test_does_not_risk_extra_plays_when_one_play_wins():
    table = suet(hands=[["take-2", "purple", "steal-a-part"]], labs=[THREE_PARTS, THREE_PARTS])
    assert isinstance(normal(table), Build)


def test_looks_before_it_steals_and_takes_the_best_card():
    table = suet(hands=[["look", "steal-a-card"], ["cheat", "universal red", "force-a-discard", "hand+2"]])
    assert cards_played(table, play_turn(table, "normal")) == ["look", "steal-a-card"]
    assert table.hand(0) == ["universal red"]


def test_keeps_a_look_with_no_pick_to_follow():
    assert normal(suet(hands=[["look"], ["red", "blue", "green"]])) == Pass()


# Rivals


def test_goes_for_the_leader():
    table = suet(hands=[["break"]], labs=[[], ["red"], THREE_PARTS, ["red", "blue"]])
    assert {move.target.seat for move in choices(table, "normal", tries=10)} == {2}


def test_spreads_its_blows_among_equal_rivals():
    table = suet(hands=[["break"]], labs=[[], THREE_PARTS, THREE_PARTS])
    assert {move.target.seat for move in choices(table, "normal", tries=20)} == {1, 2}


def test_lets_a_small_thing_through():
    table = suet(hands=[["draw-three"], ["block"]])
    table.play(0, "draw-three")
    assert normal(table) == Decline()


def test_blocks_the_theft_of_a_component():
    table = suet(hands=[["steal-a-part"], ["block"]], labs=[[], ["red"]])
    table.play(0, "steal-a-part")
    assert plays(table) == "block"


def test_does_not_block_what_is_already_being_blocked():
    table = suet(hands=[["steal-a-part"], ["block"], ["block"]], labs=[[], [], ["red"]])
    table.play(0, "steal-a-part")
    table.play(1, "block")
    assert normal(table) == Decline()


@pytest.mark.parametrize("answer", ["quick-break", "block"])
def test_stops_an_announced_win(answer):
    table = suet(hands=[["1's purple", "cheat"], [answer]], labs=[THREE_PARTS])
    table.build(0, "1's purple", cheat=True)
    play_turn(table, "normal")
    assert not table.state.over


def test_draws_for_an_answer_as_a_last_hope():
    table = suet(hands=[["purple"], ["draw-two"]], labs=[THREE_PARTS], deck=["cheat", "quick-break"])
    table.build(0, "purple")
    play_turn(table, "normal")
    assert not table.state.over


@pytest.mark.parametrize("answer", ["block", "repair"])
def test_forces_its_own_win_through(answer):
    table = suet(hands=[["purple", answer], ["quick-break"]], labs=[THREE_PARTS])
    play_turn(table, "normal")
    assert table.state.winners == (0,)


# Setbacks


def test_shields_a_component_with_its_enhancement():
    assert normal(suet(labs=[["red", "hand+2"]], deck=["repossessed"], draw=True)) == Shield()


def test_keeps_a_good_enhancement_when_the_setback_would_miss():
    assert normal(suet(labs=[["extra-draw"]], deck=["breakdown"], draw=True)) == Decline()


def test_gives_up_a_broken_component_first():
    table = suet(labs=[["red", "broken blue", "green"]], deck=["repossessed"], draw=True)
    assert normal(table).target.card == table.card("blue", 0)


# Other packs


def test_counts_every_verb_of_a_card():
    pack = pack_with(custom(Action, "Smash and Grab", "break", "draw: 2"))
    table = suet(hands=[["break", "smash-and-grab"]], labs=[[], ["red", "blue"]], pack=pack)
    assert plays(table) == "smash-and-grab"


def test_stops_a_win_with_a_card_of_a_new_design():
    pack = pack_with(custom(Instant, "Zap", "destroy-component"))
    table = suet(hands=[["purple"], ["zap"]], labs=[THREE_PARTS], pack=pack)
    table.build(0, "purple")
    assert plays(table) == "zap"

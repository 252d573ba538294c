"""Enhancements and Hindrances."""

import pytest

from game.games.suet.rules.answers import Answer, DiscardToLimit
from game.games.suet.rules.events import Fizzled, Turned
from game.games.suet.rules.moves import Build, Buy, EndTurn, FreeRepair, Pass, Play
from game.games.suet.rules.pieces import upgrade_of
from game.games.suet.rules.turn import TakePlay
from tests.games.suet.rules.table import suet

ENDS = [
    ("free-repair", "cash-flow"),
    ("free-build", "costly-build"),
    ("hand+2", "hand-2"),
    ("extra-draw", "no-buying"),
]
SEVEN_CARDS = ["look", "cheat", *["block"] * 5]


def free_builds(table):
    return [build for build in table.offers(Build) if build.free]


def payments(table, kind, card):
    return {None if move.pay is None else table.name(move.pay, 0) for move in table.offers(kind, card)}


@pytest.mark.parametrize(("good", "bad"), ENDS)
def test_su24_a_card_has_two_ends_and_can_be_turned(good, bad):
    table = suet(hands=[["take-3", good, "turn-it-over", "turn-it-over"]])
    table.do(0, "take-3")
    table.do(0, good)
    for end in good, bad:
        assert table.enhancement(0) == end
        table.do(0, "turn-it-over")
    assert table.enhancement(0) == good
    assert table.told(Turned) == [Turned(table.card(good), upgrade_of(0), down) for down in (True, False)]


def test_su24_only_the_end_that_is_up_has_effect_and_only_on_its_lab():
    table = suet(hands=[["red"]], labs=[["costly-build"], ["free-build"], ["no-buying"]])
    assert not table.offers(Build)
    assert table.offers(Buy)


@pytest.mark.parametrize(("good", "bad"), ENDS)
def test_su25_in_an_opponents_lab_it_is_a_hindrance(good, bad):
    table = suet(hands=[[good]], labs=[["hand+2"]])
    table.do(0, good, on=1)
    assert (table.enhancement(0), table.enhancement(1)) == ("hand+2", bad)
    assert table.told(Turned) == [Turned(table.card(good), upgrade_of(1), True)]
    assert table.state.moves == (EndTurn(),)


def test_su25_the_opponents_lab_must_hold_no_such_card():
    table = suet(hands=[["hand+2"]], labs=[["cash-flow"], ["free-build"], ["no-buying"], ["red"]])
    assert table.targets("hand+2") == {0, 3}


def test_su26_a_free_build_is_usable_at_once():
    table = suet(hands=[["free-build", "red"]])
    table.do(0, "free-build")
    table.build(0, "red", free=True)
    table.all_pass()
    assert table.parts(0) == ["red"]


def test_su26_a_free_repair_is_usable_at_once():
    table = suet(hands=[["free-repair"]], labs=[["broken red"]])
    table.do(0, "free-repair")
    table.free_repair(0, "red")
    assert table.parts(0) == ["red"]


@pytest.mark.parametrize(
    ("card", "lab"), [("hand+2", []), ("turn-it-over", ["hand+2"]), ("gone-sour", ["hand+2"])]
)
def test_su26_a_lowered_hand_limit_forces_a_discard_now(card, lab):
    table = suet(hands=[[card], ["block"] * 5], labs=[[], lab])
    table.do(0, card, on=1)
    if card == "gone-sour":
        table.decline(1)
    for _ in range(2):
        assert table.question == DiscardToLimit(1)
        table.discard(1, "block")
    assert (table.hand(1), table.question) == (["block"] * 3, TakePlay(0))


def test_su26_other_hindrances_force_no_discard():
    table = suet(hands=[["free-build"], SEVEN_CARDS])
    table.do(0, "free-build", on=1)
    assert table.question == TakePlay(0)


@pytest.mark.parametrize("old", ["free-repair", "cash-flow"])
def test_su27_a_new_one_discards_the_old_and_uses_the_play(old):
    table = suet(hands=[["hand+2", "red"]], labs=[[old]])
    table.do(0, "hand+2")
    assert (table.enhancement(0), table.discards) == ("hand+2", ["free-repair"])
    assert table.state.moves == (EndTurn(),)


def test_su28_under_cash_flow_a_repair_costs_any_one_other_card():
    table = suet(hands=[["repair", "look", "blue"]], labs=[["broken red", "cash-flow"]])
    assert payments(table, Play, "repair") == {"look", "blue"}
    table.do(0, "repair", pay="look")
    assert (table.parts(0), table.hand(0)) == (["red"], ["blue"])


def test_su28_repair_all_also_costs_just_one():
    table = suet(hands=[["repair-all", "look", "look"]], labs=[["broken red", "broken blue", "cash-flow"]])
    assert payments(table, Play, "repair-all") == {"look"}
    table.do(0, "repair-all", pay="look")
    assert (table.parts(0), table.hand(0)) == (["red", "blue"], ["look"])


@pytest.mark.parametrize("card", ["repair", "repair-all"])
def test_su28_with_no_other_card_it_cannot_be_played(card):
    lab = ["broken red", "cash-flow"]
    assert not suet(hands=[[card]], labs=[lab]).offers(Play)
    assert payments(suet(hands=[[card, "repair"]], labs=[lab]), Play, card) == {"repair"}


def test_su28_the_cost_holds_on_another_players_turn():
    table = suet(hands=[["repair", "cheat"]], labs=[["broken red", "cash-flow"]], turn=1)
    table.pass_play(1)
    assert payments(table, Play, "repair") == {"cheat"}


def test_su28_other_cards_and_builds_cost_nothing():
    table = suet(hands=[["draw-two", "red"]], labs=[["cash-flow"]])
    assert payments(table, Play, "draw-two") == payments(table, Build, "red") == {None}


def test_su38_a_free_build_comes_once_in_each_of_ones_own_turns():
    table = suet(hands=[["red", "blue", "green"]], labs=[["free-build"]])
    table.build(0, "red", free=True)
    table.all_pass()
    assert not free_builds(table)
    assert table.offers(Pass)  # the play is still owed
    table.build(0, "blue")
    table.next_turn()
    table.pass_play(1)
    assert not table.offers(Build)
    table.all_pass()
    assert free_builds(table)


def test_su38_a_free_repair_comes_once_in_each_of_ones_own_turns():
    table = suet(labs=[["free-repair", "broken red", "blue", "broken green"], ["broken purple"]])
    assert [move.colour.name for move in table.offers(FreeRepair)] == ["RED", "GREEN"]
    table.free_repair(0, "green")
    assert table.parts(0) == ["broken red", "blue", "green"]
    assert (table.state.moves, table.state.plays) == ((Pass(),), 1)
    table.next_turn()
    assert not table.offers(FreeRepair)
    table.pass_play(1)
    assert not table.offers(FreeRepair)
    table.all_pass()
    assert table.offers(FreeRepair)


def test_su20_a_free_repair_can_be_answered_but_not_blocked():
    labs = [["free-repair", "broken red", "blue", "green", "purple"]]
    table = suet(hands=[[], ["quick-break", "block"]], labs=labs)
    table.move(0, *table.offers(FreeRepair))
    assert table.offered(Play) == {"quick-break"}
    table.do(1, "quick-break", on="blue")
    assert (table.state.winners, table.parts(0)) == ((), ["red", "broken blue", "green", "purple"])


def test_su18_a_free_repair_that_nobody_answers_wins():
    table = suet(labs=[["free-repair", "broken red", "blue", "green", "purple"]])
    table.free_repair(0, "red")
    assert table.state.winners == (0,)


def test_su20_a_free_repair_comes_to_nothing_if_its_component_is_whole_by_then():
    table = suet(hands=[["repair"]], labs=[["free-repair", "broken red"]])
    table.move(0, *table.offers(FreeRepair))
    table.do(0, "repair")
    assert (len(table.told(Fizzled)), table.parts(0), table.hand(0)) == (1, ["red"], [])


def test_su38_a_second_draw_comes_once_in_each_of_ones_own_turns():
    table = suet(labs=[["extra-draw"]], deck=["block"] * 5, draw=True)
    assert table.hand(0) == ["block"] * 2
    table.discard(0, "block")
    table.next_turn()
    assert (table.hand(0), table.hand(1)) == (["block"], ["block"])
    table.next_turn()
    assert table.hand(0) == ["block"] * 3


@pytest.mark.parametrize(("card", "lab"), [("extra-draw", []), ("turn-it-over", ["no-buying"])])
def test_su38_a_second_draw_comes_in_the_turn_that_it_is_gained(card, lab):
    table = suet(hands=[[card]], labs=[lab], deck=["block"])
    table.do(0, card)
    assert table.hand(0) == ["block"]


def test_su26_a_second_copy_laid_in_one_turn_gives_its_own_use():
    table = suet(hands=[["red", "blue", "free-build"]], labs=[["free-build"]])
    table.build(0, "red", free=True)
    table.all_pass()
    table.do(0, "free-build")
    table.build(0, "blue", free=True)
    table.all_pass()
    assert table.parts(0) == ["red", "blue"]


def test_su38_turning_a_card_over_and_back_gives_no_second_use():
    table = suet(hands=[["red", "blue", "take-2", "turn-it-over", "turn-it-over"]], labs=[["free-build"]])
    table.build(0, "red", free=True)
    table.all_pass()
    for card in "take-2", "turn-it-over", "turn-it-over":
        table.do(0, card)
    assert (table.enhancement(0), table.offers(Build)) == ("free-build", [])


def test_su38_each_power_has_its_own_use():
    table = suet(hands=[["blue", "free-build"]], labs=[["free-repair", "broken red"]])
    table.free_repair(0, "red")
    table.do(0, "free-build")
    assert free_builds(table)


@pytest.mark.parametrize("power", ["free-build", "free-repair", "extra-draw"])
def test_su38_none_comes_in_a_turn_lost_to_a_setback(power):
    table = suet(hands=[["blue"]], labs=[[power, "broken red"]], deck=["breakdown"], draw=True)
    table.decline(0)
    assert (table.question, table.hand(0)) == (Answer(1, None), ["blue"])


def test_su38_a_free_build_may_replace_a_broken_component_and_take_a_cheat():
    table = suet(hands=[["1's red", "cheat"]], labs=[["free-build", "broken red"]], market=[])
    table.build(0, "1's red", cheat=True, free=True)
    table.all_pass()
    assert (table.parts(0), table.market, table.state.plays) == (["cheated 1's red"], ["0's red"], 1)


def test_su38_a_blocked_cheat_uses_up_the_free_build_and_not_the_play():
    table = suet(hands=[["1's red", "cheat", "blue"], ["block"]], labs=[["free-build"]])
    table.build(0, "1's red", cheat=True, free=True)
    table.do(1, "block")
    assert [build.free for build in table.offers(Build)] == [False]


def test_su38_on_replacing_hand_plus_two_the_discard_waits():
    table = suet(hands=[["free-build", *SEVEN_CARDS]], labs=[["hand+2"]])
    table.do(0, "free-build")
    assert table.question == TakePlay(0)
    table.next_turn()
    assert table.question == DiscardToLimit(0)


def test_su38_on_spending_hand_plus_two_against_a_setback_the_discard_waits():
    table = suet(hands=[["breakdown"], SEVEN_CARDS], labs=[[], ["hand+2"]])
    table.do(0, "breakdown")
    table.shield(1)
    table.next_turn()
    assert (table.question, len(table.hand(1))) == (TakePlay(1), 8)


@pytest.mark.parametrize(
    ("end", "limit"), [("hand+2", 7), ("hand-2", 3), ("cash-flow", 5), ("free-build", 5)]
)
def test_su17_the_maximum_hand_can_change(end, limit):
    table = suet(hands=[["cheat", "cheat", *SEVEN_CARDS]], labs=[[end]])
    table.discard(0, "look")
    table.next_turn()
    while table.state.turn == 0:
        table.move(0, table.state.moves[0])
    assert len(table.hand(0)) == limit


def test_costly_build_charges_one_other_card():
    assert not suet(hands=[["red"]], labs=[["costly-build"]]).offers(Build)
    table = suet(hands=[["red", "repair", "look"]], labs=[["costly-build", "broken blue"]])
    assert (payments(table, Build, "red"), payments(table, Play, "repair")) == ({"repair", "look"}, {None})
    table.build(0, "red", pay="look")
    table.all_pass()
    assert (table.parts(0), table.hand(0), table.discards) == (["red", "broken blue"], ["repair"], ["look"])


def test_costly_build_is_not_paid_with_the_cheat_in_use():
    assert not suet(hands=[["1's red", "cheat"]], labs=[["costly-build"]]).offers(Build)
    table = suet(hands=[["1's red", "cheat", "cheat"]], labs=[["costly-build"]])
    assert payments(table, Build, "1's red") == {"cheat"}


def test_no_buying_forbids_buying_and_nothing_else():
    table = suet(hands=[["red"]], labs=[["no-buying"]])
    assert not table.offers(Buy)
    assert payments(table, Build, "red") == {None}

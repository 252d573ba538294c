"""TM13, and the moves that take more than one gesture."""

import pytest

from game.games.suet.rules.pieces import MARKET
from game.rules.hands import DISCARDS
from tests.games.suet.rules.table import suet
from tests.ui.looking import area, glowing, in_browser, view
from tests.ui.sight import check_fits, check_targets_are_hit


def test_tm13_a_question_with_one_answer_is_not_asked(at_table):
    driver = at_table(hands=[["red"]], labs=[["blue"]], deck=["cheat", "breakdown", "cheat", "block"])
    driver.drag("Hot Air", "Build it")
    assert "Bob passes." in driver.settle().log, "End Turn was the only move"

    driver = at_table(labs=[["blue"]], deck=["breakdown", "cheat", "cheat"], draw=True, hold=True)
    assert "Your Cloud Milker breaks." in driver.settle().log


def test_tm13_the_only_card_to_take_or_to_pay_with_is_not_asked_for(at_table):
    driver = at_table(hands=[["free-sample"]], market=["market red"])
    driver.drag("Free Sample", area(driver, MARKET))
    assert "You take Used Death Ray." in driver.settle().log

    driver = at_table(hands=[["red", "block"]], labs=[["costly-build"]])
    driver.drag("Hot Air", "Build it")
    assert "You pay by discarding Block an Action." in driver.settle().log


@pytest.mark.parametrize(
    ("hand", "lab", "reminder"),
    [
        (["red"], [], "build a Component"),
        (["draw-three"], [], "play a card"),
        (["block"], ["broken red", "free-repair"], "repair a Component for free"),
    ],
)
def test_tm13_passing_with_a_useful_play_unspent_asks_once(at_table, hand, lab, reminder):
    driver = at_table(hands=[hand], labs=[lab])
    driver.click("Pass")
    assert f"You could still {reminder}." in driver.prompt
    assert driver.session.moves == 0
    driver.click("Pass anyway")
    assert driver.settle().log[:2] == ["You pass.", "Bob passes."]


def test_tm13_ending_a_turn_asks_once_if_an_extra_play_is_useful_and_otherwise_not(at_table):
    driver = at_table(hands=[["take-2", "red"]])
    driver.drag("Take 2", "Play Take 2")
    driver.settle().click("End Turn")
    assert driver.buttons == ["End it anyway", "Cancel"]
    driver.click("End it anyway")
    assert "Bob passes." in driver.settle().log

    driver = at_table(hands=[["draw-two", "block"]])
    driver.click("Pass")
    assert "Bob passes." in driver.settle().log


def test_su28_a_hindrance_is_paid_by_clicking_another_card(at_table):
    driver = at_table(hands=[["repair", "repair", "block"]], labs=[["broken red", "cash-flow"]])
    driver.drag("Repair: A Good", "Hot Air")
    assert "pick one to discard" in driver.prompt
    offered = [target["label"].split(":")[0] for target in driver.screen["targets"]]
    assert offered == ["Repair", "Block an Action"]
    driver.click("Block an")
    assert "You pay by discarding Block an Action." in driver.settle().log
    assert view(driver).labs[0].working == 1
    assert len(view(driver).hand) == 1


def test_su38_a_free_repair_is_a_click_on_the_broken_component(at_table):
    driver = at_table(hands=[["block"]], labs=[["broken red", "blue", "free-repair"]])
    assert glowing(driver) == {"Hot Air Boiler"}
    driver.click("Hot Air")
    assert view(driver.settle()).labs[0].working == 2
    assert view(driver).play_owed


def test_su38_the_free_build_is_used_unasked_where_it_is_simply_better(at_table):
    driver = at_table(hands=[["red", "block"]], labs=[["free-build"]])
    driver.drag("Hot Air", "Build it")
    assert (view(driver.settle()).labs[0].working, view(driver).plays) == (1, 1)


@pytest.mark.parametrize(("how", "plays_left"), [("Free Build", 1), ("Use my play", 0)])
def test_su38_with_a_hand_too_large_to_pass_the_free_build_is_a_choice(at_table, how, plays_left):
    driver = at_table(hands=[["red", "draw-two", *["block"] * 3]], labs=[["free-build"]])
    driver.drag("Hot Air", "Build it")
    driver.click(how)
    assert (view(driver.settle()).labs[0].working, view(driver).plays) == (1, plays_left)


@pytest.mark.parametrize(
    ("choice", "told"), [("Repair", "You take Repair."), ("Just discard it", "You discard Salvage.")]
)
def test_salvage_on_the_discard_pile_asks_whether_to_take_or_just_discard(at_table, choice, told):
    driver = at_table(hands=[["salvage", "draw-two"]], discards=["repair"])
    driver.drag("Salvage", area(driver, DISCARDS))
    assert len(in_browser(driver)) == 1
    check_targets_are_hit(driver.app.canvas, driver.screen)
    driver.click(choice)
    assert told in driver.settle().log


def test_su12_a_component_on_the_market_may_be_traded_or_just_discarded(at_table):
    driver = at_table(hands=[["1's red", "draw-two"]], labs=[["blue"]])
    driver.drag("Teapot", "Spread out")
    assert "Fits your Lab" in driver.text
    assert "You have this colour" in driver.text
    check_fits(driver.app.canvas)
    driver.click("Just discard it")
    assert driver.settle().log == ["You dump the Lava Teapot on the Market."]


def test_su15_a_component_dropped_on_one_in_the_market_buys_it(at_table):
    driver = at_table(hands=[["1's red", "draw-two"]])
    driver.drag("Teapot", driver.control("Jar of Ooze"))
    assert driver.settle().log == ["You trade the Lava Teapot for the Jar of Ooze."]


def test_su17_the_hand_is_discarded_down_by_dragging(at_table):
    table = suet(hands=[["repair"] * 4 + ["block"] * 3])
    table.discard(0, "block")
    table.end_turn(0)
    driver = at_table(table)
    assert "Discard 1 card." in driver.prompt
    driver.drag("Repair", area(driver, DISCARDS))
    assert driver.settle().log[0] == "You discard Repair."


@pytest.mark.parametrize("by_dragging", [False, True])
def test_su22_an_enhancement_is_given_up_to_block_a_setback(at_table, by_dragging):
    driver = at_table(labs=[["red", "free-build"]], deck=["breakdown", "cheat", "cheat"], draw=True)
    if by_dragging:
        driver.drag("Free Build", "block the Setback")
    else:
        driver.click("Block it")
    assert driver.settle().log[0] == "You give up Free Build to stop it."


def test_su35_a_stolen_component_is_cheated_into_the_lab(at_table):
    driver = at_table(hands=[["steal-a-part", "cheat"]], labs=[[], ["red"]])
    driver.drag("Steal a Part", "Teapot")
    driver.settle().drag("Cheat", "into your Lab")
    assert "You take the Lava Teapot into your Lab." in driver.settle().log

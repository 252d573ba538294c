"""Cards that the table has no code for."""

from dataclasses import replace

import pygame
import pytest

from game.games.suet.rules.pack import Action, End, Enhancement, Instant
from game.storage.settings import Language
from tests.games.suet.rules.table import custom, pack_with
from tests.ui.driver import either_way
from tests.ui.sight import check_fits

LONG = "(draw 1 per broken component, arrange 3)"
CARDS = pack_with(
    custom(Action, "Overload", "break any 2", cost="discard 2"),
    custom(Action, "Fork", "either draw 2 or repair or extra-plays 1"),
    custom(Action, "Maze", f"either {LONG} or {LONG} or look or {LONG}"),
    custom(Action, "Forecast", "arrange 3"),
    custom(Action, "Gamble", "if roll 4+ then draw 1 else draw 2"),
    custom(Action, "Summons", "discard 1", "a rival skips their next turn"),
    custom(Action, "Levy", "each rival discards 1"),
    custom(Action, "Underdog", "draw 3", only_if="fewest components"),
    custom(Instant, "Swerve", "redirect"),
    Enhancement(
        enhancement=End(name="Moat", power="immune steal-component"),
        hindrance=End(name="Glass", power="open-hand"),
    ),
)
GIFTED = replace(CARDS.geniuses[0], when="I choose", cost="discard 1", effects="extra-plays 1", text="")
POWERS = replace(CARDS, geniuses=(GIFTED, *CARDS.geniuses[1:]))
THREE = "human,easy,easy"


def lit(driver):
    return {target["label"].partition(":")[0] for target in driver.screen["targets"]}


def hand(driver):
    view = driver.table.controller.view
    return sorted(view.pack.designs[card].name for card in view.hand)


@either_way
def test_tm36_a_cost_is_paid_and_a_second_target_is_chosen_among_what_is_lit(at_table, carry):
    driver = at_table(
        pack=CARDS, hands=[["overload", "cheat", "salvage", "break"]], labs=[[], ["red", "blue", "green"]]
    )
    carry(driver, "Overload", driver.drop("Overload", "Lava Teapot"))
    assert driver.settle().prompt == "Your turn. Overload: discard two cards."
    assert "This is its cost." in driver.text
    driver.click("Salvage")
    driver.settle().drag("Cheat", "Choose")
    assert driver.settle().prompt == "Your turn. Overload: break any one Component."
    assert lit(driver) == {"Blue Component", "Green Component"}
    driver.click(next(each for each in driver.controls("Green Component") if each.forward))
    lab = driver.settle().table.controller.view.labs[1]
    assert [part.broken for part in lab.parts[:3]] == [True, False, True]


def test_tm37_a_half_paid_card_can_be_taken_back(at_table):
    driver = at_table(pack=CARDS, hands=[["overload", "cheat", "salvage", "break"]], labs=[[], ["red"]])
    before = hand(driver)
    driver.drag("Overload", "Lava Teapot")
    driver.settle().click("Salvage")
    for _ in range(2):
        driver.settle().click("Step back")
    assert hand(driver.settle()) == before
    assert driver.log == []


def test_tm36_tm39_a_player_is_chosen_by_a_click_on_their_cards_and_sleeps_until_the_turn_is_skipped(
    at_table,
):
    driver = at_table(seats=THREE, pack=CARDS, hands=[["summons", "cheat"]], labs=[[], ["red"]])
    driver.drag("Summons", "Play")
    assert lit(driver.settle()) == {"Choose Bob", "Choose Cy"}
    driver.click("Lava Teapot")
    assert "Bob will skip a turn." in driver.settle().log
    assert "Bob's turn is skipped." in driver.log
    assert not driver.controls("Skips the next turn")


def test_tm39_a_turn_that_is_owed_is_marked(at_table):
    driver = at_table(seats=THREE, pack=POWERS, hands=[["summons", "cheat", "break"]])
    driver.drag("Summons", "Play")
    driver.settle().click("Cheat")
    driver.settle().click("Choose Cy")
    assert driver.settle().control("Skips the next turn").label.startswith("Cy.")


def test_tm37_options_are_in_their_own_words_and_one_that_would_do_nothing_is_not_offered(at_table):
    driver = at_table(pack=CARDS, hands=[["fork"]])
    driver.drag("Fork", "Play")
    assert lit(driver.settle()) == {"Draw two cards.", "Take up to one more play this turn."}
    assert "Not possible now" in driver.control("Repair one of your Components.").label
    driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert "You choose: “draw two cards”." in driver.settle().log


@pytest.mark.parametrize("language", Language)
def test_tm37_the_longest_options_are_whole_and_on_the_screen(at_table, language):
    driver = at_table(pack=CARDS, hands=[["maze"], ["cheat"]], settings={"language": language})
    driver.drag("Maze", driver.control("Maze").carry.drops[0])
    options = [each for each in driver.settle().app.canvas.controls if each.forward]
    assert len(options) == 4
    assert all(each.label in driver.text for each in options)
    check_fits(driver.app.canvas)


def test_tm37_tm14_the_deck_is_put_in_order_and_only_its_orderer_can_look_again(at_table):
    driver = at_table(
        seats="human,human", pack=POWERS, hands=[["forecast", "cheat"]], deck=["break", "salvage", "destroy"]
    )
    driver.click("I am Ann")
    driver.settle().drag("Forecast", "Play")
    driver.settle().click(driver.controls("Ann")[-1])
    assert "Forecast: which card goes on top?" in driver.settle().prompt
    driver.click("Salvage")
    driver.settle().click("Step back")
    driver.settle().click("Destroy")
    driver.settle().click("Break")
    assert [face.name for face in driver.settle().control("the top 3").zoom] == [
        "Destroy",
        "Break",
        "Salvage",
    ]
    driver.click("End Turn")
    driver.settle().click("I am Bob")
    assert driver.settle().control("Ann knows the top 2").zoom == ()
    assert hand(driver) == ["Destroy"]


def test_tm39_a_die_rolls_before_the_log_tells_its_number(at_table):
    driver = at_table(pack=CARDS, hands=[["gamble"]], fast=False)
    driver.drag("Gamble", "Play")
    driver.until(lambda: driver.table.board._throw)
    assert driver.log == ["You play Gamble."]
    face = driver.table.board._throw[0].face
    assert driver.until(lambda: f"You roll {face} for Gamble." in driver.log) > 0.75


def test_tm38_a_power_is_used_by_keyboard_and_is_then_spent(at_table):
    driver = at_table(pack=POWERS, hands=[["cheat", "break"]])
    assert driver.control("Use the power").zoom[0].text == GIFTED.text
    while driver.app.pointer.focused != driver.control("Use the power").key:
        driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert driver.settle().prompt == "Your turn. Doctor Drizzle: discard one card."
    driver.key(pygame.K_RETURN)
    assert "You use your power." in driver.settle().log
    spent = driver.control("Doctor Drizzle: Special power")
    assert (spent.click, spent.about.endswith("Used in this turn.")) == (None, True)


def test_tm17_a_rival_discards_behind_a_cover_even_with_one_card(at_table):
    driver = at_table(seats="human,human", pack=CARDS, hands=[["levy"], ["salvage"]])
    driver.click("I am Ann")
    driver.settle().drag("Levy", "Play")
    assert "Salvage" not in str(driver.settle().screen)
    driver.click("I am Bob")
    assert driver.settle().prompt == "Ann's turn. Levy (Ann): discard one card."


def test_tm36_a_card_is_aimed_at_another_player_instead(at_table):
    driver = at_table(
        seats=THREE,
        pack=CARDS,
        turn=2,
        hands=[["swerve"], [], ["break"]],
        labs=[["red"], ["blue"], ["green"]],
    )
    driver.drag("Swerve", "Answer the Break")
    driver.settle().click("Orbital Needle")
    assert "Cy's Break is aimed at Bob instead." in driver.settle().log


def test_tm39_a_hand_that_lies_face_up_is_marked(at_table):
    driver = at_table(pack=CARDS, hands=[["moat", "cheat"], ["salvage"]], deck=["cheat", "repair"])
    assert not driver.controls("Everyone can see")
    driver.drag("Moat", "Hinder Bob")
    assert driver.settle().controls("Everyone can see")


@pytest.mark.parametrize(
    ("card", "onto", "why"),
    [
        (
            "underdog",
            "Hot Air Boiler",
            "It can be played only if you have fewer Components than anyone else.",
        ),
        ("overload", "Lava Teapot", "You can't pay its cost: discard two cards."),
        ("steal-a-part", "Lava Teapot", "Bob is safe from that, thanks to Moat."),
        ("steal-a-card", "Lava Teapot", "It has nothing to work on just now: “"),
    ],
)
def test_tm40_a_card_that_cannot_be_played_says_why(at_table, card, onto, why):
    driver = at_table(pack=CARDS, hands=[[card, "cheat"]], labs=[["red"], ["red", "moat"]])
    driver.drag(next(each for each in driver.app.canvas.controls if each.carry), driver.control(onto))
    assert why in driver.text

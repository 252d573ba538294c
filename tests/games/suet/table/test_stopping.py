"""TM14-TM17: when the game stops, for whom, and what that gives away."""

import pygame
import pytest

from game.rules.hands import DECK
from game.storage.settings import Speed
from tests.games.suet.rules.table import suet
from tests.ui.looking import area, in_browser, shows, view

SHARED = "human,human,easy"
ONE_SHORT = ["red", "blue", "green"]


def announced(card, by, hands, labs=(), on=None, players=2):
    hands = [[*hand, *[card] * (seat == by)] for seat, hand in enumerate(hands)]
    table = suet(hands=hands, labs=labs, turn=by, players=players, deck=["cheat"] * 2)
    if card == "purple":
        table.build(by, card)
    else:
        table.play(by, card, on)
    return table


def has_resolved(driver):
    return not view(driver, None).pending


def film_until_resolved(driver):
    frames = []
    while not has_resolved(driver):
        assert len(frames) < 50
        frames.append((driver.pixels, driver.screen))
        driver.frame()
    return frames


def test_tm14_tm15_alone_nothing_on_the_screen_depends_on_what_a_bot_holds(at_table):
    first, second = (
        film_until_resolved(
            at_table(
                announced("draw-three", 1, [["repair"], [], [held]]), "human,easy,easy", False, settle=False
            )
        )
        for held in ("block", "salvage")
    )
    assert first == second
    assert 1 <= len(first) * 0.1 <= 1.5


@pytest.mark.parametrize("fast", [False, True])
def test_tm15_tm16_tm17_a_shared_screen_looks_the_same_whatever_the_people_hold(at_table, fast):
    first, second = (
        film_until_resolved(
            at_table(announced("draw-three", 2, [[held], [held], []]), SHARED, fast, settle=False)
        )
        for held in ("block", "repair")
    )
    assert first == second
    assert len(first) >= 4, "even --fast leaves time to shout"
    assert not any(screen["idle"] for _, screen in first)


def test_tm15_no_click_or_setting_takes_the_beat_away_from_a_shared_screen(at_table):
    table = announced("draw-three", 2, [[], [], []])
    driver = at_table(table, SHARED, fast=False, settle=False, settings={"speed": Speed.HASTY})
    driver.click(area(driver, DECK))
    assert driver.until(lambda: has_resolved(driver)) >= 0.3


def test_tm15_a_bots_answer_takes_the_same_time_whether_or_not_it_could_have_blocked(at_table):
    def time_taken(held):
        table = announced("draw-three", 0, [[], [held]])
        driver = at_table(table, fast=False, frame=0.02, settle=False)
        return driver.until(lambda: driver.session.moves)

    assert time_taken("block") == time_taken("repair") > 0


@pytest.mark.parametrize(
    ("by", "held", "counts_down"), [(1, "draw-two", True), (1, "repair", False), (0, "draw-two", False)]
)
def test_tm15_alone_only_a_rivals_card_that_you_could_answer_gets_a_countdown(
    at_table, by, held, counts_down
):
    driver = at_table(announced("draw-three", by, [[held], []]), fast=False, settle=False)
    offered = set()
    while not has_resolved(driver):
        offered |= {*driver.buttons}
        driver.frame()
    assert offered == ({"Hold on!"} if counts_down else set())


@pytest.mark.parametrize("held", ["draw-two", "repair"])
def test_tm15_between_people_your_own_card_waits_the_whole_beat_whatever_you_hold(at_table, held):
    driver = at_table(announced("draw-three", 0, [[held], [], []]), SHARED, fast=False, settle=False)
    assert 3 <= driver.until(lambda: has_resolved(driver)) <= 3.3


def test_tm10_alone_a_card_is_shown_for_as_long_as_it_matters_to_you(at_table):
    def seconds(card, by, on=None, lab=()):
        table = announced(card, by, [["repair"], ["salvage"], ["break"]], [[], lab], on, players=3)
        driver = at_table(table, "human,easy,easy", fast=False, settle=False)
        return driver.until(lambda: has_resolved(driver))

    at_you, at_a_rival, own = (seconds("steal-a-card", by, on) for by, on in [(1, 0), (1, 2), (0, 1)])
    assert at_you >= 2.2
    assert 1 <= at_a_rival <= 1.4
    assert max(own, seconds("purple", 1)) < 0.8
    assert seconds("purple", 1, lab=ONE_SHORT) == at_you


def test_tm15_hold_on_stops_the_countdown(at_table):
    driver = at_table(announced("draw-three", 1, [["draw-two"], []]), fast=False, settle=False)
    driver.wait(0.5)
    assert not driver.screen["idle"]
    driver.click("Hold on!")
    driver.wait(10)
    assert driver.buttons == ["Let it happen"]
    driver.drag("Draw Two", "Play Draw Two")
    driver.until(lambda: driver.log == ["You play Draw Two."])


def test_tm15_tm17_after_hold_on_everyone_is_asked_in_turn_behind_a_cover(at_table):
    driver = at_table(announced("draw-three", 2, [["repair"], ["block"], []]), SHARED, settle=False)
    driver.click("Hold on!")
    assert "For Ann's eyes only" in driver.settle().text
    assert driver.buttons == ["Let it happen"]
    driver.click("I am Ann")
    assert shows(driver, "Repair")
    assert "You have nothing to answer with." in driver.text
    driver.click("Let it happen")
    assert "For Bob's eyes only" in driver.settle().text
    assert not shows(driver, "Repair")
    assert not shows(driver, "Block")
    driver.click("I am Bob")
    driver.drag("Block an", "Block the Draw Three card")
    driver.until(lambda: "Cy's Draw Three is blocked." in driver.log)


@pytest.mark.parametrize(
    ("card", "hand", "labs", "stops"),
    [
        ("draw-three", ["block"], [], True),
        ("draw-three", ["draw-two", "quick-break"], [[], ["red"]], False),
        ("purple", ["block", "quick-break"], [[], ["red"]], False),
        ("purple", ["quick-break"], [[], ONE_SHORT], True),
        ("purple", ["draw-two"], [[], ONE_SHORT], False),
        ("draw-three", ["repair"], [[*ONE_SHORT, "broken purple"]], True),
        ("draw-three", ["repair"], [["red", "broken purple"]], False),
    ],
    ids=["block", "no block", "mere build", "stop a win", "helpless", "win", "mere repair"],
)
def test_tm16_alone_a_bots_card_stops_the_game_only_when_it_matters(at_table, card, hand, labs, stops):
    driver = at_table(announced(card, 1, [hand, []], labs))
    assert (driver.session.moves == 0) == stops


@pytest.mark.parametrize(("hand", "stops"), [(["draw-two"], True), (["repair"], False)])
def test_tm16_always_ask_stops_at_every_real_chance_to_answer(at_table, hand, stops):
    driver = at_table(announced("draw-three", 1, [hand, []]), settings={"always_ask": True})
    assert (driver.session.moves == 0) == stops


def test_tm16_always_ask_on_a_shared_screen_stops_whatever_the_hand_holds(at_table):
    driver = at_table(announced("draw-three", 2, [[], [], []]), SHARED, settings={"always_ask": True})
    assert driver.session.moves == 0
    assert "For Ann's eyes only" in driver.text


def test_tm16_on_your_own_turn_an_instant_is_waited_for_after_your_card_but_not_during_it(at_table):
    driver = at_table(hands=[["red", "draw-two", "block"]])
    driver.drag("Hot Air", "Build it")
    assert has_resolved(driver.settle())
    driver.wait(30)
    assert driver.prompt == "Your turn. You have no play left."


def test_tm16_on_your_own_turn_the_game_waits_when_a_rival_answers(at_table):
    table = announced("draw-three", 0, [["draw-two"], ["look"]])
    table.play(1, "look")
    assert at_table(table).session.moves == 0


def test_tm16_a_turn_lost_to_a_setback_still_waits_for_your_instants(at_table):
    driver = at_table(hands=[["draw-two"]], deck=["breakdown"], draw=True)
    assert (driver.prompt, driver.buttons) == ("Your turn. Your turn is ending.", ["Carry on"])


@pytest.mark.parametrize(
    ("held", "setback", "stops"),
    [
        ("draw-two", "lose-two-cards", True),
        ("block", "lose-two-cards", False),
        ("draw-two", "gone-sour", False),
    ],
)
def test_tm16_su08_a_drawn_setback_waits_only_for_an_instant_that_it_could_spoil(
    at_table, held, setback, stops
):
    driver = at_table(hands=[[held]], deck=[setback, "cheat", "cheat"], draw=True, hold=True)
    assert ("You draw a Setback" in driver.prompt) == stops


def test_tm16_su23_the_game_waits_for_a_look_to_go_with_your_own_random_pick(at_table):
    driver = at_table(hands=[["steal-a-card", "look"], ["repair", "salvage"]])
    driver.drag("Steal a Card", "on Bob")
    driver.settle().drag("Look at", "on Bob")
    assert "Only you can see this." in driver.settle().text
    assert len(in_browser(driver)) == 2
    driver.click("Done")
    assert "Pick the card to steal from Bob." in driver.settle().prompt
    driver.click("Salvage")
    assert "You steal Salvage from Bob." in driver.settle().log


@pytest.mark.parametrize("held", ["draw-two", "repair"])
def test_tm16_on_a_shared_screen_end_turn_is_asked_whatever_the_hand_holds(at_table, held):
    driver = at_table(seats="human,human", hands=[["red", held]])
    driver.click("I am Ann")
    driver.drag("Hot Air", "Build it")
    assert [target["label"] for target in driver.settle().screen["targets"]] == [
        "End Turn",
        "Show Ann's hand",
    ]
    driver.click("End Turn")
    assert "For Bob's eyes only" in driver.settle().text


def after_a_card_of_anns(at_table):
    driver = at_table(seats="human,human", hands=[["draw-two", "red", "salvage"], ["block"]])
    driver.click("I am Ann")
    driver.drag("Draw Two", "Play Draw Two")
    return driver


def test_tm17_the_cover_does_not_fall_again_in_ones_own_turn(at_table):
    driver = after_a_card_of_anns(at_table).settle()
    assert "eyes only" not in driver.text
    assert not shows(driver, "Salvage"), "the others have been watching the countdown"
    driver.click("Undo")
    assert "Show your hand first." in driver.text
    driver.move("Show Ann's hand")
    assert shows(driver, "Salvage")
    driver.drag("Hot Air", "Build it")
    driver.settle().click("End Turn")
    assert "For Bob's eyes only" in driver.settle().text


def test_tm17_a_resting_pointer_or_the_keyboards_focus_shows_no_hand_but_enter_does(at_table):
    driver = after_a_card_of_anns(at_table)
    driver.move(driver.table.board.common_areas.cover)
    driver.settle().wait(1)
    driver.key(pygame.K_TAB)
    driver.wait(1)
    assert not shows(driver, "Salvage")
    driver.key(pygame.K_RETURN)
    assert shows(driver, "Salvage")


def test_tm17_the_cover_does_fall_again_once_somebody_else_has_had_the_screen(at_table):
    driver = after_a_card_of_anns(at_table)
    driver.until(lambda: driver.buttons == ["Hold on!"])
    driver.click("Hold on!")
    driver.settle().click("I am Bob")
    driver.click("Let it happen")
    assert "For Ann's eyes only" in driver.settle().text


def test_tm18_undo_says_why_not_while_a_rival_moves(at_table):
    driver = at_table(announced("steal-a-card", 1, [["repair"], []]), fast=False, settle=False)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert "Undo and Redo work only while it is your move." in driver.text


def test_tm17_no_hand_shows_in_any_frame_between_two_peoples_turns(at_table):
    table = suet(hands=[["repair"], ["block"]], deck=["salvage"])
    driver = at_table(table, "human,human", fast=False)
    assert not shows(driver, "Repair")
    driver.click("I am Ann")
    driver.wait(0.4)
    assert shows(driver, "Repair")
    driver.click("Pass")
    driver.until(lambda: driver.buttons == ["Hold on!"])
    while True:
        assert not [
            name for name in ("Repair", "Block", "Salvage") if shows(driver, name) or name in driver.text
        ]
        if driver.screen["idle"]:
            break
        driver.frame()
    assert "Bob's turn" in driver.prompt
    driver.click("I am Bob")
    driver.wait(0.4)
    assert (shows(driver, "Block"), shows(driver, "Salvage"), shows(driver, "Repair")) == (True, True, False)
    assert "You draw Salvage." in driver.log


def test_tm17_a_question_about_open_cards_needs_no_cover(at_table):
    position = {"hands": [["block"]], "labs": [["red", "blue"]], "deck": ["breakdown"], "draw": True}
    driver = at_table(seats="human,human", **position)
    assert "Ann – Breakdown: break one of your Components." in driver.prompt
    assert not shows(driver, "Block")
    driver.click("Cloud Milker")
    assert driver.log[0] == "Ann's Cloud Milker breaks."


def test_tm17_a_look_at_a_hand_is_shown_to_the_looker_alone_under_one_cover(at_table):
    driver = at_table(announced("look", 0, [["block"], ["salvage"]], on=1), "human,human")
    assert "For Ann's eyes only" in driver.text
    assert not shows(driver, "Salvage")
    driver.click("I am Ann")
    assert [control.label for control in in_browser(driver)] == ["Salvage: Bin Night"]
    driver.click("Done")
    assert driver.settle().prompt == "Your turn. Make your play."
    driver.click("Pass")
    assert "For Bob's eyes only" in driver.settle().text
    assert not shows(driver, "Salvage")


def test_tm15_tm17_a_look_in_mid_round_neither_stalls_the_table_nor_uses_up_the_beat(at_table):
    table = announced("draw-three", 1, [["look"], ["salvage"], []])
    table.play(0, "look", on=1)
    driver = at_table(table, SHARED, fast=False, frame=0.05, settle=False, settings={"speed": Speed.BRISK})
    driver.settle()
    assert "For Ann's eyes only" in driver.text
    driver.click("I am Ann")
    for x in range(25):
        driver.move((x, 0))
    driver.click("Done")
    assert not shows(driver, "Salvage")
    assert driver.until(lambda: has_resolved(driver)) >= 0.8

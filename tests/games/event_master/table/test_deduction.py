"""What the table works out about the rivals' Objectives."""

import pygame
import pytest

from game.storage.settings import Language, TextSize
from tests.games.event_master.rules.table import PACK, pieces
from tests.games.event_master.table.looking import words_in
from tests.ui.sight import check_fits, check_targets_are_hit, poor_contrasts

FOUR, WIDE = "human,easy,easy,easy", (1720, 720)
LATE = [["video", "sound", "sound"], pieces("3120"), pieces("1111"), ["sound"]]
BOBS = "What Bob may be staging"


def sheet(driver):
    return words_in(driver, driver.table.board.layout.guidance)


def plate(driver, seat):
    return words_in(driver, driver.table.board.layout.events[seat].panel)


def test_only_wanted_pieces_count_as_built_and_only_where_the_objective_is_known(at_table):
    driver = at_table(FOUR, hands=[["leaked-brief"]], events=LATE)
    assert "2 of 7 built" in plate(driver, 0)
    assert "4 pieces; 7 needed" in plate(driver, 2)
    assert "1 piece; 7 needed" in plate(driver, 3)
    driver.drag("Leaked Brief", "Cy")
    driver.settle().click("Done")
    assert "4 of 7 built" in plate(driver.settle(), 2)
    assert driver.control("What Cy may").about == "Science Congress: 3 changes."


def test_a_rival_who_may_be_one_change_away_is_marked_and_spoken_of(at_table):
    driver = at_table(FOUR, events=LATE)
    assert ["One from winning?" in plate(driver, seat) for seat in range(4)] == [False, True, False, False]
    assert driver.table.spoken.endswith("Bob is one change from: Fashion Show.")


def test_a_list_opens_under_the_pointer_and_stays_after_a_click(at_table):
    driver = at_table(FOUR, events=LATE)
    driver.hover(BOBS)
    assert "Fashion Show +1 1 E-Sports Final −1 +1 +1 3" in sheet(driver)
    driver.move("End Turn")
    assert "Guidance" in sheet(driver)
    for expected in "Fashion Show", "Guidance":
        driver.click(BOBS)
        driver.move("End Turn")
        assert expected in sheet(driver)


def test_the_keyboard_reaches_a_list_and_speech_has_all_of_it(at_table):
    driver = at_table(FOUR, events=LATE)
    driver.until(lambda: driver.key(pygame.K_TAB) or driver.app.pointer.focused == driver.control(BOBS).key)
    assert "Fashion Show" in sheet(driver)
    assert driver.control(BOBS).about.startswith("Fashion Show: 1 change. E-Sports Final: 3 changes.")
    assert driver.control(BOBS).about.count("change") == len(PACK.objectives) - 1


def test_tm14_the_table_looks_the_same_whatever_the_rivals_hold(at_table):
    deals = ["product-launch", "fashion-show"], ["product-launch", "city-marathon"]
    first, second = (at_table(FOUR, WIDE, events=LATE, objectives=each) for each in deals)
    assert (first.text, first.control(BOBS).about) == (second.text, second.control(BOBS).about)


def test_tm17_behind_the_cover_nobodys_objective_is_ruled_out(at_table):
    driver = at_table("human,human,easy", hands=[["video"]])
    assert driver.table.controller.cover is not None
    assert driver.control("What Cy may").about.count("change") == len(PACK.objectives)


def test_it_can_be_turned_off(at_table):
    driver = at_table(FOUR, WIDE, events=LATE)
    driver.app.change_settings(deduction=False)
    assert not driver.settle().controls("may be staging")
    assert "Fashion Show" not in driver.text + driver.table.spoken
    assert "winning" not in driver.text
    assert "Guidance" in sheet(driver)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_tm07_an_ultrawide_window_keeps_every_list_open_and_legible(at_table, players, language):
    driver = at_table(",".join(FOUR.split(",")[:players]), WIDE, events=LATE[:players])
    driver.app.change_settings(language=language, text_size=TextSize.LARGEST)
    lists = driver.settle().table.board.layout.lists
    assert [words_in(driver, rect).split()[0] for rect in lists.values()] == ["Bob", "Cy", "Di"][
        : players - 1
    ]
    check_fits(driver.app.canvas)
    check_targets_are_hit(driver.app.canvas, driver.screen)
    assert not poor_contrasts(driver.app.canvas)

"""What is chosen before a game reaches the game."""

import pygame
import pytest

from game.match import Player


@pytest.fixture
def driver(window):
    driver = window()
    driver.click("SUET")
    return driver


def deal(driver):
    driver.click("Start")
    driver.table = driver.app.stack[-1]
    driver.frame()
    return driver.table.session


def test_su01_there_are_two_to_four_seats(driver):
    driver.click("Add a player")
    assert not driver.controls("Add a player")
    driver.click("Remove seat 4")
    driver.click("Remove seat 2")
    assert not driver.controls("Remove seat")
    session = deal(driver)
    assert session.header.players == (Player("human"), Player("easy"))
    assert session.connections[None].view.geniuses == (0, 2)


def test_seats_kinds_names_and_geniuses_reach_the_game(driver):
    driver.click("Seat 1: Doctor Drizzle +")
    driver.click("Seat 2: Easy bot −")
    driver.click("Seat 2: Random bot −")
    driver.click(driver.controls("Type a name")[1])
    driver.type(" Zoëy")
    driver.key(pygame.K_BACKSPACE)
    driver.key(pygame.K_RETURN)
    driver.type("ignored")
    session = deal(driver)
    assert session.header.players == (Player("human"), Player("human", "Zoë"), Player("easy"))
    assert session.connections[None].view.geniuses == (1, 0, 2)
    assert "Zoë" in driver.text


def test_su04_su39_su40_who_starts_and_the_house_rules_reach_the_game(driver):
    driver.click("Who starts +")
    driver.click("Catch-up")
    driver.click("Restock")
    view = deal(driver).connections[None].view
    assert driver.log[0] == "You start."
    assert (view.starter, view.hand_sizes[1:], view.restock) == (0, (4, 5), True)


def test_su04_without_its_chosen_starter_the_game_begins_with_a_laugh_off(driver):
    driver.click("Who starts −")
    driver.click("Remove seat 3")
    assert not deal(driver).connections[None].view.restock
    assert "laugh-off" in driver.log[0]

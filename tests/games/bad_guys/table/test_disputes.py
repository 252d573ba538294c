"""Fights, auctions and heroes."""

import pygame
import pytest

from game.art.palette import INK, RED, WHITE
from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.table.contests import card_at
from game.games.bad_guys.table.spots import Kind
from game.ui.widgets.die import ROLL_SECONDS
from tests.games.bad_guys.rules.table import space
from tests.games.bad_guys.table.looking import (
    NOWHERE,
    check_usable,
    hex_of,
    lines,
    lit,
    lying,
    place_name,
    targets,
    thing,
    unit,
)


def stand_off(at_table, seats="human,easy", **position):
    """Ann's villain has moved onto Bob's gang of three at R5."""
    usual = {"units": ["R4", "- R5"], "orders": ["move move"], "goons": {1: (3, 1, 1)}}
    driver = at_table("actions", seats, **usual | position)
    driver.press(unit(driver, 0))
    driver.move(hex_of(driver, "R5"))
    assert "Attack Bob at the" in driver.text
    driver.release(hex_of(driver, "R5"))
    return driver.settle()


def test_bg17_the_odds_show_before_a_fight(at_table):
    driver = stand_off(at_table)
    # Leading by 2, she wins 26 of the 32 throws that are not ties.
    assert {"81%", "19%", "1 × D6 + 5", "1 × D6 + 3"} <= set(lines(driver))
    assert driver.buttons == ["Fight", "Offer auction"]
    check_usable(driver)


def test_tm44_before_a_move_each_fight_shows_its_odds_alone_and_with_help(at_table):
    position = {"units": ["R4 R6 R2", "- R5"], "orders": ["move move collect"], "goons": {1: (3, 1, 1)}}
    driver = at_table("actions", **position, heroes={"red": "R3"})
    driver.move(unit(driver, 0))
    assert {"R3", "R5"} <= lit(driver)
    # Gang A can reach only the rival, and with it she leads by 3 with two dice against one.
    assert [line for line in lines(driver) if line.endswith("%")] == ["68%", "81%", "+A: 99%"]
    check_usable(driver)


@pytest.mark.parametrize("name", ["R1", "R5", "G6", "B6", "Y2", "T3"])
def test_tm44_a_fight_lies_beside_its_hex_and_leaves_most_of_the_city_in_sight(at_table, name):
    board = at_table("orders").table.board
    card, city = card_at(board._frame, space(name)), board.layout.city
    assert city.contains(card)
    assert not card.colliderect(board.layout.rect_of(space(name)).inflate(-24, 0))
    assert card.inflate(20, 20).colliderect(board.layout.rect_of(space(name)))
    assert card.w * card.h < city.w * city.h / 10


def test_bg18_the_dice_settle_before_the_totals_which_stay_while_the_game_goes_on(at_table):
    driver = stand_off(at_table, fast=False, throws=[2, 6], skills=[{"strong-villain": 2}])
    driver.click("Fight")
    driver.until(lambda: "Fight at the" in driver.text)
    assert not {"11", "9"} & {line.text for line in driver.app.canvas.written if line.style.size == 26}
    driver.settle()
    totals = {line.text: line.style.colour for line in driver.app.canvas.written if line.style.size == 26}
    assert totals == {"11": INK, "9": WHITE}
    assert {"+9", "+3", "Goons +3"} <= set(lines(driver))
    driver.press(unit(driver, 1))
    assert "Fight at the" not in driver.text


def test_bg19_two_people_raise_and_pass_and_the_winner_picks_what_to_pay_with(at_table):
    driver = stand_off(at_table, "human,human")
    driver.click("Offer auction")
    driver.settle().click("Agree to it")
    assert f"Auction for the {place_name('R5')}" in driver.settle().text
    driver.click("Bid 2")
    assert targets(driver.settle()) == ["Bid 3", "Bid 4", "Bid 5", "Bid 6", "Pass"]
    assert "Bids 2" in lines(driver)
    check_usable(driver)
    driver.click("Bid 3")
    driver.settle().click("Pass")
    assert "Bob, pay your bid of 3" in driver.settle().prompt
    driver.click("1 Power, 2 Connections")
    table = lying(driver.settle())
    assert (table.active(0), table.active(1), table.units(0)[0]) == ((2, 2, 2), (1, 2, 0), "R1")


def test_bg19_tm06_the_most_bids_and_ways_to_pay_can_all_be_picked(at_table):
    driver = stand_off(at_table, supply=[(5, 5, 5)])
    driver.click("Offer auction")
    check_usable(driver.settle())
    driver.click("Bid 7")
    assert len(targets(driver.settle())) == 27
    check_usable(driver)


def test_bg21_bg22_the_heroes_roll_together_and_sweep_the_truck_on_the_way(at_table):
    position = {"units": ["- T1"], "heroes": {"red": "R3"}, "awake": 2, "throws": ["B3", "G5"]}
    driver = at_table("actions", fast=False, orders=["terrorize"], **position)
    driver.click(unit(driver, 0))
    driver.settle().click("Done")
    driver.move(NOWHERE)
    assert driver.until(lambda: lit(driver, RED)) > ROLL_SECONDS / 2
    assert lit(driver, RED) == {"B3", "G5"}
    assert driver.until(lambda: "Swept!" in lines(driver)) < 1
    assert lit(driver, RED) & {"T1", "T2", "T3", "T4"} == {"T1"}
    assert hex_of(driver.settle(), "R1").rect.collidepoint(unit(driver, 1).rect.center)


def test_bg28_bg29_a_hero_is_attacked_at_known_odds_and_shows_a_weakness(at_table):
    driver = at_table(
        "actions", fast=False, units=["R4"], orders=["move move"], heroes={"red": "R5"}, throws=[6, 1]
    )

    driver.drag(unit(driver, 0), hex_of(driver, "R5"))
    assert "68% to win" in driver.prompt
    driver.click("Attack")
    driver.until(lambda: "Weakness: " in driver.text)
    _hero, weakness = thing(driver, Kind.HERO, Cape.RED).zoom
    assert f"Weakness: {weakness.banner}" in lines(driver)


def test_bg27_whoever_loses_to_a_hero_picks_the_token_to_lose(at_table):
    driver = at_table("actions", units=["R4"], orders=["move move"], heroes={"red": "R5"}, throws=[1, 6])
    driver.drag(unit(driver, 0), hex_of(driver, "R5"))
    driver.key(pygame.K_ESCAPE)
    assert driver.buttons == ["Waive the rest"]
    driver.drag(unit(driver, 0), hex_of(driver, "R5"))
    driver.click("Attack")
    assert targets(driver.settle()) == ["Power", "Respect", "Connections"]
    driver.click("Respect")
    assert lying(driver.settle()).active(0) == (2, 1, 2)

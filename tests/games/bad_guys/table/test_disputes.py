"""Fights, auctions and heroes."""

import pygame

from game.art.palette import GOLD, RED
from game.art.portraits import portrait
from game.games.bad_guys.art import pieces
from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.table.spots import Kind
from tests.games.bad_guys.rules.table import PACK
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
    assert "against Bob: " in driver.text
    driver.release(hex_of(driver, "R5"))
    return driver.settle()


def test_bg17_the_odds_show_before_a_fight(at_table):
    driver = stand_off(at_table)
    # Leading by 2, she wins 26 of the 32 throws that are not ties.
    assert {"81% in a fight", "19% in a fight", "1 × D6 + 5", "1 × D6 + 3"} <= set(lines(driver))
    assert driver.buttons == ["Fight", "Offer auction"]
    check_usable(driver)


def test_tm05_a_panel_over_the_city_hides_what_lies_under_it_from_the_pointer(at_table):
    driver = stand_off(at_table)
    driver.hover(hex_of(driver, "G2"))
    assert not driver.cards
    driver.hover(hex_of(driver, "B1"))
    assert driver.cards


def test_bg18_the_dice_settle_and_then_each_bonus_is_added(at_table):
    driver = stand_off(at_table, fast=False, throws=[2, 6], skills=[{"strong-villain": 2}])
    driver.click("Fight")
    driver.until(lambda: "Fight at the" in driver.text)
    totals = []
    while not driver.screen["idle"]:
        totals.append(tuple(line.text for line in driver.app.canvas.written if line.style.size == 40))
        last, canvas = lines(driver), driver.app.canvas
        driver.frame()
    assert list(dict.fromkeys(totals)) == [(), ("2", "6"), ("7", "9"), ("11", "9")]
    assert {"+5  Villain", "+3  Goons"} <= set(last)
    assert [line.style.colour == GOLD for line in canvas.written if line.style.size == 40] == [True, False]

    # A person's own fight stays until they have read it.
    driver.wait(5)
    assert "Fight at the" in driver.text
    assert driver.prompt.endswith("11 to 9.")
    assert targets(driver) == ["Go on"]
    driver.click("Go on")
    assert "Fight at the" not in driver.settle().text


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


def test_bg09_bg21_bg22_the_rolled_place_lights_up_and_the_hero_sweeps_a_truck_on_its_way(at_table):
    driver = at_table(
        "actions", fast=False, units=["- T1"], orders=["terrorize"], heroes={"red": "R3"}, throws=["B3"]
    )
    driver.click(unit(driver, 0))
    driver.settle().click("Done")
    driver.move(NOWHERE)
    driver.until(lambda: "B3" in lit(driver, GOLD))
    assert "2: Blue" in lines(driver), "It lights only once the dice have settled."

    picture, path, swept = portrait(pieces.hero_character(PACK, Cape.RED), 44, 1.0), [], set()
    while not any("swept home" in line for line in driver.log):
        path += [rect.center for surface, rect in driver.app.canvas.layers if surface is picture]
        swept |= lit(driver, RED)
        driver.frame()
    assert swept == {"T1"}
    assert any(hex_of(driver, "T1").rect.collidepoint(at) for at in path)
    assert path == sorted(path)
    assert hex_of(driver.settle(), "R1").rect.collidepoint(unit(driver, 1).rect.center)


def test_bg28_bg29_a_hero_is_attacked_at_known_odds_and_a_weakness_turns_over(at_table):
    driver = at_table(
        "actions", fast=False, units=["R4"], orders=["move move"], heroes={"red": "R5"}, throws=[6, 1]
    )

    def cards(face_up):
        card = pieces.weakness_card(Cape.RED, face_up, 1.0)
        return sum(surface is card for surface, _ in driver.app.canvas.layers)

    driver.drag(unit(driver, 0), hex_of(driver, "R5"))
    assert "68% to win" in driver.prompt
    driver.click("Attack")
    driver.settle().click("Go on")
    driver.until(lambda: (cards(True), cards(False)) == (0, 2))  # the third is on its edge
    driver.until(lambda: (cards(True), cards(False)) == (1, 2))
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

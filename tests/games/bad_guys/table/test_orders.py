"""Giving orders in secret, and carrying them out."""

import pygame
import pytest

from game.art.palette import GOLD
from game.games.bad_guys.art import pieces
from game.games.bad_guys.rules.table import Order
from game.games.bad_guys.table.spots import Kind
from tests.games.bad_guys.rules.table import PACK, bad_guys, give
from tests.games.bad_guys.table.looking import (
    NOWHERE,
    check_usable,
    hex_of,
    lines,
    lit,
    lying,
    targets,
    thing,
    unit,
)
from tests.matches import from_position, resume
from tests.ui.driver import by_dragging, either_way
from tests.ui.looking import view


def lay(driver, order, number, carry=by_dragging):
    carry(driver, thing(driver, Kind.ORDER, order), thing(driver, Kind.CIRCLE, number))


def faces_up(driver):
    """The orders that show on the action circles of the open mat, and of the rivals' tabs."""
    drawn = [surface for surface, _ in driver.app.canvas.layers]
    return {
        order
        for order in list(Order)[1:]
        for size in (36, 22)
        if pieces.order_token(order, size, 1.0) in drawn
    }


def all_that_shows(driver):
    driver.move(NOWHERE)
    controls = [(control.label, control.zoom) for control in driver.app.canvas.controls]
    return driver.pixels, driver.log, driver.screen | {"inputs": 0}, controls


@either_way
def test_bg11_orders_are_laid_face_down_changed_taken_back_and_sealed(at_table, carry):
    driver = at_table("orders")
    assert driver.buttons == ["No orders"]
    for order, number in (Order.MOVE, 0), (Order.LURE, 1), (Order.COLLECT, 2), (Order.TERRORIZE, 2):
        lay(driver, order, number, carry)
    driver.click(thing(driver, Kind.CIRCLE, 1))
    assert not faces_up(driver)
    assert driver.screen["moves"] == 0
    driver.click("Seal orders")
    assert view(driver.settle()).table.orders[0] == give("move - terrorize").orders


def test_bg11_the_same_orders_as_last_round_are_one_click(window):
    table = bad_guys("scheming", orders=["move collect - move"])
    table.skip_to("orders")
    driver = window().sit(from_position("bad-guys", table.state, "human,easy"))
    driver.click("Same as last")
    assert view(driver.settle()).table.orders_left[0] == give("move collect - move").orders


def test_bg12_all_orders_turn_over_together(at_table):
    driver = at_table("orders", "human,easy,easy", fast=False, orders={1: "lure", 2: "- collect"})
    lay(driver, Order.MOVE, 3)
    driver.click("Seal orders")
    driver.until(lambda: faces_up(driver))
    assert faces_up(driver) == {Order.MOVE, Order.LURE, Order.COLLECT}
    assert "All orders are turned over." in driver.log


def test_bg11_tm14_a_bots_sealed_orders_change_nothing_that_a_person_can_see(at_table):
    def seen(orders):
        driver = at_table("orders", orders={1: orders})
        own = all_that_shows(driver)
        driver.click("Open Bob's mat")
        return own, all_that_shows(driver)

    assert seen("move collect terrorize lure") == seen("-")


def test_bg11_tm17_the_next_person_sees_nothing_of_the_orders_just_given(at_table):
    def seen(*orders):
        driver = at_table("orders", "human,human")
        assert targets(driver) == ["I am Ann: show me"]
        driver.click("I am Ann")
        for number, order in enumerate(orders):
            lay(driver, order, number)
        driver.click(driver.buttons[0])
        assert targets(driver.settle()) == ["I am Bob: show me"]
        shown = [all_that_shows(driver)]
        for label in "I am Bob", "Open Ann's mat":
            driver.click(label)
            shown.append(all_that_shows(driver))
        return shown

    assert seen(Order.LURE, Order.MOVE) == seen()


def test_tm17_a_game_loaded_between_two_peoples_orders_opens_on_a_cover(at_table, window):
    first = at_table("orders", "human,human", orders=["lure lure"])
    driver = window().sit(resume(first.session.file.path))
    assert "For Bob's eyes only" in driver.text
    assert not faces_up(driver)
    assert "Lure" not in lines(driver)
    check_usable(driver)


@either_way
def test_bg13_tm02_a_move_lights_exactly_the_spaces_in_reach(at_table, carry):
    driver = at_table("actions", units=["R4"], orders=["move move"], cubes={"R4": [0], "R5": [0]})
    driver.press(unit(driver, 0))
    assert lit(driver) == {"R1", "R2", "R3", "R5", "R6", "T1", "T4", "B5"}
    driver.key(pygame.K_ESCAPE)
    driver.release(NOWHERE)
    carry(driver, unit(driver, 0), hex_of(driver, "B5"))
    carry(driver.settle(), unit(driver, 1, where="mat"), hex_of(driver, "R2"))
    assert lying(driver.settle()).units(0) == ["B5", "R2", "R1", "R1"]


def test_tm02_only_the_space_that_is_aimed_at_turns_gold(at_table):
    driver = at_table("actions", units=["R5"], orders=["move"])
    driver.press(unit(driver, 0))
    driver.move(hex_of(driver, "T1"))
    assert lit(driver, GOLD) == {"T1"}
    assert "Move to the Red–Blue truck" in driver.text


def test_bg14_bg15_collect_and_terrorize_are_a_click_on_the_unit(at_table):
    driver = at_table("actions", units=["R4 R5"], orders=["collect terrorize move"], tiles={"R4": 2})
    driver.click(unit(driver, 0))
    driver.click(unit(driver.settle(), 1))
    table = lying(driver.settle())
    assert (table.standby(0), table.cubes) == (["cash/tech"] * 2, {"R5": [0]})


def test_bg15_terrorize_asks_whose_cube_goes(at_table):
    driver = at_table(
        "actions", "human,easy,easy", units=["R5"], orders=["terrorize move"], cubes={"R5": [1, 2]}
    )
    driver.click(unit(driver, 0))
    assert targets(driver) == ["Empty square", "Bob", "Cy"]
    driver.click("Cy")
    assert lying(driver.settle()).cubes == {"R5": [0, 1]}


def test_bg16_a_lure_names_a_hero_and_then_picks_where_it_lands(at_table):
    driver = at_table("actions", orders=["lure"], supply=[(3, 3, 4)], awake=2, throws=["G5"])
    driver.click(unit(driver, 0))
    assert len(targets(driver)) == 2
    driver.click(thing(driver, Kind.HERO, 1))
    driver.settle().click("Done")
    assert f"where {PACK.heroes[1].name} lands" in driver.settle().prompt
    assert "Lured" in lines(driver)
    driver.move(NOWHERE)
    assert len(lit(driver)) == 24
    driver.click(hex_of(driver, "Y4"))
    table = lying(driver.settle())
    assert (table.heroes["blue"], table.active(0)) == ("Y4", (0, 0, 1))


def test_tm13_waiving_an_order_that_could_be_carried_out_asks_once(at_table):
    driver = at_table("actions", orders=["move"], throws=["G5"])
    driver.click("Waive the rest")
    assert "still have an order" in driver.prompt
    driver.click("Stop anyway")
    assert "Spend and scheme" in driver.settle().prompt


def test_tm13_steps_with_nothing_to_decide_pass_by_themselves(at_table):
    driver = at_table("orders", supply=[(0, 0, 0)], throws=["G5"])
    driver.click("No orders")
    assert "Give each unit an order" in driver.settle().prompt
    assert "Round 2" in lines(driver)


@pytest.mark.parametrize(
    ("order", "onto", "reason"),
    [
        ("move", "G5", "Too far"),
        ("move", "Y1", "No rival may enter a hideout."),
        ("move", "R1", "It is there already."),
        ("-", "R2", "no order left"),
        ("collect", "R2", "no tile here"),
        ("terrorize", "R2", "no square here"),
        ("lure", "R2", "three of each supply"),
    ],
)
def test_tm03_a_unit_that_is_wrongly_dropped_is_told_why(at_table, order, onto, reason):
    driver = at_table("actions", orders=[f"{order} move"], cubes={"R1": [0]})
    driver.drag(unit(driver, 0), hex_of(driver, onto))
    assert reason in driver.text
    assert driver.screen["moves"] == 0


def test_tm03_a_unit_that_wants_a_click_says_so_and_glides_home(at_table):
    driver = at_table("actions", fast=False, orders=["terrorize"])
    picture = pieces.unit(PACK.villains[0], 0, 0, 32, 1.0)
    driver.press(unit(driver, 0))
    driver.move(hex_of(driver, "G5"))
    driver.release(hex_of(driver, "G5"))
    assert "just click it" in driver.text

    def distance():
        drawn = next(rect for surface, rect in driver.app.canvas.layers if surface is picture)
        return pygame.Vector2(drawn.center).distance_to(unit(driver, 0).rect.center)

    assert distance() > 100
    assert driver.until(lambda: distance() < 2) <= 0.8


def test_tm03_an_order_that_is_wrongly_dropped_is_told_why(at_table):
    driver = at_table("orders")
    driver.drag(thing(driver, Kind.ORDER, Order.MOVE), hex_of(driver, "R1"))
    assert "one of your four units" in driver.text
    lay(driver, Order.MOVE, 0)
    lay(driver, Order.MOVE, 0)
    assert "has this order already" in driver.text


def test_tm03_an_order_dropped_twice_on_a_unit_in_the_city_is_told_the_same(at_table):
    driver = at_table("orders", units=["R4"])
    for _ in range(2):
        driver.drag(thing(driver, Kind.ORDER, Order.MOVE), unit(driver, 0))
    assert "has this order already" in driver.text


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.post(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.release((-20, 300)),
    ],
    ids=["escape", "focus lost", "outside"],
)
def test_tm04_a_drag_ends_cleanly(at_table, interrupt):
    driver = at_table("actions", orders=["move"])
    before = all_that_shows(driver)
    driver.press(unit(driver, 0))
    driver.move(hex_of(driver, "R2"))
    interrupt(driver)
    driver.release(hex_of(driver, "R2"))
    assert all_that_shows(driver) == before

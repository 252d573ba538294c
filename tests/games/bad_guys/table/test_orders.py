"""Giving orders in secret, and carrying them out."""

import pygame
import pytest

from game.art.painter import around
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
    place_name,
    targets,
    thing,
    unit,
)
from tests.matches import from_position, resume
from tests.ui.driver import either_way
from tests.ui.looking import view


def lay(driver, order, number):
    if driver.table.board.orders.unit != number:
        driver.click(unit(driver, number))
    driver.click(thing(driver, Kind.ORDER, order))


def faces_up(driver):
    """The orders that show on units."""
    drawn = [surface for surface, _ in driver.app.canvas.layers]
    size = 21 * driver.table.board.layout.size
    return {order for order in list(Order)[1:] if pieces.order_token(order, size, 1.0) in drawn}


def all_that_shows(driver):
    driver.move(NOWHERE)
    controls = [(control.label, control.zoom) for control in driver.app.canvas.controls]
    return driver.pixels, driver.log, driver.screen | {"inputs": 0}, controls


def test_bg11_orders_are_picked_dragged_typed_changed_taken_back_and_sealed(at_table):
    driver = at_table("orders", supply=[(3, 3, 3)], tiles={"R1": 1})
    assert driver.buttons == ["No orders"]
    driver.click("Move: Villain")
    driver.click("Lure: Gang A")
    driver.drag(thing(driver, Kind.ORDER, Order.COLLECT), unit(driver, 3))
    driver.key(pygame.K_3)
    assert not thing(driver, Kind.ORDER, Order.MOVE), "With every order given, the menu closes."
    assert faces_up(driver) == set(Order) - {Order.NONE}
    lay(driver, Order.MOVE, 3)
    lay(driver, Order.LURE, 1)
    assert driver.screen["moves"] == 0
    driver.click("Seal orders")
    assert view(driver.settle()).table.orders[0] == give("move - terrorize move").orders


def next_round(window, orders):
    table = bad_guys("scheming", orders=[orders])
    table.skip_to("orders")
    table.state.tiles = ((),) * len(table.state.tiles)
    driver = window().sit(from_position("bad-guys", table.state, "human,easy"))
    driver.click("Same as last")
    return driver.settle()


def test_bg11_the_same_orders_as_last_round_are_one_click(window):
    driver = next_round(window, "move terrorize - move")
    assert view(driver).table.orders_left[0] == give("move terrorize - move").orders


def test_tm42_the_same_orders_wait_to_be_sealed_if_one_would_now_do_nothing(window):
    driver = next_round(window, "move collect")
    assert "Gang A: There is no tile here to collect." in lines(driver)
    assert (driver.screen["moves"], driver.buttons) == (0, ["Seal orders"])


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("12333", "Gang C: Another unit here will leave it nothing to do."),
        ("22211", "Gang A: Another unit here will leave it nothing to do."),
        ("44111", "Villain: A Lure needs 9 supply, three of a kind at most, and a free hero."),
        ("1231", None),
    ],
)
def test_tm42_an_order_that_could_do_nothing_is_flagged_before_sealing(at_table, keys, reason):
    driver = at_table("orders", tiles={"R1": 1})
    for key in keys:
        driver.key(ord(key))
    assert lines(driver).count("!") == bool(reason)
    assert (reason or "Click a unit to change its order, or seal them.") in lines(driver)
    check_usable(driver)


def test_tm42_an_idle_order_is_explained_at_once_and_the_hint_then_follows_the_menu(at_table):
    driver = at_table("orders", goons=[(0, 1, 1)], tiles={"R1": 1}, advanced="on")
    driver.click("Move: Villain")
    driver.click("Collect: Gang A")
    driver.move(NOWHERE)
    assert "Gang A: A gang with no goons can't Collect or Terrorize." in lines(driver)
    driver.click(unit(driver, 2))
    assert f"Gang B, at the {place_name('R1')}: Move (1), Collect (2), Terrorize (3), Lure (4)." in lines(
        driver
    )


def test_tm03_a_click_on_a_gang_that_cannot_obey_says_why(at_table):
    driver = at_table("actions", orders=["move collect"], goons=[(0, 1, 1)], tiles={"R1": 1}, advanced="on")
    driver.click(unit(driver, 1))
    assert {"!", "A gang with no goons can't Collect or Terrorize."} <= set(lines(driver))


def test_tm42_the_menu_keeps_to_its_own_hex_and_no_badge_lies_on_a_face(at_table):
    driver = at_table("orders", units=["R5 R5 R5 R5"], tiles={"R5": 3})
    for order in list(Order)[1:]:
        assert hex_of(driver, "R5").rect.contains(thing(driver, Kind.ORDER, order).rect)
    driver.key(pygame.K_1)
    size = 21 * driver.table.board.layout.size
    tokens = [pieces.order_token(order, size, 1.0) for order in Order]
    badges = [rect for surface, rect in driver.app.canvas.layers if surface in tokens]
    badges += [line.rect for line in driver.app.canvas.written if line.text in "ABC"]
    faces = [around(unit(driver, number).rect.move(0, -8).center, 16, 16) for number in range(4)]
    assert len(badges) == 7
    assert all(face.collidelist(badges) < 0 for face in faces)


def test_a_lures_price_is_shown_with_its_discount(at_table):
    driver = at_table("orders", skills=[{"cheap-lure": 2}])
    driver.hover(thing(driver, Kind.ORDER, Order.LURE))
    assert "Pay 5 supply" in driver.text


def test_bg12_all_orders_turn_over_together(at_table):
    driver = at_table("orders", "human,easy,easy", fast=False, orders={1: "lure", 2: "- collect"})
    lay(driver, Order.MOVE, 3)
    driver.click("Seal orders")
    driver.until(lambda: faces_up(driver) - {Order.MOVE})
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
    carry(driver.settle(), unit(driver, 1), hex_of(driver, "R2"))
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
    driver.click(thing(driver, Kind.VICTIM, 2))
    assert lying(driver.settle()).cubes == {"R5": [0, 1]}


def test_bg16_a_lure_names_a_hero_and_then_picks_where_it_lands(at_table):
    driver = at_table("actions", orders=["lure"], supply=[(3, 3, 4)], awake=2, throws=["G5"])
    driver.click(unit(driver, 0))
    assert len(targets(driver)) == 2
    driver.click(thing(driver, Kind.HERO, 1))
    driver.settle().click("Done")
    assert f"where {PACK.heroes[1].name} lands" in driver.settle().prompt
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
        ("lure", "R2", "three of a kind at most"),
    ],
)
def test_tm03_a_unit_that_is_wrongly_dropped_is_told_why(at_table, order, onto, reason):
    driver = at_table("actions", orders=[f"{order} move"], cubes={"R1": [0]})
    driver.drag(unit(driver, 0), hex_of(driver, onto))
    assert reason in driver.text
    assert driver.screen["moves"] == 0


def test_tm03_a_click_that_worked_is_not_followed_by_a_refusal(at_table):
    driver = at_table("actions", orders=["terrorize move"])
    driver.click(unit(driver, 0))
    assert driver.settle().screen["moves"] == 1
    driver.hover(unit(driver, 0))
    assert "no order left" not in driver.text


def test_tm03_a_unit_that_wants_a_click_says_so_and_glides_home(at_table):
    driver = at_table("actions", fast=False, orders=["terrorize"])
    villain = PACK.villains[0]
    picture = pieces.pawn(villain.tint, villain.symbol, villain.picture, None, driver.table.board.layout.size)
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
    driver.drag(thing(driver, Kind.ORDER, Order.MOVE), hex_of(driver, "G5"))
    assert "one of your four units" in driver.text
    for _ in range(2):
        driver.drag(thing(driver, Kind.ORDER, Order.MOVE), unit(driver, 3))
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

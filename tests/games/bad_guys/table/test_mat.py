"""Tiles, the shop, schemes, the supply tracks, and other players' mats."""

import pygame
import pytest
from pygame import Vector2

from game.art.palette import WHITE
from game.games.bad_guys.rules.hexes import Fixed
from game.games.bad_guys.table.spots import Kind
from tests.games.bad_guys.rules.table import PACK, SPACES, scheme, skill, tile
from tests.games.bad_guys.table.looking import (
    check_usable,
    hex_of,
    is_coloured,
    lines,
    lit,
    lying,
    slot,
    standby_tile,
    targets,
    thing,
    unit,
)
from tests.ui.driver import either_way
from tests.ui.looking import view
from tests.ui.sight import check_fits

SHARED_SLOT = 3
"""It has the Cash scheme to its west and the Tech one to its south-east."""
WEST, SOUTH_EAST = 3, 1
FULL_MAT = [{"defence": 1, "hero-bane": 1, "long-move": 1}]
RICH = {
    "supply": [(4, 4, (1, 0, 0, 3))],
    "cubes": {"R4": [0], "R5": [0]},
    "standby": ["cash/tech cash/secrets tech/secrets"],
}


def lit_edges(driver):
    centre = Vector2(slot(driver, SHARED_SLOT).rect.center)
    return {
        edge for edge in range(6) if is_coloured(driver, centre + Vector2(20, 0).rotate(60 * edge), WHITE)
    }


def ware(driver, name):
    """The lines under its name."""
    rect = driver.control(name).rect
    return [line.text for line in driver.app.canvas.written if rect.contains(line.rect)][-1:]


@either_way
def test_bg37_a_tile_is_dragged_to_a_slot_and_fixed_only_by_the_button(at_table, carry):
    driver = at_table("scheming", standby=["cash/tech"])
    carry(driver, standby_tile(driver, "cash/tech"), slot(driver, SHARED_SLOT))
    assert lit_edges(driver) == {WEST, SOUTH_EAST}
    assert driver.screen["moves"] == 0
    check_usable(driver)
    driver.click("Fix it")
    assert lines(driver.settle()).count("1/4") == 4, "Two on the mat, and two in the player's panel."
    assert not lying(driver).standby(0)


@pytest.mark.parametrize(
    "spin",
    [
        lambda driver: driver.post(pygame.MOUSEWHEEL, y=-1),
        lambda driver: driver.key(pygame.K_r),
        lambda driver: driver.click(thing(driver, Kind.SCENERY, "spin", "handle")),
        lambda driver: driver.click("Spin"),
    ],
    ids=["wheel", "R", "handle", "button"],
)
def test_bg37_a_tile_spins_with_its_matching_edges_lit_and_is_fixed_as_it_lies(at_table, spin):
    driver = at_table("scheming", standby=["cash/tech"])
    driver.drag(standby_tile(driver, "cash/tech"), slot(driver, SHARED_SLOT))
    seen = []
    for _ in range(5):
        spin(driver)
        seen.append(lit_edges(driver))
        assert ("Fix it" in driver.buttons) == bool(seen[-1])
    assert seen == [{WEST, SOUTH_EAST}, {SOUTH_EAST}, set(), set(), {WEST}]
    driver.click("Fix it")
    assert view(driver.settle()).table.plan_tiles[0][SHARED_SLOT] == Fixed(tile("cash/tech"), 1)


def test_tm04_cancelling_a_tile_or_a_purchase_leaves_the_table_as_it_was(at_table):
    driver = at_table("scheming", **RICH)
    before = driver.prompt, targets(driver), lines(driver)
    driver.drag(standby_tile(driver, "cash/tech"), slot(driver, SHARED_SLOT))
    driver.click("Cancel")
    driver.click("Hire a goon")
    driver.key(pygame.K_ESCAPE)
    assert (driver.prompt, targets(driver), lines(driver)) == before


def test_bg38_bg39_a_finished_scheme_is_dragged_onto_the_city(at_table):
    driver = at_table(
        "scheming", plans=[{"cash3": 2, "tech4": 0}], standby=["cash/secrets"], cubes={"B5": [1]}
    )
    driver.drag(standby_tile(driver, "cash/secrets"), slot(driver, SHARED_SLOT))
    driver.click("Fix it")
    if "Keep one" in driver.settle().prompt:
        driver.click(targets(driver)[0])
    driver.settle().click("Done")
    assert "could still conduct" in driver.prompt
    driver.press(thing(driver, Kind.READY, scheme("cash3")))
    assert lit(driver) == set(SPACES[:24]) - {"R1", "Y1"}
    driver.release(hex_of(driver, "B5"))
    table = lying(driver.settle())
    assert (table.conducted, table.cubes) == ({"B5": (0, "cash3")}, {"B5": [0, 0, 0]})


def test_bg31_bg36_every_ware_shows_its_price(at_table):
    driver = at_table("scheming", tiles={"R4": 2}, **RICH)
    prices = {
        "Buy a tile": "2 of each supply",
        "Buy two tiles": "3 of each supply",
        "Place a skill": "1 of each supply",
        "Hire a goon": "Any 3 supply",
        "Swap a skill": "Any 1 supply",
        "Sell a tile": "Regains 2 supply",
        "Extra token": "2 standby tiles",
    }
    assert {name: ware(driver, name) for name in prices} == {name: [price] for name, price in prices.items()}
    assert set(prices) <= set(targets(driver))
    check_usable(driver)


@pytest.mark.parametrize(
    ("position", "reasons"),
    [
        (
            {"skills": FULL_MAT, "goons": [(6, 6, 6)], "standby": [2]},
            {
                "Buy a tile": "None for sale",
                "Buy two tiles": "No pair for sale",
                "Place a skill": "No space left",
                "Hire a goon": "Gangs are full",
                "Swap a skill": "No space left",
            },
        ),
        (
            {"supply": [(5, 5, 5)], "standby": [2]},
            {"Sell a tile": "None is spent", "Extra token": "You own all 15"},
        ),
    ],
)
def test_bg31_bg36_a_ware_that_cannot_be_had_says_why(at_table, position, reasons):
    driver = at_table("scheming", **position)
    assert {name: ware(driver, name)[0] for name in reasons} == reasons
    assert not set(reasons) & set(targets(driver))
    check_fits(driver.app.canvas)


@pytest.mark.parametrize(
    ("name", "choice", "left"),
    [("Buy a tile", "Tech–Chemicals", 2), ("Buy two tiles", "Cash–Tech, Tech–Chemicals", 1)],
)
def test_bg31_tiles_are_bought_from_a_location_with_ones_cube(at_table, name, choice, left):
    tiles = {"R4": "cash/tech cash/tech tech/chemicals", "R5": 2, "R6": 2}
    driver = at_table("scheming", tiles=tiles, **RICH)
    driver.click(name)
    assert lit(driver) == {"R4", "R5"}
    driver.click(hex_of(driver, "R4"))
    driver.click(choice)
    table = lying(driver.settle())
    assert (table.tiles["R4"], table.active(0)[0]) == (left, left)
    assert "tech/chemicals" in table.standby(0)


def test_tm13_a_step_that_offers_only_a_useless_swap_passes_by_itself(at_table):
    assert "Give each unit an order" in at_table("scheming", skills=FULL_MAT, supply=[(1, 0, 0)]).prompt


def test_tm43_the_mat_opens_when_it_is_wanted_and_makes_way_for_the_city(at_table):
    assert not slot(at_table("orders"), 0)
    driver = at_table("scheming", ready=["cash3"], **RICH)
    assert slot(driver, 0)
    driver.click("Hire a goon")
    assert not slot(driver.settle(), 0)
    driver.key(pygame.K_ESCAPE)
    assert slot(driver.settle(), 0)
    driver.key(pygame.K_m)
    assert not slot(driver, 0)


def test_tm43_the_open_mat_hides_no_hex_and_no_unit(at_table):
    driver = at_table("scheming", units=["G1 G2 R1 Y2"], **RICH)
    things = [*(hex_of(driver, name) for name in SPACES), *(unit(driver, number) for number in range(4))]
    assert driver.control("Your mat").rect.collidelist([each.rect for each in things]) < 0
    check_usable(driver)


@pytest.mark.parametrize(
    ("position", "is_asked"),
    [
        ({"supply": [(0, 0, 2)], "cubes": {"G5": [0]}}, True),
        ({"supply": [(0, 0, 2)], "cubes": {"G5": [0]}, "timer": 1}, False),
        ({"supply": [((1, 0, 1, 0), 0, 2)], "cubes": {"R5": [0]}}, False),
        ({"supply": [((1, 0, 1, 0), (0, 0, 0, 2), 2)], "cubes": {"G5": [0]}}, False),
    ],
    ids=["two tracks", "last round", "no Green step", "one track"],
)
def test_tm13_steps_are_asked_about_only_where_the_choice_matters(at_table, position, is_asked):
    assert ("Win back spent supply" in at_table("earning", **position).prompt) == is_asked


def test_bg32_a_skill_is_placed_by_dragging_or_from_the_shop(at_table):
    driver = at_table("scheming", waiting=["defence hero-bane long-move"], **RICH)
    driver.drag(thing(driver, Kind.WAITING, skill("defence")), thing(driver, Kind.SKILL_SPACE, 2))
    driver.settle().click("Place a skill")
    driver.click(thing(driver, Kind.WAITING, skill("long-move")))
    driver.click(thing(driver, Kind.SKILL_SPACE, 0))
    assert view(driver.settle()).table.skills[0] == (skill("long-move"), None, skill("defence"))


def test_bg33_bg34_a_goon_is_hired_and_a_skill_swapped(at_table):
    driver = at_table("scheming", waiting=["defence hero-bane"], **RICH)
    driver.click("Hire a goon")
    driver.click(unit(driver, 2))
    driver.click("2 Power, 1 Respect")
    driver.settle().click("Swap a skill")
    driver.click(thing(driver, Kind.WAITING, skill("defence")))
    check_usable(driver)
    driver.click(PACK.skills[skill("cheap-lure")].name)
    driver.click("Connections")
    table = lying(driver.settle())
    assert (table.goons(0), table.active(0)) == ((1, 2, 1), (2, 3, 2))
    assert table.state.waiting_skills[0] == (skill("cheap-lure"), skill("hero-bane"))


def test_bg35_bg36_tiles_are_sold_for_supply_and_for_a_token(at_table):
    driver = at_table("scheming", **RICH)
    for label in "Sell a tile", "Cash–Secrets", "Extra token", "Respect":
        driver.click(label)
        driver.settle()
    table = lying(driver)
    assert table.state.tracks[0] == ((0, 0, 0, 4), (1, 0, 0, 4), (0, 0, 0, 4))
    assert not table.standby(0)


def test_bg43_a_click_lifts_a_token_and_one_button_lifts_the_rest(at_table):
    driver = at_table("earning", supply=[(0, 0, 2)], cubes={"G5": [0, 0, 0]})
    assert "steps: 3 of any kind" in driver.text
    driver.click(thing(driver, Kind.BOX, (1, 0)))
    assert view(driver.settle()).table.tracks[0][1] == (1, 1, 0, 0)
    driver.click("Lift for me")
    assert lying(driver.settle()).active(0) == (0, 1, 2)


def test_tm03_what_is_wrongly_dropped_from_the_mat_is_told_why(at_table):
    def reason(driver, kind, value):
        driver.drag(thing(driver, kind, value), hex_of(driver, "R1"))
        assert driver.screen["moves"] == 0
        check_fits(driver.app.canvas)
        return driver.text

    held = {"standby": [1], "ready": ["cash3"], "waiting": ["cheap-lure"]}
    driver, waiting = at_table("scheming", **held), (Kind.WAITING, skill("cheap-lure"))
    assert "A tile needs an empty slot" in reason(driver, Kind.TILE, tile("cash/tech"))
    assert "no hideout and no scheme" in reason(driver, Kind.READY, scheme("cash3"))
    assert "on a black-bordered space" in reason(driver, *waiting)
    assert "one of each supply" in reason(at_table("scheming", supply=[(0, 2, 2)], **held), *waiting)
    assert "skill spaces are taken" in reason(at_table("scheming", skills=FULL_MAT, **held), *waiting)
    assert "used in step 5" in reason(
        at_table("actions", orders=["move"], **held), Kind.TILE, tile("cash/tech")
    )


def test_tm05_a_rivals_mat_is_only_for_looking_at_and_the_shop_waits_for_ones_own(at_table):
    driver = at_table("scheming", standby=["cash/tech", "cash/tech tech/secrets"])
    own = targets(driver)
    driver.click("Open Bob's mat")
    assert standby_tile(driver, "tech/secrets").zoom
    assert not standby_tile(driver, "cash/tech").carry
    assert targets(driver) == ["Done"]
    driver.click("Open Ann's mat")
    assert targets(driver) == own


def test_tm05_orders_half_given_outlast_a_look_at_a_rivals_mat(at_table):
    driver = at_table("orders")
    driver.click("Lure: Villain")
    driver.click("Open Bob's mat")
    driver.click("Open Ann's mat")
    assert unit(driver, 0).label.endswith("Lure")


def test_tm05_a_rivals_mat_can_be_opened_while_the_game_moves_and_stays_open(at_table):
    driver = at_table("actions", fast=False, orders=["terrorize"], standby={1: "tech/secrets"}, throws=["G5"])
    driver.click(unit(driver, 0))
    driver.settle().click("Done")
    driver.click("Open Bob's mat")
    assert not driver.screen["idle"]
    driver.until(lambda: "The heroes' turn" in lines(driver))
    assert standby_tile(driver, "tech/secrets")
    assert not standby_tile(driver.settle(), "tech/secrets"), "A question brings one's own mat back."

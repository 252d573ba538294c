"""What cards and joint attacks ask, answered with the mouse."""

import pygame

from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.table.spots import Kind
from tests.games.bad_guys.rules.table import bad_guys, tile
from tests.games.bad_guys.rules.test_cards import powered
from tests.games.bad_guys.table.looking import (
    check_usable,
    hex_of,
    lines,
    lying,
    slot,
    standby_tile,
    thing,
    unit,
)
from tests.games.bad_guys.wished.test_wished import CREEPING, TWO_COLOURS, WISHED, with_scheme
from tests.matches import from_position


def test_bg13_units_are_clicked_or_dragged_into_an_attack(at_table):
    driver = at_table("actions", units=["R4 R6 R2 R4", "R5"], orders=["move move move move"])
    driver.drag(unit(driver, 1), hex_of(driver, "R5"))
    assert "ho else goes in" in driver.settle().prompt
    check_usable(driver)
    driver.click(unit(driver, 0))
    driver.settle().drag(unit(driver, 2), hex_of(driver, "R5"))
    driver.settle().click("Go in")
    assert "3 × D6 + 7" in lines(driver.settle())


def test_tm18_the_last_order_can_be_taken_back(at_table):
    driver = at_table("actions", orders=["terrorize"])
    driver.click(unit(driver, 0))
    assert (lying(driver.settle()).cubes, "Done" in driver.buttons) == ({"R1": [0]}, True)
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert lying(driver.settle()).cubes == {}


def test_a_power_is_used_and_each_kind_of_thing_that_it_asks_for_is_picked(at_table):
    effects = "either (remove a cube, hire, place a cube, lure, steal a tile) or score 1"
    pack = powered(when="I choose", cost="spend 1", effects=effects)
    position = {"cubes": {"R5": [1], "B5": [1]}, "standby": {1: "cash/tech tech/secrets"}, "awake": 2}
    driver = at_table("scheming", pack=pack, **position)
    driver.click(thing(driver, Kind.POWER, pack.villain_source(0)))
    for place in (
        lambda: "Respect",
        lambda: next(
            each["label"] for each in driver.screen["targets"] if each["label"].startswith("Remove")
        ),
        lambda: hex_of(driver, "B5"),
        lambda: unit(driver, 2),
        lambda: hex_of(driver, "G2"),
        lambda: thing(driver, Kind.HERO, Cape.BLUE),
        lambda: thing(driver, Kind.TILES, (tile("tech/secrets"),)),
    ):
        driver.settle()
        driver.click(place())
    table = lying(driver.settle())
    assert (table.active(0), table.goons(0), table.standby(0)) == ((2, 1, 2), (1, 2, 1), ["tech/secrets"])
    assert (table.cubes, table.state.lured_next) == ({"R5": [1], "G2": [0]}, ((Cape.BLUE, 0),))


def sit_with(window, index, field, **position):
    table = with_scheme(bad_guys("scheming", pack=WISHED, **position), index, field)
    return window().sit(from_position("bad-guys", table.state, "human,easy", ("Ann", "Bob")))


def test_a_tile_is_fixed_beside_a_scheme_of_two_colours(window):
    driver = sit_with(window, TWO_COLOURS, "plans", standby=["tech/secrets"])
    driver.drag(standby_tile(driver, "tech/secrets"), slot(driver, 0))
    driver.click("Fix it")
    assert "1/6" in lines(driver.settle())


def test_a_scheme_with_an_effect_is_conducted(window):
    driver = sit_with(window, CREEPING, "ready")
    driver.drag(thing(driver, Kind.READY, CREEPING), hex_of(driver, "R5"))
    assert lying(driver.settle()).cubes.keys() == {"R5", "R2", "R4", "R6", "B5"}


def test_a_free_lure_is_given_and_a_sixth_hero_takes_a_tile(at_table):
    position = {"orders": ["lure"], "standby": ["cash/tech tech/secrets"], "throws": ["G3"] * 3}
    driver = at_table("actions", pack=WISHED, awake=6, units=["R5"], **position)
    check_usable(driver)
    driver.click(unit(driver, 0))
    driver.click(thing(driver, Kind.HERO, Cape.GREEN))
    driver.settle().click("Done")
    driver.settle().click(hex_of(driver, "R5"))
    driver.settle().click(thing(driver, Kind.TILES, (tile("cash/tech"),)))
    assert lying(driver.settle()).standby(0) == ["tech/secrets"]


def test_a_packs_own_skill_counts_in_the_odds(at_table):
    driver = at_table(
        "actions", pack=WISHED, units=["R4", "R5"], orders=["move"], skills=[{"strong-villain 3L": 1}]
    )
    driver.drag(unit(driver, 0), hex_of(driver, "R5"))
    assert "1 × D6 + 8" in lines(driver.settle())

"""Each of the twelve skills, at each level. At level 0 it is only waiting, and must do nothing."""

from dataclasses import replace
from itertools import product

import pytest

from game.games.bad_guys.rules.earning import steps_earned
from game.games.bad_guys.rules.events import Fought
from game.games.bad_guys.rules.moves import (
    BuyGoon,
    Collect,
    Done,
    Fight,
    FixTile,
    Lure,
    March,
    PlaceSkill,
    Terrorize,
)
from game.games.bad_guys.rules.table import put
from tests.games.bad_guys.rules.table import PACK, STRENGTHS, bad_guys, one_step, skill

LEVELS = pytest.mark.parametrize("level", range(4))


def having(name, level):
    return {"skills": [{name: level}]} if level else {"waiting": [name]}


def fight(occasion, units, **position):
    """Seat 0's units fight at R5. The table, and their side."""
    unit = units.split().index("R5")
    if occasion == "landed on":
        table = one_step("heroes", units=[units], rolls=["R5"], **position)
    elif occasion == "at a hero":
        table = one_step(
            "actions", units=[units], orders=["- " * unit + "move"], heroes={"red": "R5"}, **position
        )
        table.march(0, unit, "R5")
    else:
        seat, unit = (0, unit) if occasion == "attacking" else (1, 0)
        placed = [units.replace("R5", "R4"), "R5"] if seat == 0 else [units, "R4"]
        table = one_step("actions", units=placed, orders={seat: "- " * unit + "move"}, **position)
        table.march(seat, unit, "R5")
        table.move(seat, Fight())
    throw = table.told(Fought)[0]
    ours, theirs = (throw.attacker, throw.defender)[:: 1 if throw.attacker.seat == 0 else -1]
    assert theirs.bonus == (5 if theirs.hero is None else STRENGTHS[0])
    return table, ours


@LEVELS
@pytest.mark.parametrize(
    ("name", "occasion", "units", "plain", "per_level"),
    [
        ("strong-gangs", "attacking", "- R5", 1, 1),
        ("strong-gangs", "defending", "R5 R5 R5", 7, 1),
        ("strong-gangs", "landed on", "- R5 R5", 2, 1),
        ("strong-gangs", "attacking", "R5", 5, 0),
        ("strong-villain", "attacking", "R5", 5, 2),
        ("strong-villain", "defending", "R5 R5", 6, 2),
        ("strong-villain", "at a hero", "R5", 5, 2),
        ("strong-villain", "attacking", "- R5", 1, 0),
        ("hero-bane", "at a hero", "R5 R5", 6, 2),
        ("hero-bane", "landed on", "- R5", 1, 2),
        ("hero-bane", "attacking", "R5", 5, 0),
        ("hero-bane", "defending", "R5", 5, 0),
        ("defence", "defending", "R5 R5", 6, 2),
        ("defence", "attacking", "R5", 5, 0),
        ("defence", "landed on", "R5", 5, 0),
    ],
)
def test_the_four_fighting_skills(name, occasion, units, plain, per_level, level):
    _, side = fight(occasion, units, **having(name, level))
    assert side.bonus == plain + per_level * level


def test_fighting_skills_add_up():
    _, side = fight("defending", "R5 R5", skills=[{"strong-gangs": 3, "strong-villain": 1, "defence": 2}])
    assert side.bonus == 6 + 3 + 2 + 4


def test_of_two_skills_with_one_effect_only_the_higher_counts():
    twin = replace(PACK.skills[skill("defence")], effect="strong-villain")
    pack = replace(PACK, skills=put(PACK.skills, skill("defence"), twin))
    table = bad_guys(units=["R4", "R5"], skills=[{"defence": 1, "strong-villain": 2}], orders=["move", ""])
    table.state.pack = pack
    table.march(0, 0, "R5")
    table.move(0, Fight())
    assert table.told(Fought)[0].attacker.bonus == 5 + 4


@LEVELS
@pytest.mark.parametrize(("dice", "loss"), [([1, 6, 6], 1), ([6, 1, 1], 2)])
def test_tough_goons_against_a_rival(dice, loss, level):
    table, _ = fight("defending", "- R5 R5", goons=[(3, 4, 5)], dice=dice, **having("tough-goons", level))
    loss = max(0, loss - level)
    assert table.goons(0) == (3 - loss, 4 - loss, 5)


@LEVELS
@pytest.mark.parametrize("hero", ["yellow", "black"])
def test_tough_goons_against_a_hero(hero, level):
    position = {"units": ["- R5 R5"], "goons": [(6, 1, 5)], "heroes": {hero: "R5"}, "dice": [1, 1, 6]}
    table = one_step("actions", orders=["- move"], **position, **having("tough-goons", level))
    table.march(0, 1, "R5")
    assert table.goons(0) == ((2 + level, 0, 5) if hero == "yellow" else (level, min(1, level), 5))


@LEVELS
def test_cheap_goons(level):
    table = bad_guys("scheming", supply=[(5, 5, 5)], **having("cheap-goons", level))
    for bought in range(4):
        assert {sum(move.payment) for move in table.offers(BuyGoon)} == {2 if bought < level else 3}
        table.move(0, table.offers(BuyGoon)[0])
    assert sum(table.active(0)) == 3 + level
    table.load("G5", "G5")
    table.skip_to("scheming")
    table.done(1)
    assert {sum(move.payment) for move in table.offers(BuyGoon)} == {2 if level else 3}


def test_cheap_goons_placed_after_the_rounds_first_goon_is_too_late():
    table = bad_guys("scheming", supply=[(5, 5, 5)], waiting=["cheap-goons"])
    table.move(0, BuyGoon(1, (1, 1, 1)), PlaceSkill(skill("cheap-goons"), 0))
    assert {sum(move.payment) for move in table.offers(BuyGoon)} == {3}


@LEVELS
def test_green_steps(level):
    table = one_step("earning", supply=[(1, 2, 2), (1, 2, 2)], **having("green-steps", level))
    assert steps_earned(table.state, 0) == (0, 0, 0, level)
    assert table.state.tracks[0][0] == tuple((box == level) + (box == 3) for box in range(4))
    assert table.state.tracks[1][0] == (1, 0, 0, 1)


@LEVELS
def test_extra_tile(level):
    tiles = {"R2": 2, "R3": 2, "R4": 2, "T1": 2}
    position = {"units": [" ".join(tiles)], "orders": ["collect " * 4], "tiles": tiles}
    table = one_step("actions", **position, **having("extra-tile", level))
    for collects in range(1, 5):
        table.move(0, Collect(collects - 1))
        assert len(table.standby(0)) == 2 * collects + min(collects, level)


def test_extra_tile_needs_a_collect_that_takes_one():
    assert one_step("actions", orders=["collect"], **having("extra-tile", 3)).state.moves == (Done(),)


@LEVELS
def test_second_cube(level):
    spaces = "R5", "B5", "Y5", "G5"
    table = one_step(
        "actions", units=[" ".join(spaces)], orders=["terrorize " * 4], **having("second-cube", level)
    )
    while not table.stopped:
        table.move(0, table.state.moves[0])
    assert [len(table.cubes[at]) for at in spaces] == [2] * level + [1] * (4 - level)


def test_the_second_cube_picks_its_own_square_and_foiling_a_scheme_does_not_use_it():
    position = {"units": ["R5 B5"], "cubes": {"B5": [1]}, "conducted": {"R5": (1, "cash3")}}
    table = one_step("actions", orders=["terrorize terrorize"], **position, **having("second-cube", 1))
    table.move(0, Terrorize(0), Terrorize(1))
    assert table.state.moves == (Terrorize(1), Terrorize(1, 1))
    table.move(0, Terrorize(1, 1))
    assert table.cubes == {"R5": [1, 1, 1], "B5": [0, 0]}


def test_the_second_cube_is_used_up_where_there_is_no_room_for_it():
    table = one_step("actions", units=["B6 B5"], orders=["terrorize terrorize"], **having("second-cube", 1))
    table.move(0, Terrorize(0), Terrorize(1))
    assert (table.cubes, table.stopped) == ({"B6": [0], "B5": [0]}, True)


@LEVELS
def test_long_move(level):
    table = one_step("actions", orders=["move " * 4], **having("long-move", level))
    for unit in range(level):
        assert table.spaces(March) == {"R2", "R3", "R4", "R5", "R6", "T1", "T4", "G6"}
        table.march(0, unit, "R5")
    assert table.spaces(March) == {"R2", "R3", "R4"}


def test_long_move_is_not_used_by_an_ordinary_move():
    table = one_step("actions", orders=["move move"], **having("long-move", 1))
    table.march(0, 0, "R2")
    table.march(0, 1, "G6")


@pytest.mark.parametrize("blocker", [{"units": ["- R3"]}, {"units": ["", "R3"]}, {"heroes": {"red": "R3"}}])
def test_long_move_goes_only_through_an_empty_space(blocker):
    table = one_step("actions", orders=["move"], **blocker, **having("long-move", 1))
    assert table.spaces(March) == {"R2", "R3", "R4", "R5", "R6", "T1", "T4"}


def test_long_move_goes_on_from_a_territory_but_never_into_a_rivals_hideout():
    position = {"hideouts": ["R1", "G6"], "cubes": {"R2": [0]}}
    table = one_step("actions", orders=["move"], **position, **having("long-move", 1))
    assert table.spaces(March) == {"R2", "R3", "R4", "R5", "R6", "T1", "T4", "B2", "B5"}


@LEVELS
@pytest.mark.parametrize("supply", [(5, 5, 5), (3, 1, 3)])
def test_cheap_lure(supply, level):
    table = one_step("actions", supply=[supply], orders=["lure"], **having("cheap-lure", level))
    within_means = product(*(range(min(3, each) + 1) for each in supply))
    payments = {payment for payment in within_means if sum(payment) == 9 - 2 * level}
    assert {move.payment for move in table.offers(Lure)} == payments
    if payments:
        table.move(0, table.offers(Lure)[0])
        assert sum(table.active(0)) == sum(supply) - 9 + 2 * level


@LEVELS
def test_scheme_bonus(level):
    table = one_step(
        "scheming", plans=[{"cash3": 2, "tech3": 2}], standby=[1], **having("scheme-bonus", level)
    )
    table.move(0, FixTile(0, False, 3, 2))
    assert table.state.points == (1 + 2 * (6 + level), 1)

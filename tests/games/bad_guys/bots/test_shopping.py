"""Steps 5 and 6: spending, scheming and lifting tokens."""

import pytest

from game.games.bad_guys.rules.moves import (
    BuyGoon,
    BuyTiles,
    BuyToken,
    Conduct,
    Done,
    PlaceSkill,
    SellTile,
    SwapSkill,
)
from game.games.bad_guys.rules.supply import Supply
from tests.games.bad_guys.bots.playing import choice, only, turn
from tests.games.bad_guys.rules.table import one_step, scheme, skill, space, tile

both = pytest.mark.parametrize("kind", ["easy", "normal"])

FULL_MAT = [{"defence": 1, "tough-goons": 1, "cheap-goons": 1}]
"""All cash or tech, like the usual schemes, so that a chemicals/secrets tile is spare."""
PENNILESS = [(0, 0, 0)]
INCOME = {"G5": [0, 0, 0], "G4": [0, 0], "G3": [0, 0], "G2": [0, 0]}


def shop(**position):
    return one_step("scheming", **{"skills": FULL_MAT, **position})


@both
def test_the_best_waiting_skill_is_placed_first(kind):
    table = shop(skills=(), waiting=["cheap-goons second-cube long-move"], supply=[(1, 1, 1)])
    assert only(PlaceSkill, turn(table, kind))[0].skill == skill("second-cube")


def test_a_poor_skill_is_swapped_once_for_one_that_is_then_placed():
    table = shop(skills=[{"second-cube": 1, "defence": 1}], waiting=["cheap-goons tough-goons"], cubes=INCOME)
    assert len(only(SwapSkill, turn(table))) == 1
    assert set(table.state.skills[0]).isdisjoint({None, skill("cheap-goons"), skill("tough-goons")})


@both
def test_a_tile_that_no_scheme_wants_levels_a_skill(kind):
    table = shop(skills=[{"extra-tile": 1}], standby=["chemicals/secrets"], supply=PENNILESS)
    turn(table, kind)
    assert table.state.power(0, "extra-tile") == 2


@both
def test_shared_tiles_finish_both_schemes_together(kind):
    table = shop(
        skills=(), plans=[{"cash3": 1, "tech3": 1}], standby=["cash/tech cash/tech"], supply=PENNILESS
    )
    assert len(only(Conduct, turn(table, kind))) == 2


def test_a_scheme_is_conducted_where_it_takes_the_most():
    table = shop(ready=["cash3"], cubes={"B5": [1, 1, 1]}, tiles={"B5": 1})
    assert choice(table) == Conduct(scheme("cash3"), space("B5"))


def test_the_tile_that_is_bought_is_one_that_a_scheme_wants():
    table = shop(cubes={"R4": [0], **INCOME}, tiles={"R4": "chemicals/secrets cash/secrets"})
    assert choice(table) == BuyTiles(space("R4"), (tile("cash/secrets"),))


def test_two_tiles_are_bought_when_they_can_be():
    table = shop(cubes={"R4": [0], **INCOME}, tiles={"R4": 2}, supply=[(3, 3, 3)])
    assert choice(table) == BuyTiles(space("R4"), (tile("cash/tech"),) * 2)


def test_a_spare_tile_is_sold_only_to_afford_something():
    position = {"standby": ["chemicals/secrets"], "supply": [(1, 0, 0)], "cubes": INCOME, "advanced": True}
    moves = turn(shop(goons=[(0, 0, 0)], **position))
    assert (moves[0], type(moves[1])) == (SellTile(tile("chemicals/secrets"), Supply.RESPECT), BuyGoon)
    assert not only(SellTile, turn(shop(goons=[(6, 6, 6)], **position)))


@both
def test_a_hoard_of_spare_tiles_buys_a_token(kind):
    assert only(BuyToken, turn(shop(standby=["chemicals/secrets " * 8], cubes=INCOME), kind))


@both
def test_goons_join_the_smallest_gang_but_not_in_the_last_round(kind):
    position = {"goons": [(3, 0, 3)], "cubes": {"G5": [0, 0, 0], "G4": [0, 0]}}
    assert only(BuyGoon, turn(shop(**position), kind))[0].gang == 2
    assert choice(shop(timer=1, **position), kind) == Done()


@both
def test_a_green_step_goes_where_it_makes_a_token_active(kind):
    table = one_step("earning", cubes={"G4": [0]}, supply=[((0, 0, 1, 1), 0, 2)])
    table.move(0, choice(table, kind))
    assert table.active(0) == (2, 0, 2)

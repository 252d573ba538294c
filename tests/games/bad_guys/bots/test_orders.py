"""Steps 2 to 4: orders, fights, auctions and heroes."""

import pytest

from game.games.bad_guys.rules.events import AuctionWon
from game.games.bad_guys.rules.moves import (
    Auction,
    ChooseSpace,
    Concede,
    Done,
    Fight,
    Join,
    Lure,
    March,
    Terrorize,
)
from game.games.bad_guys.rules.table import Order
from tests.games.bad_guys.bots.playing import choice, turn
from tests.games.bad_guys.rules.table import bad_guys, cape, space

both = pytest.mark.parametrize("kind", ["easy", "normal"])


@both
def test_each_unit_is_given_the_job_where_it_stands(kind):
    table = bad_guys(units=["R5 B5 Y5"], tiles={"B5": 3}, cubes={"Y5": [0, 0, 0]})
    assert choice(table, kind).orders[:3] == (Order.TERRORIZE, Order.COLLECT, Order.MOVE)


@both
def test_only_one_unit_collects_a_heap(kind):
    table = bad_guys(units=["R5 R5 R5 R5"], tiles={"R5": 3})
    assert choice(table, kind).orders.count(Order.COLLECT) == 1


@both
def test_no_unit_sets_off_in_the_last_round_when_it_could_place_a_cube(kind):
    table = bad_guys(timer=2, units=["R2"], tiles={"R5": 3})
    assert choice(table, kind).orders[0] is Order.TERRORIZE


def test_a_unit_makes_for_the_tiles():
    table = bad_guys("actions", orders=["move"], tiles={"R4": 2})
    assert choice(table) == March(0, space("R4"))


def test_normal_replaces_a_cube_where_easy_takes_the_empty_square():
    table = bad_guys("actions", units=["R5"], orders=["terrorize"], cubes={"R5": [1]})
    assert choice(table, "normal") == Terrorize(0, victim=1)
    assert choice(table, "easy") == Terrorize(0, victim=None)


def test_the_leader_loses_the_cube():
    position = {"units": ["R5"], "orders": ["terrorize"], "cubes": {"R5": [1, 2]}}
    assert choice(bad_guys("actions", players=3, points=[1, 1, 20], **position)) == Terrorize(0, victim=2)


def test_normal_attacks_a_weak_gang_and_easy_leaves_it_be():
    table = bad_guys(
        "actions", units=["", "- R4"], goons=[(1, 1, 1), (2, 1, 1)], orders=["move"], tiles={"R4": 3}
    )
    assert choice(table, "normal") == March(0, space("R4"))
    assert choice(table, "easy") != March(0, space("R4"))


@both
def test_a_hopeless_fight_is_avoided_whatever_the_prize(kind):
    table = bad_guys("actions", units=["", "R4 R4"], orders=["- move"], tiles={"R4": 3})
    assert choice(table, kind) != March(1, space("R4"))


@both
def test_a_hero_is_attacked_only_at_good_odds(kind):
    position = {"orders": ["move"], "skills": [{"hero-bane": 3}]}
    assert choice(bad_guys("actions", heroes={"red": "R4"}, **position), kind) == March(0, space("R4"))
    assert choice(bad_guys("actions", heroes={"white": "R4"}, orders=["move"]), kind) != March(0, space("R4"))


def disputed(orders, supply, **more):
    table = bad_guys("actions", units=["", "R4"], orders=[orders], supply=supply, tiles={"R4": 2}, **more)
    table.march(0, orders.split().index("move"), "R4")
    return table


def test_the_richer_side_proposes_an_auction_and_the_poorer_a_fight():
    assert choice(disputed("move", [(3, 3, 3), (0, 0, 0)])) == Auction()
    assert choice(disputed("move", [(0, 0, 0), (3, 3, 3)])) == Fight()


def test_an_auction_is_won_for_no_more_than_it_takes():
    table = disputed("move", [(3, 3, 3), (1, 1, 0)])
    table.move(0, Auction())
    table.move(1, Auction())
    while table.offers(Concede):
        table.move(table.state.to_move, choice(table))
    assert table.told(AuctionWon) == [AuctionWon(0, space("R4"), 2)]  # all that the rival has


CROWDED = {"Y5": [1, 1, 1], "Y4": [1, 1], "Y6": [1, 1], "Y2": [1, 1], "G5": [1, 1, 1]}


def test_white_is_lured_into_the_thick_of_a_rivals_cubes():
    position = {"supply": [(3, 3, 3)], "cubes": CROWDED, "awake": 5}
    assert choice(bad_guys(**position)).orders.count(Order.LURE) == 1
    assert turn(bad_guys("actions", orders=["lure"], stop=True, **position)) == [
        Lure(0, cape("white"), (3, 3, 3))
    ]
    table = bad_guys("heroes", cubes=CROWDED, lured={"white": 0}, rolls=["R2"] * 4)
    assert choice(table) == ChooseSpace(space("Y5"))


@both
def test_no_hero_is_lured_for_nothing(kind):
    assert Order.LURE not in choice(bad_guys(supply=[(3, 3, 3)], tokens=["red"]), kind).orders


def test_two_gangs_that_would_lose_alone_attack_together():
    position = {"units": ["", "R4"], "goons": [(2, 2, 0)], "tiles": {"R4": 3}, "supply": [(0, 0, 0)]}
    moves = turn(bad_guys("actions", orders=["- move move"], **position))
    assert [type(move) for move in moves[:2]] == [March, Join]
    assert March(1, space("R4")) not in turn(bad_guys("actions", orders=["- move"], **position))


def test_a_side_that_cannot_win_the_fight_asks_for_an_auction():
    assert choice(disputed("- move", [(0, 0, 0), (3, 3, 3)], goons=[(0, 0, 0)])) == Auction()


def test_hard_makes_for_a_truck_only_while_no_hero_is_likely_to_sweep_it():
    position = {"units": ["R2"], "orders": ["move"], "tiles": {"T1": 2, "R4": 1}, "awake": 5}
    far_off = {"red": "Y2", "blue": "Y3", "yellow": "Y4", "black": "Y5", "white": "Y6"}
    assert choice(bad_guys("actions", **position), "hard") == March(0, space("T1"))
    assert choice(bad_guys("actions", heroes=far_off, **position), "hard") == March(0, space("R4"))


@pytest.mark.parametrize(("orders", "target"), [("- collect move", "R4"), ("- move collect", "R2")])
def test_hard_attacks_the_gang_that_is_about_to_collect(orders, target):
    position = {"units": ["", "- R4 R2"], "tiles": {"R4": 2, "R2": 2}, "orders": ["move", orders]}
    assert choice(bad_guys("actions", **position), "hard") == March(0, space(target))


@pytest.mark.parametrize("kind", ["easy", "normal", "hard"])
def test_a_unit_that_is_boxed_in_at_home_stays_there(kind):
    position = {"units": ["Y2 Y3 Y4 Y4"], "goons": [(6, 6, 6)]}
    table = bad_guys("actions", orders=["", "- move"], **position)
    assert choice(table, kind) == Done()

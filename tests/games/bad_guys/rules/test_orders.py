"""Steps 1 to 3: resources, and giving and carrying out orders."""

from collections import Counter
from itertools import product

import pytest

from game.core import IllegalMove
from game.games.bad_guys.rules.events import OrdersRevealed, PhaseBegan, Rolled
from game.games.bad_guys.rules.moves import ChooseSpace, Collect, Done, Fight, Lure, March, Terrorize
from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.rules.table import Order, Phase
from tests.games.bad_guys.rules.table import SPACES, bad_guys, give, one_step, space

TRUCKS = {"T1": 1, "T2": 1, "T3": 1, "T4": 1}


def reach(start, **position):
    return one_step("actions", units=[start], orders=["move"], **position).spaces(March)


def test_a_round_has_six_steps_in_order():
    table = bad_guys("resources")
    table.skip_to("scheming")
    table.done(0, 1)
    began = [(event.round, event.phase) for event in table.told(PhaseBegan)]
    assert began == [(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (1, 6), (2, 1), (2, 2)]


def test_bg09_the_rolled_location_and_its_neighbours_each_gain_a_tile():
    table = one_step("resources", rolls=["B5"], tiles={"R5": "tech/secrets"})
    assert table.tiles == {"B5": 1, "R5": 2, "B2": 1, "B4": 1, "Y6": 1} | TRUCKS
    assert [(roll.district, roll.number, roll.hero) for roll in table.told(Rolled)] == [(1, 5, None)]


def test_bg09_a_full_location_gains_none_but_its_neighbours_do():
    table = one_step("resources", rolls=["R1"], tiles={"R1": 3, "R2": 3, "R3": 2})
    assert table.tiles == {"R1": 3, "R2": 3, "R3": 3, "R4": 1} | TRUCKS


def test_bg09_a_truck_gains_nothing_from_the_roll():
    table = one_step("resources", rolls=["R6"], tiles={"T4": 1})
    assert table.tiles["T4"] == 1


def test_bg09_the_dice_reach_every_location_and_no_truck_and_tiles_are_even():
    state = bad_guys().state
    assert {SPACES[state.roll_location()] for _ in range(300)} == set(SPACES[:24])
    tiles = Counter(state.random_tile() for _ in range(1200))
    assert sorted(tiles) == list(range(6))
    assert all(160 < count < 240 for count in tiles.values())


def test_bg10_only_a_truck_with_no_unit_and_no_tile_gains_one():
    table = one_step("resources", rolls=["R1"], units=["T1", "- T2"], tiles={"T3": 1})
    assert [table.tiles.get(truck, 0) for truck in TRUCKS] == [0, 0, 1, 1]


def test_bg11_each_unit_takes_any_one_order_or_none():
    assert {move.orders for move in bad_guys(supply=[(0, 0, 0)]).state.moves} == set(product(Order, repeat=4))
    assert [order.name for order in Order] == ["NONE", "MOVE", "COLLECT", "TERRORIZE", "LURE"]


def test_bg11_orders_may_be_given_early_but_only_once():
    table = bad_guys(players=3)
    state = table.state
    assert all(state.view(seat).moves == state.moves for seat in range(3))
    table.give(2, "move")
    assert (state.to_move, state.has_sealed, state.view(2).moves) == (0, (False, False, True), ())
    before = state.copy()
    for seat in 2, 3, -1:
        with pytest.raises(IllegalMove):
            state.apply(give("lure"), seat)
    assert state == before
    table.give(0, "terrorize")
    assert (state.to_move, state.phase) == (1, Phase.ORDERS)


def test_bg11_the_order_of_sealing_changes_nothing():
    ends = []
    for seats in (0, 1, 2), (2, 1, 0), (1, 2, 0):
        table = bad_guys(players=3)
        for seat in seats:
            table.give(seat, ["move", "- terrorize", "collect lure"][seat])
        ends.append(table.state)
    assert ends[0] == ends[1] == ends[2]


@pytest.mark.parametrize("step", ["actions", "scheming"])
def test_no_other_step_can_be_answered_early(step):
    state = bad_guys(step, orders=["move", "move"]).state
    assert state.view(1).moves == ()
    with pytest.raises(IllegalMove):
        state.apply(Done(), 1)


def test_bg12_all_are_revealed_and_each_player_carries_theirs_out_in_any_order():
    table = bad_guys(first=1, orders=["terrorize", "move terrorize collect"], tiles={"Y1": 1})
    assert table.told(OrdersRevealed) == [OrdersRevealed((give("terrorize").orders, (1, 3, 2, 0)))]
    assert (table.state.sealed, table.state.has_sealed) == ((None, None), (False, False))
    table.move(1, Collect(2))
    table.march(1, 0, "Y2")
    assert table.state.moves == (Terrorize(1), Done())
    table.move(1, Terrorize(1))
    assert (table.state.to_move, table.state.moves) == (0, (Terrorize(0), Done()))


def test_bg12_an_order_may_be_waived():
    table = one_step("actions", orders=["terrorize move"])
    table.done(0)
    assert table.stopped
    assert (table.cubes, table.units(0)) == ({}, ["R1"] * 4)


def test_bg12_a_unit_sent_home_keeps_its_order():
    table = one_step("actions", units=["R4", "- R5"], orders=["move", "- terrorize"], dice=[6, 1])
    table.march(0, 0, "R5")
    table.move(0, Fight())
    table.move(1, Terrorize(1))
    assert table.cubes == {"Y1": [1]}


def test_bg05_a_gang_with_no_goons_still_takes_orders():
    table = one_step("actions", goons=[(0, 0, 0)], orders=["- move terrorize"])
    table.march(0, 1, "R2")
    table.move(0, Terrorize(2))
    assert (table.units(0)[1], table.cubes, table.goons(0)) == ("R2", {"R1": [0]}, (0, 0, 0))


def test_bg13_a_unit_moves_to_an_adjacent_space_or_home():
    assert reach("B5") == {"R5", "T1", "B2", "B4", "Y6", "R1"}
    assert reach("T2") == {"Y6", "B4", "B3", "B6", "Y3", "Y4", "R1"}


def test_bg13_or_into_or_beside_the_territory_that_it_stands_in():
    cubes = {"G1": [0], "G2": [0, 1], "G5": [0], "B1": [0], "G3": [1]}
    assert reach("G1", cubes=cubes) == {"G2", "G5", "G3", "G4", "T3", "Y5", "R6", "R1"}


def test_bg13_a_territory_beside_the_unit_is_no_help():
    assert reach("G1", cubes={"G2": [0], "G5": [0]}) == {"G2", "G3", "G4", "R1"}


def test_bg13_the_hideout_is_friendly_and_a_truck_never_is():
    assert reach("R1", cubes={"R2": [0], "B2": [0]}) == {"R2", "R3", "R4", "R5", "T1"}
    assert reach("R2", cubes={"R2": [0]}) == {"R1", "R3", "R4", "R5", "T1"}


def test_bg13_nothing_in_between_blocks_the_way():
    cubes = {"G1": [0], "G2": [0], "G5": [0]}
    table = one_step("actions", units=["G1", "G2"], orders=["move"], cubes=cubes, heroes={"red": "G5"})
    table.march(0, 0, "R6")
    assert table.stopped
    assert (table.units(0)[0], table.units(1)[0], table.heroes) == ("R6", "G2", {"red": "G5"})


def test_bg13_units_move_one_at_a_time_and_may_share_a_space():
    table = one_step("actions", orders=["move move"])
    table.march(0, 1, "R2")
    assert table.units(0) == ["R1", "R2", "R1", "R1"]
    table.march(0, 0, "R2")
    assert table.units(0) == ["R2", "R2", "R1", "R1"]
    assert table.stopped


def test_bg03_no_rival_may_enter_a_hideout():
    assert reach("Y2") == {"T3", "Y5", "Y4", "R1"}


def test_bg14_collect_takes_every_tile_into_a_standby_area_with_no_limit():
    tiles = {"R5": "tech/secrets cash/tech tech/secrets", "T1": 1, "R4": 2}
    table = one_step("actions", units=["R5 T1"], orders=["collect collect"], tiles=tiles, standby=[30])
    table.move(0, Collect(0), Collect(1))
    assert Counter(table.standby(0)) == {"cash/tech": 32, "tech/secrets": 2}
    assert table.tiles == {"R4": 2}


@pytest.mark.parametrize(
    ("before", "victims", "victim", "after"),
    [
        ([], {None}, None, [0]),
        ([0, 1], {None, 1}, None, [0, 0, 1]),
        ([0, 1], {None, 1}, 1, [0, 0]),
        ([1, 1, 2], {1, 2}, 1, [0, 1, 2]),
        ([1, 1, 2], {1, 2}, 2, [0, 1, 1]),
    ],
)
def test_bg15_terrorize_puts_one_cube_on_any_square(before, victims, victim, after):
    table = one_step("actions", players=3, units=["R5"], orders=["terrorize"], cubes={"R5": before})
    assert {move.victim for move in table.offers(Terrorize)} == victims
    table.move(0, Terrorize(0, victim))
    assert table.cubes == {"R5": after}
    assert table.stopped


def test_bg15_nothing_happens_on_a_truck_or_where_every_square_is_yours():
    table = one_step("actions", units=["T1 R2"], orders=["terrorize terrorize collect"], cubes={"R2": [0, 0]})
    assert table.state.moves == (Done(),)


def test_bg16_lure_costs_three_of_each_supply_when_carried_out():
    table = bad_guys(supply=[(5, 3, 4)], orders=["lure move", ""])
    assert table.active(0) == (5, 3, 4)
    assert table.offers(Lure) == [Lure(0, Cape.RED, (3, 3, 3))]
    table.move(0, *table.offers(Lure))
    assert table.state.tracks[0] == ((3, 0, 0, 2), (3, 0, 0, 0), (3, 0, 0, 1))


@pytest.mark.parametrize("supply", [(2, 5, 5), (5, 2, 5), (5, 5, (0, 0, 3, 2))])
def test_bg16_else_nothing_happens(supply):
    assert one_step("actions", supply=[supply], orders=["lure"]).state.moves == (Done(),)


def test_bg16_only_an_active_hero_not_yet_lured():
    table = one_step("actions", supply=[(3, 3, 3)] * 2, orders=["lure", "lure"], awake=3, points=[99])
    assert [move.hero for move in table.offers(Lure)] == [Cape.RED, Cape.BLUE, Cape.YELLOW]
    table.move(0, Lure(0, Cape.BLUE, (3, 3, 3)))
    assert [move.hero for move in table.offers(Lure)] == [Cape.RED, Cape.YELLOW]


def test_bg16_the_lurer_chooses_when_the_hero_would_roll_and_the_timer_still_runs():
    table = bad_guys("actions", supply={1: (3, 3, 3)}, orders={1: "lure"}, awake=3, rolls=["R5", "G5"])
    table.move(1, Lure(0, Cape.BLUE, (3, 3, 3)))
    assert table.heroes == {"red": "R5"}
    assert table.spaces(ChooseSpace) == set(SPACES[:24])
    table.move(1, ChooseSpace(space("B3")))
    assert (table.heroes, table.state.timer) == ({"red": "R5", "blue": "B3", "yellow": "G5"}, 97)
    assert [roll.hero for roll in table.told(Rolled)] == [Cape.RED, Cape.YELLOW]
    table.skip_to("orders")
    assert table.state.lured_by == (None,) * 5

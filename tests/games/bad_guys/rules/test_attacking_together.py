import pytest

from game.games.bad_guys.rules.events import Fought
from game.games.bad_guys.rules.moves import Auction, Concede, Done, Fight, GoIn, Join, Lure, March
from game.games.bad_guys.rules.orders import CarryOut
from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.rules.table import Order
from game.net.versions import encode_for
from tests.games.bad_guys.rules.table import one_step


def raid(**position):
    """Three units can reach the rival's villain at R5; the last has a Move order, but is far off."""
    usual = {"units": ["R4 R6 R2 G3", "R5"], "orders": ["move move move move"], "goons": [(3, 2, 1)]}
    table = one_step("actions", **usual | position)
    table.march(0, 1, "R5")
    return table


def test_bg13_units_with_move_orders_that_can_reach_the_space_may_join():
    assert raid().state.moves == (Join(0), Join(2), GoIn())
    assert raid(orders=["collect move move"]).state.moves == (Join(2), GoIn())
    assert raid(orders=["- move"]).state.moves == (Fight(), Auction())


def test_bg13_nobody_is_asked_to_join_a_peaceful_move():
    assert isinstance(raid(units=["R4 R6 R2 G3"]).question, CarryOut)


def test_bg13_joining_uses_the_move_and_staying_out_keeps_it():
    table = raid()
    table.move(0, Join(2), GoIn())
    assert table.units(0) == ["R4", "R5", "R5", "G3"]
    assert table.state.orders_left[0] == (Order.MOVE, Order.NONE, Order.NONE, Order.MOVE)


def test_a_guest_of_protocol_1_sees_a_joiner_move_but_is_told_of_no_new_kind_of_move():
    events = raid().state.apply(Join(2))
    assert [each["is"] for each in encode_for(1, events)] == ["UnitsMoved"]
    assert encode_for(2, events)[0]["move"] == {"is": "Join", "unit": 2}


def test_bg13_a_long_move_is_used_up_by_the_first_to_need_it():
    table = raid(units=["R3 R6 R3", "R5"], orders=["move move move"], skills=[{"long-move": 1}])
    assert table.offers(Join) == [Join(0), Join(2)]
    table.move(0, Join(0))
    assert not table.offers(Join)


@pytest.mark.parametrize(
    ("dice", "at", "goons"), [([1, 1, 1, 6], "R5", (2, 1, 1)), ([1, 1, 6], "R1", (1, 0, 1))]
)
def test_bg17_bg18_those_who_go_in_together_each_roll_and_share_the_result(dice, at, goons):
    table = raid(dice=dice)
    table.move(0, Join(2), Join(0) if at == "R5" else GoIn(), Fight())
    attacker = table.told(Fought)[0].attacker
    assert (attacker.dice, attacker.bonus) == ((3, 10) if at == "R5" else (2, 5))
    assert (table.units(0)[1:3], table.goons(0)) == ([at, at], goons)


def test_bg19_all_who_went_in_go_home_on_losing_an_auction():
    table = raid()
    table.move(0, Join(0), Join(2), Auction())
    table.move(1, Auction())
    table.move(0, Concede())
    assert table.units(0) == ["R1", "R1", "R1", "G3"]


def test_bg28_units_may_go_in_together_against_a_hero():
    table = raid(units=["R4 R6 R2 G3"], heroes={"red": "R5"})
    table.move(0, Join(0), Join(2))
    assert (table.told(Fought)[0].attacker.units, table.heroes) == ((0, 1, 2), {})


def test_bg16_a_lure_that_can_be_paid_for_cannot_be_waived():
    table = one_step("actions", orders=["lure move"], supply=[(3, 3, 3)])
    assert (bool(table.offers(March)), table.offers(Done)) == (True, [])
    table.move(0, Lure(0, Cape.RED, (3, 3, 3)))
    assert table.offers(Done)
    assert one_step("actions", orders=["lure move"], supply=[(3, 3, 2)]).offers(Done)


def test_bg12_a_turn_lasts_until_its_player_ends_it():
    table = one_step("actions", orders=["move", "move"])
    table.ends_turns = False
    table.march(0, 0, "R2")
    assert (table.state.to_move, table.state.moves) == (0, (Done(),))
    table.done(0)
    assert table.state.to_move == 1

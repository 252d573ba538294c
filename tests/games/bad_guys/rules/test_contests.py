"""Fights and auctions between rivals, and the odds of a fight."""

from collections import Counter
from itertools import product

import pytest

from game.games.bad_guys.rules.events import AuctionWon, Fought
from game.games.bad_guys.rules.fights import Bonus, Side, Source, odds
from game.games.bad_guys.rules.moves import Auction, Bid, Concede, Fight, Pay
from tests.games.bad_guys.rules.table import one_step, space


def meeting(unit=1, defenders="- R5", at="R5", **position):
    """Seat 0 has just moved one unit from R2 onto seat 1's."""
    table = one_step("actions", units=["R2 R2 R2 R2", defenders], orders=["- " * unit + "move"], **position)
    table.march(0, unit, at)
    return table


def auction(**position):
    table = meeting(defenders="R5 R5", **position)
    table.move(0, Auction())
    table.move(1, Auction())
    return table


def bids(table):
    return [move.amount for move in table.offers(Bid)]


def test_bg17_the_mover_proposes_first_and_can_force_a_fight():
    table = meeting()
    assert set(table.state.moves) == {Fight(), Auction()}
    table.move(0, Fight())
    assert table.told(Fought)
    assert table.stopped


def test_bg17_the_defender_can_force_a_fight_too():
    table = meeting(dice=[6, 1])
    table.move(0, Auction())
    assert not table.told(Fought)
    table.move(1, Fight())
    assert (table.units(0)[1], table.units(1)[1]) == ("R5", "Y1")


def test_bg17_a_beaten_mover_goes_home_not_back():
    table = meeting(dice=[1, 6])
    table.move(0, Fight())
    assert (table.units(0), table.units(1)[1]) == (["R2", "R1", "R2", "R2"], "R5")


def test_bg17_every_defender_there_takes_part_and_shares_the_result():
    table = meeting(0, "T1 T1 B5 T1", "T1", goons={1: (0, 4, 1)}, dice=[6, 1, 1, 2])
    table.move(0, Fight())
    assert table.told(Fought)[0].totals == (11, 10)
    assert (table.units(1), table.goons(1)) == (["Y1", "Y1", "B5", "Y1"], (0, 4, 0))


@pytest.mark.parametrize(
    ("unit", "defenders", "dice", "totals"),
    [
        (1, "- R5", [2, 1], (5, 6)),
        (0, "R5", [4, 3], (9, 8)),
        (2, "- R5 R5", [1, 2, 3], (5, 16)),
        (3, "R5 R5 R5 R5", [1, 1, 2, 3, 4], (1, 28)),
    ],
)
def test_bg18_a_gang_adds_a_die_and_its_goons_and_a_villain_a_die_and_five(unit, defenders, dice, totals):
    table = meeting(unit, defenders, goons=[(3, 4, 0), (5, 6, 2)], dice=dice)
    table.move(0, Fight())
    assert [fight.totals for fight in table.told(Fought)] == [totals]


@pytest.mark.parametrize(
    ("dice", "mine", "theirs"), [([6, 1, 1], (5, 2, 2), (1, 1, 3)), ([1, 6, 6], (4, 2, 2), (2, 2, 3))]
)
def test_bg18_winning_gangs_lose_one_goon_and_losing_gangs_two(dice, mine, theirs):
    table = meeting(1, "- R5 R5", goons=[(6, 2, 2), (3, 3, 3)], dice=dice, cubes={"R5": [0, 1]})
    table.move(0, Fight())
    assert (table.goons(0), table.goons(1)) == (mine, theirs)
    assert (table.cubes, table.active(0), table.active(1)) == ({"R5": [0, 1]}, (2, 2, 2), (2, 2, 2))


def test_bg18_ties_are_rolled_again_at_no_cost():
    table = meeting(goons=[(4, 1, 1), (4, 1, 1)], dice=[3, 3, 5, 5, 2, 1])
    table.move(0, Fight())
    assert [fight.totals for fight in table.told(Fought)] == [(7, 7), (9, 9), (6, 5)]
    assert (table.goons(0)[0], table.goons(1)[0]) == (3, 2)


def test_bg05_goons_stop_at_none_and_no_other_gang_makes_up_the_loss():
    table = meeting(goons=[(0, 3, 3), (1, 3, 3)], dice=[6, 1])
    table.move(0, Fight())
    assert table.goons(0) == table.goons(1) == (0, 3, 3)


def test_bg19_the_mover_opens_and_they_raise_in_turn_within_their_active_supply():
    table = auction(supply=[(2, 1, (1, 1, 1, 1)), (0, 5, 1)])
    assert bids(table) == [1, 2, 3, 4]
    table.move(0, Bid(2))
    assert bids(table) == [3, 4, 5, 6]
    table.move(1, Bid(4))
    assert table.state.moves == (Concede(),)


def test_bg19_only_the_highest_bid_is_paid_in_any_mix():
    table = auction(supply=[(2, 1, 1)])
    table.move(0, Bid(1))
    table.move(1, Bid(2))
    table.move(0, Bid(3))
    table.move(1, Concede())
    assert {move.payment for move in table.state.moves} == {(2, 1, 0), (2, 0, 1), (1, 1, 1)}
    table.move(0, Pay((2, 0, 1)))
    assert (table.active(0), table.active(1)) == ((0, 1, 0), (2, 2, 2))
    assert (table.units(0)[1], table.units(1)) == ("R5", ["Y1"] * 4)
    assert table.goons(0) == table.goons(1) == (1, 1, 1)
    assert table.told(AuctionWon) == [AuctionWon(0, space("R5"), 3)]


def test_bg19_the_defender_may_win():
    table = auction()
    table.move(0, Bid(1))
    table.move(1, Bid(6))
    table.move(0, Concede())
    table.move(1, Pay((2, 2, 2)))
    assert (table.active(0), table.active(1)) == ((2, 2, 2), (0, 0, 0))
    assert (table.units(0)[1], table.units(1)[:2]) == ("R1", ["R5", "R5"])


def test_bg19_a_mover_who_concedes_at_once_costs_the_defender_nothing():
    table = auction()
    table.move(0, Concede())
    assert table.stopped
    assert (table.units(0)[1], table.active(1)) == ("R1", (2, 2, 2))


@pytest.mark.parametrize(("dice", "other_dice"), [(1, 1), (2, 1), (1, 3), (4, 1), (1, 4)])
def test_the_odds_are_those_of_every_throw_but_the_ties(dice, other_dice):
    throws = product(range(1, 7), repeat=dice + other_dice)
    margins = Counter(sum(throw[:dice]) - sum(throw[dice:]) for throw in throws)
    other = Side((Bonus(Source.STRENGTH, 27), Bonus(Source.WEAKNESS, -2)), 1, tuple(range(other_dice)))
    for lead in range(-25, 26):
        one = Side((Bonus(Source.GOONS, 25 + lead),), 0, tuple(range(dice)))
        wins = sum(ways for margin, ways in margins.items() if margin + lead > 0)
        losses = sum(ways for margin, ways in margins.items() if margin + lead < 0)
        assert odds(one, other) == pytest.approx(wins / (wins + losses))
        assert odds(other, one) == pytest.approx(losses / (wins + losses))

"""The planning phase, and the options."""

import pytest

from game.core import BadUsage
from game.games.event_master.rules.events import Started, Why
from game.games.event_master.rules.moves import PickObjective
from game.games.event_master.rules.pieces import BOX
from game.rules.cards import Moved
from tests.games.event_master.rules.table import BOOK, PACK, Table, event_master


def laid_out(players=3, seed=1, **options):
    table = Table(BOOK.set_up(players, seed, PACK, options))
    table.events += table.state.advance()
    return table


def deal(table):
    for _ in range(table.state.players):
        table.move(table.state.to_move, table.state.moves[0])
    return table


@pytest.mark.parametrize(("dealer", "starter"), [(1, 1), (2, 2), (3, 0)])
def test_em02_the_seat_to_the_dealers_left_starts(dealer, starter):
    table = deal(laid_out(dealer=dealer))
    assert table.told(Started) == [Started(dealer=dealer - 1, seat=starter)]
    assert table.state.to_move == table.state.turn == starter


def test_em02_naming_the_starter_makes_the_seat_to_their_right_deal():
    assert laid_out(first=1).told(Started) == [Started(dealer=2, seat=0)]


def test_em02_otherwise_the_dealer_is_random():
    assert {laid_out(seed=seed).state.starter for seed in range(20)} == {0, 1, 2}


def test_em03_objectives_are_picked_clockwise_from_the_starter_out_of_those_left():
    table = laid_out(first=3)
    lying, left = table.state.spare_objectives, list(range(10))
    for seat, position in (2, 4), (0, 9), (1, 5):
        assert table.state.moves == tuple(map(PickObjective, left))
        assert not any(table.state.hands)
        table.move(seat, PickObjective(position))
        left.remove(position)
    assert table.state.objectives == [lying[9], lying[5], lying[4]]


def test_em03_the_objectives_are_shuffled_and_the_pick_is_blind():
    one, other = (laid_out(seed=seed, first=1).state for seed in (1, 2))
    assert one.spare_objectives != other.spare_objectives
    other.managers = one.managers
    assert one.view(0) == other.view(0)


def test_em03_the_other_objectives_leave_the_game_unseen():
    table = deal(laid_out())
    assert table.faces(Why.BOXED) == [[None] * 7] * 4
    assert sum(move.destination == BOX for move in table.told(Moved)) == 7
    assert table.state.face_down == ()
    assert not set(table.state.deck) & set(PACK.objective_cards)


def test_em04_an_objective_is_seen_only_by_its_holder():
    table = deal(laid_out(first=1))
    a, b, c = table.names(table.state.objectives)
    expected = [[a, None, None], [None, b, None], [None, None, c], [None] * 3]
    assert table.faces(Why.PICKED) == [table.objectives(viewer) for viewer in (0, 1, 2, None)] == expected


@pytest.mark.parametrize(("players", "needs"), [(2, (3, 2, 1, 3)), (3, (3, 2, 1, 2)), (4, (3, 1, 1, 2))])
def test_em04_what_is_needed_depends_on_the_number_of_players(players, needs):
    view = event_master(objectives=["product-launch"], players=players).state.view(0)
    assert (view.needs_of(0), view.needs_of(1)) == (needs, None)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_em05_the_top_three_cards_are_the_warehouse_and_each_is_dealt_four(players):
    table = laid_out(players)
    top = table.deck[:3]
    deal(table)
    assert table.warehouse == top
    assert table.faces(Why.STOCKED) == [top] * (players + 1)
    assert [len(hand) for hand in table.state.hands] == [4] * players
    assert len(table.deck) == 74 - 3 - 4 * players


def test_em05_the_draw_pile_is_shuffled():
    assert laid_out(seed=1).deck != laid_out(seed=2).deck


@pytest.mark.parametrize(
    ("players", "setting", "sizes"), [(2, "on", [4, 1]), (2, "off", [4, 4]), (3, "on", [4, 4, 4])]
)
def test_em21_catch_up_deals_the_starter_of_two_one_card(players, setting, sizes):
    table = deal(laid_out(players, first=2, **{"catch-up": setting}))
    assert [len(hand) for hand in table.state.hands] == sizes
    table.next_turn()
    assert len(table.hand(1)) == 4


def test_managers_are_seated_by_name_and_the_rest_by_chance():
    seated = {laid_out(seed=seed, managers="gaffer-gabi,DECIBEL DEZSŐ").state.managers for seed in range(10)}
    assert seated == {(2, 1, 0), (2, 1, 3)}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"players": 1}, "seats 2 to 4 players"),
        ({"players": 5}, "seats 2 to 4 players"),
        ({"dealer": 4}, "Seat 4 can't deal"),
        ({"dealer": 0}, "from 1 to 99"),
        ({"first": 4}, "Seat 4 can't start"),
        ({"dealer": 1, "first": 2}, "not both"),
        ({"managers": "nobody"}, "no free manager called 'nobody'"),
        ({"managers": "gaffer-gabi,gaffer-gabi"}, "no free manager"),
        ({"managers": "a,b,c,d"}, "4 names were given for 3 seats"),
        ({"catch-up": "maybe"}, "maybe"),
        ({"restock": "on"}, "restock"),
    ],
)
def test_a_bad_option_is_refused(options, complaint):
    with pytest.raises(BadUsage, match=complaint):
        laid_out(**options)

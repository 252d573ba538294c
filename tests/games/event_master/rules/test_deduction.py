"""How far an Event is from an Objective, and which Objectives a rival may hold."""

from itertools import product

import pytest

from game.games.event_master.rules.deduction import suspects
from game.games.event_master.rules.tally import Tally
from tests.games.event_master.rules.table import PACK, event_master, pieces


def listed(table, viewer, seat):
    view = table.state.view(viewer)
    found = suspects(PACK, view.objectives, seat, view.tally(seat))
    return [(PACK.objective(each.objective).name, each.changes) for each in found]


@pytest.mark.parametrize(
    ("built", "wild", "wanted", "changes"),
    [((0, 0, 0, 0), 0, 0, 7), ((3, 3, 0, 0), 0, 4, 5), ((3, 1, 1, 1), 1, 7, 0), ((3, 1, 1, 2), 1, 7, 1)],
)
def test_unwanted_pieces_count_against_an_event(built, wild, wanted, changes):
    tally = Tally(built, wild)
    assert (tally.wanted_by((3, 1, 1, 2)), tally.changes_to((3, 1, 1, 2))) == (wanted, changes)


def test_em17_no_changes_is_a_match_and_otherwise_some_build_or_removal_saves_one():
    needs = 2, 0, 1, 2
    for *built, wild in product(range(4), repeat=5):
        tally, counts = Tally(tuple(built), wild), [*built, wild]
        steps = (
            [each + step * (at == index) for at, each in enumerate(counts)]
            for index in range(5)
            for step in (-1, 1)
        )
        nearest = min(Tally(tuple(each[:4]), each[4]).changes_to(needs) for each in steps if min(each) >= 0)
        assert tally.changes_to(needs) == (0 if tally.matches(needs) else nearest + 1)


def test_the_nearest_come_first_and_ones_own_is_ruled_out():
    found = listed(event_master(players=4, events=[[], pieces("3110")]), 0, 1)
    assert found[:2] == [("Fashion Show", 2), ("Science Congress", 4)]
    assert [changes for _, changes in found] == sorted(changes for _, changes in found)
    assert {each.name for each in PACK.objectives} - dict(found).keys() == {"Product Launch"}


def test_em18_one_that_is_matched_without_a_win_is_ruled_out():
    assert "Science Congress" not in dict(listed(event_master(players=4, events=[[], pieces("2311")]), 0, 1))


def test_em19_a_peek_settles_one_rival_and_narrows_the_others_for_that_seat_alone():
    table = event_master(players=4, hands=[["leaked-brief"]])
    table.play(0, "leaked-brief", on=1)
    assert listed(table, 0, 1) == [("Fashion Show", 7)]
    assert "Fashion Show" not in dict(listed(table, 0, 2))
    assert "Fashion Show" in dict(listed(table, 3, 2))

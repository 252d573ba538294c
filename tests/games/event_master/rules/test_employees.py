"""Each Employee's ability."""

import pytest

from game.games.event_master.rules.moves import Build, Remove
from tests.games.event_master.rules.table import BOOK, event_master, pieces

ATTACKS = ["blown-fuse", "wrong-truck", "mixed-up-cases", "sponsors-gift", "better-offer", "delay", "light"]


def against(*event):
    return event_master(hands=[ATTACKS], events=[["branding"], event])


def test_em12_security_guards_its_own_piece_but_not_itself():
    table = against("video+security", "sound")
    assert table.targets("blown-fuse") == table.targets("wrong-truck") == {(1, "sound")}
    assert table.targets("mixed-up-cases") == {("branding", 1, "sound")}
    table.play(0, "better-offer", on=(1, "video"))
    assert (1, "video") in table.targets("blown-fuse")


def test_security_and_the_dock_boss_do_not_hinder_their_employer():
    table = event_master(
        hands=[["plan-b", "mixed-up-cases", "wrong-truck"]],
        events=[["video+security", "light+dock-boss"], ["sound"]],
    )
    assert len(table.offers(Remove)) == len(table.targets("plan-b")) == 2
    assert table.targets("mixed-up-cases") == {("video", 1, "sound"), ("light", 1, "sound")}
    assert table.targets("wrong-truck") == {(1, "sound")}


def test_the_dock_boss_stops_gifts_and_swaps_for_the_whole_event():
    table = against("video+dock-boss", "sound")
    assert table.targets("sponsors-gift") == table.targets("mixed-up-cases") == set()
    assert table.targets("blown-fuse") == table.targets("wrong-truck") == {(1, "video"), (1, "sound")}


def test_the_fixer_cannot_be_delayed():
    assert event_master(hands=[["delay"]], events=[[], ["video+fixer"], ["video"]]).targets("delay") == {2}


@pytest.mark.parametrize("runners", [1, 2])
def test_em12_one_runner_or_two_refill_to_five(runners):
    table = event_master(events=[["video+runner"] * runners])
    table.next_turn()
    table.next_turn()
    assert (len(table.hand(0)), len(table.hand(1))) == (5, 4)


def test_em12_an_employee_in_the_hand_does_nothing():
    table = event_master(hands=[["runner"]])
    table.next_turn()
    assert len(table.hand(0)) == 4


@pytest.mark.parametrize("order", [("remove", "build"), ("build", "remove"), ("remove", "remove")])
def test_the_stagehand_makes_one_removal_in_each_turn_free(order):
    table = event_master(hands=[["sound"] * 4], events=[["video+stagehand", *["sound"] * 4]])
    for _ in range(2):
        for work in order:
            getattr(table, work)(0, "sound")
        assert not table.offers(Build | Remove)
        table.next_turn()
        table.next_turn()


def test_the_stagehand_works_as_soon_as_hired_and_on_their_own_piece():
    table = event_master(hands=[["stagehand", "sound"]], events=[["video"]])
    table.hire(0, "stagehand", on="video")
    table.remove(0, "video")
    assert table.offers(Build)


@pytest.mark.parametrize(
    ("others", "wins"),
    [
        *((others, True) for others in ("2213", "3113", "3203", "3212")),
        *((others, False) for others in ("3213", "2113", "4112")),
    ],
)
def test_the_tinkerers_piece_counts_as_exactly_one_of_any_type(others, wins):
    table = event_master(hands=[["overtime"]], events=[["light+tinkerer", *pieces(others)]])
    table.play(0, "overtime")
    assert table.state.over == wins


@pytest.mark.parametrize(("built", "hand"), [("led-wall", ["fixer"]), ("sound", [])])
def test_format_1s_buyer_draws_on_a_build_of_their_pieces_type(built, hand):
    events = [["drone+buyer", "sound+runner"]]
    table = event_master(hands=[[built]], events=events, deck=["fixer"], pack=BOOK.box(1))
    table.build(0, built)
    assert table.hand(0) == hand


@pytest.mark.parametrize(("built", "work"), [(["video"], 1), (["sound"], 0), (["video", "video"], 0)])
def test_the_buyer_adds_a_build_once_a_turn_for_their_pieces_type(built, work):
    table = event_master(hands=[built], events=[["video+buyer"]])
    for piece in built:
        table.build(0, piece)
    assert table.state.work == work


def test_em19_a_moved_piece_is_no_build_for_the_buyer():
    table = event_master(hands=[["wrong-truck"]], events=[["video+buyer"], ["video"]])
    table.play(0, "wrong-truck")
    assert table.state.work == 0


def test_the_fixer_and_the_stagehand_draw_for_a_blow():
    table = against("video+fixer", "sound+stagehand")
    table.play(0, "blown-fuse", on=(1, "sound"))
    assert len(table.hand(1)) == 1 + 2


def test_the_dock_boss_renews_the_warehouse_as_the_turn_begins():
    deck = ["sound", "light", "delay"]
    assert event_master(events=[["video+dock-boss"]], deck=deck).warehouse == deck

"""Completion. Of two players, seat 0 needs 3213 and seat 1 needs 3132."""

import pytest

from game.games.event_master.rules.events import Revealed, Won
from tests.games.event_master.rules.table import event_master, pieces


@pytest.mark.parametrize(("players", "event"), [(2, "2213"), (3, "2212"), (4, "2112")])
def test_em17_an_exact_match_wins_at_once(players, event):
    table = event_master(hands=[["video"]], events=[pieces(event)], players=players)
    table.build(0, "video")
    assert (table.state.winners, table.state.over, table.state.moves) == ((0,), True, ())
    assert (table.events[-1], table.hand(0)) == (Won(0), [])


@pytest.mark.parametrize("event", ["2223", "2212", "3212", "2132"], ids=["over", "short", "wrong", "rival's"])
def test_em17_anything_else_is_no_match(event):
    table = event_master(hands=[["video"]], events=[pieces(event)])
    table.build(0, "video")
    assert not table.state.over


def test_em18_a_removal_can_win():
    table = event_master(events=[pieces("3223")])
    table.remove(0, "light")
    assert table.state.winners == (0,)


def test_em18_a_hire_can_win():
    table = event_master(hands=[["tinkerer"]], events=[pieces("4113")])
    table.hire(0, "tinkerer", on="video")
    assert table.state.winners == (0,)


@pytest.mark.parametrize(
    ("card", "event"), [("blown-fuse", "4132"), ("wrong-truck", "4132"), ("sponsors-gift", "2132")]
)
def test_em18_a_player_can_win_in_anothers_turn(card, event):
    table = event_master(hands=[[card, "video"]], events=[[], pieces(event)])
    table.play(0, card, on=(1, "video"))
    assert (table.state.winners, table.discards[-1]) == ((1,), card)


def test_em18_nothing_is_checked_halfway_through_a_card():
    for events in [pieces("2213"), ["video"]], [["sound"], pieces("4132")]:
        table = event_master(hands=[["mixed-up-cases"]], events=events)
        table.play(0, "mixed-up-cases", on=("sound", 1, "video"))
        assert not table.state.over


@pytest.mark.parametrize(("turn", "swap"), [(0, ("video", 1, "sound")), (1, ("sound", 0, "video"))])
def test_em18_a_tie_goes_to_the_player_whose_turn_it_is(turn, swap):
    table = event_master(hands=[["mixed-up-cases"]] * 2, events=[pieces("4113"), pieces("2232")], turn=turn)
    table.play(turn, "mixed-up-cases", on=swap)
    assert (table.state.winners, table.told(Won)) == ((turn,), [Won(turn)])


def test_em18_a_tie_between_others_goes_clockwise():
    table = event_master(hands=[[], ["overtime"]], events=[pieces("3212"), [], pieces("2312")], turn=1)
    table.play(1, "overtime")
    assert table.state.winners == (2,)


def test_em18_all_objectives_are_then_shown():
    table = event_master(events=[pieces("3222")], players=3)
    table.remove(0, "light")
    for viewer in 0, 1, 2, None:
        assert table.objectives(viewer) == ["product-launch", "fashion-show", "science-congress"]
        assert table.seen(viewer, Revealed) == [Revealed(*each) for each in enumerate(table.state.objectives)]

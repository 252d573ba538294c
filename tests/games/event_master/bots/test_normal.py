"""Seat 0 holds Product Launch: 3213 for two players, 3212 for three."""

import pytest

from game.games.event_master.rules.moves import DrawBlind, EndTurn, NewHand, Play, Take
from tests.games.event_master.bots.playing import choice, choices, play_turn
from tests.games.event_master.rules.table import event_master, pieces


def normal(table):
    return choice(table, "normal")


# Its own Event


def test_builds_what_it_needs():
    table = event_master(hands=[["light", "sound"]], events=[["light"]])
    assert table.name(normal(table).card) == "sound"


def test_removes_a_piece_too_many():
    table = event_master(events=[pieces("1120")])
    play_turn(table, "normal")
    assert table.event(0) == pieces("1110")


@pytest.mark.parametrize(
    ("event", "hand", "more"),
    [
        ("2113", ["overtime", "video", "sound"], {}),
        ("2213", ["wrong-truck", "sound"], {}),
        ("2123", ["mixed-up-cases", "sound"], {}),
        ("2213", ["mixed-up-cases", "light"], {}),
        ("2223", ["plan-b", "video"], {}),
        ("2213", ["plan-b", "video"], {"delayed": [0]}),
        ("2213", ["tinkerer", "light"], {}),
        ("2123", ["tinkerer", "sound"], {}),
        ("2223", ["stagehand", "video"], {}),
        ("2213", ["gaffer-tape"], {"discards": ["sound", "video"]}),
        ("2213", ["rush-order", "light", "light"], {"warehouse": ["delay", "light", "video"]}),
        ("2113", ["overtime", "wrong-truck", "sound"], {}),
    ],
)
def test_finds_plays_that_win_together(event, hand, more):
    table = event_master(hands=[hand], events=[pieces(event), ["video", "light"]], **more)
    play_turn(table, "normal")
    assert table.state.winners == (0,)


def test_keeps_overtime_until_it_has_two_jobs():
    table = event_master(hands=[["overtime", "video"]])
    assert not any(isinstance(move, Play) for move in play_turn(table, "normal"))


# Its hand


def test_refills_with_what_it_needs_or_else_blind():
    table = event_master(events=[["light"]], warehouse=["light", "sound", "light"])
    table.end_turn(0)
    move = normal(table)
    assert isinstance(move, Take)
    assert table.name(move.card) == "sound"
    table.move(0, move)
    assert normal(table) == DrawBlind()


def test_throws_in_a_dead_hand():
    table = event_master(hands=[["light"] * 4], events=[["light"]])
    assert normal(table) == NewHand()


def test_does_not_sit_for_ever_on_good_cards_that_it_cannot_use():
    table = event_master(hands=[["overtime", "overtime", "wrong-truck", "mixed-up-cases"]])
    before = table.hand(0)
    play_turn(table, "normal")
    assert table.hand(0) != before


def test_waits_out_a_delay_with_a_good_hand():
    table = event_master(hands=[["video", "video", "sound", "light"]], delayed=[0])
    assert normal(table) == EndTurn()


def test_plays_out_spare_cards():
    table = event_master(hands=[["leaked-brief", "runner", "video"]], events=[["sound+runner"]])
    play_turn(table, "normal")
    assert "leaked-brief" in table.names(table.state.discards)
    assert "runner" not in table.hand(0)


# Its rivals


@pytest.mark.parametrize("card", ["blown-fuse", "delay", "leaked-brief"])
def test_goes_for_the_leader(card):
    table = event_master(hands=[[card]], events=[[], pieces("1110"), pieces("2212")])
    assert {move.target.seat for move in choices(table, "normal")} == {2}


def test_gives_no_piece_that_may_complete_an_event():
    table = event_master(hands=[["sponsors-gift", "light"]], events=[["light"], pieces("3122")])
    assert table.offers(Play)
    assert not any(isinstance(move, Play) for move in choices(table, "normal"))


def test_gives_a_piece_that_it_has_seen_to_be_one_too_many():
    hand = ["leaked-brief", "sponsors-gift", "branding"]
    table = event_master(
        hands=[hand], deck=["fixer", "buyer", "runner"], events=[pieces("0003"), pieces("3122")]
    )
    table.play(0, "leaked-brief", on=1)
    play_turn(table, "normal")
    assert sorted(table.event(1)) == sorted(pieces("3123"))
    assert not table.state.over


def test_swaps_in_no_piece_that_may_complete_an_event():
    table = event_master(hands=[["mixed-up-cases"]], events=[pieces("0020"), pieces("4122")])
    play_turn(table, "normal")
    assert not table.state.over


def test_leaves_a_rival_their_one_piece_too_many():
    for seed in range(5):
        table = event_master(hands=[["blown-fuse"]], events=[[], pieces("4132")])
        play_turn(table, "normal", seed)
        assert len(table.event(1)) == 9
        assert table.event(1).count("video") == 4

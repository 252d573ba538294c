"""Seat 0 holds Product Launch: 3213 for two players, 3212 for three."""

from game.games.event_master.rules.moves import EndTurn, NewHand, Play
from tests.games.event_master.bots.playing import choices, play_turn
from tests.games.event_master.rules.table import event_master, pieces


def test_builds_what_it_needs():
    table = event_master(hands=[["light", "sound"]], events=[["light"]])
    assert {table.name(move.card) for move in choices(table, "easy")} == {"sound"}


def test_removes_a_piece_too_many():
    table = event_master(events=[pieces("3223")])
    play_turn(table, "easy")
    assert table.state.winners == (0,)


def test_throws_in_a_dead_hand():
    table = event_master(hands=[["light"] * 4], events=[["light"]])
    assert choices(table, "easy") == {NewHand()}


def test_never_undoes_its_own_work():
    hand = ["mixed-up-cases", "wrong-truck", "sponsors-gift", "video"]
    table = event_master(hands=[hand], events=[pieces("0013"), ["branding"]], delayed=[0])
    for move in choices(table, "easy") - {EndTurn()}:
        after = table.state.copy()
        after.apply(move)
        assert after.tally(0) == table.state.tally(0)
        assert "video" in table.names(after.hands[0])


def test_hinders_now_and_then_and_anyone():
    table = event_master(hands=[["delay"]], events=[[], [], pieces("2212")])
    moves = choices(table, "easy", tries=60)
    assert {move.target.seat for move in moves if isinstance(move, Play)} == {1, 2}
    assert not all(isinstance(move, Play) for move in moves)

"""Setbacks, drawn and played, and blocking them with an Enhancement."""

import pytest

from game.games.suet.rules.answers import Answer, DiscardToLimit, OfferShield
from game.games.suet.rules.events import Blocked
from game.games.suet.rules.moves import Build, Decline, EndTurn, FreeRepair, Pass, Play, Shield
from game.games.suet.rules.turn import TakePlay
from tests.games.suet.rules.table import suet

SETBACKS = ["breakdown", "repossessed", "lose-two-cards", "gone-sour", "lose-a-play"]


def test_su08_a_setback_on_the_first_draw_strikes_the_drawer():
    table = suet(labs=[["red"], ["red"]], deck=["breakdown"], turn=1, draw=True)
    assert (table.parts(0), table.parts(1)) == (["red"], ["broken red"])
    assert (table.hand(1), table.discards) == ([], ["breakdown"])


@pytest.mark.parametrize("setback", SETBACKS)
def test_su08_the_drawer_makes_no_play(setback):
    table = suet(hands=[["red"]], deck=[setback], draw=True)
    assert table.question == Answer(1, None)
    assert (table.discards, table.state.plays, table.state.play_owed) == ([setback], 0, False)
    table.all_pass()
    assert table.question == TakePlay(1)


def test_su08_the_drawer_still_discards_to_the_hand_limit():
    table = suet(hands=[["look", *["block"] * 5]], deck=["breakdown"], draw=True)
    table.all_pass()
    assert table.question == DiscardToLimit(0)


def test_su08_everyone_may_play_instants_before_a_drawn_setback_strikes():
    table = suet(hands=[["repair"], []], labs=[["broken red"]], deck=["breakdown"], draw=True, hold=True)
    assert table.question == Answer(1, 0)
    table.play(0, "repair")
    table.resolve()
    assert (table.parts(0), table.pile) == (["red"], ["breakdown"])
    assert table.resolve() == [1, 0]
    assert table.parts(0) == ["broken red"]


def test_su21_a_block_cannot_stop_a_drawn_setback():
    table = suet(hands=[["block"], ["block"]], deck=["breakdown"], draw=True, hold=True)
    assert (table.pile, table.state.moves) == (["breakdown"], (Decline(),))


def test_su09_a_setback_drawn_by_a_card_is_kept():
    table = suet(hands=[["draw-two"]], labs=[["red"]], deck=["breakdown", "repossessed"])
    table.do(0, "draw-two")
    assert (table.hand(0), table.parts(0)) == (["breakdown", "repossessed"], ["red"])
    assert table.offered(Play) == {"breakdown", "repossessed"}


def test_su09_a_setback_on_the_second_draw_is_kept():
    table = suet(labs=[["extra-draw"]], deck=["block", "breakdown"], draw=True)
    assert (table.hand(0), table.question) == (["block", "breakdown"], TakePlay(0))


def test_su09_a_stolen_setback_is_kept():
    table = suet(hands=[["steal-a-card"], ["breakdown"]], labs=[["red"]])
    table.do(0, "steal-a-card")
    assert (table.hand(0), table.parts(0)) == (["breakdown"], ["red"])


@pytest.mark.parametrize("setback", SETBACKS)
def test_su09_a_setback_is_played_on_any_opponent(setback):
    assert suet(hands=[[], [setback], []], turn=1).targets(setback) == {0, 2}


def test_su09_the_victim_picks_the_component():
    table = suet(hands=[["breakdown"]], labs=[["red"], ["broken red", "blue", "green"]])
    table.do(0, "breakdown")
    assert (table.state.to_move, table.aims) == (1, {(1, "blue"), (1, "green")})
    table.aim(1, "green")
    assert (table.parts(0), table.parts(1)) == (["red"], ["broken red", "blue", "broken green"])
    assert table.discards == ["breakdown"]


def test_su09_nobody_loses_a_turn_to_a_played_setback():
    table = suet(hands=[["take-2", "breakdown", "red"], ["blue"]])
    table.do(0, "take-2")
    table.do(0, "breakdown")
    assert table.offers(Build, "red")
    table.next_turn()
    assert table.offers(Build, "blue")


@pytest.mark.parametrize("setback", SETBACKS[:4])
def test_su09_a_setback_that_does_nothing_is_discarded(setback):
    table = suet(hands=[[setback]])
    table.do(0, setback)
    assert (table.discards, table.pile, table.question) == ([setback], [], TakePlay(0))


def test_su22_discarding_the_enhancement_blocks_a_played_setback():
    table = suet(hands=[["breakdown"]], labs=[["free-repair"], ["red", "free-build"]])
    table.do(0, "breakdown")
    assert (table.state.to_move, table.state.moves) == (1, (Shield(), Decline()))
    table.shield(1)
    assert (table.parts(1), table.enhancement(1), table.enhancement(0)) == (["red"], None, "free-repair")
    assert table.discards == ["free-build", "breakdown"]
    assert [table.name(event.announcement.card) for event in table.told(Blocked)] == ["breakdown"]
    assert table.state.moves == (EndTurn(),)


@pytest.mark.parametrize("setback", SETBACKS)
def test_su22_after_blocking_a_drawn_setback_the_turn_goes_on(setback):
    table = suet(hands=[["blue"]], labs=[["red", "hand+2"]], deck=[setback], draw=True)
    table.shield(0)
    assert (table.hand(0), table.parts(0), table.discards) == (["blue"], ["red"], ["hand+2", setback])
    assert table.offers(Build)
    assert table.offers(Pass)


def test_su22_the_victim_may_keep_the_enhancement_instead():
    table = suet(labs=[["red", "hand+2"]], deck=["breakdown"], draw=True)
    table.decline(0)
    assert (table.parts(0), table.enhancement(0)) == (["broken red"], "hand+2")


def test_su22_a_hindrance_blocks_nothing():
    table = suet(labs=[["red", "cash-flow"]], deck=["breakdown"], draw=True)
    assert table.parts(0) == ["broken red"]


def test_su22_an_enhancement_in_the_hand_blocks_nothing():
    table = suet(hands=[["free-build"]], labs=[["red"]], deck=["breakdown"], draw=True)
    assert table.parts(0) == ["broken red"]


def test_su22_an_enhancement_does_not_block_an_action():
    table = suet(hands=[["break"]], labs=[[], ["red", "free-build"]])
    table.do(0, "break")
    assert table.parts(1) == ["broken red"]


def test_su22_the_victim_decides_after_the_round_of_answers():
    table = suet(hands=[["breakdown"]], labs=[[], ["free-build"]])
    table.play(0, "breakdown")
    assert table.all_pass() == [1, 0]
    assert isinstance(table.question, OfferShield)


def test_a_played_lose_a_play_lies_in_the_lab_until_it_has_cost_the_next_play():
    table = suet(hands=[["lose-a-play"], ["red"]], deck=["block"])
    table.do(0, "lose-a-play")
    assert (table.snags(0), table.snags(1), table.discards) == ([], ["lose-a-play"], [])
    table.next_turn()
    assert (table.hand(1), table.state.moves) == (["block", "red"], (EndTurn(),))
    assert (table.snags(1), table.discards) == ([], ["lose-a-play"])
    table.next_turn()
    table.next_turn()
    assert table.offers(Build, "red")


def test_a_drawn_lose_a_play_costs_only_this_turns_play():
    table = suet(hands=[["red"]], deck=["lose-a-play"], draw=True)
    assert (table.snags(0), table.discards) == ([], ["lose-a-play"])
    table.all_pass()
    table.next_turn()
    assert table.offers(Build, "red")


def test_a_lost_play_leaves_instants_and_the_free_build():
    table = suet(hands=[["red", "draw-two", "draw-three"]], labs=[["lose-a-play", "free-build"]])
    assert table.offered(Play) == {"draw-two"}
    assert [build.free for build in table.offers(Build)] == [True]


def test_a_lost_play_leaves_the_free_repair():
    assert suet(labs=[["lose-a-play", "free-repair", "broken red"]]).offers(FreeRepair)


def test_a_lost_play_leaves_the_second_draw():
    assert len(suet(labs=[["lose-a-play", "extra-draw"]], draw=True).hand(0)) == 2


def test_lose_a_play_waits_if_the_turn_is_lost_to_a_drawn_setback():
    table = suet(labs=[["lose-a-play"]], deck=["breakdown", "block", "block"], draw=True)
    table.all_pass()
    assert table.snags(0) == ["lose-a-play"]
    table.next_turn()
    assert (table.snags(0), table.state.moves) == ([], (EndTurn(),))


def test_lose_a_play_does_not_wait_if_the_drawn_setback_is_blocked():
    table = suet(labs=[["lose-a-play", "hand+2"]], deck=["breakdown"], draw=True)
    table.shield(0)
    assert (table.snags(0), table.state.moves) == ([], (EndTurn(),))

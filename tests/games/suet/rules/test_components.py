"""Broken Components, Cheats and thefts."""

import pytest

from game.games.suet.rules.events import Turned, Why
from game.games.suet.rules.moves import Build, Decline, EndTurn, Play
from game.games.suet.rules.pack import Colour
from game.games.suet.rules.pieces import slot_of
from game.games.suet.rules.turn import TakePlay
from game.games.suet.rules.verbs import OfferCheat
from game.rules.cards import Moved
from tests.games.suet.rules.table import suet


def test_su29_a_broken_component_stays_in_the_lab_upside_down():
    table = suet(hands=[["break"]], labs=[[], ["red", "blue"]])
    table.do(0, "break", on="blue")
    assert table.parts(1) == ["red", "broken blue"]
    assert table.told(Turned) == [Turned(table.card("1's blue"), slot_of(1, Colour.BLUE), upside_down=True)]


def test_su29_a_broken_component_does_not_count():
    table = suet(hands=[["purple"]], labs=[["broken red", "blue", "green"]])
    table.build(0, "purple")
    table.all_pass()
    assert not table.state.over


@pytest.mark.parametrize(
    "mend",
    [
        lambda table: table.do(0, "repair"),
        lambda table: table.do(0, "repair-all"),
        lambda table: table.free_repair(0, "red"),
    ],
    ids=["repair", "repair-all", "free-repair"],
)
def test_su30_there_are_three_ways_to_mend_it(mend):
    table = suet(hands=[["repair", "repair-all"]], labs=[["broken red", "blue", "free-repair"]])
    mend(table)
    assert table.parts(0) == ["red", "blue"]
    assert table.told(Turned) == [Turned(table.card("0's red"), slot_of(0, Colour.RED), upside_down=False)]


def test_su31_building_over_it_uses_the_play_and_sends_it_to_the_market():
    table = suet(hands=[["universal red", "blue"]], labs=[["broken red"]], market=[])
    table.build(0, "universal red")
    table.all_pass()
    assert (table.parts(0), table.market, table.discards) == (["universal red"], ["0's red"], [])
    assert table.state.moves == (EndTurn(),)


def test_su32_it_is_whole_again_once_in_a_hand():
    table = suet(hands=[["send-back"]], labs=[[], ["broken red"]])
    table.do(0, "send-back")
    table.next_turn()
    table.build(1, "red")
    table.all_pass()
    assert table.parts(1) == ["red"]


@pytest.mark.parametrize(("loss", "fetch"), [("repossessed", "free-sample"), ("destroy", "salvage")])
def test_su32_it_is_whole_again_once_in_the_market_or_the_discard_pile(loss, fetch):
    table = suet(hands=[["take-3", loss, fetch]], labs=[[], ["broken universal red"]])
    table.do(0, "take-3")
    table.do(0, loss)
    table.do(0, fetch, on="universal red")
    table.build(0, "universal red")
    table.all_pass()
    assert table.parts(0) == ["universal red"]


def test_su32_stolen_from_lab_to_lab_it_stays_broken():
    table = suet(hands=[["steal-a-part"]], labs=[[], ["broken universal red"]])
    table.do(0, "steal-a-part")
    assert (table.parts(0), table.parts(1)) == (["broken universal red"], [])


def test_su32_stolen_with_a_cheat_it_stays_broken():
    table = suet(hands=[["steal-a-part", "cheat"]], labs=[[], ["broken red"]])
    table.do(0, "steal-a-part")
    table.cheat(0)
    table.all_pass()
    assert table.parts(0) == ["broken cheated 1's red"]


def test_su33_a_cheat_is_played_with_the_build_and_lies_under_the_component():
    table = suet(hands=[["1's red", "cheat"]])
    table.build(0, "1's red", cheat=True)
    table.all_pass()
    assert (table.parts(0), table.hand(0), table.discards) == (["cheated 1's red"], [], [])
    assert table.state.moves == (EndTurn(),)


def test_su33_a_cheat_is_only_for_another_geniuss_component_in_ones_hand():
    table = suet(
        hands=[["cheat", "red", "universal blue", "1's green"]], labs=[[], ["purple"]], market=["1's red"]
    )
    cheats = {table.name(build.card, 0): build.cheat is not None for build in table.offers(Build)}
    assert cheats == {"red": False, "universal blue": False, "1's green": True}
    assert len(table.offers(Build)) == 3
    assert not table.offers(Play)


def test_su33_a_cheat_serves_one_component():
    table = suet(hands=[["1's blue"]], labs=[["cheated 1's red"]])
    assert not table.offers(Build)


def test_su33_if_the_cheat_is_blocked_the_component_is_in_the_hand_and_the_play_is_used():
    table = suet(hands=[["1's red", "cheat"], ["block"]], labs=[["broken red"]])
    table.build(0, "1's red", cheat=True)
    table.do(1, "block")
    assert (table.parts(0), table.hand(0)) == (["broken red"], ["1's red"])
    assert (table.discards, table.state.moves) == (["cheat", "block"], (EndTurn(),))


def test_su33_if_a_thiefs_cheat_is_blocked_the_component_is_in_the_thiefs_hand():
    table = suet(hands=[["steal-a-part", "cheat"], ["block"]], labs=[[], ["red"]])
    table.do(0, "steal-a-part")
    table.cheat(0)
    assert table.targets("block") == {"cheat"}  # it is too late to block the theft
    table.do(1, "block")
    assert (table.parts(0), table.parts(1), table.hand(0)) == ([], [], ["1's red"])
    assert (table.discards, table.state.moves) == (["cheat", "block", "steal-a-part"], (EndTurn(),))


def test_su33_a_cheat_whose_build_has_become_illegal_is_spent():
    table = suet(hands=[["1's red", "cheat", "repair"]], labs=[["broken red"]])
    table.build(0, "1's red", cheat=True)
    table.do(0, "repair")
    assert (table.hand(0), table.discards) == (["1's red"], ["repair", "cheat"])


@pytest.mark.parametrize("card", ["steal-a-part", "send-back", "destroy", "repossessed"])
def test_su34_when_a_cheated_component_moves_its_cheat_is_discarded(card):
    table = suet(hands=[[card]], labs=[[], ["cheated 0's red"]])
    table.do(0, card)
    assert (table.discards[0], table.parts(1)) == ("cheat", [])
    assert table.parts(0) == (["red"] if card == "steal-a-part" else [])


def test_su34_building_over_a_cheated_component_discards_its_cheat():
    table = suet(hands=[["red"]], labs=[["broken cheated 1's red"]], market=[])
    table.build(0, "red")
    table.all_pass()
    assert (table.parts(0), table.market, table.discards) == (["red"], ["1's red"], ["cheat"])


def test_su34_a_thief_needs_a_cheat_of_their_own():
    table = suet(hands=[["steal-a-part", "cheat"]], labs=[[], ["cheated 2's red"], []])
    table.do(0, "steal-a-part")
    table.cheat(0)
    table.all_pass()
    assert (table.parts(0), table.hand(0)) == (["cheated 2's red"], [])
    assert table.discards == ["cheat", "steal-a-part"]


def test_su34_breaking_and_mending_do_not_move_it():
    table = suet(hands=[["break"], ["repair"]], labs=[[], ["cheated 0's red"]])
    table.do(0, "break")
    assert table.parts(1) == ["broken cheated 0's red"]
    table.end_turn(0)
    table.do(1, "repair")
    assert table.parts(1) == ["cheated 0's red"]


@pytest.mark.parametrize(
    ("held", "loot", "lab", "hand", "market"),
    [
        ([], "universal red", ["universal red"], [], []),
        (["broken red"], "universal red", ["universal red"], [], ["0's red"]),
        (["broken red"], "broken universal red", ["broken red"], ["universal red"], []),
        (["red"], "universal red", ["red"], ["universal red"], []),
        (["red"], "broken universal red", ["red"], ["universal red"], []),
        (["red"], "red", ["red"], ["1's red"], []),
        (["broken red"], "broken red", ["broken red"], ["1's red"], []),
    ],
)
def test_su35_where_a_stolen_component_goes(held, loot, lab, hand, market):
    table = suet(hands=[["steal-a-part", "cheat"]], labs=[held, [loot]], market=[])
    table.do(0, "steal-a-part")
    assert table.question == TakePlay(0)  # no Cheat is asked for where it would not help
    assert (table.parts(0), table.hand(0), table.market) == (lab, sorted([*hand, "cheat"]), market)
    assert table.parts(1) == []


def test_su35_a_cheat_may_be_played_now():
    table = suet(hands=[["steal-a-part", "cheat"]], labs=[["broken red"], ["red"]], market=[])
    table.do(0, "steal-a-part")
    table.cheat(0)
    assert table.all_pass() == [1, 0]
    assert (table.parts(0), table.hand(0), table.market) == (["cheated 1's red"], [], ["0's red"])
    assert [move.why for move in table.told(Moved) if move.destination.zone == "lab"] == [Why.STOLEN]


def test_su35_without_a_cheat_it_goes_to_the_hand():
    table = suet(hands=[["steal-a-part", "cheat"]], labs=[[], ["red"]])
    table.do(0, "steal-a-part")
    table.decline(0)
    assert (table.parts(0), table.parts(1), table.hand(0)) == ([], [], ["1's red", "cheat"])


def test_su35_a_thief_who_holds_no_cheat_is_asked_all_the_same():
    table = suet(hands=[["steal-a-part"]], labs=[[], ["red"]])
    table.do(0, "steal-a-part")
    assert isinstance(table.question, OfferCheat)
    assert table.state.moves == (Decline(),)


def test_su35_what_is_broken_is_judged_when_the_theft_resolves():
    table = suet(hands=[["steal-a-part", "cheat"], ["quick-break"]], labs=[["red"], ["universal red"]])
    table.play(0, "steal-a-part")
    table.do(1, "quick-break")
    assert (table.parts(0), table.hand(0)) == (["universal red"], ["cheat"])


def test_su35_stolen_from_a_hand_it_goes_to_the_hand():
    table = suet(hands=[["steal-a-card"], ["0's red"]])
    table.do(0, "steal-a-card")
    assert (table.parts(0), table.hand(0)) == ([], ["red"])

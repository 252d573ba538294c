"""A turn: the draw, the play, the hand limit, and winning."""

import pytest

from game.core import NOBODY, IllegalMove
from game.games.suet.rules.answers import Answer, DiscardToLimit
from game.games.suet.rules.events import Passed, PlaysGranted, TurnBegan, Won
from game.games.suet.rules.moves import Build, Buy, Discard, EndTurn, Pass, Play
from game.games.suet.rules.turn import TakePlay
from tests.games.suet.rules.table import suet

THREE_PARTS = ["red", "blue", "green"]


def kinds_offered(table):
    return {type(move) for move in table.state.moves}


def test_su08_a_turn_begins_by_drawing_one_card():
    table = suet(deck=["block", "look"], draw=True)
    assert table.hand(0) == ["block"]
    assert table.question == TakePlay(0)


def test_su08_turns_go_clockwise():
    table = suet(players=3, turn=1)
    for _ in range(3):
        table.next_turn()
    assert [event.seat for event in table.told(TurnBegan)] == [1, 2, 0, 1]
    assert table.state.turns == 4


def test_su10_the_play_is_to_pass_discard_play_build_or_buy():
    assert kinds_offered(suet(hands=[["red", "draw-three"]])) == {Pass, Discard, Play, Build, Buy}


def test_su10_the_turn_cannot_end_before_the_play():
    table = suet(hands=[["draw-two"]])
    table.do(0, "draw-two")
    with pytest.raises(IllegalMove):
        table.end_turn(0)


@pytest.mark.parametrize(
    "play",
    [
        lambda table: table.discard(0, "blue"),
        lambda table: table.build(0, "blue"),
        lambda table: table.buy(0, "blue", "market red"),
        lambda table: table.play(0, "steal-a-card"),
        lambda table: table.play(0, "hand+2"),
        lambda table: table.play(0, "breakdown"),
    ],
    ids=["discard", "build", "buy", "action", "enhancement", "setback"],
)
def test_su10_su13_there_is_only_one_play(play):
    table = suet(hands=[["red", "blue", "steal-a-card", "hand+2", "breakdown"], ["green"]])
    play(table)
    table.all_pass()
    assert table.state.moves == (EndTurn(),)


@pytest.mark.parametrize(("held", "may_pass"), [(0, True), (3, True), (4, False)])
def test_su11_passing_needs_three_cards_or_fewer(held, may_pass):
    assert (Pass() in suet(hands=[["block"] * held]).state.moves) == may_pass


def test_su11_the_card_just_drawn_counts():
    assert not suet(hands=[["block"] * 3], draw=True).offers(Pass)


def test_su11_playing_an_instant_can_make_room_to_pass():
    table = suet(hands=[["look", "block", "block", "block"], ["red"]])
    table.do(0, "look")
    table.pass_play(0)
    assert table.told(Passed) == [Passed(0)]
    assert table.question == Answer(1, None)


def test_su12_a_discarded_component_goes_to_the_market():
    table = suet(hands=[["red"]], market=["market red"])
    table.discard(0, "red")
    assert (table.hand(0), table.market, table.discards) == ([], ["market red", "0's red"], [])


@pytest.mark.parametrize("card", ["block", "break", "breakdown", "free-build"])
def test_su12_other_cards_go_to_the_discard_pile(card):
    table = suet(hands=[[card]], market=[])
    table.discard(0, card)
    assert (table.hand(0), table.market, table.discards) == ([], [], [card])


def test_su12_a_component_discarded_to_the_limit_goes_to_the_market():
    table = suet(hands=[["red", "look", *["block"] * 5]], market=[])
    table.discard(0, "look")
    table.next_turn()
    table.discard(0, "red")
    assert table.market == ["0's red"]


def test_su12_a_component_discarded_at_random_goes_to_the_market():
    table = suet(hands=[["force-a-discard"], ["red"]], market=[])
    table.do(0, "force-a-discard")
    assert table.market == ["1's red"]


def test_su12_a_component_discarded_as_a_cost_goes_to_the_market():
    table = suet(hands=[["red", "blue"]], labs=[["costly-build"]], market=[])
    table.build(0, "red", pay="blue")
    assert table.market == ["0's blue"]


def test_su13_only_instants_are_played_on_another_players_turn():
    table = suet(hands=[["red"], ["draw-two", "draw-three", "free-build", "breakdown", "blue"]])
    table.build(0, "red")
    assert (table.offered(Play), len(table.state.moves)) == ({"draw-two"}, 2)
    table.all_pass()
    table.end_turn(0)
    assert (table.offered(Play), len(table.state.moves)) == ({"draw-two"}, 2)


def test_su13_an_instant_uses_no_play():
    table = suet(hands=[["draw-two"]], deck=["0's red", "0's blue"])
    table.do(0, "draw-two")
    assert table.offered(Build) == {"red", "blue"}


def test_su14_building_moves_a_component_from_the_hand_to_the_lab():
    table = suet(hands=[["green"]], labs=[["red"]])
    table.build(0, "green")
    table.all_pass()
    assert (table.hand(0), table.parts(0)) == ([], ["red", "green"])


def test_su14_a_lab_holds_one_of_each_colour():
    table = suet(hands=[["universal red", "1's red", "cheat", "universal blue"]], labs=[["red"]])
    assert table.offered(Build) == {"universal blue"}


def test_su15_any_component_buys_any_in_the_market():
    table = suet(hands=[["red", "1's blue", "block"]], market=["market red", "1's green"])
    assert {(table.name(buy.give), table.name(buy.take)) for buy in table.offers(Buy)} == {
        (give, take) for give in ("0's red", "1's blue") for take in ("market red", "1's green")
    }


def test_su15_the_bought_card_goes_to_the_hand():
    table = suet(hands=[["1's blue"]], market=["market red", "market green"])
    table.buy(0, "1's blue", "market red")
    assert (table.hand(0), table.parts(0)) == (["market red"], [])
    assert table.market == ["market green", "1's blue"]
    assert table.question == TakePlay(0)


def test_su15_an_empty_market_sells_nothing():
    assert not suet(hands=[["red"]], market=[]).offers(Buy)


@pytest.mark.parametrize("extra", [2, 3])
def test_su16_take_n_gives_n_plays_after_its_own(extra):
    table = suet(hands=[[f"take-{extra}", *["block"] * 4]])
    table.do(0, f"take-{extra}")
    for _ in range(extra):
        table.discard(0, "block")
    assert table.state.moves == (EndTurn(),)
    assert table.told(PlaysGranted) == [PlaysGranted(0, extra)]


def test_su16_extra_plays_add_up():
    table = suet(hands=[["take-3", "take-2"]])
    table.do(0, "take-3")
    table.do(0, "take-2")
    assert table.state.plays == 4


def test_su16_extra_plays_outlast_a_traded_hand():
    table = suet(hands=[["take-3", "trade-hands"], ["0's red", "0's blue"]])
    table.do(0, "take-3")
    table.do(0, "trade-hands")
    for colour in "red", "blue":
        table.build(0, colour)
        table.all_pass()
    assert table.parts(0) == ["red", "blue"]


def test_su16_extra_plays_outlast_a_discarded_hand():
    table = suet(hands=[["take-2", "discard-a-hand", "block"]], deck=["0's red"])
    table.do(0, "take-2")
    table.do(0, "discard-a-hand", on=0)
    assert table.offered(Build) == {"red"}


def test_su16_extra_plays_are_optional_and_end_with_the_turn():
    table = suet(hands=[["take-3", *["block"] * 4]])
    table.do(0, "take-3")
    table.end_turn(0)
    table.all_pass()
    assert (table.state.turn, table.state.plays, table.told(Passed)) == (1, 1, [])


def test_su17_the_player_chooses_what_to_discard_down_to_five():
    table = suet(hands=[["red", "look", "cheat", *["block"] * 5]])
    table.build(0, "red")
    table.next_turn()
    assert table.question == DiscardToLimit(0)
    assert (table.offered(Discard), len(table.state.moves)) == ({"look", "cheat", "block"}, 3)
    table.discard(0, "block")
    table.discard(0, "look")
    assert table.hand(0) == ["block"] * 4 + ["cheat"]
    assert table.question == TakePlay(1)


def test_su17_only_the_player_whose_turn_ends_discards():
    table = suet(hands=[[], [], ["look", "cheat", *["block"] * 5]])
    table.next_turn()
    assert table.question == TakePlay(1)
    assert len(table.hand(2)) == 7


def test_su18_four_unbroken_colours_win_and_end_the_game_at_once():
    table = suet(hands=[[], ["take-3", "universal purple"]], labs=[[], THREE_PARTS], turn=1)
    table.do(1, "take-3")
    table.build(1, "universal purple")
    assert not table.state.over
    table.all_pass()
    assert (table.state.over, table.state.winners) == (True, (1,))
    assert (table.state.to_move, table.state.moves) == (NOBODY, ())
    assert table.events[-1] == Won(1)


def test_su18_breaking_a_component_in_answer_stops_the_win():
    table = suet(hands=[["purple"], ["quick-break"]], labs=[THREE_PARTS])
    table.build(0, "purple")
    table.do(1, "quick-break", on="red")
    assert table.parts(0) == ["broken red", "blue", "green", "purple"]
    assert not table.state.over


def test_su18_a_win_on_another_players_turn_leaves_their_card_unresolved():
    table = suet(hands=[["purple"], ["repair"]], labs=[THREE_PARTS, [*THREE_PARTS, "broken purple"]])
    table.build(0, "purple")
    table.do(1, "repair")
    assert table.state.winners == (1,)
    assert table.parts(0) == THREE_PARTS


def test_su18_a_theft_can_win():
    table = suet(hands=[["steal-a-part"]], labs=[THREE_PARTS, ["universal purple"]])
    table.do(0, "steal-a-part")
    assert table.state.winners == (0,)


def test_su18_a_cheated_component_counts():
    table = suet(hands=[["1's purple", "cheat"]], labs=[THREE_PARTS])
    table.build(0, "1's purple", cheat=True)
    table.all_pass()
    assert table.state.winners == (0,)

"""Instants, rounds of answers, Blocks, and how a card is played."""

from itertools import combinations

import pytest

from game.games.suet.rules.answers import Answer, DiscardToLimit
from game.games.suet.rules.events import Announced, Blocked, Fizzled, Why
from game.games.suet.rules.moves import Decline, EndTurn, Play
from game.games.suet.rules.pack import Instant
from game.games.suet.rules.turn import TakePlay
from game.rules.cards import Moved
from game.rules.language.piles import Choose
from tests.games.suet.rules.table import custom, pack_with, suet

FIVE_CARDS = ["red", "blue", "green", "cheat", "salvage"]


def names_in(table, kind):
    return [table.name(event.announcement.card) for event in table.told(kind)]


def test_su19_any_number_of_instants_may_be_played():
    table = suet(hands=[["repair"] * 4], labs=[["broken red", "broken blue", "broken green"]])
    for colour in "red", "blue", "green":
        table.do(0, "repair", on=colour)
    assert table.parts(0) == ["red", "blue", "green"]


def test_su19_one_player_may_answer_the_same_card_again_and_again():
    table = suet(hands=[["green"], ["quick-break", "quick-break"]], labs=[["red", "blue"]])
    table.build(0, "green")
    for colour in "red", "blue":
        table.play(1, "quick-break", on=colour)
        table.resolve()
    assert (table.pile, table.parts(0)) == (["0's green"], ["broken red", "broken blue"])


def test_su19_a_block_and_a_cheat_are_limited_by_their_text():
    table = suet(hands=[["block", "cheat"]], labs=[["red"], ["red"]])
    assert not table.offers(Play)


def test_su20_on_ones_own_turn_instants_come_after_the_draw_and_after_each_play():
    table = suet(hands=[["red"]], deck=["draw-two"], draw=True)
    assert table.offered(Play) == {"draw-two"}
    table.discard(0, "red")
    assert (table.question, table.offered(Play)) == (TakePlay(0), {"draw-two"})


@pytest.mark.parametrize("card", ["draw-two", "draw-three", "breakdown", "free-build"])
def test_su20_opponents_are_asked_clockwise_and_the_announcer_last(card):
    table = suet(hands=[[], [], [card], []], turn=2)
    table.play(2, card, on=0 if card == "breakdown" else 2)
    assert (table.pile, table.hand(2)) == ([card], [])
    assert table.all_pass() == [3, 0, 1, 2]


def test_su20_a_build_is_answered_before_it_resolves():
    table = suet(hands=[["red"]], players=3)
    table.build(0, "red")
    assert (table.pile, table.parts(0)) == (["0's red"], [])
    assert table.all_pass() == [1, 2, 0]


def test_su20_a_discard_gets_no_round_of_answers():
    table = suet(hands=[["break"]])
    table.discard(0, "break")
    assert (table.question, table.told(Announced)) == (TakePlay(0), [])


def test_su20_everyone_is_asked_again_after_each_answer():
    table = suet(hands=[["red"], [], ["draw-two"], []])
    table.build(0, "red")
    table.play(2, "draw-two")
    assert table.resolve() == [3, 0, 1, 2]
    assert table.resolve() == [1, 2, 3, 0]
    assert table.parts(0) == ["red"]


def test_su20_answers_resolve_last_in_first_out():
    table = suet(hands=[["draw-two"], ["draw-two"]], deck=["look", "look", "cheat", "cheat"])
    table.play(0, "draw-two")
    table.do(1, "draw-two")
    assert (table.hand(0), table.hand(1)) == (["cheat", "cheat"], ["look", "look"])


def test_su20_a_block_drawn_in_answer_is_in_time():
    table = suet(hands=[["break"], ["draw-two"]], labs=[[], ["red"]], deck=["block"])
    table.play(0, "break")
    table.play(1, "draw-two")
    table.resolve()
    table.do(1, "block")
    assert table.parts(1) == ["red"]


def test_su20_everyone_is_asked_once_as_a_turn_ends():
    table = suet(players=4, turn=1)
    table.pass_play(1)
    assert table.all_pass() == [2, 3, 0, 1]
    assert table.question == TakePlay(2)


def test_su20_the_closing_round_begins_again_after_an_instant():
    table = suet(hands=[[], [], ["draw-two"], []])
    table.pass_play(0)
    table.play(2, "draw-two")
    assert table.resolve() == [3, 0, 1, 2]
    assert table.all_pass() == [1, 2, 3, 0]


def test_su20_the_closing_round_comes_before_the_hand_limit():
    table = suet(hands=[["draw-two", *["block"] * 5]])
    table.discard(0, "block")
    table.end_turn(0)
    assert table.question == Answer(1, None)
    table.do(0, "draw-two")
    assert table.question == DiscardToLimit(0)


def test_su20_a_card_whose_target_has_gone_is_discarded_and_the_play_stays_spent():
    table = suet(hands=[["steal-a-card", "red"], ["draw-two"]], deck=[], players=3, rest=2)
    table.play(0, "steal-a-card", on=1)
    table.do(1, "draw-two")
    assert names_in(table, Fizzled) == ["steal-a-card"]
    assert (table.hand(0), table.discards) == (["red"], ["draw-two", "steal-a-card"])
    assert table.state.moves == (EndTurn(),)


def test_su20_a_card_does_not_find_itself_a_new_target():
    table = suet(hands=[["break"], [], ["quick-break"]], labs=[[], ["red", "blue"]])
    table.play(0, "break", on="red")
    table.do(2, "quick-break", on="red")
    assert (names_in(table, Fizzled), table.parts(1)) == (["break"], ["broken red", "blue"])


def test_su20_another_component_in_the_same_place_is_not_the_target():
    pack = pack_with(custom(Instant, "Snatch", "steal-component"))
    table = suet(hands=[["destroy"], ["snatch"]], labs=[["universal red"], ["broken red"]], pack=pack)
    table.play(0, "destroy")
    table.do(1, "snatch")
    assert (names_in(table, Fizzled), table.parts(1)) == (["destroy"], ["universal red"])


def test_su20_a_build_that_has_become_illegal_returns_to_the_hand():
    table = suet(hands=[["universal red", "repair"]], labs=[["broken red"]])
    table.build(0, "universal red")
    table.do(0, "repair")
    assert (table.hand(0), table.parts(0)) == (["universal red"], ["red"])
    assert names_in(table, Fizzled) == ["universal red"]
    assert table.state.moves == (EndTurn(),)


def test_su21_a_block_cancels_an_action_which_has_used_its_play():
    table = suet(hands=[["break", "red"], ["block"]], labs=[[], ["red"]])
    table.play(0, "break", on="red")
    table.do(1, "block")
    assert (table.parts(1), table.discards) == (["red"], ["break", "block"])
    assert (names_in(table, Blocked), names_in(table, Fizzled)) == (["break"], [])
    assert table.state.moves == (EndTurn(),)


def test_su21_a_block_cancels_an_instant():
    table = suet(hands=[["draw-two"], ["block"]])
    table.play(0, "draw-two")
    table.do(1, "block")
    assert table.hand(0) == []
    assert table.state.plays == 1


def test_su21_a_block_can_be_blocked():
    table = suet(hands=[["break", "block"], ["block"]], labs=[[], ["red"]])
    table.play(0, "break", on="red")
    table.play(1, "block")
    table.play(0, "block")
    table.all_pass()
    assert table.lab(1)["red"].broken


@pytest.mark.parametrize("depth", [3, 4, 5])
def test_su21_blocks_go_to_any_depth(depth):
    table = suet(hands=[["break", "block", "block"], ["block"] * 3], labs=[[], ["red"]])
    table.play(0, "break")
    for block in range(depth):
        table.play(1 - block % 2, "block")
    table.all_pass()
    assert table.lab(1)["red"].broken == (depth % 2 == 0)
    assert sorted(table.discards) == ["block"] * depth + ["break"]


@pytest.mark.parametrize(("card", "on"), [("breakdown", 1), ("free-build", 0), ("free-build", 1)])
def test_su21_a_block_does_not_stop_a_setback_or_an_enhancement_card(card, on):
    table = suet(hands=[[card], ["block"]])
    table.play(0, card, on=on)
    assert (table.state.to_move, table.state.moves) == (1, (Decline(),))


def test_su21_a_block_does_not_stop_a_build():
    table = suet(hands=[["red"], ["block"]])
    table.build(0, "red")
    assert (table.state.to_move, table.state.moves) == (1, (Decline(),))


def test_su21_a_block_may_name_any_blockable_card_in_the_pile():
    table = suet(hands=[["break"], ["draw-two"], ["block"]], labs=[[], ["red"]])
    table.play(0, "break")
    table.play(1, "draw-two")
    assert table.targets("block") == {"break", "draw-two"}
    table.do(2, "block", on="break")
    assert (table.parts(1), len(table.hand(1))) == (["red"], 2)


def test_su21_of_two_blocks_on_one_card_the_last_does_the_blocking():
    table = suet(hands=[["draw-three"], ["block"], ["block"]])
    table.play(0, "draw-three")
    table.play(1, "block")
    table.do(2, "block", on="draw-three")
    assert table.hand(0) == []
    assert [event.announcement.seat for event in table.told(Fizzled)] == [1]


@pytest.mark.parametrize("look_first", [True, False])
def test_su23_a_look_lets_the_thief_choose(look_first):
    table = suet(hands=[["look", "steal-a-card"], FIVE_CARDS])
    if look_first:
        table.do(0, "look")
    table.play(0, "steal-a-card")
    if not look_first:
        table.play(0, "look")
    table.all_pass()
    assert (table.state.to_move, len(table.offers(Choose))) == (0, 5)
    table.choose(0, "salvage")
    assert (table.hand(0), table.hand(1)) == (["salvage"], ["blue", "cheat", "green", "red"])


def test_su23_a_look_holds_for_the_rest_of_the_turn_and_for_played_setbacks():
    table = suet(hands=[["look", "take-2", "force-a-discard", "lose-two-cards"], FIVE_CARDS], market=[])
    for card in "look", "take-2", "force-a-discard":
        table.do(0, card)
    table.choose(0, "cheat")
    table.choose(0, "1's blue")
    table.do(0, "lose-two-cards")
    table.choose(0, "1's red")
    table.choose(0, "salvage")
    assert (table.hand(0), table.hand(1), table.market) == ([], ["green"], ["1's blue", "1's red"])


def test_su23_looks_at_two_hands_both_hold():
    table = suet(hands=[["look", "look", "steal-a-card"], FIVE_CARDS, ["red"]])
    table.do(0, "look", on=1)
    table.do(0, "look", on=2)
    table.do(0, "steal-a-card", on=1)
    assert table.offers(Choose)


def test_su23_a_look_is_over_when_the_turn_is():
    table = suet(hands=[["look"], ["look", "steal-a-card"]], deck=["block"])
    table.pass_play(0)
    table.do(1, "look")
    table.do(1, "steal-a-card")
    assert (table.question, table.hand(1)) == (TakePlay(1), ["block", "look"])


def test_su23_a_look_at_another_hand_is_no_help():
    table = suet(hands=[["look", "steal-a-card"], FIVE_CARDS, ["red"]])
    table.do(0, "look", on=2)
    table.do(0, "steal-a-card", on=1)
    assert table.question == TakePlay(0)


def test_su23_another_players_look_is_no_help():
    table = suet(hands=[["steal-a-card"], FIVE_CARDS, ["look"]])
    table.play(0, "steal-a-card", on=1)
    table.do(2, "look", on=1)
    assert table.question == TakePlay(0)


def test_su23_a_blocked_look_is_no_help():
    table = suet(hands=[["look", "steal-a-card"], ["block", *FIVE_CARDS]])
    table.play(0, "look")
    table.do(1, "block")
    table.do(0, "steal-a-card")
    assert table.question == TakePlay(0)


@pytest.mark.parametrize(("card", "kept"), [("steal-a-card", 2), ("force-a-discard", 1)])
def test_su23_without_a_look_the_pick_is_random(card, kept):
    left = set()
    for seed in range(15):
        table = suet(hands=[[card], ["red", "blue", "green"]], seed=seed)
        table.do(0, card)
        left.add(tuple(table.hand(1)))
    assert left == set(combinations(["blue", "green", "red"], kept))


def test_su37_the_target_is_named_on_announcing():
    table = suet(hands=[["break"]], labs=[[], ["red", "blue"]])
    table.play(0, "break", on="blue")
    (announcement,) = table.state.view(1).pending
    assert table.name(announcement.target.card) == "1's blue"
    assert table.seen(None, Announced) == [Announced(announcement)]


def test_su37_a_cost_is_paid_on_announcing_with_no_refund():
    table = suet(hands=[["repair", "look"], ["block"]], labs=[["broken red", "cash-flow"]])
    table.play(0, "repair", pay="look")
    assert table.discards == ["look"]
    table.do(1, "block")
    assert (table.hand(0), table.parts(0)) == ([], ["broken red"])


@pytest.mark.parametrize(
    "card",
    [
        *("look", "steal-a-card", "force-a-discard", "repair", "repair-all", "break", "quick-break"),
        *("steal-a-part", "send-back", "destroy", "turn-it-over", "free-sample", "salvage"),
    ],
)
def test_su37_an_action_or_instant_needs_a_legal_target(card):
    assert not suet(hands=[[card, "blue"]], labs=[["red"]], market=[]).offers(Play)


def test_su37_a_card_is_discarded_only_after_it_resolves():
    table = suet(hands=[["draw-three"]], discards=["look"], players=3, rest=2)
    table.do(0, "draw-three")
    assert (table.hand(0), table.discards) == (["look"], ["draw-three"])


def test_su37_a_card_taken_from_the_discard_pile_is_shown():
    table = suet(hands=[["salvage"]], discards=["block", "look"])
    table.do(0, "salvage", on="block")
    for viewer in 1, None:
        taken = [move.card for move in table.seen(viewer, Moved) if move.why == Why.TAKEN]
        assert table.names(taken) == table.known(viewer, 0) == ["block"]


def test_su37_a_theft_is_not_a_build_so_it_costs_nothing():
    table = suet(hands=[["steal-a-part", "look"]], labs=[["costly-build"], ["universal red"]])
    table.do(0, "steal-a-part")
    assert (table.parts(0), table.hand(0)) == (["universal red"], ["look"])


def test_su37_a_theft_is_not_a_build_so_the_free_build_remains():
    table = suet(hands=[["steal-a-part", "blue"]], labs=[["free-build"], ["universal red"]])
    table.do(0, "steal-a-part")
    table.build(0, "blue", free=True)
    table.all_pass()
    assert table.parts(0) == ["universal red", "blue"]


def test_su37_a_free_take_from_the_market_is_not_a_buy():
    table = suet(hands=[["free-sample"]], labs=[["no-buying"]])
    table.do(0, "free-sample", on="market red")
    assert table.hand(0) == ["market red"]

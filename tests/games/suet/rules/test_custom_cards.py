"""Cards that a pack can make from the verbs, and which the standard pack lacks."""

from dataclasses import replace

import pytest

from game.games.suet.rules.events import Fizzled
from game.games.suet.rules.moves import EndTurn, Play
from game.games.suet.rules.pack import Action, Instant, Setback
from game.rules.language.piles import Choose
from tests.games.suet.rules.table import PACK, custom, pack_with, suet


def with_x(kind, *effects, **setup):
    """A table whose pack has one more card, called "x"."""
    return suet(pack=pack_with(custom(kind, "X", *effects)), **setup)


def test_effects_happen_in_the_order_written():
    setup = {"hands": [["x"], ["look"]], "deck": ["cheat"]}
    table = with_x(Action, "draw", "trade-hands", **setup)
    table.do(0, "x")
    assert (table.hand(0), table.hand(1)) == (["look"], ["cheat"])
    table = with_x(Action, "trade-hands", "draw", **setup)
    table.do(0, "x")
    assert (table.hand(0), table.hand(1)) == (["cheat", "look"], [])


def test_aimed_effects_share_one_target():
    table = with_x(Action, "break", "steal-component", hands=[["x"]], labs=[[], ["universal red", "blue"]])
    table.do(0, "x", on="red")
    assert (table.parts(0), table.parts(1)) == (["broken universal red"], ["blue"])


def test_one_effect_that_would_work_makes_a_target_legal():
    table = with_x(Action, "break", "return-component", hands=[["x"]], labs=[[], ["broken red"]])
    table.do(0, "x")
    assert table.hand(1) == ["red"]


def test_an_effect_is_skipped_if_an_earlier_one_took_its_target():
    table = with_x(Action, "sell-component", "break", "draw", hands=[["x"]], labs=[[], ["red"]], market=[])
    table.do(0, "x")
    assert (table.market, len(table.hand(0))) == (["1's red"], 1)


def test_an_effect_on_oneself_does_not_stand_in_for_a_target():
    assert not with_x(Action, "draw", "break", hands=[["x"]]).offers(Play)


def test_an_effect_on_oneself_is_for_oneself_whatever_the_target():
    table = with_x(Action, "steal-card", "extra-plays", hands=[["x"], ["look"]])
    table.do(0, "x")
    assert (table.hand(0), table.state.plays) == (["look"], 1)


def test_the_whole_card_fizzles_when_its_target_has_gone():
    table = with_x(Action, "draw", "break", hands=[["x", "quick-break"]], labs=[[], ["red"]])
    table.play(0, "x")
    table.do(0, "quick-break")
    assert (table.hand(0), len(table.told(Fizzled))) == ([], 1)


def test_one_block_cancels_every_effect():
    table = with_x(Action, "draw", "break", hands=[["x"], ["block"]], labs=[[], ["red"]])
    table.play(0, "x")
    table.do(1, "block")
    assert (table.hand(0), table.parts(1)) == ([], ["red"])


def test_a_block_can_have_a_second_effect():
    table = with_x(Instant, "block", "draw", hands=[["draw-three"], ["x"]], deck=["look"])
    table.play(0, "draw-three")
    table.do(1, "x")
    assert (table.hand(0), table.hand(1)) == ([], ["look"])


def test_a_look_helps_the_picks_of_its_own_card():
    table = with_x(Action, "look", "steal-card: 2", hands=[["x"], ["block", "cheat", "look"]])
    table.do(0, "x")
    table.choose(0, "look")
    assert table.offered(Choose) == {"block", "cheat"}
    table.choose(0, "block")
    assert table.hand(0) == ["block", "look"]


def test_later_effects_wait_for_a_cheat_and_its_answers():
    table = with_x(Action, "steal-component", "draw", hands=[["x", "cheat"]], labs=[[], ["red"]])
    table.do(0, "x")
    table.cheat(0)
    assert table.hand(0) == []
    table.all_pass()
    assert (table.parts(0), len(table.hand(0)), table.discards) == (["cheated 1's red"], 1, ["x"])


def test_a_theft_whose_place_fills_during_its_cheats_round_goes_to_the_hand():
    hands, labs = [["steal-a-part", "cheat", "x"], ["quick-break"]], [[], ["broken red"], ["universal red"]]
    table = with_x(Instant, "steal-component", hands=hands, labs=labs)
    table.do(0, "steal-a-part", on=(1, "red"))
    table.cheat(0)
    table.play(0, "x")
    table.resolve()
    table.do(1, "quick-break")
    assert (table.parts(0), table.hand(0)) == (["broken universal red"], ["1's red"])


def test_a_blocked_cheat_leaves_the_loot_with_the_thief_on_anyones_turn():
    table = with_x(Instant, "steal-component", hands=[["block"], ["x", "cheat"]], labs=[["red"]])
    table.pass_play(0)
    table.do(1, "x")
    table.cheat(1)
    table.play(0, "block")
    table.resolve()
    assert (table.hand(0), table.hand(1)) == ([], ["0's red"])


def test_a_later_effect_spares_a_component_that_has_taken_the_targets_place():
    hands, labs = [["x", "cheat"], ["x"], []], [[], ["red"], ["universal red"]]
    table = with_x(Instant, "steal-component", "destroy-component", hands=hands, labs=labs)
    table.do(0, "x", on=(1, "red"))
    table.cheat(0)
    table.do(1, "x")
    assert (table.parts(0), table.parts(1)) == (["cheated 1's red"], ["universal red"])


@pytest.mark.parametrize("verb", ["take-from-market", "take-from-discard"])
def test_a_card_can_be_taken_only_once(verb):
    table = with_x(Action, verb, verb, hands=[["x"]], market=["market red"], discards=["look"])
    table.do(0, "x")
    assert len(table.hand(0)) == 1


def test_a_verb_given_twice_happens_twice():
    table = with_x(Action, "break", "break", hands=[["x"]], labs=[[], ["red", "blue"], ["green"]])
    table.do(0, "x", on="red")
    table.aim(0, "green")
    assert (table.parts(1), table.parts(2)) == (["broken red", "blue"], ["broken green"])


def test_cash_flow_charges_for_any_card_that_repairs():
    table = with_x(Action, "draw", "repair", hands=[["x"]], labs=[["broken red", "cash-flow"]])
    assert not table.offers(Play)


def test_an_instant_grants_plays_only_while_its_player_can_use_them():
    table = with_x(Instant, "extra-plays", hands=[["x", "x", "red"]])
    table.do(0, "x")
    assert (table.state.plays, table.offers(EndTurn)) == (2, [])
    table.pass_play(0)
    table.decline(1)
    assert (table.state.to_move, table.offers(Play)) == (0, [])

    table = with_x(Instant, "extra-plays", hands=[["red"], ["x"]])
    table.build(0, "red")
    assert (table.state.to_move, table.offers(Play)) == (1, [])


def test_a_setback_may_have_several_effects_of_different_kinds():
    effects = "return-component", "destroy-component", "redraw-hand"
    table = with_x(Setback, *effects, hands=[["x", "look"]], labs=[[], ["red", "blue"]], deck=["cheat"])
    table.do(0, "x")
    table.aim(1, "red")
    assert (table.hand(0), table.hand(1), table.parts(1)) == (["look"], ["cheat"], [])
    assert (table.market[-1], table.discards) == ("1's red", ["1's blue", "x"])


def test_two_lose_a_play_cards_cost_two_turns_their_play():
    table = with_x(Setback, "lose-play", hands=[["take-2", "x", "lose-a-play"]], deck=["block"] * 5)
    for card in "take-2", "x", "lose-a-play":
        table.do(0, card)
    for left in 1, 0:
        table.next_turn()
        assert (len(table.snags(1)), table.state.moves) == (left, (EndTurn(),))
        table.next_turn()


@pytest.mark.parametrize(
    ("end", "amount", "limit"), [("hand+2", 1, 6), ("hand-2", 1, 4), ("hand+2", 9, 14), ("hand-2", 9, 0)]
)
def test_a_pack_sets_how_far_the_maximum_hand_moves(end, amount, limit):
    card = PACK.enhancements[2]
    good, bad = (replace(card.end(hindering), amount=amount) for hindering in (False, True))
    pack = replace(PACK, enhancements=(replace(card, enhancement=good, hindrance=bad),))
    assert suet(labs=[[end]], pack=pack).state.hand_limit(0) == limit

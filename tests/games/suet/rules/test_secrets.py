"""What events and views show to each seat and to the onlooker, and what each remembers."""

import pytest

from game.core import seen_by
from game.games import find_game
from game.games.suet.rules.events import Why
from game.rules.language.piles import Choose, Looked
from tests.games.suet.rules.table import PACK, Table, suet

VIEWERS = [0, 1, 2, None]


def memories(table, holder):
    return [table.known(viewer, holder) for viewer in VIEWERS]


def test_a_view_shows_ones_own_hand_and_the_size_of_the_others():
    table = suet(hands=[["red", "block"], ["look"], []])
    views = [table.state.view(viewer) for viewer in VIEWERS]
    assert [table.names(view.hand) for view in views] == [["0's red", "block"], ["look"], [], []]
    assert {(view.hand_sizes, view.deck_size) for view in views} == {((2, 1, 0), len(table.deck))}
    assert [view.moves for view in views] == [table.state.moves, (), (), ()]


def test_dealt_cards_are_seen_only_by_their_holder():
    table = Table(find_game("suet").set_up(3, 1, PACK, {"first": 1}))
    table.events = table.state.advance()
    for viewer, dealt in zip(VIEWERS, table.faces(Why.DEALT), strict=True):
        assert [name is not None for name in dealt] == [seat == viewer for seat in (0, 1, 2)] * 4


def test_a_drawn_card_is_seen_only_by_the_drawer():
    table = suet(players=3, deck=["block"], draw=True)
    assert table.faces(Why.DRAWN) == [["block"], [None], [None], [None]]
    assert memories(table, 0) == [["block"], [], [], []]


def test_a_drawn_setback_is_seen_by_all():
    assert suet(players=3, deck=["breakdown"], draw=True).faces(Why.ANNOUNCED) == [["breakdown"]] * 4


def test_a_stolen_card_is_seen_only_by_thief_and_victim():
    table = suet(hands=[["steal-a-card"], ["cheat", "cheat"], []])
    table.do(0, "steal-a-card")
    assert table.faces(Why.STOLEN) == [["cheat"], ["cheat"], [None], [None]]
    assert memories(table, 0) == [["cheat"], ["cheat"], [], []]


def test_a_card_discarded_at_random_is_seen_by_all():
    table = suet(hands=[["force-a-discard"], ["cheat"], []])
    table.do(0, "force-a-discard")
    assert table.faces(Why.DISCARDED) == [["cheat"]] * 4


def test_traded_hands_are_seen_only_by_the_traders():
    table = suet(hands=[["trade-hands", "look"], ["cheat"], []])
    table.do(0, "trade-hands", on=1)
    assert table.faces(Why.TRADED) == [["look", "cheat"], ["look", "cheat"], [None, None], [None, None]]
    assert memories(table, 0) == [["cheat"], ["cheat"], [], []]
    assert memories(table, 1) == [["look"], ["look"], [], []]


def test_a_look_is_known_to_all_but_shows_cards_only_to_the_looker():
    table = suet(hands=[["look"], ["cheat"], []])
    table.do(0, "look")
    assert table.seen(0, Looked)[0].cards == (table.card("cheat"),)
    for viewer in 1, 2, None:
        assert [(each.seat, each.holder, each.cards) for each in table.seen(viewer, Looked)] == [(0, 1, None)]
    assert memories(table, 1) == [["cheat"], ["cheat"], [], []]


def test_a_look_does_not_show_cards_drawn_later_until_one_is_chosen():
    table = suet(hands=[["look", "steal-a-card"], ["cheat", "draw-two"], []], deck=["block", "repair"])
    table.do(0, "look")
    table.play(0, "steal-a-card")
    table.play(1, "draw-two")
    table.resolve()
    assert table.known(0, 1) == ["cheat"]
    table.all_pass()
    assert table.known(0, 1) == sorted(table.offered(Choose)) == ["block", "cheat", "repair"]
    assert table.known(2, 1) == []


@pytest.mark.parametrize("card", ["steal-a-card", "discard-a-hand", "trade-hands"])
def test_the_order_in_which_a_hand_was_drawn_is_not_given_away(card):
    def as_seen(hand):
        table = suet(hands=[["look", card], hand])
        table.do(0, "look")
        table.do(0, card, on=1)
        return seen_by(0, table.events), table.state.view(0)

    assert as_seen(["cheat", "block", "red"]) == as_seen(["red", "block", "cheat"])


def test_a_trader_does_not_give_away_the_order_of_their_own_hand():
    def as_seen(hand):
        table = suet(hands=[["trade-hands", *hand]])
        table.do(0, "trade-hands")
        return seen_by(1, table.events), table.state.view(1)

    assert as_seen(["cheat", "block"]) == as_seen(["block", "cheat"])


def test_all_remember_a_card_that_entered_a_hand_face_up_until_it_leaves():
    table = suet(hands=[["take-2", "red", "block"], [], []])
    table.do(0, "take-2")
    table.buy(0, "red", "market blue")
    assert memories(table, 0) == [["block", "market blue"], *[["market blue"]] * 3]
    table.build(0, "market blue")
    assert memories(table, 0) == [["block"], [], [], []]


def test_seeing_another_card_leave_does_not_spoil_a_memory():
    table = suet(hands=[["take-2", "free-sample", "block"], [], []])
    table.do(0, "take-2")
    table.do(0, "free-sample", on="market red")
    table.discard(0, "block")
    assert memories(table, 0) == [["market red"]] * 4


def test_a_memory_outlasts_the_turn():
    table = suet(hands=[["look"], ["cheat"]], deck=["block"])
    table.do(0, "look")
    table.next_turn()
    assert (table.known(0, 1), table.hand(1)) == (["cheat"], ["block", "cheat"])


def test_who_did_not_see_which_card_was_stolen_is_no_longer_sure_of_any():
    table = suet(hands=[["take-2", "send-back", "steal-a-card"], ["cheat"] * 3, []], labs=[[], ["red"]])
    table.do(0, "take-2")
    table.do(0, "send-back")
    assert table.known(2, 1) == table.known(None, 1) == ["red"]
    table.do(0, "steal-a-card")
    assert table.known(2, 1) == table.known(None, 1) == table.known(2, 0) == []


def test_memories_follow_traded_hands():
    table = suet(hands=[["take-2", "free-sample", "trade-hands", "block"], ["cheat"], ["look"]])
    table.do(0, "take-2")
    table.do(0, "free-sample", on="market red")
    table.play(0, "trade-hands", on=1)
    table.do(2, "look", on=1)
    assert memories(table, 0) == [["cheat"], ["cheat"], ["cheat"], []]
    assert memories(table, 1)[2:] == [["market red"], ["market red"]]


@pytest.mark.parametrize("viewer", [2, None])
def test_bystanders_cannot_tell_what_the_others_hold(viewer):
    """Not from the events, not from the view, and not from who is asked."""

    def as_seen(thiefs, victims, drawn):
        hands = [["take-3", "look", "steal-a-part", "steal-a-card", "trade-hands", thiefs], victims, []]
        table = suet(hands=hands, labs=[[], ["red"]], deck=[drawn], draw=True)
        asked = []
        for card in "take-3", "look", "steal-a-part", "steal-a-card", "trade-hands":
            table.play(0, card, on=1 if card == "trade-hands" else None)
            asked += table.all_pass(), table.state.view(viewer)
            if card == "steal-a-part":
                table.decline(0)
            elif card == "steal-a-card":
                table.choose(0, victims[0])
        return asked, seen_by(viewer, table.events)

    assert as_seen("cheat", ["block", "draw-two"], "repair") == as_seen(
        "blue", ["salvage", "destroy"], "break"
    )


def test_a_sample_keeps_what_is_remembered_and_deals_the_rest_anew():
    table = suet(hands=[["look"], ["cheat", "red"], ["block", "salvage"]])
    table.do(0, "look", on=1)
    samples = [Table(table.state.view(0).sample(seed)) for seed in range(5)]
    assert all(sample.hand(1) == ["cheat", "red"] for sample in samples)
    assert all(sample.known(2, 1) == sample.known(None, 1) == [] for sample in samples)
    assert len({tuple(sample.hand(2)) for sample in samples}) > 1

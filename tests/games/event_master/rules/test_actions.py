"""Each Action: what it can be played on, and what it does."""

import pytest

from game.games.event_master.rules.events import Peeked, Played
from game.games.event_master.rules.moves import Build, Hire, NewHand, Play, Remove
from game.rules.language.syntax import AtSeat
from tests.games.event_master.rules.table import BOOK, event_master, pack_with

TARGETS = {
    "blown-fuse": {(1, "sound"), (1, "light"), (2, "branding")},
    "wrong-truck": {(1, "sound"), (1, "light"), (2, "branding")},
    "mixed-up-cases": {("video", 1, "sound"), ("video", 1, "light"), ("video", 2, "branding")},
    "sponsors-gift": {(1, "light"), (2, "light")},
    "better-offer": {(1, "sound")},
    "delay": {1, 2},
    "leaked-brief": {1, 2},
    "overtime": {0},
    "gaffer-tape": {"sound", "branding"},
    "rush-order": {"video", "plan-b", "fixer"},
    "plan-b": {(0, "video")},
    "stocktake": {"video", "plan-b", "fixer"},
    "second-thoughts": {0},
}


def busy(card):
    return event_master(
        hands=[[card, "light", "buyer"]],
        events=[["video+runner"], ["sound+runner", "light"], ["branding"]],
        warehouse=["video", "plan-b", "fixer"],
        discards=["sound", "branding", "security", "blown-fuse"],
    )


@pytest.mark.parametrize("card", TARGETS)
def test_em19_the_legal_targets(card):
    assert busy(card).targets(card) == TARGETS[card]


def test_em19_an_action_without_a_target_cannot_be_played():
    table = event_master(hands=[list(TARGETS)], warehouse=[])
    assert table.offered(Play) == {"delay", "leaked-brief", "overtime", "second-thoughts"}


@pytest.mark.parametrize("card", [card for card in TARGETS if card != "delay"])
def test_em19_an_action_is_shown_and_then_discarded_and_is_no_build(card):
    table = busy(card)
    play = table.offers(Play)[0]
    table.move(0, play)
    assert table.seen(None, Played) == [Played(0, play.card, play.target)]
    assert (table.discards[-1], card in table.hand(0)) == (card, False)
    assert table.state.work == {"overtime": 2, "rush-order": 2, "wrong-truck": 0}.get(card, 1)


def test_blown_fuse_discards_a_piece():
    table = event_master(hands=[["blown-fuse"]], events=[[], ["video"], ["video", "sound"]])
    table.play(0, "blown-fuse", on=(2, "video"))
    assert (table.event(1), table.event(2), table.discards) == (["video"], ["sound"], ["video", "blown-fuse"])


def test_wrong_truck_moves_a_piece():
    table = event_master(hands=[["wrong-truck"]], events=[[], ["video", "sound"]])
    table.play(0, "wrong-truck", on=(1, "sound"))
    assert (table.event(0), table.event(1)) == (["sound"], ["video"])


def test_wrong_truck_needs_a_build_to_spend():
    layout = {"hands": [["wrong-truck", "light"]], "events": [[], ["video"]]}
    table = event_master(**layout)
    table.build(0, "light")
    assert table.targets("wrong-truck") == event_master(**layout, delayed=[0]).targets("wrong-truck") == set()


def test_stocktake_takes_a_card_and_renews_the_rest():
    deck = ["light", "branding", "delay"]
    table = event_master(hands=[["stocktake"]], warehouse=["video", "sound", "fixer"], deck=deck)
    table.play(0, "stocktake", on="sound")
    assert (table.hand(0), table.warehouse, table.discards) == (
        ["sound"],
        deck,
        ["video", "fixer", "stocktake"],
    )


def test_second_thoughts_changes_the_hand_and_leaves_the_build():
    table = event_master(hands=[["second-thoughts", "video", "fixer"]], deck=["sound", "light"])
    table.play(0, "second-thoughts")
    assert table.offered(Build) == set(table.hand(0)) == {"sound", "light"}


def test_mixed_up_cases_swaps_two_pieces():
    table = event_master(hands=[["mixed-up-cases"]], events=[["light", "branding"], [], ["video", "sound"]])
    table.play(0, "mixed-up-cases", on=("light", 2, "sound"))
    assert (table.event(0), table.event(2)) == (["branding", "sound"], ["video", "light"])


def test_sponsors_gift_puts_a_piece_from_the_hand():
    table = event_master(hands=[["sponsors-gift", "video", "sound"]], players=3)
    table.play(0, "sponsors-gift", on=(2, "sound"))
    assert (len(table.hand(0)), table.event(2)) == (2, ["sound"])  # it draws a card too
    assert "sound" not in table.hand(0)


def test_better_offer_discards_an_employee_and_leaves_the_piece():
    table = event_master(hands=[["better-offer"]], events=[[], ["video+runner", "sound+fixer"]])
    table.play(0, "better-offer", on=(1, "sound"))
    assert (table.event(1), table.discards) == (["video+runner", "sound"], ["fixer", "better-offer"])


def test_em19_an_objective_once_seen_stays_visible_to_that_player_only():
    table = event_master(hands=[["leaked-brief"]], players=3)
    table.play(0, "leaked-brief", on=1)
    for _ in range(4):
        table.next_turn()
    assert [table.objectives(viewer) for viewer in (0, 1, 2, None)] == [
        ["product-launch", "fashion-show", None],
        [None, "fashion-show", None],
        [None, None, "science-congress"],
        [None, None, None],
    ]
    shown = [[each.objective for each in table.seen(viewer, Peeked)] for viewer in (0, 1, 2, None)]
    assert shown == [[table.card("fashion-show")], [None], [None], [None]]


def test_an_objective_cannot_be_looked_at_twice():
    pack = pack_with("Gossip", "see-objective")
    table = event_master(hands=[["leaked-brief", "gossip"]], players=3, pack=pack)
    table.play(0, "leaked-brief", on=1)
    assert table.targets("gossip") == {2}


def test_overtime_adds_a_build_or_removal_each_time():
    table = event_master(hands=[["overtime", "overtime", "video", "sound", "light"]])
    table.build(0, "video")
    table.play(0, "overtime")
    table.play(0, "overtime")
    table.remove(0, "video")
    table.build(0, "sound")
    assert not table.offers(Build | Remove)


def test_unused_overtime_is_lost():
    table = event_master(hands=[["overtime"]])
    table.play(0, "overtime")
    table.next_turn()
    assert table.state.work == 1


def test_gaffer_tape_takes_equipment_from_anywhere_in_the_disposal_pile():
    table = event_master(hands=[["gaffer-tape"]], discards=["video", "sound"])
    table.play(0, "gaffer-tape", on="video")
    assert (table.hand(0), table.discards) == (["video"], ["sound", "gaffer-tape"])


def test_rush_order_takes_a_card_for_use_now_and_leaves_a_gap():
    table = event_master(hands=[["rush-order", "light", "light"]], warehouse=["video", "sound", "fixer"])
    table.play(0, "rush-order", on="sound")
    table.build(0, "sound")
    table.end_turn(0)
    assert table.warehouse == ["video", "fixer"]


def test_rush_order_costs_two_other_cards():
    assert not event_master(hands=[["rush-order", "sound"]]).offers(Play)
    table = event_master(hands=[["rush-order", "sound", "sound"]], warehouse=["video"])
    table.play(0, "rush-order")
    assert (table.hand(0), table.discards) == (["video"], ["sound", "sound", "rush-order"])


def test_plan_b_discards_a_piece_even_after_the_build():
    table = event_master(hands=[["plan-b", "sound"]], events=[["video"]])
    table.build(0, "sound")
    table.play(0, "plan-b", on=(0, "video"))
    assert (table.event(0), table.discards) == (["sound"], ["video", "plan-b"])


def test_plan_b_lifts_ones_own_delay():
    table = event_master(hands=[["plan-b", "sound"]], events=[["video"]], deck=["fixer"], delayed=[0, 1])
    assert table.targets("plan-b") == {0, (0, "video")}
    table.play(0, "plan-b", on=0)
    assert (table.delayed, table.discards, table.event(0)) == ([1], ["delay", "plan-b"], ["video"])
    assert table.offered(Build) == {"sound"}


def test_em20_a_delay_lies_until_its_victims_next_turn_ends():
    table = event_master(hands=[["delay"], ["video"], ["video"]])
    table.play(0, "delay", on=2)
    table.next_turn()
    assert table.offers(Build)
    table.next_turn()
    assert (table.delayed, table.discards, table.offers(Build)) == ([2], [], [])
    table.end_turn(2)
    assert (table.delayed, table.discards, table.state.to_move) == ([], ["delay"], 2)


def test_em20_a_new_hand_ends_a_delay_too():
    table = event_master(delayed=[0])
    table.new_hand(0)
    assert (table.delayed, table.discards) == ([], ["delay"])


def test_em20_a_delay_stops_builds_and_nothing_else():
    actions = {"blown-fuse", "mixed-up-cases", "sponsors-gift", "overtime"}
    table = event_master(
        hands=[[*sorted(actions), "video", "runner"]], events=[["sound"], ["light"]], delayed=[0]
    )
    assert table.offered(Play) == actions
    assert all(table.offers(kind) for kind in (Remove, Hire, NewHand))
    table.play(0, "overtime")
    assert not table.offers(Build)


def test_em20_nobody_is_delayed_twice_over():
    assert event_master(hands=[["delay"]], players=3, delayed=[1]).targets("delay") == {2}


def test_em20_an_employee_hired_later_does_not_lift_a_delay():
    table = event_master(hands=[["fixer", "video"]], events=[["sound"]], delayed=[0])
    table.hire(0, "fixer", on="sound")
    assert (table.delayed, table.offers(Build)) == ([0], [])


def test_a_custom_card_with_no_target_does_all_its_effects():
    pack = pack_with("Coffee", "draw: 2", "extra-work: 3")
    table = event_master(hands=[["coffee"]], deck=["video", "sound"], pack=pack)
    table.move(0, Play(table.card("coffee"), AtSeat(0)))
    assert (table.hand(0), table.state.work) == (["sound", "video"], 4)


def test_a_card_of_format_1_does_its_aimed_effect_before_a_draw_can_shuffle_the_target_away():
    pack = pack_with("Rummage", "draw", "salvage", pack=BOOK.box(1))
    table = event_master(hands=[["rummage"]], discards=["video", "fixer"], rest=1, pack=pack)
    table.play(0, "rummage", on="video")
    assert (table.hand(0), table.discards) == (["fixer", "video"], ["rummage"])

"""Building, hiring and the refill."""

import pytest

from game.games.event_master.rules.events import Idled, TurnBegan, Why
from game.games.event_master.rules.moves import Build, DrawBlind, EndTurn, Hire, NewHand, Play, Remove, Take
from game.rules.cards import Gathered
from tests.games.event_master.rules.table import KINDS, event_master

CREW = ["video+security", "sound+fixer", "light+buyer"]
STOCK = ["video", "delay", "runner"]


def test_turns_go_clockwise():
    table = event_master(players=3, turn=1)
    for _ in range(3):
        table.next_turn()
    assert [each.seat for each in table.told(TurnBegan)] == [1, 2, 0, 1]
    assert (table.state.turns, table.state.turn) == (4, 1)


@pytest.mark.parametrize("kind", KINDS)
def test_em06_built_equipment_lies_face_up_in_its_owners_event(kind):
    table = event_master(hands=[[], [kind]], turn=1)
    table.build(1, kind)
    assert (table.event(0), table.event(1), table.hand(1)) == ([], [kind], [])
    assert table.faces(Why.BUILT) == [[kind]] * 3
    assert table.state.view(0).events == table.state.view(None).events == tuple(table.state.events)


@pytest.mark.parametrize("work", ["build", "remove"])
def test_em07_one_build_or_one_removal_in_each_turn(work):
    table = event_master(hands=[["video", "sound"]], events=[["video", "light"]])
    getattr(table, work)(0, "video")
    assert table.state.moves == (EndTurn(),)
    table.next_turn()
    table.next_turn()
    assert table.offers(Build)
    assert table.offers(Remove)


def test_em07_ones_own_piece_is_removed_to_the_disposal_pile():
    table = event_master(events=[["drone", "drone"], ["light"]])
    first, second = table.state.events[0]
    assert table.offers(Remove) == [Remove(first.number), Remove(second.number)]
    table.move(0, Remove(second.number))
    assert (table.state.events[0], table.discards) == ((first,), ["video"])


def test_em07_needless_equipment_may_be_built():
    table = event_master(hands=[["light"]], events=[["light"]], objectives=["product-launch"])
    table.build(0, "light")
    assert table.event(0) == ["light", "light"]


def test_em08_any_number_of_actions_and_employees_before_and_after_the_build():
    hand = ["blown-fuse", "runner", "sound", "fixer", "blown-fuse", "delay"]
    table = event_master(hands=[hand], events=[["video"], ["light", "light"]])
    table.play(0, "blown-fuse", on=(1, "light"))
    table.hire(0, "runner", on="video")
    table.build(0, "sound")
    table.hire(0, "fixer", on="sound")
    table.play(0, "blown-fuse")
    table.play(0, "delay")
    assert (table.event(0), table.event(1), table.hand(0)) == (["video+runner", "sound+fixer"], [], [])


def test_em08_cards_are_played_in_ones_own_turn_only_and_not_in_the_refill():
    table = event_master(hands=[["delay", "overtime"], ["plan-b"]])
    table.play(0, "delay")
    assert (table.state.to_move, table.state.view(1).moves) == (0, ())
    table.end_turn(0)
    assert {type(move) for move in table.state.moves} == {Take, DrawBlind}


def test_em09_an_employee_needs_a_piece_of_ones_own():
    assert not event_master(hands=[["runner"]], events=[[], ["video"]]).offers(Hire)


def test_em09_one_employee_to_a_piece_and_a_third_is_allowed():
    table = event_master(hands=[["runner"]], events=[[*CREW[:2], "branding"]])
    assert [hire.piece for hire in table.offers(Hire) if hire.dismiss is None] == [2]
    table.hire(0, "runner", on="branding")
    assert (table.event(0), table.discards) == ([*CREW[:2], "branding+runner"], [])


def test_em09_no_fourth_employee():
    table = event_master(hands=[["runner"]], events=[[*CREW, "branding"]])
    assert {hire.dismiss for hire in table.offers(Hire)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("turn", "card", "on"),
    [
        (1, None, None),
        (1, "plan-b", (1, "video")),
        (1, "mixed-up-cases", ("video", 0, "sound")),
        (0, "mixed-up-cases", ("sound", 1, "video")),
        (0, "blown-fuse", (1, "video")),
        (0, "wrong-truck", (1, "video")),
    ],
)
def test_em10_an_employee_is_discarded_however_its_piece_leaves(turn, card, on):
    hand = [card] if card else []
    table = event_master(hands=[[]] * turn + [hand], events=[["sound"], ["video+runner"]], turn=turn)
    if card:
        table.play(turn, card, on)
    else:
        table.remove(1, "video")
    assert "runner" in table.discards
    assert "video+runner" not in table.event(0) + table.event(1)


def test_em11_the_new_employee_takes_the_same_piece_or_any_free_one():
    table = event_master(hands=[["runner"]], events=[[*CREW, "branding"], ["video+runner"]])
    exchanges = {(hire.dismiss, hire.piece) for hire in table.offers(Hire)}
    assert exchanges == {(0, 0), (0, 3), (1, 1), (1, 3), (2, 2), (2, 3)}


def test_em11_exchanges_are_free_and_discard_the_replaced_employee():
    table = event_master(hands=[["runner", "tinkerer", "light"]], events=[["video+fixer", "sound"]])
    table.hire(0, "runner", on="video", dismiss="video")
    assert table.event(0) == ["video+runner", "sound"]
    table.hire(0, "tinkerer", on="sound", dismiss="video")
    assert (table.event(0), table.discards) == (["video", "sound+tinkerer"], ["fixer", "runner"])
    assert table.offered(Build) == {"light"}


def test_em11_a_placed_employee_never_moves():
    assert not event_master(events=[["video+runner", "sound"]]).offers(Hire)


def test_em13_the_refill_is_chosen_card_by_card_up_to_four():
    table = event_master(hands=[["sound"]], warehouse=STOCK, deck=["fixer"])
    table.end_turn(0)
    table.take(0, "delay")
    table.draw(0)
    assert table.offered(Take) == {"video", "runner"}
    assert not table.offers(EndTurn)
    table.take(0, "video")
    assert (table.hand(0), table.state.turn) == (["delay", "fixer", "sound", "video"], 1)


def test_em13_the_warehouse_is_never_played_from():
    table = event_master(events=[["sound"]], warehouse=STOCK)
    assert not table.offers(Build | Play | Hire | Take)


@pytest.mark.parametrize("size", [4, 6])
def test_em13_a_full_or_larger_hand_is_kept(size):
    table = event_master(hands=[["video"] * size])
    table.end_turn(0)
    assert (table.hand(0), table.state.to_move) == (["video"] * size, 1)


def test_em14_the_warehouse_is_restocked_once_the_refill_is_over():
    table = event_master(warehouse=STOCK, deck=["sound", "light", "fixer", "buyer"])
    table.end_turn(0)
    for card in STOCK:
        table.take(0, card)
    assert (table.warehouse, table.state.moves) == ([], (DrawBlind(),))
    table.draw(0)
    assert (table.warehouse, table.state.turn) == (["light", "fixer", "buyer"], 1)


@pytest.mark.parametrize("ending", ["end_turn", "new_hand"])
def test_em14_the_warehouse_is_restocked_after_every_turn(ending):
    table = event_master(hands=[["video"] * 4], warehouse=["delay"])
    getattr(table, ending)(0)
    assert len(table.warehouse) == 3


def test_em15_the_disposal_pile_is_shuffled_into_a_draw_pile_when_a_card_is_wanted():
    table = event_master(deck=["fixer"], rest="discards")
    pile = table.discards
    table.end_turn(0)
    table.draw(0)
    assert (table.deck, table.discards) == ([], pile)
    table.draw(0)
    assert sorted(table.deck + table.hand(0)) == sorted([*pile, "fixer"])
    assert table.deck not in (pile[1:], pile[-2::-1])
    assert (table.discards, len(table.told(Gathered))) == ([], 1)


def test_em15_restocking_remakes_the_draw_pile_too():
    table = event_master(hands=[["video"] * 4], warehouse=[], rest="discards")
    table.end_turn(0)
    assert (len(table.warehouse), table.discards) == (3, [])


def test_em15_with_both_piles_empty_the_draw_is_skipped():
    table = event_master(warehouse=["video"], rest=1)
    table.end_turn(0)
    assert not table.offers(DrawBlind)
    table.take(0, "video")
    assert (table.hand(0), table.warehouse, table.state.turn) == (["video"], [], 1)


@pytest.mark.parametrize("size", [0, 2, 5])
def test_em16_a_new_hand_is_always_four_from_the_draw_pile_and_ends_the_turn(size):
    table = event_master(
        hands=[["video"] * size], events=[["light+runner"]], deck=["sound"] * 5, warehouse=STOCK
    )
    table.new_hand(0)
    assert (table.hand(0), table.discards, table.warehouse) == (["sound"] * 4, ["video"] * size, STOCK)
    assert table.state.to_move == 1


@pytest.mark.parametrize("kind", [Build, Remove, Hire, Play])
def test_em16_no_new_hand_after_doing_anything(kind):
    table = event_master(hands=[["video", "runner", "overtime"]], events=[["light"]])
    table.move(0, table.offers(kind)[0])
    assert not table.offers(NewHand)
    table.next_turn()
    assert table.offers(NewHand)
    assert not table.told(Idled)


def test_em16_a_turn_may_be_ended_without_acting():
    table = event_master(hands=[["video"]], deck=["sound"] * 3)
    table.next_turn()
    assert (table.hand(0), table.told(Idled)) == (["sound", "sound", "sound", "video"], [Idled(0)])

"""The verbs, powers and moments that the standard cards don't use."""

from dataclasses import replace

import pytest

from game.games.event_master.lab import doubts
from game.games.event_master.rules.moves import Build, DrawBlind, Hire, NewHand, Play, Remove
from game.games.event_master.rules.pack import Employee
from game.rules.language.triggers import Use
from tests.games.event_master.rules.table import PACK, event_master, pack_with, pieces


def with_employee(**parts):
    return replace(PACK, employees=(*PACK.employees, Employee(name="New", **parts)))


def with_manager(**parts):
    return replace(PACK, managers=(replace(PACK.managers[0], **parts), *PACK.managers[1:]))


def playing(effects, on=None, hand=(), **layout):
    table = event_master(hands=[["new", *hand]], pack=pack_with("New", effects), **layout)
    table.play(0, "new", on=on)
    return table


def test_a_returned_piece_goes_to_its_owners_hand_without_its_employee():
    table = playing("return-piece", events=[[], ["video+runner"]])
    assert (table.hand(1), table.event(1), table.discards) == (["video"], [], ["runner", "new"])


def test_a_returned_employee_leaves_the_piece():
    table = playing("return-employee", events=[[], ["video+runner"]])
    assert (table.hand(1), table.event(1)) == (["runner"], ["video"])


def test_a_piece_is_passed_to_a_rival_who_has_no_gatekeeper():
    table = playing("pass-piece", events=[["sound"], ["video+dock-boss"], []])
    assert (table.event(0), table.event(2)) == ([], ["sound"])


def test_em19_the_verb_build_is_a_build_but_not_the_turns_own():
    table = playing("build", hand=["video"], events=[["video+buyer"]])
    table.discard(0, "video")
    assert (table.event(0), table.state.work) == (["video+buyer", "video"], 2)


def test_any_card_can_be_recovered_and_a_filter_narrows_that():
    table = playing("recover an Action", discards=["video", "delay", "fixer"])
    assert table.hand(0) == ["delay"]


def test_one_card_is_discarded_from_the_warehouse():
    assert playing("discard-from-warehouse Video", warehouse=["video", "fixer"]).warehouse == ["fixer"]


def test_a_gift_or_swap_that_comes_later_on_a_card_is_asked_for():
    table = playing("draw 1, give-piece, swap-pieces", deck=["video"], events=[["sound"]])
    table.discard(0, "video")
    assert (table.event(0), table.event(1)) == (["video"], ["sound"])


def test_em20_one_card_can_delay_every_rival():
    table = playing("delay each rival", players=3)
    for seat in 1, 2:
        table.next_turn()
        assert table.state.is_delayed(seat)
    table.next_turn()
    assert not any(map(table.state.is_delayed, range(3)))


def test_a_delay_is_lifted():
    assert playing("lift-delay", delayed=[0]).delayed == []


def test_a_turn_is_skipped_once():
    table = playing("a rival skips their next turn", on=1, players=3)
    turns = [table.next_turn() or table.state.turn for _ in range(3)]
    assert turns == [2, 0, 1]


@pytest.mark.parametrize(
    ("when", "deed", "seat"),
    [
        ("my turn ends", lambda table: table.end_turn(0), 0),
        ("my turn begins", lambda table: table.next_turn(), 1),
        ("I build a Sound piece", lambda table: table.build(0, "sound"), 0),
        ("a rival builds", lambda table: table.build(0, "sound"), 1),
        ("I remove this piece", lambda table: table.remove(0, "video"), 0),
        ("I hire an Employee", lambda table: table.hire(0, "runner", on="light"), 0),
        ("I play an Action", lambda table: table.play(0, "delay"), 0),
        ("a rival plays a Hinder Action", lambda table: table.play(0, "delay"), 1),
        ("I am Delayed", lambda table: table.play(0, "delay"), 1),
        ("I lose this piece", lambda table: table.play(0, "blown-fuse", on=(1, "video")), 1),
        ("I lose an Employee", lambda table: table.play(0, "better-offer"), 1),
        ("I am given a piece", lambda table: table.play(0, "sponsors-gift"), 1),
        ("I take a new hand", lambda table: table.new_hand(0), 0),
    ],
)
def test_each_moment_sets_its_trigger_off(when, deed, seat):
    events = [["light"], ["light"]]
    events[seat].insert(0, "video+new")
    hand = ["sound", "runner", "delay", "blown-fuse", "better-offer", "sponsors-gift"]
    table = event_master(hands=[hand], events=events, pack=with_employee(when=when, effects="see-objective"))
    assert not table.state.peeks
    deed(table)
    assert table.state.peeks == ((seat, 1 - seat),)


def test_a_refill_from_the_warehouse_is_a_moment_and_a_blind_one_is_not():
    pack = with_manager(when="I refill from the Warehouse", effects="see-objective")
    table = event_master(warehouse=["video"], pack=pack)
    table.end_turn(0)
    table.draw(0)
    assert not table.state.peeks
    table.take(0, "video")
    assert table.state.peeks


def test_em25_a_managers_power_is_used_once_in_each_turn_at_its_cost():
    pack = with_manager(when="I choose", cost="discard 1", effects="extra-work")
    table = event_master(hands=[["video", "sound"]], pack=pack)
    table.move(0, *table.offers(Use))
    table.discard(0, "video")
    assert (table.state.work, table.offers(Use), table.offers(NewHand)) == (2, [], [])
    table.next_turn()
    assert not table.offers(Use)
    table.next_turn()
    assert table.offers(Use)


def test_protect_guards_every_piece_of_its_type():
    pack = with_manager(power="protect Sound")
    table = event_master(hands=[[], ["blown-fuse"]], events=[["sound", "video"]], turn=1, pack=pack)
    assert table.targets("blown-fuse") == {(0, "video")}


@pytest.mark.parametrize(("rivals", "work"), [(["video"], 2), ([], 1)])
def test_a_power_holds_only_while_its_condition_does(rivals, work):
    pack = with_manager(power="more-work if fewest pieces")
    assert event_master(events=[[], rivals], pack=pack).state.work == work


def test_drawbacks_bar_a_type_and_the_warehouse():
    table = event_master(
        hands=[["video", "sound"]], pack=with_manager(power="cannot build Video, refill blind")
    )
    assert table.offered(Build) == {"sound"}
    table.end_turn(0)
    assert table.state.moves == (DrawBlind(),)


def test_em09_a_power_can_raise_the_limit_on_employees():
    events = [["video+fixer", "video+buyer", "video+runner", "sound"]]
    table = event_master(hands=[["runner"]], events=events, pack=with_manager(power="crew-limit 4"))
    assert [hire for hire in table.offers(Hire) if hire.dismiss is None]


@pytest.mark.parametrize(("others", "wins"), [("3203", True), ("3212", True), ("2213", False)])
def test_em23_an_employee_can_lend_a_piece_one_more_type(others, wins):
    pack = with_employee(ability="counts as Light")
    table = event_master(hands=[["overtime"]], events=[["branding+new", *pieces(others)]], pack=pack)
    table.play(0, "overtime")
    assert table.state.over == wins


def test_format_1s_bigger_refill_is_five():
    assert Employee(name="Old", ability="Bigger Refill").text == "You refill to five cards."


def test_a_card_with_only_text_is_not_dealt_and_check_says_so():
    pack = pack_with("Sing", text="Sing a song.")
    assert len(pack.draw_pile) == len(PACK.draw_pile)
    assert [*doubts(pack)] == ["Sing has only a `text`, so it is printed but not dealt on screen"]


@pytest.mark.parametrize(
    ("hand", "delayed", "may"),
    [(["video"], [], False), (["overtime"], [], False), (["video"], [0], True), (["better-offer"], [], True)],
)
def test_em24_a_strict_new_hand_is_only_for_one_who_can_play_no_card(hand, delayed, may):
    table = event_master(hands=[hand], events=[["sound"]], delayed=delayed, options={"strict-new-hand": "on"})
    assert table.offers(Remove)
    assert (bool(table.offers(NewHand)), bool(table.offers(Build | Play))) == (may, not may)

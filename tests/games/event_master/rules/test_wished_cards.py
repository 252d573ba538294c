"""The cards of wished/pack.yaml, each played."""

import pytest

from game.games.event_master.rules.moves import Build
from tests.games.event_master.rules.table import WISHED, event_master, pieces


def wished(**layout):
    return event_master(pack=WISHED, **layout)


def test_a_look_at_a_rivals_hand_is_for_the_looker_alone():
    table = wished(hands=[["snoop"], ["video", "fixer"], []])
    table.play(0, "snoop", on=1)
    table.let_it_pass()
    assert [sorted(table.known(viewer, 1)) for viewer in (0, 2, None)] == [["fixer", "video"], [], []]


def test_each_rival_picks_a_light_piece_to_discard_unless_it_is_guarded():
    events = [["light"], ["light+runner", "light", "sound"], ["light+security"], ["video", "light"]]
    table = wished(hands=[["blackout"]], events=events)
    table.play(0, "blackout")
    table.aim(1, table.at(1, "light"))
    assert [*map(table.event, range(4))] == [
        ["light"],
        ["light+runner", "sound"],
        ["light+security"],
        ["video"],
    ]


def test_a_rivals_employee_moves_onto_a_free_piece():
    table = wished(hands=[["poach"]], events=[["video", "sound", "light+fixer"], ["branding+runner"]])
    table.play(0, "poach", on=(1, "branding"))
    assert len(table.state.moves) == 2
    table.aim(0, table.at(0, "sound"))
    assert (table.event(0), table.event(1)) == (["video", "sound+runner", "light+fixer"], ["branding"])


@pytest.mark.parametrize("own", [["video+fixer"], ["video+fixer", "video+buyer", "video+runner", "sound"]])
def test_em09_no_employee_is_taken_without_room_for_one(own):
    assert not wished(hands=[["poach"]], events=[own, ["branding+runner"]]).targets("poach")


def test_the_warehouse_is_discarded_and_restocked():
    table = wished(hands=[["clearance"]], warehouse=["video", "fixer"], deck=["sound", "light", "delay"])
    table.play(0, "clearance")
    assert (table.warehouse, table.discards) == (["sound", "light", "delay"], ["video", "fixer", "clearance"])


def test_two_cards_pay_for_two_more_builds_and_the_card_itself_is_not_one_of_them():
    assert not wished(hands=[["crunch", "video"]]).targets("crunch")
    table = wished(hands=[["crunch", "video", "fixer", "sound"]])
    table.play(0, "crunch")
    table.discard(0, "fixer")
    assert table.state.work == 1
    table.discard(0, "video")
    assert (table.state.work, table.offered(Build)) == (3, {"sound"})


def test_three_are_drawn_and_then_one_is_discarded():
    table = wished(hands=[["sift"]], deck=["video", "sound", "fixer"])
    table.play(0, "sift")
    table.discard(0, "sound")
    assert (sorted(table.hand(0)), table.discards) == (["fixer", "video"], ["sound", "sift"])


@pytest.mark.parametrize(
    ("others", "wins"), [("2213", True), ("3203", True), ("3113", False), ("3213", False)]
)
def test_em23_equipment_of_two_types_counts_as_one_piece_of_either(others, wins):
    table = wished(hands=[["video-lamp"]], events=[pieces(others)])
    table.build(0, "video-lamp")
    assert table.state.over == wins


def test_em23_a_card_that_names_a_type_reaches_equipment_of_two():
    table = wished(hands=[["blackout"]], events=[[], ["video-lamp"]])
    table.play(0, "blackout")
    assert table.event(1) == []


@pytest.mark.parametrize(
    ("card", "on", "draws"), [("delay", 1, 1), ("delay", 2, 0), ("overtime", 0, 0), ("blackout", 0, 1)]
)
def test_an_employee_draws_when_a_rival_plays_an_action_on_their_employer(card, on, draws):
    table = wished(hands=[[card]], events=[[], ["video+witness"], ["light"]])
    table.play(0, card, on=on)
    table.let_it_pass()
    assert len(table.hand(1)) == draws


def test_an_employee_has_two_abilities():
    table = wished(hands=[["blown-fuse"]], events=[[], ["video+veteran", "sound"]])
    assert (table.targets("blown-fuse"), table.state.full_hand(1)) == ({(1, "sound")}, 5)

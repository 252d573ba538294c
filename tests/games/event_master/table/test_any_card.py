"""Cards that the table has no code for."""

from dataclasses import replace

import pytest

from game.games.event_master.rules.pack import Employee, Equipment, Kind
from tests.games.event_master.rules.table import pack_with

CARDS = pack_with("Snoop", "look")
CARDS = pack_with("Poach", "take-employee", pack=CARDS)
CARDS = pack_with("Rummage", "discard 1", "salvage", "take-from-warehouse", pack=CARDS)
CARDS = replace(
    CARDS,
    equipment=(Equipment(name="Video Lamp", type=Kind.VIDEO, also=(Kind.LIGHT,)), *CARDS.equipment),
    employees=(*CARDS.employees, Employee(name="Intern", when="I choose", effects="extra-work")),
)
ANSWERS = pack_with("Veto", "cancel", answer=True, only_if="aimed", pack=CARDS)


def test_tm14_a_look_at_a_hand_is_shown_to_the_looker_alone(at_table):
    driver = at_table("human,human,human", pack=CARDS, hands=[["snoop"], ["overtime"]])
    driver.click("I am Ann")
    driver.settle().drag("Snoop", "Bob")
    assert "Only you can see this." in driver.settle().text
    assert driver.controls("Overtime")
    logs = driver.table.controller.logs
    assert logs[2][-1].text == "Ann looks at Bob's Hand."
    assert "Overtime" not in " ".join(line.text for line in logs[2])


def test_tm36_a_second_target_is_chosen_among_the_pieces_that_are_lit(at_table):
    driver = at_table(
        pack=CARDS, hands=[["poach"]], events=[["led-wall", "sound", "light+fixer"], ["sound+runner"]]
    )
    driver.drag("Poach", "Bob")
    assert [target["label"].partition(": ")[2] for target in driver.settle().screen["targets"][:2]] == [
        "Video",
        "Sound",
    ]
    driver.click("LED Wall")
    assert "You get Bob's Runner." in driver.settle().log


def test_tm36_a_pile_is_spread_out_and_the_warehouse_is_picked_from_where_it_lies(at_table):
    driver = at_table(
        pack=CARDS,
        hands=[["rummage", "delay"]],
        discards=["led-wall", "drone"],
        warehouse=["overtime", "fixer"],
    )
    driver.drag("Rummage", "Play")
    assert "Click one of the cards that are spread out." in driver.settle().text
    driver.click("LED Wall")
    driver.settle().drag("Fixer", "Choose")
    assert driver.settle().log[-2:] == ["You salvage the LED Wall.", "You take Fixer from the Warehouse."]


def test_tm38_an_employees_power_is_used_on_the_card_and_can_be_undone(at_table):
    driver = at_table(pack=CARDS, hands=[["light"]], events=[["sound+intern"]])
    driver.click("End Turn")
    driver.click("Cancel")
    driver.click("Use the power: Intern")
    assert driver.settle().prompt == "Your turn. Build or remove up to 2 pieces."
    assert not driver.controls("Use the power")
    driver.click("Undo")
    assert driver.settle().controls("Use the power")


def test_em23_equipment_of_two_types_shows_both_and_is_needed_as_either(at_table):
    driver = at_table(pack=CARDS, hands=[["video-lamp"]], events=[["led-wall", "drone", "projector"]])
    driver.drag("Video Lamp", "Build it in your Event")
    assert driver.settle().control("Video Lamp: Video / Light").zoom[0].second_type
    assert {"3+", "0+"} <= set(driver.text.split())


@pytest.mark.parametrize("answers", [True, False])
def test_tm16_alone_the_game_stops_for_an_answer(at_table, answers):
    driver = at_table(pack=ANSWERS, turn=1, hands=[["veto"], ["blown-fuse"]], events=[["led-wall"]])
    assert driver.prompt == "Bob's turn. Bob plays Blown Fuse on you."
    if answers:
        driver.drag("Veto", "Answer the Blown Fuse")
    else:
        driver.click("Let it happen")
    assert ("Bob's Blown Fuse is cancelled." in driver.settle().log) == answers
    assert ("You lose the LED Wall." in driver.log) != answers


@pytest.mark.parametrize("held", ["veto", "overtime"])
def test_tm15_between_people_an_action_that_might_be_answered_counts_down_whatever_is_held(at_table, held):
    driver = at_table(
        "human,human", pack=ANSWERS, hands=[["blown-fuse"], [held]], events=[[], ["led-wall"]], fast=False
    )
    driver.click("I am Ann")
    driver.settle().drag("Blown Fuse", "Bob")
    driver.until(lambda: driver.controls("Hold on!"))
    driver.click("Hold on!")
    assert {each["label"] for each in driver.settle().screen["targets"]} == {
        "Let it happen",
        "I am Bob: show me",
    }

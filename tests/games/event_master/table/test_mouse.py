"""Every move, made with the mouse, and why a wrong one is refused."""

import pytest

from game.games.event_master.table.layout import event_of
from game.rules.hands import DECK, DISCARDS, hand_of
from tests.games.event_master.rules.table import pack_with
from tests.games.event_master.table.looking import card, disposed, hand, lit, stage
from tests.ui.driver import either_way
from tests.ui.looking import area, drawn, in_browser, view
from tests.ui.sight import check_fits, check_targets_are_hit

MINE, BOBS = event_of(0), event_of(1)
STOCK = ["drone", "mixer", "laser"]
FULL_CREW = ["camera+runner", "subwoofer+fixer", "par-can+buyer", "roll-up"]


def put(driver, name, on):
    """`on` is a place, or the name of a card."""
    driver.drag(card(driver, name), card(driver, on) if isinstance(on, str) else area(driver, on))


def drop(driver, name, on):
    put(driver, name, on)
    driver.settle()


@either_way
def test_em07_equipment_is_carried_into_the_event_and_out_to_the_disposal_pile(at_table, carry):
    driver = at_table(hands=[["camera", "overtime", "delay"]], events=[["subwoofer+runner"]])
    carry(driver, "Camera", area(driver, MINE))
    assert stage(driver) == ["Subwoofer+Runner", "Camera"]
    carry(driver, "Overtime", area(driver, MINE))
    carry(driver.settle(), "Subwoofer", area(driver, DISCARDS))
    assert stage(driver) == ["Camera"]
    assert sorted(disposed(driver)) == ["Overtime", "Runner", "Subwoofer"]


def test_em09_an_employee_tucks_under_its_piece_and_can_be_read(at_table):
    driver = at_table(hands=[["runner"]], events=[["camera", "subwoofer"]])
    drop(driver, "Runner", "Subwoofer")
    assert stage(driver) == ["Camera", "Subwoofer+Runner"]
    driver.move((0, 0))
    runner, piece = drawn(driver, "Runner"), drawn(driver, "Subwoofer")
    assert driver.cards.index(runner) < driver.cards.index(piece)
    assert runner.at == pytest.approx((piece.at[0], piece.at[1] + 33), abs=1)
    driver.hover(card(driver, "Runner"))
    assert drawn(driver, "Runner").width > 175


@pytest.mark.parametrize("on", ["Camera", "Runner"])
def test_em11_a_new_employee_dropped_on_a_staffed_piece_takes_the_job(at_table, on):
    driver = at_table(hands=[["security"]], events=[["camera+runner", "roll-up"]])
    drop(driver, "Security", on)
    assert (stage(driver), disposed(driver)) == (["Camera+Security", "Roll-Up"], ["Runner"])


def test_em09_em11_a_fourth_employee_asks_who_is_to_go(at_table):
    driver = at_table(hands=[["security"]], events=[FULL_CREW])
    drop(driver, "Security", "Roll-Up")
    assert "Three Employees is the most" in driver.prompt
    assert lit(driver) == {"Runner", "Fixer", "Buyer"}
    driver.click("Fixer")
    assert stage(driver) == ["Camera+Runner", "Subwoofer", "PAR Can+Buyer", "Roll-Up+Security"]


def test_em11_an_exchange_can_start_with_the_old_employee_and_be_cancelled(at_table):
    driver = at_table(hands=[["security", "tinkerer"]], events=[["camera+runner", "roll-up"]])
    drop(driver, "Runner", DISCARDS)
    driver.click("Cancel")
    assert driver.settle().session.moves == 0
    drop(driver, "Runner", DISCARDS)
    assert driver.prompt.endswith("Pick the new Employee.")
    driver.click("Tinkerer")
    assert driver.prompt.endswith("Pick the piece to work on.")
    driver.click("Roll-Up")
    assert (stage(driver), disposed(driver)) == (["Camera", "Roll-Up+Tinkerer"], ["Runner"])


def test_em19_actions_are_dragged_to_a_rivals_piece(at_table):
    driver = at_table(
        hands=[["blown-fuse", "wrong-truck", "mixed-up-cases"]],
        events=[["camera"], ["subwoofer", "par-can", "roll-up", "autocue"]],
    )
    drop(driver, "Blown Fuse", "Subwoofer")
    assert disposed(driver) == ["Subwoofer", "Blown Fuse"]
    drop(driver, "Wrong Truck", "PAR Can")
    drop(driver, "Mixed-Up Cases", "Roll-Up")
    assert lit(driver) == {"Camera", "PAR Can"}
    driver.click("Camera")
    assert (stage(driver), stage(driver, 1)) == (["PAR Can", "Roll-Up"], ["Autocue", "Camera"])


@pytest.mark.parametrize("on", ["Camera", "Security"])
def test_em12_better_offer_is_dragged_to_an_employee_or_its_piece(at_table, on):
    driver = at_table(hands=[["better-offer"]], events=[[], ["camera+security", "roll-up+runner"]])
    drop(driver, "Better Offer", on)
    assert stage(driver, 1) == ["Camera", "Roll-Up+Runner"]


def test_em19_em20_a_gift_and_a_delay_are_dragged_to_a_rivals_event(at_table):
    driver = at_table("human,easy,easy", hands=[["sponsors-gift", "delay", "camera", "roll-up"]])
    drop(driver, "Sponsor's Gift", event_of(2))
    assert driver.prompt.endswith("Pick the equipment in your hand to give.")
    driver.click("Roll-Up")
    assert stage(driver, 2) == ["Roll-Up"]
    drop(driver, "Delay", BOBS)
    assert area(driver, BOBS).collidepoint(drawn(driver, "Delay").at)
    assert "Delayed: can't build" in driver.text


def test_em19_gaffer_tape_opens_the_disposal_pile_at_its_equipment(at_table):
    driver = at_table(hands=[["gaffer-tape"]], discards=["camera", "delay", "roll-up"])
    drop(driver, "Gaffer Tape", DISCARDS)
    assert len(in_browser(driver)) == 2
    driver.click("Camera")
    assert hand(driver) == ["Camera"]


@pytest.mark.parametrize("twin", [0, 1])
def test_em19_rush_order_is_dragged_to_either_of_two_like_cards(at_table, twin):
    driver = at_table(hands=[["rush-order", "camera", "mixer"]], warehouse=["drone", "laser", "drone"])
    driver.drag("Rush Order", driver.controls("Drone")[twin])
    assert hand(driver) == ["Drone"]


def test_em20_plan_b_is_dragged_to_the_delay_or_to_a_piece(at_table):
    driver = at_table(hands=[["plan-b", "plan-b", "roll-up"]], events=[["camera"]], delayed=[0])
    check_targets_are_hit(driver.app.canvas, driver.screen)
    drop(driver, "Plan B", "Delay")
    assert (view(driver).delays[0], stage(driver)) == (None, ["Camera"])
    drop(driver, "Plan B", "Camera")
    assert stage(driver) == []


def test_em13_em14_the_refill_is_card_by_card_by_click_or_by_drag(at_table):
    driver = at_table("human,human", warehouse=STOCK, deck=["camera", "roll-up", "autocue"])
    driver.click("I am Ann")
    driver.settle().click("End Turn")
    assert driver.settle().prompt.endswith("Refill: take 4 cards.")
    driver.click("Mixer")
    assert (hand(driver), len(view(driver).warehouse)) == (["Mixer"], 2)
    drop(driver, "Laser", hand_of(0))
    driver.click("Draw pile")
    assert driver.settle().prompt.endswith("Refill: take 1 card.")
    drop(driver, "Draw pile", hand_of(0))
    assert hand(driver) == ["Camera", "Laser", "Mixer", "Roll-Up"]
    assert len(view(driver).warehouse) == 3


def test_em15_an_empty_draw_pile_is_remade_with_a_button(at_table):
    driver = at_table(hands=[["camera"]], warehouse=STOCK, rest="discards")
    driver.click("End Turn")
    anyway = driver.control("End it anyway").rect
    driver.click(anyway)
    assert not driver.settle().control("Shuffle, draw").rect.colliderect(anyway)
    assert "The draw pile is empty" in driver.text
    driver.click("Shuffle, draw")
    assert len(hand(driver)) == 2
    assert "The disposal pile is shuffled into a new draw pile." in driver.log


def test_em15_with_both_piles_empty_only_the_warehouse_is_offered(at_table):
    driver = at_table(warehouse=STOCK, rest=1)
    driver.click("End Turn")
    assert (lit(driver.settle()), driver.buttons) == ({"Drone", "Mixer", "Laser"}, [])
    assert "draw pile" not in driver.text


def test_em16_a_new_hand_is_one_button(at_table):
    driver = at_table(hands=[["delay", "plan-b"], ["light"] * 4], deck=["camera", "roll-up"] * 2)
    driver.click("New hand")
    assert hand(driver) == ["Camera", "Camera", "Roll-Up", "Roll-Up"]
    assert driver.log.count("You discard your hand.") == 1
    assert "Bob does nothing this turn." in driver.log


def test_tm13_a_choice_of_one_is_not_asked(at_table):
    driver = at_table(hands=[["mixed-up-cases"]], events=[["camera"], ["roll-up"]], warehouse=STOCK)
    drop(driver, "Mixed-Up Cases", "Roll-Up")
    assert (stage(driver), driver.buttons) == (["Roll-Up"], ["End Turn"])
    drop(driver, "Roll-Up", DISCARDS)
    assert "Refill" in driver.prompt


@pytest.mark.parametrize(
    ("held", "event", "unspent"),
    [
        ("camera", [], "build a piece that you need"),
        ("camera", ["sound+tinkerer", "video", "video"], "build a piece that you need"),
        ("delay", ["light", "light"], "remove a piece that is one too many"),
        ("runner", ["light"], "put an Employee to work"),
    ],
)
def test_tm13_ending_a_turn_with_a_useful_play_asks_once(at_table, held, event, unspent):
    driver = at_table(hands=[[held]], events=[event], warehouse=["plan-b"])
    driver.click("End Turn")
    assert driver.prompt.endswith(f"You could still {unspent}.")
    driver.click("End it anyway")
    assert "Refill" in driver.settle().prompt


def test_tm13_a_bluff_is_named_as_one_and_not_urged(at_table):
    driver = at_table(hands=[["par-can"]], events=[["follow-spot"]], warehouse=["plan-b"])
    assert driver.drop("PAR Can", "Build it").label == "Build it, though you don't need it"
    driver.click("End Turn")
    assert "Refill" in driver.settle().prompt


def keyword(name):
    return name.lower().replace(" ", "-").replace("'", "")


def check_refused(driver, *drops):
    moves = driver.session.moves
    for name, on, why in drops:
        put(driver, name, on)
        assert why in driver.text, name
        assert driver.session.moves == moves
        check_fits(driver.app.canvas)


def test_tm03_an_action_dropped_in_the_wrong_place_says_where_it_goes(at_table):
    where = {
        "Blown Fuse": "a rival's piece that isn't guarded",
        "Wrong Truck": "a rival's piece that isn't guarded",
        "Mixed-Up Cases": "the rival's piece that you want",
        "Sponsor's Gift": "Drop it on a rival's Event.",
        "Better Offer": "a rival's piece that has an Employee",
        "Delay": "Drop it on a rival's Event.",
        "Leaked Brief": "on a rival's Event",
        "Overtime": "Drop it on your own Event.",
        "Gaffer Tape": "Drop it on the disposal pile.",
        "Rush Order": "the Warehouse card that you want",
        "Plan B": "Drop it on one of your pieces",
    }
    driver = at_table(
        "human,easy,easy",
        hands=[[*map(keyword, where), "camera"]],
        events=[["roll-up"], ["subwoofer+security", "par-can+dock-boss", "autocue+fixer"], ["projector"]],
        discards=["sound"],
        warehouse=STOCK,
    )
    check_refused(
        driver,
        *((name, DECK, why) for name, why in where.items()),
        ("Blown Fuse", "Subwoofer", "isn't guarded"),
        ("Sponsor's Gift", BOBS, "Their Employee lets nothing into that Event."),
        ("Mixed-Up Cases", "Autocue", "Their Employee lets nothing into that Event."),
        ("Delay", BOBS, "wouldn't work on that rival"),
    )


def test_tm03_a_card_with_nowhere_to_go_says_what_is_lacking(at_table):
    lack = {
        "Blown Fuse": "No rival has an unguarded piece.",
        "Wrong Truck": "No rival has an unguarded piece.",
        "Mixed-Up Cases": "A swap needs a piece of yours",
        "Sponsor's Gift": "It needs equipment in your hand",
        "Better Offer": "No rival has an Employee.",
        "Gaffer Tape": "There is no equipment in the disposal pile.",
        "Rush Order": "The Warehouse is empty.",
        "Plan B": "You have no piece and no Delay.",
        "Runner": "An Employee needs a piece to work on",
    }
    driver = at_table(hands=[[*map(keyword, lack)]])
    check_refused(
        driver,
        *((name, DECK, why) for name, why in lack.items()),
    )


def test_tm03_a_leaked_brief_with_nothing_left_to_see_says_so(at_table):
    pack = pack_with("Gossip", "see-objective")
    driver = at_table(hands=[["gossip", "leaked-brief", "camera"]], pack=pack)
    drop(driver, "Gossip", BOBS)
    driver.click("Done")
    check_refused(driver.settle(), ("Leaked Brief", BOBS, "You have seen every Objective already."))


def test_tm03_equipment_and_employees_say_why_not(at_table):
    driver = at_table(
        hands=[["camera", "autocue", "fixer", "delay"]], events=[["roll-up+runner"]], warehouse=STOCK
    )
    check_refused(
        driver,
        ("Camera", BOBS, "Equipment is built in your own Event."),
        ("Roll-Up", BOBS, "To remove a piece, drop it on the disposal pile."),
        ("Fixer", BOBS, "Drop it right on one of your own pieces."),
        ("Runner", BOBS, "To exchange one, drop it on the disposal pile."),
    )
    drop(driver, "Camera", MINE)
    drop(driver, "Fixer", "Camera")
    check_refused(
        driver,
        ("Autocue", MINE, "You have already built or removed a piece this turn."),
        ("Roll-Up", DISCARDS, "You have already built or removed a piece this turn."),
        ("Runner", DISCARDS, "An Employee leaves only in exchange for one from your hand."),
    )
    driver.click("End Turn")
    check_refused(
        driver.settle(),
        ("Autocue", MINE, "Your turn is over: refill your hand."),
        ("Drone", MINE, "Drop it in your hand."),
    )


def test_tm03_em20_a_delay_stops_a_build_and_a_second_delay(at_table):
    driver = at_table(hands=[["camera", "delay"]], delayed=[0, 1])
    (held,) = (control for control in driver.controls("Delay") if control.carry)
    driver.drag(held, area(driver, DECK))
    assert "No rival can be Delayed just now." in driver.text
    check_refused(driver, ("Camera", MINE, "You are Delayed, so you can't build this turn."))


def test_tm03_em08_a_card_is_refused_on_anothers_turn(at_table):
    driver = at_table(hands=[["camera"]], turn=1, fast=False, settle=False)
    check_refused(driver, ("Camera", MINE, "Cards are played only on your own turn."))

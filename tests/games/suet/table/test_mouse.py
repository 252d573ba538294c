"""TM01-TM06: picking cards up, putting them down and reading them."""

import math
from dataclasses import replace

import pygame
import pytest

from game.art.palette import GOLD
from game.games.suet.rules.pieces import MARKET
from game.games.suet.table.layout import lab_of
from game.rules.hands import DECK, DISCARDS
from tests.games.suet.rules.table import PACK, suet
from tests.ui.driver import either_way
from tests.ui.looking import area, drawn, glowing, in_browser, shows, view
from tests.ui.sight import check_fits, check_targets_are_hit

BOILER = "Hot Air Boiler"


@either_way
def test_tm01_a_card_is_dragged_or_clicked_to_its_target(at_table, carry):
    driver = at_table(hands=[["break", "draw-two"]], labs=[[], ["red", "blue"]])
    carry(driver, "Break", driver.control("Orbital Needle"))
    assert [part.broken for part in view(driver.settle()).labs[1].parts[:2]] == [False, True]


def test_tm01_a_second_click_on_the_card_puts_it_down_and_one_on_another_takes_that(at_table):
    driver = at_table(hands=[["red", "blue", "draw-two"]])
    driver.click(BOILER)
    driver.click(BOILER)
    assert not glowing(driver, GOLD)
    driver.click(BOILER)
    driver.click("Cloud Milker")
    driver.click(area(driver, lab_of(0)))
    assert "You build the Cloud Milker." in driver.settle().log


def test_tm02_what_can_be_played_is_marked(at_table):
    driver = at_table(hands=[["red", "repair", "block", "draw-three", "break"]])
    assert glowing(driver) == {BOILER, "Think Tank"}


def test_tm02_picking_a_card_up_lights_just_the_places_where_it_may_land(at_table):
    driver = at_table(hands=[["break"]], labs=[["red"], ["red", "broken blue", "green"]])
    places = {label: driver.control(label).rect for label in (BOILER, "Teapot", "Needle", "Yarn")}
    places |= {"discards": area(driver, DISCARDS), "market": area(driver, MARKET)}

    def is_lit(rect):
        colour = driver.app.window.surface.get_at((round(rect.centerx), round(rect.top - 1.5)))
        return colour.g > 200 > colour.r

    assert not any(map(is_lit, places.values()))
    driver.click("Break")
    assert {name for name, rect in places.items() if is_lit(rect)} == {"Teapot", "Yarn", "discards"}
    driver.move(places["Yarn"])
    assert "Break: Bob's Atomic Yarn" in driver.text


@either_way
@pytest.mark.parametrize(
    ("card", "place", "why"),
    [
        ("Lava Teapot", lab_of(0), "Only its own genius can build this, or you with a Cheat."),
        ("Repair", MARKET, "Only Components are traded at the Black Market."),
    ],
)
def test_tm03_a_wrong_drop_says_why(at_table, carry, card, place, why):
    driver = at_table(hands=[["1's red", "repair"]])
    carry(driver, card, area(driver, place))
    assert why in driver.text
    assert driver.session.moves == 0
    check_fits(driver.app.canvas)
    driver.press(card)
    assert why not in driver.text


def test_tm03_a_wrong_drop_glides_home(at_table):
    driver = at_table(hands=[["1's red"]], fast=False, frame=0.05)
    home = drawn(driver, "Teapot").at
    driver.press("Teapot")
    driver.move(area(driver, DECK))
    driver.release(area(driver, DECK))
    distances = []
    for _ in range(10):
        distances.append(math.dist(drawn(driver, "Teapot").at, home))
        driver.frame()
    assert distances == sorted(distances, reverse=True)
    assert len(set(distances)) > 4
    assert distances[-1] == 0


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda driver: driver.key(pygame.K_ESCAPE),
        lambda driver: driver.post(pygame.WINDOWFOCUSLOST),
        lambda driver: driver.release((-20, 600)),
    ],
    ids=["escape", "focus", "outside"],
)
def test_tm04_a_drag_ends_cleanly(at_table, interrupt):
    driver = at_table(hands=[["red", "block"]])
    before, lab = (driver.cards, driver.text), area(driver, lab_of(0))
    driver.press(BOILER)
    driver.move(lab)
    assert (driver.cards, driver.text) != before
    interrupt(driver)
    driver.release(lab)
    assert (driver.cards, driver.text) == before
    assert (driver.screen["scene"], driver.session.moves) == ("table", 0)


def test_tm04_a_card_stolen_from_under_the_pointer_ends_the_drag(at_table):
    table = suet(hands=[["red"], ["steal-a-card"]], turn=1, deck=["cheat"])
    table.play(1, "steal-a-card")
    driver = at_table(table, fast=False, frame=0.03, settle=False)
    driver.press(BOILER)
    driver.move(area(driver, lab_of(0)))
    assert driver.app.pointer.dragging
    driver.until(lambda: f"Bob steals {BOILER} from you." in driver.log)
    driver.wait(0.6)
    assert driver.app.pointer.carried is None
    assert drawn(driver, BOILER).at[1] < 170
    driver.release(area(driver, lab_of(0)))
    assert not view(driver.settle()).labs[0].working


@pytest.mark.parametrize("cancel", [lambda d: d.click("Cancel"), lambda d: d.key(pygame.K_ESCAPE)])
def test_tm04_cancelling_half_a_move_leaves_no_dead_prompt(at_table, cancel):
    driver = at_table(hands=[["red", "block"]])
    before = driver.screen | {"inputs": 0}, driver.text
    driver.drag(BOILER, "Spread out")
    assert "Pick a Component in exchange" in driver.prompt
    cancel(driver)
    driver.look()
    assert (driver.screen | {"inputs": 0}, driver.text) == before
    driver.click("Pass")
    assert not glowing(driver, GOLD)


def test_tm05_a_card_anywhere_is_shown_large(at_table):
    driver = at_table(
        hands=[["block"]], labs=[["broken red"], ["green", "lose-a-play"]], discards=["draw-two"]
    )
    for label in "Block an", BOILER, "Atomic Yarn", "Lose a Play", "Draw Two", "Budget Shark":
        assert drawn(driver, label).width <= 150
        driver.hover(label)
        large = drawn(driver, label)
        assert large.width > 175, label
        assert driver.app.canvas.rect.contains(
            pygame.FRect(0, 0, large.width, large.width * 1.4).move_to(center=large.at)
        )
        assert driver.cards[-1] == large


def test_tm05_nothing_shown_large_hides_the_prompt_line(at_table):
    driver = at_table(hands=[["block"]], labs=[["red"], ["green"]], discards=["draw-two"])
    for label in "Block an", BOILER, "Atomic Yarn", "Draw Two", "Budget Shark":
        driver.hover(label)
        large = drawn(driver, label)
        rect = pygame.FRect(0, 0, large.width, large.width * 1.4).move_to(center=large.at)
        assert not rect.colliderect(driver.table.board.common_areas.prompt), label


def test_tm05_an_enhancement_card_is_shown_from_both_ends(at_table):
    driver = at_table(hands=[["block"]], labs=[[], ["cash-flow"]])
    driver.hover("Cash Flow")
    assert [(card.side.name, card.width) for card in driver.cards[-2:]] == [
        ("Cash Flow", 230),
        ("Free Repair", 150),
    ]


@pytest.mark.parametrize(("pile", "cards"), [(DISCARDS, 3), (MARKET, 4)])
def test_tm05_a_pile_can_be_browsed_in_a_bots_turn_and_the_game_waits(at_table, pile, cards):
    discards = ["repair", "block", "draw-two"]
    driver = at_table(hands=[[], ["red"]], discards=discards, turn=1, fast=False, settle=False)
    before = view(driver)
    driver.click(area(driver, pile))
    assert len(in_browser(driver)) == cards
    driver.wait(3)
    assert view(driver) == before
    driver.key(pygame.K_ESCAPE)
    driver.until(lambda: driver.session.moves)
    assert (view(driver).market, view(driver).discards) == (before.market, before.discards)


def test_tm05_a_pile_can_be_browsed_from_behind_a_cover(at_table):
    driver = at_table(seats="human,human", hands=[["block"]])
    driver.click("Black Market")
    assert len(in_browser(driver)) == 4
    assert not shows(driver, "Block an")
    driver.click(driver.controls("Close")[-1])
    assert not in_browser(driver)


def test_tm05_a_tall_pile_is_browsed_in_pages(at_table):
    driver = at_table(hands=[["block"]], rest="discards")
    driver.click(area(driver, DISCARDS))
    first = [control.label for control in in_browser(driver)]
    assert "1 / 2" in driver.text
    check_fits(driver.app.canvas)
    driver.click("Page +")
    assert len(first) + len(in_browser(driver)) == len(view(driver).discards)
    driver.click("Page +")
    assert [control.label for control in in_browser(driver)] == first


def test_tm06_a_hand_of_twenty_can_be_read_and_picked_from(at_table):
    hand = ["red", "blue", "green", "purple", *["block"] * 5, *["repair"] * 4, *["break"] * 3]
    driver = at_table(hands=[[*hand, "look", "look", "salvage", "destroy"]])
    assert len(driver.screen["targets"]) == 20
    check_fits(driver.app.canvas)
    check_targets_are_hit(driver.app.canvas, driver.screen)
    for target in driver.screen["targets"][::3]:
        driver.move(target["at"])
        assert (driver.cards[-1].label, driver.cards[-1].width) == (target["label"], 180)
    driver.drag("Frog Hopper", "Build it")
    assert "You build the Frog Hopper." in driver.settle().log


def test_tm06_a_market_of_thirty_can_be_read_and_picked_from(at_table):
    def double(genius):
        parts = tuple(replace(part, flavour_name=f"{part.flavour_name} II") for part in genius.components)
        return replace(genius, name=f"{genius.name} II", components=parts)

    table = suet(
        hands=[["red"]], pack=replace(PACK, geniuses=(*PACK.geniuses, *map(double, PACK.geniuses[:2])))
    )
    table.state.market = list(range(1, 31))
    driver = at_table(table)
    check_fits(driver.app.canvas)
    driver.drag(BOILER, "Spread out")
    assert len(in_browser(driver)) == 30
    check_fits(driver.app.canvas)
    check_targets_are_hit(driver.app.canvas, driver.screen)
    driver.hover("Guilt Beam II")
    assert drawn(driver, "Guilt Beam II").width > 200
    driver.click("Guilt Beam II")
    assert f"You trade the {BOILER} for the Guilt Beam II." in driver.settle().log


def test_tm05_tm06_what_is_known_of_a_rivals_hand_can_be_browsed(at_table):
    table = suet(hands=[["look", "block"], ["repair", "break", "cheat"]], players=4)
    table.do(0, "look", on=1)
    driver = at_table(table, seats="human,easy,easy,easy")
    known = [each for each in driver.app.canvas.controls if each.zoom and each.rect.bottom < 70]
    assert min(known[-1].rect.size) >= 32
    driver.click(known[-1])
    assert "Known to be in Bob's Hand" in driver.text
    assert len(in_browser(driver)) == 3

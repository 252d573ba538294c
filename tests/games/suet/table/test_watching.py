"""TM08-TM11: following what happens, and how SUET's cards lie."""

import math
from itertools import pairwise

import pygame
import pytest

from game.art.cards import ASPECT
from game.art.palette import RED
from game.games.suet.table.layout import STAGE
from game.rules.hands import DECK
from game.storage.settings import Speed
from game.ui.tables import card_board
from tests.games.suet.rules.table import PACK, suet
from tests.matches import begin
from tests.ui.looking import area, drawn, glowing, shows, view
from tests.ui.sight import check_fits, check_targets_are_hit


def test_tm08_end_turn_never_lies_where_pass_just_did(at_table):
    driver = at_table(hands=[["red", "draw-two"]])
    passes = [driver.control("Pass").rect]
    driver.click("Pass")
    passes.append(driver.control("Pass anyway").rect)
    driver.click("Cancel")
    driver.drag("Hot Air", "Build it")
    assert driver.settle().buttons == ["End Turn"]
    assert driver.control("End Turn").rect.collidelist(passes) < 0


def test_tm08_a_double_click_does_not_answer_the_next_question_too(at_table):
    driver = at_table(hands=[["red"]])
    at = driver.point("Pass")
    for kind in [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * 2:
        pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT))
    assert driver.settle().session.moves == 0


def flight_of_a_discard(at_table, speed=Speed.NORMAL, hurry=False):
    """How long a bot's card is on the move, and how far it goes in each frame."""
    options = {"fast": False, "frame": 0.04, "settle": False, "settings": {"speed": speed}}
    driver = at_table(hands=[[], ["repair"] * 4], turn=1, **options)
    driver.until(lambda: driver.session.moves)
    (sprite,) = (each for pile in driver.table.board.zones.values() for each in pile if each.in_the_air)
    path, began = [sprite.pose[:2]], driver.clock
    if hurry:
        driver.click(area(driver, DECK))
    while sprite.moving:
        driver.frame()
        path.append(sprite.pose[:2])
    return driver.clock - began + driver.frame_length, [math.dist(*step) for step in pairwise(path)]


def test_tm09_a_move_takes_about_half_a_second_and_does_not_jump(at_table):
    seconds, steps = flight_of_a_discard(at_table)
    assert 0.4 <= seconds <= 0.6
    assert max(steps) < sum(steps) / 5


def test_tm09_speed_is_a_setting_and_a_move_never_takes_over_0_8_seconds(at_table):
    assert 0.6 < flight_of_a_discard(at_table, Speed.RELAXED)[0] <= 0.8
    assert flight_of_a_discard(at_table, Speed.HASTY)[0] < 0.25


def test_tm09_a_click_hurries_a_move(at_table):
    assert flight_of_a_discard(at_table, hurry=True)[0] < 0.25


def test_tm09_a_dealt_card_lands_on_time_though_its_hand_keeps_shifting(window):
    driver = window(fast=False).sit(begin("suet", "human,easy", options={"first": "1"}), settle=False)
    aloft = {}
    while not driver.screen["idle"]:
        for sprite in (each for pile in driver.table.board.zones.values() for each in pile):
            aloft[sprite] = aloft.get(sprite, 0) + sprite.in_the_air * driver.frame_length
        driver.frame()
    assert sum(map(bool, aloft.values())) == 4 + 4 + 4 + 1
    assert max(aloft.values()) <= 0.6


def test_tm09_a_bots_moves_overlap_so_a_dull_turn_is_soon_over(at_table):
    driver = at_table(hands=[[], ["repair"] * 4], turn=1, fast=False, frame=0.05, settle=False)
    assert driver.until(lambda: driver.screen["idle"]) <= 1.3
    assert driver.log == ["Bob discards Repair.", "You draw Cheat."]


def test_tm10_a_bots_card_stays_long_enough_to_read_with_an_arrow_to_its_target(at_table, monkeypatch):
    arrows, draw = [], card_board.arrow_between
    monkeypatch.setattr(card_board, "arrow_between", lambda *given: arrows.append(given) or draw(*given))
    driver = at_table(hands=[[], ["break"]], labs=[["blue"]], turn=1, fast=False, settle=False)
    driver.until(lambda: arrows)
    card = drawn(driver, "Break")
    canvas, start, end, *_ = arrows[-1]
    assert canvas.layers[0] is driver.app.canvas.layers[0]
    assert card.width == 150
    assert math.dist(start.center, card.at) < 1
    assert driver.control("Cloud Milker").rect == end
    assert glowing(driver, RED) == {"Cloud Milker"}
    assert driver.until(lambda: drawn(driver, "Break").at != card.at) >= 1.9


@pytest.mark.parametrize(
    ("answer", "line"),
    [
        ("Block it", "The Setback is blocked, so your turn goes on."),
        ("Let it happen", "The Setback ends your turn."),
    ],
)
def test_su08_su22_a_setback_is_said_to_end_the_turn_only_once_it_has(at_table, answer, line):
    driver = at_table(hands=[["draw-two"]], labs=[["free-repair"]], deck=["breakdown"], turn=1)
    assert driver.log[-1] == "You draw a Setback, Breakdown."
    driver.click(answer)
    assert [each for each in driver.settle().log if "turn" in each] == [line]


@pytest.mark.parametrize(("labs", "glows"), [([["free-repair"]], False), ([[], ["free-repair"]], True)])
def test_tm02_a_card_that_could_only_harm_its_player_does_not_glow(at_table, labs, glows):
    driver = at_table(hands=[["turn-it-over"]], labs=labs)
    assert driver.control("Turn It Over").carry.drops
    assert bool(glowing(driver)) == glows


def test_tm02_a_block_does_not_glow_for_ones_own_card(at_table):
    table = suet(hands=[["draw-three", "block", "draw-two"]])
    table.play(0, "draw-three")
    driver = at_table(table, settings={"always_ask": True})
    assert glowing(driver) == {drawn(driver, "Draw Two").side.banner}


def test_tm03_a_click_on_the_deck_says_why_it_draws_nothing(at_table):
    driver = at_table(hands=[["red"]])
    driver.click(area(driver, DECK))
    assert "Your card is drawn for you" in driver.text


def test_tm11_the_log_tells_the_story_and_its_cards_can_be_hovered_over(at_table):
    driver = at_table(hands=[["red"], ["break"]], deck=["block", "cheat"])
    driver.drag("Hot Air", "Build it")
    assert driver.settle().log == [
        "You build the Hot Air Boiler.",
        "Bob plays Break on your Hot Air Boiler.",
        "Your Hot Air Boiler breaks.",
        "You draw Cheat.",
    ]
    driver.hover("Break")
    assert driver.table.board.common_areas.log.collidepoint(driver.app.pointer.at)
    assert (driver.cards[-1].side.name, driver.cards[-1].width) == ("Break", 230)


@pytest.mark.slow
def test_tm11_the_log_scrolls_back_by_button_and_by_wheel(window):
    driver = window().sit(begin("suet", "human,random,random,random", options={"first": "2"}))
    while len(driver.log) < 40:
        list(driver.play_at_random(seed=len(driver.log), gestures=2))
    driver.settle().click("Whole log")
    newest = driver.text
    driver.click("Earlier in the log")
    assert driver.text != newest
    driver.move((900, 400))
    driver.post(pygame.MOUSEWHEEL, y=-4)
    assert driver.text == newest


@pytest.mark.parametrize(
    ("card", "lab", "before", "after"),
    [("break", "red", "Hot Air", "Hot Air"), ("turn-it-over", "free-repair", "Free Repair", "Cash Flow")],
)
def test_su24_su29_a_card_turns_half_way_round_on_the_spot(at_table, card, lab, before, after):
    table = suet(hands=[[], [card]], labs=[[lab]], turn=1)
    table.play(1, card)
    table.decline(0)
    driver = at_table(table, fast=False, frame=0.05, settle=False)
    upright = drawn(driver, before)
    turns = []
    while len(turns) < 20:
        driver.frame()
        (seen,) = (each for each in driver.cards if math.dist(each.at, upright.at) < 2)
        # The new side is drawn as it will lie, so it starts half a revolution ahead.
        turns.append(seen.angle if seen.side == upright.side else (seen.angle - 180) % 360)
    assert turns == sorted(turns)
    assert len(set(turns)) > 8
    assert turns[-1] == 180
    assert seen == drawn(driver, after)
    assert seen.side.wrecked == (card == "break")


def test_su33_a_cheat_lies_under_its_component_and_can_be_read(at_table):
    driver = at_table(hands=[["1's red", "cheat", "draw-two"]])
    driver.drag("Teapot", "using up a Cheat")
    cheat, part = drawn(driver.settle(), "Cheat"), drawn(driver, "Teapot")
    assert driver.cards.index(cheat) < driver.cards.index(part)
    assert 5 < math.dist(cheat.at, part.at) < 20
    driver.hover((round(part.at[0]), round(part.at[1] - part.width * ASPECT / 2 - 5)))
    assert drawn(driver, "Cheat").width > 175


@pytest.mark.parametrize("depth", [3, 8])
def test_su20_announcements_pile_up_in_order_and_each_can_be_blocked(at_table, depth):
    answers = ["block", "block", "block", "draw-two", "draw-two", "look", "look"][: depth - 1]
    table = suet(hands=[["block", "cheat"], ["break", *answers]], labs=[["red"]], turn=1)
    for card in ["break", *answers]:
        table.play(1, card)
    driver = at_table(table)
    pile = [card for card in driver.cards if card.width == 150 and card.at[1] < area(driver, STAGE).bottom]
    assert [card.side.name for card in pile] == [
        PACK.designs[table.card(card)].name for card in ["break", *answers]
    ]
    assert [card.at[0] for card in pile] == sorted(card.at[0] for card in pile)
    (block,) = (target for target in driver.screen["targets"] if target["drops"])
    assert len(block["drops"]) == depth
    check_fits(driver.app.canvas)
    check_targets_are_hit(driver.app.canvas, driver.screen)
    driver.drag(block["at"], block["drops"][0]["at"])
    assert "Bob's Break is blocked." in driver.settle().log


def test_tm21_a_game_ends_in_the_middle_of_an_effect(at_table):
    table = suet(
        hands=[["repair"], ["steal-a-card"]], labs=[["red", "blue", "green", "broken purple"]], turn=1
    )
    table.play(1, "steal-a-card")
    driver = at_table(table, fast=False)
    driver.drag("Repair", "Thunder Tuba")
    driver.until(lambda: driver.screen["scene"] == "results")
    assert driver.screen["over"]
    assert "You win, and switch on" in driver.text
    assert view(driver).pending
    driver.click("Look at the table")
    assert driver.settle().prompt.endswith("You win!")
    assert driver.buttons == ["Results"]
    assert shows(driver, "Steal a Card")

"""Clicks that come too soon (TM24), inputs that share a frame, and dragging a slider."""

import pygame
import pytest

from game.games import GAMES
from game.match import Replay
from game.storage import journal
from game.ui.pointer import TIME_TO_SEE
from tests.games.event_master.rules.table import event_master
from tests.matches import begin, from_position
from tests.ui.games import part_played


def double_click(driver, place):
    driver.click(at := driver.point(place))
    driver.click_again(at)


def test_tm24_a_double_click_takes_one_skill_or_scheme(window):
    driver, doubled = window(frame=0.02).sit(begin("bad-guys", "human,easy")), 0
    while "Give each unit an order" not in driver.prompt:
        once = next(each["at"] for each in driver.screen["targets"] if each["label"] != "Ready-made")
        driver.click(once)
        driver.frame()
        after_one = driver.session.moves, list(driver.table.chooser.chosen), driver.text
        driver.click_again(once)
        assert (driver.session.moves, list(driver.table.chooser.chosen), driver.text) == after_one
        doubled += 1
        driver.settle()
    assert doubled > 7


def test_tm24_a_double_click_removes_one_seat(window):
    driver = window(frame=0.02)
    for label in "SUET", "Add a player":
        driver.click(label)
    double_click(driver, "Remove seat 1")
    assert len(driver.controls("Remove seat")) == 3


def test_tm24_idle_is_said_from_the_moment_that_a_click_is_taken(window):
    driver = window(frame=0.02)
    driver.click("Settings")
    driver.click_again("Done")
    assert (driver.screen["scene"], driver.screen["idle"], driver.screen["inputs"]) == ("settings", False, 2)
    assert driver.until(lambda: driver.screen["idle"]) < TIME_TO_SEE
    driver.click_again("Done")
    assert driver.screen["scene"] == "menu"


def test_tm24_a_stepper_takes_every_quick_click(window):
    driver = window(frame=0.02)
    driver.click("Bad Guys")
    double_click(driver, "Length +")
    driver.click("Start")
    assert "Timer 100" in driver.settle().text


@pytest.mark.parametrize(("order", "moves"), [("undo drop", 0), ("escape drop", 1), ("drop undo", 2)])
def test_of_two_inputs_in_one_frame_the_second_meets_what_the_first_left(window, order, moves):
    state = event_master(hands=[["video", "overtime", "overtime"]]).state
    driver = window().sit(from_position("event-master", state, "human" + ",easy" * (state.players - 1)))
    driver.drag(driver.control("Video").label, "Build it")
    card = next(each for each in driver.settle().screen["targets"] if each["drops"])
    driver.press(card["at"])
    driver.move(at := card["drops"][0]["at"])
    inputs = {
        "undo": pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=pygame.KMOD_CTRL),
        "escape": pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0),
        "drop": pygame.Event(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT),
    }
    driver.app.step([inputs[name] for name in order.split()], 0)
    assert (driver.screen["scene"], driver.session.moves) == ("table", moves)


@pytest.fixture(params=GAMES)
def replay(request, window):
    saved = journal.read(part_played(request.param, "human,random", 30), GAMES)
    driver = window().sit(Replay(saved), settle=False)
    driver.click("To the start")
    return driver.settle()


def test_a_slider_seeks_once_a_frame_however_fast_the_mouse_reports(replay, monkeypatch):
    track, seeks, seek = replay.control("Scrub").rect, [], replay.session.seek
    replay.press((track.left + 1, track.centery))
    monkeypatch.setattr(replay.session, "seek", lambda move: (seeks.append(move), seek(move)))
    way = range(int(track.left), int(track.right))
    replay.app.step([pygame.Event(pygame.MOUSEMOTION, pos=(x, track.centery)) for x in way], 0.1)
    assert seeks == [replay.session.length]


def test_a_held_slider_zooms_nothing_that_the_pointer_strays_over(replay):
    replay.press("Scrub")
    stray = next(each for each in replay.app.canvas.controls if each.zoom)
    replay.hover(stray)
    assert replay.app.pointer.hovered == replay.control("Scrub").key


def test_inspect_lists_a_replays_controls(replay):
    targets = {each["label"]: each["at"] for each in replay.screen["targets"]}
    assert {"Play or pause", "Step forward", "Scrub", "Seen by +", "Close"} <= targets.keys()
    replay.click(targets["To the end"])
    assert replay.screen["moves"] == replay.session.length

"""A save opened from a file manager: as the only argument, or as an event in a running window."""

import sys

import pygame
import pytest

from game.cli import main
from game.games import GAMES
from game.scenes import launch
from game.storage import journal
from tests.ui.driver import Driver
from tests.ui.games import part_played


@pytest.fixture
def save():
    return part_played("suet", "human,easy", moves=10)


@pytest.fixture
def bad_save(tmp_path):
    path = tmp_path / "Zoë's.BLPSAVE"
    path.write_text("A shopping list")
    return path


@pytest.fixture
def boxes(monkeypatch):
    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, _kind: shown.append(text))
    return shown


@pytest.fixture
def driver():
    opened = Driver()
    yield opened
    opened.close()


def drop(driver, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    driver.frame()


def test_a_bare_save_is_resumed(save, monkeypatch):
    sessions = []
    monkeypatch.setattr(launch, "launch", lambda open_session, *_: sessions.append(open_session()) or 0)
    assert main([str(save), "--fast"]) == 0
    (match,) = sessions
    match.close()
    assert (match.file.path, match.moves) == (save, journal.read(save, GAMES).moves)


def test_a_bad_save_is_explained_in_a_box_too(bad_save, boxes, capsys):
    assert main([str(bad_save)]) == 1
    (box,) = boxes
    assert "".join(box.split()) == "".join(capsys.readouterr().err.split())


def test_no_box_holds_up_a_script_or_a_terminal(bad_save, boxes, monkeypatch):
    assert main(["resume", str(bad_save)]) == 1
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert main([str(bad_save)]) == 1
    assert boxes == []


def test_a_program_with_no_console_explains_every_error_in_a_box(boxes, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["play", "chess"]) == 2
    assert "no game called 'chess'" in boxes[0]


def test_a_dropped_save_replaces_the_game_at_the_table(driver, save):
    drop(driver, part_played("suet", "human,easy", moves=0))
    drop(driver, save)
    assert [scene.name for scene in driver.app.stack] == ["menu", "table"]
    assert driver.screen["moves"] == journal.read(save, GAMES).moves


def test_a_bad_dropped_save_leaves_the_game_alone(driver, save, bad_save):
    drop(driver, save)
    table = driver.app.stack[-1]
    drop(driver, bad_save)
    assert driver.app.stack[-1] is table
    assert "BLPSAVE" in driver.text

"""Set-up begins as it was last left, for each game, even after a restart."""

import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game.games import GAMES, find_game
from game.match import Player
from game.storage import set_ups
from game.storage.set_ups import SetUp


def started(driver, *labels):
    for label in *labels, "Start":
        driver.click(label)
    return driver.app.stack[-1].session.header


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_seats_names_characters_and_options_outlast_a_restart(window, game):
    driver, title, kit = window(), find_game(game).title, find_game(game).table()
    rules = kit.house_rules(find_game(game).load_pack(), 1)
    for label in title, "Remove seat 3", "Seat 2: Easy bot +", f"{kit.opener.label} −":
        driver.click(label)
    driver.click(driver.controls("Seat 1: ")[0])
    driver.click(rules[0].label)
    driver.click(driver.controls("Type a name")[0])
    driver.type("Zoë")
    driver.key(pygame.K_RETURN)
    first = started(driver)
    assert (first.players[0], len(first.players)) == (Player("human", "Zoë"), 2)
    assert {rules[0].option, kit.opener.option, kit.characters_option} <= dict(first.options).keys()
    assert started(window(), title) == first


def test_each_game_has_its_own_and_hosting_another(window):
    set_ups.remember("suet", False, SetUp((Player("human", "Ann"), Player("human"))))
    set_ups.remember("event-master", True, SetUp((Player("human"), Player("remote"))))
    assert started(window(), "Event Master").players == (Player("human"), Player("easy"), Player("easy"))


def test_a_kind_of_seat_is_kept_as_it_is_written_and_an_unknown_one_is_named_at_the_start(window):
    players = Player("human"), Player("wily:fox")
    set_ups.remember("suet", False, SetUp(players))
    driver = window()
    for label in "SUET", "Start", "Back":
        driver.click(label)
    assert "wily:fox" in driver.text
    assert set_ups.recall("suet", False).players == players


def test_the_pack_is_remembered_until_it_has_gone(window, tmp_path):
    folder = tmp_path / "mine"
    shutil.copytree(Path(__file__).parents[1] / "storage/samples/format-2/suet-pack", folder)
    set_ups.remember("suet", False, SetUp((Player("human"), Player("easy")), pack=str(folder)))
    assert started(window(), "SUET").pack == find_game("suet").load_pack(folder)
    shutil.rmtree(folder)
    assert started(window(), "SUET").pack == find_game("suet").load_pack()


@pytest.mark.parametrize(
    "odd", [{"players": ()}, {"characters": (1, 1, 99)}, {"starter": 7}, {"house_rules": (("restock", "x"),)}]
)
def test_tm22_what_makes_no_sense_has_its_usual_value(window, home, odd):
    usual = started(window(), "SUET")
    set_ups.remember("suet", False, replace(set_ups.recall("suet", False), **odd))
    assert started(window(), "SUET") == usual
    (home / "set-ups" / "suet.json").write_text('{"is": "SetUp", "pla')
    assert started(window(), "SUET") == usual

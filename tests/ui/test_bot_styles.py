"""A bot's style is chosen at set-up, shown, saved, hosted, and left out of the statistics."""

import pygame
import pytest

from game.cli import main
from game.content.words import use_language
from game.games import GAMES
from game.match import Player
from game.storage import results, set_ups
from game.storage.set_ups import SetUp
from game.ui.tables.roster import kind_name, style_words
from tests.matches import begin, resume
from tests.ui.test_remembered_set_up import started

STYLED = [game for game in GAMES.values() if game.bots.styles]


@pytest.mark.parametrize("game", STYLED, ids=lambda game: game.id)
def test_a_style_is_chosen_explained_shown_at_the_table_and_remembered(window, game):
    driver = window()
    for label in game.title, "Style of seat 2 +", "Style of seat 2 +", "Seat 2: Easy bot +":
        driver.click(label)
    assert "Would rather attack than build." in driver.text
    assert "Would rather attack" in driver.control("Style of seat 2 +").about
    assert not driver.controls("Style of seat 1")
    header = started(driver)
    assert [each.kind for each in header.players] == ["human", "normal:bully", "easy"]
    assert "Normal bot (bully)" in driver.settle().text
    assert started(window(), game.title).players == header.players


def test_a_style_is_chosen_by_keyboard(window):
    driver = window()
    driver.click("SUET")
    wanted = driver.control("Style of seat 3 −").key
    for _ in range(60):
        if driver.app.canvas.pointer.focused == wanted:
            break
        driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert started(driver).players[2].kind == "easy:hoarder"


def test_a_kind_that_takes_no_style_is_offered_none_and_starts_without(window):
    set_ups.remember("suet", False, SetUp((Player("human"), Player("easy:bully"))))
    assert started(window(), "SUET", "Seat 2: Easy bot −").players[1].kind == "random"
    driver = window()
    driver.click("Bad Guys")
    assert not driver.controls("Style of")


def test_every_style_has_words_in_both_languages():
    assert {style for game in STYLED for style in game.bots.styles} == style_words().keys() - {""}
    use_language("hu")
    assert kind_name("hard:builder") == "Nehéz bot (építő)"


def test_a_resumed_game_keeps_its_styles_and_goes_on_as_it_would_have():
    def played(match, moves):
        while match.moves < moves:
            assert match.advance()
        return match

    seats = "normal:bully,normal:hoarder"
    half = played(begin("suet", seats), 20)
    half.close()
    resumed = played(resume(half.file.path), 50)
    assert ",".join(each.kind for each in resumed.players) == seats
    stories = [
        [update.events for update in match.connections[None].updates][-30:]
        for match in (resumed, played(begin("suet", seats), 50), played(begin("suet", "normal,normal"), 50))
    ]
    assert stories[0] == stories[1] != stories[2]


def test_statistics_count_by_strength_whatever_the_style(window):
    for kind in "normal", "normal:bully", "normal:hoarder":
        results.record(results.Result("suet", (Player("human"), Player(kind)), (int(kind == "normal"),)))
    driver = window()
    driver.click("Record")
    driver.click("By opponent")
    assert "bully" not in driver.text
    assert "Normal bot won 2 of 3" in driver.text


@pytest.mark.parametrize(
    ("game", "kind", "error"),
    [
        ("suet", "normal:coward", "no style called 'coward'; choose builder, bully or hoarder"),
        ("suet", "normal:", "no style called ''"),
        ("suet", "random:bully", "The random bot of SUET has no styles"),
        ("bad-guys", "normal:bully", "The normal bot of Bad Guys has no styles"),
        ("suet", "human:bully", "'human:bully'"),
    ],
)
def test_a_style_that_cannot_be_had_is_refused_by_name(capsys, game, kind, error):
    assert main(["play", game, "--seats", f"human,{kind}"]) == 2
    assert error in capsys.readouterr().err

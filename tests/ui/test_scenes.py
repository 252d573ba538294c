"""Every scene of every game, in windows of every shape."""

import pygame
import pytest

from game.content.words import _
from game.games import GAMES, find_game
from game.match import Replay
from game.storage import journal
from game.storage.settings import Language, TextSize
from game.ui.window import SMALLEST
from tests.matches import begin, from_position, resume
from tests.ui.games import finished, fullest, part_played, screens_of_a_move
from tests.ui.sight import check_fits, check_targets_are_hit, checksum, poor_contrasts, redrawn

pytestmark = pytest.mark.parametrize("game", GAMES)

LONG_NAME = "Maximiliana Wombat"


def every_scene(driver, game):
    yield "menu"
    driver.click(find_game(game).title)
    while driver.controls(_("Add a player")):
        driver.click(_("Add a player"))
    driver.click(_("Type a name, if you like"))
    driver.type(LONG_NAME)
    yield "set-up"
    driver.click(_("Rule book"))
    yield "book"
    driver.click(_("Cards ({count})").split("{")[0])
    yield "book"
    driver.app.back_to_first()
    driver.sit(resume(part_played(game, fullest(game, "human"), moves=60)))
    yield "table"
    driver.click(_("Pause"))
    yield "pause"
    driver.click(_("Settings"))
    yield "settings"
    driver.app.back_to_first()
    driver.sit(from_position(game, finished(game), fullest(game, "human", "human"), [LONG_NAME] * 9))
    yield "results"
    driver.click(_("Watch the replay"))
    yield "replay"
    driver.app.back_to_first()
    driver.frame()
    driver.click(_("Saved games"))
    driver.settle()
    yield "saves"
    driver.click(_("Delete"))
    yield "confirm"


@pytest.mark.slow
def test_tm06_tm12_every_scene_can_be_read_and_used(window, game):
    driver = window()
    for name in every_scene(driver, game):
        canvas = driver.app.canvas
        assert driver.screen["scene"] == name
        check_fits(canvas)
        check_targets_are_hit(canvas, driver.screen)
        assert not poor_contrasts(canvas)
        assert driver.pixels == checksum(redrawn(canvas)), name


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 800), (1720, 720), (1024, 640), (3840, 2160)], ids=str)
def test_tm07_every_scene_fits_a_window_of_any_shape(window, game, size):
    driver = window(size=size)
    for _name in every_scene(driver, game):
        canvas = driver.app.canvas
        assert canvas.layers[0][1] == pygame.Rect((0, 0), size)
        check_fits(canvas)
        check_targets_are_hit(canvas, driver.screen)


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_no_scene_clips_its_words_at_the_largest_text_in_the_smallest_window(window, game, language):
    driver = window(size=SMALLEST, language=language, text_size=TextSize.LARGEST)
    for _name in every_scene(driver, game):
        check_fits(driver.app.canvas)


def test_tm07_the_layout_follows_the_window_and_is_drawn_afresh(window, game):
    driver = window().sit(begin(game, "human,random"))
    before = driver.app.canvas
    driver.app.window.system.size = 2000, 900
    driver.post(pygame.WINDOWSIZECHANGED, x=2000, y=900)
    after = driver.app.canvas
    assert after.size_in_pixels == (2000, 900)
    assert driver.point("Pause")[0] > 1850
    check_fits(after)
    check_targets_are_hit(after, driver.screen)
    assert driver.pixels == checksum(redrawn(after))
    assert not {id(surface) for surface, _ in before.layers} & {id(surface) for surface, _ in after.layers}


def test_tm07_the_pointer_is_true_where_a_point_is_two_pixels(window, game, monkeypatch):
    class Retina(pygame.Window):
        size = property(lambda self: (640, 360))

    monkeypatch.setattr(pygame, "Window", Retina)
    driver = window().sit(begin(game, "human,random"))
    assert driver.app.window.density == 2
    x, y = driver.control("Pause").rect.center
    driver.click((round(x / 2), round(y / 2)))
    assert driver.screen["scene"] == "pause"
    driver.click("Back to the game")
    screens = screens_of_a_move(driver, game)
    assert all(target["at"][0] < 640 for screen in screens for target in screen["targets"])
    assert screens[-1]["moves"] > screens[0]["moves"]


def test_a_table_of_bots_plays_by_itself_and_stands_still_while_paused(window, game):
    driver = window(fast=False).sit(resume(part_played_by_bots(game)), settle=False)
    driver.until(lambda: driver.session.moves > 10)
    driver.key(pygame.K_ESCAPE)
    paused_at = driver.session.moves
    driver.wait(10)
    assert (driver.screen["scene"], driver.session.moves) == ("pause", paused_at)
    driver.click("Back to the game")
    driver.until(lambda: driver.session.moves > paused_at)
    assert not driver.screen["targets"]
    assert not driver.buttons


def part_played_by_bots(game):
    match = begin(game, "random,random")
    while match.moves < 10:
        match.advance()
    match.close()
    return match.file.path


def test_tm14_a_replay_shows_what_an_onlooker_saw_and_says_where_it_stops(window, game):
    saved = journal.read(part_played(game, "human,random", moves=20), GAMES)
    driver = window().sit(Replay(saved), settle=False)
    assert f"{saved.moves} / {saved.moves}" in driver.settle().text
    assert driver.screen["moves"] == saved.moves
    replayed = driver.log
    driver.app.back_to_first()
    driver.sit(resume(saved.path))
    assert replayed == [line.text for line in driver.table.controller.logs[None] if len(line.opens) != 1]
    assert replayed != driver.log


def test_results_lead_to_the_table_another_game_or_the_menu(window, game):
    driver = window().sit(from_position(game, finished(game), fullest(game, "human"), ["Zoë"]))
    assert (driver.screen["scene"], driver.screen["over"]) == ("results", True)
    driver.click("Look at the table")
    assert driver.buttons == ["Results"]
    driver.click("Results")
    driver.click("Play Again")
    assert [scene.name for scene in driver.app.stack] == ["menu", "table"]
    assert not driver.screen["over"]
    again, first = driver.app.stack[-1].session.header, driver.session.header
    assert again.players == first.players
    assert again.seed != first.seed

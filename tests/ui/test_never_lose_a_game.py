"""How the window shows saves, and trouble with them. The files themselves are tested in tests/match."""

import errno

import pygame
import pytest

from game.art.cards import Face
from game.games import GAMES, find_game
from game.scenes.launch import run_guarded
from game.storage import journal
from game.storage.folders import logs_folder, saves_folder
from game.storage.saves import SaveFile
from tests.matches import begin, from_position
from tests.ui.games import CARD_GAMES, finished, fullest, part_played, screens_of_a_move
from tests.ui.sight import check_fits, poor_contrasts


@pytest.fixture(params=GAMES)
def game(request):
    return request.param


def question(screen):
    return screen["moves"], screen["prompt"], sorted(target["label"] for target in screen["targets"])


def continued(window):
    driver = window()
    driver.click("Continue")
    driver.table = driver.app.stack[-1]
    return driver.settle()


@pytest.mark.slow
def test_tm19_continue_returns_to_the_same_question_with_the_same_log(window, game):
    driver = window().sit(begin(game, "human,random"))
    for screen in driver.play_at_random(seed=3, gestures=12):
        assert journal.read(driver.session.file.path, GAMES).moves == screen["moves"]
        if screen["moves"] > 10 and "Cancel" not in driver.buttons:
            break
    second = continued(window)  # the first window was never closed, as after a kill
    assert question(second.screen) == question(screen)
    assert second.log == driver.log


def test_tm19_continue_is_offered_only_for_an_unfinished_game(window, game):
    from_position(game, finished(game), fullest(game)).close()
    driver = window()
    assert not driver.controls("Continue")
    driver.sit(begin(game, "human,random"))
    driver.click("Pause")
    driver.click("Main menu")
    assert driver.controls("Continue")
    assert f"{find_game(game).title}, 2 players" in driver.text


@pytest.mark.parametrize("game", CARD_GAMES)
def test_tm17_a_loaded_game_opens_on_a_cover_over_public_things_only(window, game):
    state = journal.read(part_played(game, "human,human", moves=12), GAMES).last_state()
    driver = continued(window)
    name = driver.table.board.roster.name(state.to_move)
    assert f"For {name}'s eyes only" in driver.text
    assert "You " not in driver.text

    def seen():
        return [card.side for card in driver.cards], driver.screen["targets"]

    covered = seen()
    driver.click(f"I am {name}")
    assert sum(isinstance(side, Face) for side in seen()[0]) > sum(isinstance(s, Face) for s in covered[0])

    driver.app.back_to_first()
    driver.sit(from_position(game, state.view(None).sample(5), "human,human"))
    assert [side for side in seen()[0] if isinstance(side, Face)] == [
        side for side in covered[0] if isinstance(side, Face)
    ]
    assert seen()[1] == covered[1]


def test_tm20_a_damaged_save_opens_at_its_last_whole_move_and_says_so(window, game):
    path = part_played(game, "human,random", moves=12)
    whole = journal.read(path, GAMES).moves
    path.write_bytes(damaged := path.read_bytes() + b'{"number":')
    driver = continued(window)
    assert f"damaged after move {whole}" in driver.text
    assert driver.screen["moves"] == whole
    check_fits(driver.app.canvas)
    assert not poor_contrasts(driver.app.canvas)
    assert screens_of_a_move(driver, game)[-1]["moves"] > whole
    assert path.read_bytes() == damaged
    driver.wait(10)
    assert "damaged" not in driver.text


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_tm20_a_disk_that_cannot_be_written_warns_and_play_goes_on(window, game, monkeypatch, number):
    def refuse(self, line):
        raise OSError(number, "No can do")

    monkeypatch.setattr(SaveFile, "append", refuse)
    driver = window().sit(begin(game, "human,random"))
    assert "can't be saved" in driver.text
    screens = screens_of_a_move(driver, game)
    assert screens[-1]["moves"] > screens[0]["moves"]


def test_tm20_a_new_game_never_replaces_an_unfinished_one(window, game):
    path = part_played(game, "human,random", moves=5)
    before = path.read_bytes()
    driver = window()
    driver.click(find_game(game).title)
    driver.click("Start")
    assert driver.screen["scene"] == "table"
    assert path.read_bytes() == before
    assert len(list(saves_folder().iterdir())) == 2


def test_tm23_an_unexpected_error_is_explained_and_logged_and_the_game_kept(window, game, home, monkeypatch):
    monkeypatch.setenv("BEST_LAID_PLANS_HOME", str(home / ("a-long-way-down" * 10)))
    driver = window().sit(begin(game, "human,random"))
    before, seen = question(driver.screen), {}

    def run():
        if driver.app.stack[-1] is driver.table:
            raise ZeroDivisionError("the secret cause")
        driver.frame()
        check_fits(driver.app.canvas)
        seen["text"] = driver.text
        driver.click("Main menu")
        driver.click("Continue")
        seen["question"] = question(driver.settle().screen)
        driver.post(pygame.QUIT)

    monkeypatch.setattr(driver.app, "run", run)
    assert run_guarded(driver.app) == 1
    (log,) = logs_folder().iterdir()
    assert "ZeroDivisionError: the secret cause" in log.read_text()
    assert "Something went wrong" in seen["text"]
    assert str(log).replace(" ", "") in seen["text"].replace(" ", "")
    assert "ZeroDivisionError" not in seen["text"]
    assert seen["question"] == before

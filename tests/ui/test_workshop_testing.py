"""The workshop's Try it and Balance."""

import multiprocessing
import re
import time
from concurrent.futures import Executor, Future

import pygame
import pytest

from game.games import GAMES
from game.lab import balance_run
from game.lab.forks import Played
from game.match import Replay
from game.scenes.workshop.balance import BalanceScene
from game.scenes.workshop.printing import PrintScene
from game.scenes.workshop.try_it import try_it
from game.storage import journal, results, saves
from game.storage.settings import Language
from game.ui.scene import Scene
from tests.lab.weighing import BROKEN, pack_file
from tests.matches import resume
from tests.ui.sight import check_fits


class Workshop(Scene):
    def draw(self, canvas):
        pass


def trying(window, game, path, section, name):
    driver = window()
    driver.app.push(Workshop(driver.app))
    try_it(driver.app, GAMES[game], path, section, name)
    driver.table = driver.app.stack[-1]
    return driver.settle()


def hand(match):
    state = match.saved().last_state()
    return [getattr(state.pack.designs[card], "name", "") for card in state.hands[0]]


def test_a_card_is_tried_in_a_saved_game_that_stays_out_of_the_record(window, tmp_path):
    driver = trying(window, "suet", pack_file(tmp_path, "suet"), "instants", "grand theft")
    match = driver.table.session
    assert "Grand Theft" in hand(match)
    assert any("Grand Theft" in each.label for each in driver.app.canvas.controls)
    driver.key(pygame.K_ESCAPE)
    check_fits(driver.app.canvas)
    driver.click("Keep this game")
    assert isinstance(driver.app.stack[-1], Workshop)
    again = resume(match.file.path)
    assert hand(again) == hand(match)
    assert Replay(journal.read(match.file.path, GAMES)).header == match.header
    again.concede(0)
    again.close()
    assert not [*results.recorded()]


def test_a_new_deal_has_the_card_too_and_the_pause_menu_leads_back(window, tmp_path):
    driver = trying(window, "event-master", pack_file(tmp_path, "event-master"), "actions", "Grand Theft")
    driver.key(pygame.K_ESCAPE)
    driver.click("Deal again")
    dealt = driver.settle().app.stack[-1].session
    assert dealt.header.seed != driver.table.session.header.seed
    assert "Grand Theft" in hand(dealt)
    driver.key(pygame.K_ESCAPE)
    assert not driver.controls("Main menu")
    driver.click("Back to the workshop")
    assert [type(each).__name__ for each in driver.app.stack] == ["MenuScene", "Workshop"]
    assert saves.played_last_first() == []


def test_a_try_leaves_a_save_only_if_the_window_closes_on_it(window, tmp_path):
    driver = trying(window, "suet", path := pack_file(tmp_path, "suet"), "instants", "Grand Theft")
    driver.key(pygame.K_ESCAPE)
    driver.click("Restart this deal")
    assert saves.played_last_first() == [driver.settle().app.stack[-1].session.file.path]
    driver.click("Back to the workshop")
    assert saves.played_last_first() == []
    try_it(driver.app, GAMES["suet"], path, "instants", "Grand Theft")
    driver.app.quit()
    assert saves.game_to_continue(GAMES).header.tried == "instants/grand-theft"


@pytest.mark.parametrize(
    ("lines", "notice"),
    [
        ("instants: [{name: Grand Theft, text: Do a dance.}]", "Grand Theft isn't dealt on screen"),
        ("instants: [{name: Grand Theft, effects: dance}]", "dance"),
    ],
)
def test_what_cannot_be_tried_is_explained(window, tmp_path, lines, notice):
    driver = trying(window, "suet", pack_file(tmp_path, "suet", lines), "instants", "Grand Theft")
    assert isinstance(driver.table, Workshop)
    assert notice in driver.app.notices.waiting[0]


class MadeUp(Executor):
    """Games in which the first thing is worth a great deal, and the rest are worth little."""

    is_shut = False

    def submit(self, _function, job):
        gains = {key: [0.4 if key.endswith("theft") else 0.02] * 5 for key in job.keys}
        (future := Future()).set_result((Played(8 + job.seed % 3 + 4 * job.is_base, gains), 0.5))
        return future

    def shutdown(self, wait, cancel_futures):
        self.is_shut = True


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_findings_firm_up_and_fit(window, tmp_path, monkeypatch, language):
    monkeypatch.setattr(balance_run, "worker_pool", lambda *_: pools.append(MadeUp()) or pools[-1])
    more = "".join(f"\n  - {{name: Card {number}, effects: draw 1}}" for number in range(9))
    driver, pools = window(language=language), []
    scene = BalanceScene(driver.app, GAMES["suet"], pack_file(tmp_path, "suet", BROKEN["suet"] + more))
    driver.app.push(scene)
    driver.frame()
    check_fits(driver.app.canvas)
    assert "Grand Theft" not in scene.spoken
    driver.until(lambda: pools[0].is_shut)
    check_fits(driver.app.canvas)
    assert "+40" in scene.spoken
    if language is Language.ENGLISH:
        assert "Grand Theft is too strong." in scene.spoken
        assert re.search(r"Games are about 3[0-2]% shorter", scene.spoken)
        driver.click("Page +")
        driver.click(driver.controls("Card 8")[0])
        assert scene.spoken.startswith("Finished. Card 8 is in line")


def test_the_bots_play_on_while_the_pack_is_printed(window, tmp_path, monkeypatch):
    pool, driver = MadeUp(), window()
    monkeypatch.setattr(balance_run, "worker_pool", lambda *_: pool)
    driver.app.push(scene := BalanceScene(driver.app, GAMES["suet"], pack_file(tmp_path, "suet")))
    driver.frame()
    driver.control("Print").click()
    assert (type(driver.app.stack[-1]), pool.is_shut) == (PrintScene, False)
    driver.until(lambda: pool.is_shut)
    assert "Grand Theft is too strong." in scene.spoken


def test_a_pack_with_a_mistake_says_so_and_plays_nothing(window, tmp_path):
    driver, path = window(), pack_file(tmp_path, "suet", "instants: [{name: Oops, effects: dance}]")
    driver.app.push(scene := BalanceScene(driver.app, GAMES["suet"], path))
    driver.frame()
    assert "dance" in scene.spoken
    assert not driver.controls("Cancel")


@pytest.mark.slow
def test_real_workers_play_until_cancel_or_leaving_stops_them(window, tmp_path):
    def wait_for(holds):
        deadline = time.monotonic() + 120
        while not holds():
            assert time.monotonic() < deadline
            time.sleep(0.05)
            driver.frame()

    driver, others = window(), set(multiprocessing.active_children())
    driver.app.push(scene := BalanceScene(driver.app, GAMES["suet"], pack_file(tmp_path, "suet")))
    wait_for(lambda: scene.balance.games)
    driver.click("Cancel")
    wait_for(lambda: set(multiprocessing.active_children()) <= others)
    assert scene.spoken.startswith("Stopped.")
    driver.click("Play more games")
    wait_for(lambda: set(multiprocessing.active_children()) - others)
    driver.key(pygame.K_ESCAPE)
    wait_for(lambda: set(multiprocessing.active_children()) <= others)

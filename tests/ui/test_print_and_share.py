"""The workshop's Print and Share."""

import re
import time

import pygame
import pytest

from game.content.words import _
from game.games import GAMES, find_game
from game.match import workers
from game.match.workers import worker_pool
from game.scenes.workshop import exporter
from game.scenes.workshop.printing import PrintScene
from game.scenes.workshop.sharing import ShareScene
from game.storage.packs import installed
from game.storage.settings import Language, TextSize
from tests.content.packing import folder_of
from tests.ui.sight import check_fits

SUET = find_game("suet")
HEAD = "game: suet\nformat: 2\nname: My/Pack\nbased-on: standard\n"


@pytest.fixture
def pack(tmp_path):
    return folder_of(tmp_path, {"pack.yaml": HEAD + "actions: [{name: Peel, effects: look, copies: 10}]"})


def opened(driver, scene, path, game=SUET):
    driver.app.push(scene(driver.app, game, path))
    return driver


def only_new(driver, path):
    opened(driver, PrintScene, path).frame()
    driver.click("Only what is new")
    return driver.settle()


def saved(home):
    return sorted(each.name for each in (home / "exports").iterdir())


@pytest.mark.slow
def test_the_pdf_is_what_the_preview_shows_replaces_nothing_and_opens(window, pack, home, monkeypatch):
    launched = []
    monkeypatch.setattr("click.launch", launched.append)
    driver = only_new(window(), pack)
    driver.click("Paper +")
    assert "Sheet 1 of 2: Cards" in driver.settle().text
    first = driver.pixels
    driver.key(pygame.K_PAGEDOWN)
    assert ("Sheet 2 of 2" in driver.settle().text, driver.pixels != first) == (True, True)
    for _again in range(2):
        driver.click("Save the PDF")
        driver.settle()
    assert saved(home) == ["SUET-My-Pack-new-2.pdf", "SUET-My-Pack-new.pdf"]
    pdf = home / "exports/SUET-My-Pack-new-2.pdf"
    assert re.findall(rb"/MediaBox \[0 0 (\d+) (\d+)\]", pdf.read_bytes()) == [(b"612", b"792")] * 4
    assert str(pdf) in driver.control("Saved as").label
    driver.click("Open the PDF")
    driver.click("Open the folder")
    assert launched == [str(pdf), str(pdf.parent)]


@pytest.mark.slow
def test_the_preview_follows_the_file_and_says_why_there_is_nothing_to_print(window, pack, monkeypatch):
    monkeypatch.setattr("game.scenes.workshop.printing._SECONDS_BETWEEN_LOOKS", 0)
    driver = only_new(window(), pack)
    for lines, said in ("", "Nothing in this pack is new"), ("actions: [{name: A, effects: lok}]", "line 5"):
        (pack / "pack.yaml").write_text(HEAD + lines)
        assert said in driver.settle().text
        assert not driver.controls("Save the PDF")


def test_the_shared_zip_installs_when_it_is_dropped_on_the_window(window, pack, home):
    driver = opened(window(), ShareScene, pack).settle()
    driver.click("Save the zip")
    driver.settle().app.pop()
    driver.post(pygame.DROPFILE, file=str(home / "exports/My-Pack.zip"))
    assert [SUET.load_pack(each) for each in installed()] == [SUET.load_pack(pack)]


@pytest.mark.slow
def test_each_way_to_share_makes_a_folder_of_its_own(window, pack, home):
    driver = opened(window(), ShareScene, pack).settle()
    for label in "Only what is new", "Bleed", "Save the spreadsheet", "Save the pictures", "Save the decks":
        driver.click(label)
        driver.settle()
    assert saved(home) == ["My-Pack-Tabletop-Simulator", "My-Pack-pictures", "My-Pack-spreadsheet"]
    assert SUET.load_pack(home / "exports/My-Pack-spreadsheet") == SUET.load_pack(pack)
    assert pygame.image.load(home / "exports/My-Pack-pictures/0001-Peel.png").size == (832, 1132)
    assert (home / "exports/My-Pack-Tabletop-Simulator/deck-1-4x3-10-cards.png").is_file()


@pytest.mark.parametrize("way_out", ["Cancel", "Back"])
def test_stopping_halfway_leaves_nothing_behind(window, pack, home, monkeypatch, way_out):
    monkeypatch.setattr(exporter, "_SECONDS_A_STEP", -1)
    driver = opened(window(), ShareScene, pack).settle()
    driver.click("Save the pictures")
    assert [*(home / "exports").rglob("*.png")]
    driver.click(way_out)
    assert saved(home) == []


def test_a_folder_that_cannot_be_written_in_is_named(window, pack, home):
    driver = opened(window(), ShareScene, pack).settle()
    home.mkdir(exist_ok=True)
    (home / "exports").write_text("a file")
    driver.click("Save the zip")
    assert f"Can't write in {home / 'exports'}" in driver.settle().control("Can't").label


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("scene", [PrintScene, ShareScene])
def test_both_fit_in_hungarian_at_the_largest_text_size(window, game, scene):
    driver = window(language=Language.HUNGARIAN, text_size=TextSize.LARGEST)
    check_fits(opened(driver, scene, game.data / "example", game).settle().app.canvas)
    assert driver.controls(_("Save the PDF") if scene is PrintScene else _("Save the zip"))


@pytest.mark.slow
def test_a_real_worker_draws_and_the_window_does_not(window, pack, home, monkeypatch):
    monkeypatch.setattr(workers, "worker_pool", worker_pool)
    monkeypatch.setattr("game.lab.pages.draw_card", None)
    driver = opened(window(), PrintScene, pack)

    def finish():
        deadline = time.monotonic() + 120
        while not driver.app.stack[-1].idle and time.monotonic() < deadline:
            time.sleep(0.05)
            driver.frame()
        driver.frame()

    finish()
    for label in "Only what is new", "Save the PDF":
        driver.click(label)
        finish()
    assert saved(home) == ["SUET-My-Pack-new.pdf"]

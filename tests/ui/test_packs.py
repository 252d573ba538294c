"""Installing, choosing and watching packs in the window."""

import shutil
import subprocess
import sys

import pygame
import pytest

from game.art import pictures
from game.games import find_game
from game.storage import saves
from game.storage.packs import packs_folder
from tests.content.packing import HEAD, folder_of, png, zip_of
from tests.matches import resume
from tests.ui.sight import check_fits

SUET = find_game("suet")
FILES = {
    "pack.yaml": HEAD + "actions: [{name: Mallet, effects: break, copies: 99, picture: art/m.png}]",
    "art/m.png": png(),
}


def open_packs(driver):
    driver.click("SUET")
    driver.click("Pack: ")
    check_fits(driver.app.canvas)


@pytest.mark.slow
@pytest.mark.parametrize("packed", [folder_of, zip_of])
def test_a_dropped_pack_is_played_and_its_game_resumes_after_it_is_deleted(window, tmp_path, packed):
    driver = window()
    driver.post(pygame.DROPFILE, file=str(packed(tmp_path, FILES)))
    assert "Mine is installed" in driver.text
    open_packs(driver)
    driver.click(driver.controls("Play with it")[-1])
    driver.click("Back")
    driver.click("Start")
    driver.settle().app.back_to_first()
    shutil.rmtree(packs_folder())
    pictures._own.clear()
    driver.sit(resume(saves.played_last_first()[0]))
    mallet = next(card.side for card in driver.cards if "Mallet" in card.label)
    assert pictures.has_picture(mallet.picture)
    assert pictures.picture(mallet.picture, 8).get_at((4, 4))[:2] == pytest.approx((255, 128), abs=4)


def test_installing_twice_replaces_nothing_and_a_broken_pack_is_listed_with_its_reason(window, tmp_path):
    driver = window()
    for lines in "", "actions: [{name: X, effects: repiar}]":
        driver.post(pygame.DROPFILE, file=str(folder_of(tmp_path, {"pack.yaml": HEAD + lines})))
    open_packs(driver)
    assert "did you mean `repair`?" in driver.text
    assert (len(driver.controls("Edit")), len(driver.controls("Play with it"))) == (
        4 + bool(SUET.expansion),
        2 + bool(SUET.expansion),
    )


OLD_FILE = {"pack.yaml": f"{HEAD}# Café".encode("cp1252")}
ASSUMED = "pack.yaml, line 4: this is not Unicode, so it was read as Windows-125"


@pytest.mark.slow
def test_an_assumed_encoding_is_told_when_a_pack_is_dropped_listed_viewed_and_chosen(window, tmp_path):
    driver = window()
    driver.post(pygame.DROPFILE, file=str(folder_of(tmp_path, OLD_FILE)))
    assert ASSUMED in driver.app.notices.waiting.pop()
    open_packs(driver)
    assert ASSUMED in driver.text
    driver.click(driver.controls("Edit")[-1])
    assert ASSUMED in driver.app.notices.waiting.pop()
    driver.app.pop()
    driver.frame()
    driver.click(driver.controls("Play with it")[-1])
    assert ASSUMED in driver.app.notices.waiting.pop()
    driver.click("Back")
    driver.click("Start")
    assert ASSUMED in driver.app.notices.waiting.pop()


@pytest.mark.skipif(sys.platform != "linux", reason="stands in for the desktop's xdg-open")
def test_open_the_folder_asks_the_desktop_and_not_the_browser(window, monkeypatch):
    started = []
    monkeypatch.setenv("BROWSER", "a-browser")
    driver = window()
    open_packs(driver)
    monkeypatch.setattr(subprocess, "Popen", lambda command, **_: started.append(command))
    driver.click("Open the folder")
    assert started == [["xdg-open", str(packs_folder())]]
    assert packs_folder().is_dir()


def test_a_folder_that_is_no_pack_installs_nothing(window, tmp_path):
    driver = window()
    driver.post(pygame.DROPFILE, file=str(folder_of(tmp_path, {"notes.txt": ""})))
    assert "pack.yaml" in driver.text
    assert not packs_folder().exists()


def test_the_gallery_shows_a_packs_own_cards_first_and_the_workshop_is_a_click_away(window):
    driver = window()
    open_packs(driver)
    driver.click(driver.controls("See the cards")[-1])
    assert driver.cards[0].side.name == "Pickpocket"
    driver.click("Back")
    driver.click("Make a new pack")
    driver.click("Copies +")
    driver.click("Back")
    check_fits(driver.app.canvas)
    driver.click(driver.controls("Edit")[-1])
    assert (driver.screen["scene"], "My Pack" in driver.text) == ("workshop", True)

"""Ticking the expansion and other packs at set-up."""

import json
import shutil

import pygame
import pytest

from game.storage.packs import packs_folder
from tests.content.packing import packs_of, reboxed
from tests.ui.sight import check_fits
from tests.ui.test_remembered_set_up import started

NEW = "actions: [{name: X, effects: [break]}]"


@pytest.fixture(autouse=True)
def suet(tmp_path, monkeypatch):
    return reboxed(tmp_path, monkeypatch, expansion=NEW)


def tick(driver, *names):
    driver.click("Pack: ")
    for name in names:
        driver.click(
            next(each for each in driver.controls("Play with it") if each.about.startswith(f"{name}."))
        )
    check_fits(driver.app.canvas)
    shown = driver.text
    driver.click("Back")
    check_fits(driver.app.canvas)
    return shown


def test_the_expansion_is_one_tick_and_is_remembered_by_name(window, home):
    assert started(window(), "SUET").pack.name == "Standard"
    assert started(window(), "SUET", "Expansion: Big Box").pack.name == "Big Box"
    assert json.loads((home / "set-ups" / "suet.json").read_text())["packs"] == ["expansion"]
    assert started(window(), "SUET").pack.name == "Big Box"
    assert started(window(), "SUET", "Expansion: Big Box").pack.name == "Standard"


def test_the_expansion_is_ticked_by_keyboard(window):
    (driver := window()).click("SUET")
    (switch,) = driver.controls("Expansion: Big Box")
    for _ in range(60):
        if driver.app.pointer.focused != switch.key:
            driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert driver.controls("Expansion: Big Box")[0].about.startswith("On")


def test_ticks_combine_in_order_and_show_their_authors_and_clashes(window):
    line = "actions: [{{name: Break, copies: {}}}]".format
    _first, second = packs_of(packs_folder(), f"author: Ann\nversion: 1.10\n{line(8)}", line(9))
    (driver := window()).click("SUET")
    shown = tick(driver, "B", "A", "Big Box")
    assert "B and A both change `copies`" in shown
    assert "version 1.10, by Ann" in shown
    driver.click("Rule book")
    driver.click("Cards (")
    assert "A: version 1.10, by Ann" in driver.text
    assert started(driver, "Back").pack.name == "Big Box + B + A"
    shutil.rmtree(second)
    (driver := window()).click("SUET")
    assert "version 1.10, by Ann" in driver.text
    assert started(driver).pack.name == "Big Box + A"


def test_packs_that_cannot_be_combined_start_nothing_until_one_is_unticked(window):
    packs_of(packs_folder(), NEW.replace("break", "look"))
    (driver := window()).click("SUET")
    assert "Big Box and A each add a different “X”" in tick(driver, "A", "Big Box")
    driver.click("Start")
    assert "This choice can't be played." in driver.text
    assert started(driver, "Expansion: Big Box").pack.name == "A"


def test_a_pack_that_changes_the_expansion_can_be_ticked_over_it(window):
    packs_of(packs_folder(), "actions: [{name: X, copies: 7}]")
    (driver := window()).click("SUET")
    tick(driver, "Big Box", "A")
    assert started(driver).pack.actions[-1].copies == 7


def test_a_whole_pack_goes_under_the_others(window, suet):
    shutil.copytree(suet.data / "format-1", packs_folder() / "whole")
    (driver := window()).click("SUET")
    tick(driver, "Big Box", "Standard")
    assert started(driver).pack.name == "Standard + Big Box"

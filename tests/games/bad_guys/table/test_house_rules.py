from dataclasses import replace

import pygame
import pytest

from game.games import find_game
from game.match import Player
from game.playable import Playable
from game.scenes.set_up import SetUpScene
from game.storage import results
from game.storage.settings import Language, TextSize
from game.ui.window import SMALLEST
from tests.ui.sight import check_fits

GAME = find_game("bad-guys")
PACK = GAME.load_pack()


def at_set_up(driver, hosting=False):
    driver.app.push(SetUpScene(driver.app, GAME, hosting))
    return driver.settle()


def options_at_the_start(driver):
    driver.click("Start")
    return dict(driver.app.stack[-1].session.header.options)


def test_the_short_game_is_offered_first_but_scripts_get_the_full_one(window):
    assert options_at_the_start(at_set_up(window()))["timer"] == "25"
    assert GAME.set_up(2, 1, PACK, {}).timer == 100


@pytest.mark.parametrize(("hosting", "times"), [(False, [15, 20, 35]), (True, [25, 40, 60])])
def test_each_length_says_how_long_it_takes_with_so_many_people(window, hosting, times):
    driver = at_set_up(window(), hosting)
    for name, minutes in zip(("Short", "Half", "Full"), times, strict=True):
        assert f"{name}: ≈{minutes} min" in driver.text
        assert f"≈{minutes} min" in driver.control("Length +").about
        driver.click("Length +")


@pytest.mark.parametrize(
    ("game", "conceded", "recommended"),
    [("bad-guys", None, True), ("bad-guys", 0, False), ("suet", None, False)],
)
def test_the_advanced_game_is_recommended_after_a_finished_game_and_left_off(
    window, game, conceded, recommended
):
    results.record(results.Result(game, (Player("human"), Player("easy")), (1,), conceded=conceded))
    driver = at_set_up(window())
    assert ("Recommended" in driver.text) == recommended
    assert ("Recommended" in driver.control("Advanced game").about) == recommended
    assert "advanced" not in options_at_the_start(driver)


def test_a_map_is_chosen_by_keyboard_described_for_speech_and_remembered(window):
    driver = at_set_up(window())
    assert "Best for two" in driver.control("Map: Elbowroom").about
    for _press in range(len(driver.app.canvas.controls)):
        if driver.app.pointer.focused != driver.control("Map: Elbowroom").key:
            driver.key(pygame.K_TAB)
    driver.key(pygame.K_RETURN)
    assert options_at_the_start(driver)["map"] == "elbowroom"
    assert at_set_up(window()).control("Map: Elbowroom").about.startswith("On")


def test_of_many_maps_each_can_be_reached(window, monkeypatch):
    many = replace(PACK, maps=tuple(replace(PACK.maps[0], name=f"Town {number}") for number in range(5)))
    monkeypatch.setattr(Playable, "box", lambda *_: many)
    driver = at_set_up(window())
    for number in range(4):
        driver.click(f"Map: Town {number}")
    assert "Map 5/6" in driver.text
    assert options_at_the_start(driver)["map"] == "town-3"


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_every_choice_fits(window, language):
    results.record(results.Result("bad-guys", (Player("human"), Player("easy")), (1,)))
    driver = at_set_up(window(size=SMALLEST, language=language, text_size=TextSize.LARGEST), hosting=True)
    length, _advanced, maps = GAME.table().house_rules(PACK, 2)
    for choice in maps.choices:
        driver.click(f"{maps.label}: {choice.name}")
        driver.click(f"{length.label} +")
        check_fits(driver.app.canvas)


@pytest.mark.parametrize("advanced", [True, False])
def test_bg46_a_villains_power_is_shown_whole_and_only_when_it_will_count(window, monkeypatch, advanced):
    text = "Score a great many points whenever anything at all happens. " * 3 + "Then gloat."
    baron = replace(PACK.villains[0], text=text, advanced=advanced)
    pack = replace(PACK, villains=(baron, *PACK.villains[1:]))
    monkeypatch.setattr(Playable, "box", lambda *_: pack)
    driver = at_set_up(window())
    assert ("gloat" in driver.text) != advanced
    driver.click("Advanced game")
    assert "gloat" in driver.text
    check_fits(driver.app.canvas)

"""Opening the window, its settings, and `--inspect`."""

import json

import pygame
import pytest

from game.scenes import launch
from game.storage.folders import settings_file
from game.storage.settings import Settings, Speed, load_settings, save_settings
from game.ui.app import App
from game.ui.window import Window
from tests.ui.sight import check_fits


@pytest.mark.parametrize(
    ("remembered", "opened"),
    [((3840, 2160), (1366, 768)), ((1300, 720), (1300, 720)), ((5, 5), (1024, 640))],
)
def test_tm07_a_remembered_window_opens_on_the_screen(window, monkeypatch, remembered, opened):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1366, 768)])
    save_settings(Settings(window_width=remembered[0], window_height=remembered[1]))
    system = launch.open_app(None, True, None).window.system
    assert system.size == opened
    assert system.minimum_size == (1024, 640)
    system.destroy()


@pytest.mark.parametrize(
    ("scaling", "opened"), [(1, (1280, 720)), (1.25, (1280, 720)), (1.5, (1264, 620)), (2, (944, 440))]
)
def test_tm07_the_window_and_its_frame_fit_a_screen_that_windows_scales(monkeypatch, scaling, opened):
    class Scaled(pygame.Window):
        def get_surface(self):
            return pygame.Surface(pygame.Vector2(self.size) * scaling)

    monkeypatch.setattr(pygame, "Window", Scaled)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    system = Window((1280, 720), remembered=True).system
    assert system.size == opened
    system.destroy()


def test_tm07_the_size_that_the_window_was_left_at_is_remembered(monkeypatch):
    def resize_and_quit(app):
        app.window.system.size = 1400, 800
        app.quit()

    monkeypatch.setattr(App, "run", resize_and_quit)
    monkeypatch.setattr(launch, "forget_pictures", lambda: None)  # the other tests still want them
    monkeypatch.setattr(pygame, "quit", lambda: None)
    assert launch.launch(None, (1280, 720), True, None) == 0
    assert load_settings() == (Settings(window_width=1400, window_height=800), None)


def test_two_windows_keep_each_others_settings(window):
    one, other = window().app, window().app
    one.change_settings(volume=20)
    other.change_settings(window_width=1400)
    assert load_settings() == (Settings(volume=20, window_width=1400), None)


def test_tm22_it_starts_with_no_sound_device_in_a_home_with_accents_and_spaces(window, home, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-device")
    driver = window()
    driver.click("Settings")
    driver.click("Always ask")
    assert "ë's h" in str(home)
    assert settings_file().parent == home
    assert load_settings()[0].always_ask


@pytest.mark.parametrize("content", [b"speed: [", b"speed: ludicrous", b"\xff\xfe\x00"])
def test_tm22_a_broken_settings_file_is_a_warning(window, home, content):
    home.mkdir()
    settings_file().write_bytes(content)
    driver = window()
    assert driver.screen["scene"] == "menu"
    assert driver.app.settings == Settings()
    assert "has its usual value" in driver.text
    check_fits(driver.app.canvas)


def test_tm20_settings_that_cannot_be_saved_warn_and_still_apply(window, home):
    home.write_text("a file, where a folder should be")
    driver = window()
    driver.click("Settings")
    driver.click("Always ask")
    assert "The settings can't be saved" in driver.text
    assert driver.app.settings.always_ask


def test_tm09_tm16_speed_and_always_ask_are_settings_that_last(window):
    driver = window()
    driver.click("Settings")
    driver.click("Speed +")
    driver.click("Always ask")
    assert "Brisk" in driver.text
    driver.click("Done")
    assert driver.screen["scene"] == "menu"
    assert window().app.settings == Settings(speed=Speed.BRISK, always_ask=True)


def test_inspect_writes_what_is_on_the_screen_whenever_it_changes(tmp_path):
    file = tmp_path / "screen.json"
    app = launch.open_app((1280, 720), True, file)
    app.step([], 0)
    app.step([], 1)
    app.step([], 1)
    menu = json.loads(file.read_text())
    assert menu.keys() == {"scene", "idle", "inputs", "moves", "over", "prompt", "targets"}
    (at,) = (target["at"] for target in menu["targets"] if target["label"] == "Settings")
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    app.step([pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT) for kind in kinds], 0)
    after = json.loads(file.read_text())
    assert (after["scene"], after["inputs"]) == ("settings", 1)
    app.window.system.destroy()

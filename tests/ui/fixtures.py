"""Fixtures for tests that draw."""

import pygame
import pytest

from game.match import local, workers
from game.ui.widgets.sprite import Tween
from tests.matches import AtOnce
from tests.ui.driver import Driver
from tests.ui.sight import watching_cards


@pytest.fixture(autouse=True, scope="session")
def _cards_are_watched():
    with watching_cards():
        yield


@pytest.fixture
def window(monkeypatch):
    """Opens the program at its menu: `window(size=(1280, 720), fast=True)`."""
    monkeypatch.setattr(workers, "worker_pool", lambda count: AtOnce())
    monkeypatch.setattr(local, "fresh_seed", lambda: 7)
    monkeypatch.setattr(Tween, "still", False)
    drivers = []

    def open_window(**options):
        drivers.append(Driver(**options))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.close()


@pytest.fixture
def _display():
    """Pictures are converted to the format of a window, so there must be one."""
    pygame.display.init()
    pygame.font.init()
    window = pygame.Window(size=(10, 10))
    window.get_surface()
    yield
    window.destroy()

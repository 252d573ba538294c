import pytest

from game.match import local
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
    monkeypatch.setattr(local, "worker_pool", lambda workers: AtOnce())
    drivers = []

    def open_window(**options):
        drivers.append(Driver(**options))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.close()


@pytest.fixture(autouse=True)
def _games_begun_in_the_window_are_seeded(monkeypatch):
    monkeypatch.setattr(local, "fresh_seed", lambda: 7)

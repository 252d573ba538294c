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


@pytest.fixture(autouse=True)
def _motion_is_not_left_reduced(monkeypatch):
    monkeypatch.setattr(Tween, "still", False)

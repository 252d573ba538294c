import pytest

from game.match import workers
from game.net import guest
from tests.matches import AtOnce
from tests.net.tables import Tables


@pytest.fixture
def tables(monkeypatch):
    """Hosts and guests on the loopback address, all closed when the test ends."""
    monkeypatch.setattr(workers, "worker_pool", lambda count: AtOnce())
    monkeypatch.setattr(guest, "SECONDS_BETWEEN_TRIES", 0.01)
    yield (opened := Tables())
    opened.close()

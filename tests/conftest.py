import os

import pytest

from game.content.words import ENGLISH, use_language

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["BEST_LAID_PLANS_BIND"] = "127.0.0.1"
os.environ["LANG"] = os.environ["LANGUAGE"] = "en"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

pytest_plugins = ["tests.ui.fixtures"]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real user's folders. The awkward name is TM22's."""
    folder = tmp_path / "Zoë's home"
    monkeypatch.setenv("BEST_LAID_PLANS_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def _nothing_is_left_switched():
    yield
    use_language(ENGLISH)

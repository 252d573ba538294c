"""A short run of the monkey from every start. `benchmarks/monkey.py` is the long one."""

import pytest

from game.scenes.workshop import shell
from tests.ui.monkey import STARTS, Monkey

SCENES = {"lobby": "lobby", "replay": "replay", "set-up": "set-up", "packs": "packs", "guest": "table"}
MARKS = {"workshop": pytest.mark.slow}


@pytest.mark.parametrize(
    ("start", "game"), [pytest.param(*each, marks=MARKS.get(each[0], ())) for each in STARTS]
)
def test_no_gesture_crashes_any_scene(window, monkeypatch, start, game):
    monkeypatch.setattr(shell, "BalanceScene", shell.ShareScene)  # here its games would all be played at once
    monkey = Monkey(window(), seed=STARTS.index((start, game)))
    monkey.play(start, game, gestures=40)
    assert monkey.gestures.total() >= 40
    assert start not in SCENES or monkey.gestures[SCENES[start]]

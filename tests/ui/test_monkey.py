"""A short run of the monkey from every start. `benchmarks/monkey.py` is the long one."""

import pytest

from tests.ui.monkey import STARTS, Monkey

SCENES = {"lobby": "lobby", "replay": "replay", "set-up": "set-up", "packs": "packs", "guest": "table"}


@pytest.mark.parametrize(("start", "game"), STARTS)
def test_no_gesture_crashes_any_scene(window, start, game):
    monkey = Monkey(window(), seed=STARTS.index((start, game)))
    monkey.play(start, game, gestures=40)
    assert monkey.gestures.total() >= 40
    assert start not in SCENES or monkey.gestures[SCENES[start]]

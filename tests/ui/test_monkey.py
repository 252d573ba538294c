"""A short run of the monkey from every start. `benchmarks/monkey.py` is the long one."""

import pytest

from game.scenes.workshop.shell import WorkshopScene
from tests.ui.monkey import STARTS, Monkey

SCENES = {"lobby": "lobby", "replay": "replay", "set-up": "set-up", "packs": "packs", "guest": "table"}
MARKS = {"workshop": pytest.mark.slow}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "game"), [pytest.param(*each, marks=MARKS.get(each[0], ())) for each in STARTS]
)
def test_no_gesture_crashes_any_scene(window, monkeypatch, start, game):
    # Here a printing or a balance run would be done all at once. Each has its own tests.
    monkeypatch.setattr(WorkshopScene, "_leave_for", lambda _self, _way: None)
    monkey = Monkey(window(), seed=STARTS.index((start, game)))
    monkey.play(start, game, gestures=40)
    assert monkey.gestures.total() >= 40
    assert start not in SCENES or monkey.gestures[SCENES[start]]

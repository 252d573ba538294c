"""A game is a folder, its packs and one line in the registry."""

import json
import re
from pathlib import Path

import pytest

import game as package
from game.cli import main
from game.games import GAMES
from game.storage import saves
from tests import matches
from tests.games.matchsticks import Matchsticks
from tests.games.matchsticks.steps import Take

SOURCE = Path(package.__file__).parent


@pytest.fixture
def _registered(monkeypatch):
    monkeypatch.setitem(GAMES, Matchsticks.id, Matchsticks())


@pytest.mark.slow
@pytest.mark.usefixtures("_registered")
def test_a_fourth_game_is_simulated_in_worker_processes(capsys):
    assert main("simulate matchsticks --seats easy,random --games 8 --jobs 2 --json".split()) == 0  # noqa: SIM905
    results = json.loads(capsys.readouterr().out)
    assert (results["game"], sum(results["wins_by_entrant"])) == ("matchsticks", 8)


@pytest.mark.usefixtures("_registered")
def test_a_fourth_game_is_saved_resumed_and_played_to_its_end_at_a_table(window):
    match = matches.begin("matchsticks", "human,easy", options={"first": "1"})
    match.answer(0, Take(2))
    match.close()
    driver = window()
    assert "Matchsticks, 2 players" in driver.text
    driver.click("Continue")
    driver.settle()
    assert "You take 2." in [line.text for line in driver.app.stack[-1].controller.logs[0]]
    assert list(driver.play_at_random(seed=1))
    assert "No sticks left" in driver.settle().text
    assert saves.game_to_continue(GAMES) is None


@pytest.mark.usefixtures("_registered")
def test_a_fourth_game_is_set_up_from_the_menu(window):
    driver = window()
    driver.click("Matchsticks")
    driver.click("Start")
    assert [target["label"] for target in driver.settle().screen["targets"]] == ["Take 1", "Take 2"]


def test_shared_code_names_no_game_and_imports_nothing_by_a_string():
    names = "|".join(each.replace("-", ".?") for each in GAMES)
    for path in SOURCE.rglob("*.py"):
        text = path.read_text("utf-8")
        assert not re.search(r"import_module|__import__|find_spec", text), path
        assert path.is_relative_to(SOURCE / "games") or not re.search(names, text, re.IGNORECASE), path


def test_the_examples_in_the_architecture_page_are_the_real_code():
    page = (SOURCE.parent / "docs" / "architecture.md").read_text("utf-8")
    examples = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    source = "".join(path.read_text("utf-8") for path in (SOURCE / "games").rglob("*.py"))
    assert examples
    assert [each for each in examples if each not in source] == []

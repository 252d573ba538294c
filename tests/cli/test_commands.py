import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main
from game.content import DATA
from game.lab import simulation
from tests.matches import begin

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(capsys):
    return lambda *words: (main([str(word) for word in words]), *capsys.readouterr())


@pytest.fixture
def save():
    match = begin("suet", "normal,easy")
    while match.advance():
        pass
    return match


def is_one_sentence(text):
    return text.count("\n") == 1 and text.endswith((".\n", "?\n"))


def python(*arguments, **environment):
    inherited = {
        name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name
    }
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=inherited | environment, capture_output=True, text=True, timeout=60
    )


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play chess", "no game called 'chess'"),
        ("play suet --seats human,wizard", "no seat kind called 'wizard'"),
        ("play suet --seats human", "seats 2 to 4 players, not 1"),
        ("play suet --seats human,easy,easy,easy,easy", "not 5"),
        ("play suet --option restok=on", "did you mean `restock`?"),
        ("play suet --option restock", "should look like"),
        ("play suet --option first=3", "only 2 seats"),
        ("play suet --seed x", "not a whole number"),
        ("play suet --size big", "1280x720"),
        ("simulate suet --seats human,easy", "no bot called 'human'"),
        ("simulate suet --games 0", "1 or more"),
        ("dance", "invalid choice"),
    ],
)
def test_bad_usage_gets_one_sentence_and_status_2_and_writes_nothing(run, home, line, cause):
    status, out, error = run(*line.split())
    assert (status, out) == (2, "")
    assert cause in error
    assert is_one_sentence(error)
    assert not home.exists()


@pytest.mark.parametrize("command", [["resume"], ["replay", "--json"]])
@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: None, "no saved game at"),
        (lambda good: b"", "cut off"),
        (lambda good: good[:500], "cut off"),
        (lambda good: good.replace(b'"format":3', b'"format":4', 1), "newer version"),
        (lambda good: good.replace(b'"game":"suet"', b'"game":"go"', 1), "newer version"),
        (lambda good: good.replace(b"Granny", b"Grampy", 1), "damaged in its first line"),
        (lambda good: b"\x89PNG\r\n", "not a saved game"),
        (lambda good: b"[" * 100_000, "not a saved game"),
    ],
)
def test_a_save_that_cannot_open_gets_one_sentence_and_status_1(run, tmp_path, command, spoil, cause):
    path, content = tmp_path / "bad.blpsave", spoil(begin("suet", "easy,easy").file.path.read_bytes())
    if content is not None:
        path.write_bytes(content)
    status, out, error = run(*command, path)
    assert (status, out) == (1, "")
    assert cause in error
    assert is_one_sentence(error)
    assert (path.read_bytes() if path.exists() else None) == content


def test_resume_with_nothing_saved_says_so(run):
    assert run("resume") == (1, "", "There is no saved game to resume yet.\n")


def test_replay_json_sums_a_game_up(run, save):
    status, out, error = run("replay", save.file.path, "--json")
    winners = list(save.connections[None].updates[-1].view.winners)
    assert (status, error) == (0, "")
    summary = {
        "game": "suet",
        "seats": ["normal", "easy"],
        "moves": save.moves,
        "over": True,
        "winners": winners,
    }
    assert json.loads(out).items() >= summary.items()


def test_replay_json_of_a_save_cut_off_in_play_stops_at_the_last_whole_move(run, save):
    save.file.path.write_bytes(cut := save.file.path.read_bytes()[:-20])
    status, out, error = run("replay", save.file.path, "--json")
    assert (status, json.loads(out)["moves"], json.loads(out)["over"]) == (0, save.moves - 1, False)
    assert is_one_sentence(error)
    assert save.file.path.read_bytes() == cut


@pytest.mark.slow
def test_simulate_prints_the_promised_keys_or_words(run):
    line = ["simulate", "suet", "--seats", "normal,random", "--games", 4, "--seed", 1]
    results = json.loads(run(*line, "--json")[1])
    assert results.items() >= {"game": "suet", "games": 4, "unfinished": 0, "wins_by_entrant": [4, 0]}.items()
    assert results.keys() >= {"decisions", "seconds", "wins_by_seat", "turns_per_player"}
    assert "normal 100.0%, random 0.0%" in run(*line)[1]


def test_a_pack_can_be_a_folder_and_a_bad_one_names_its_line(run, tmp_path):
    standard = (DATA / "suet" / "pack.yaml").read_text(encoding="utf-8")
    (tmp_path / "pack.yaml").write_text(
        standard.replace("effects: repair\n", "effects: repiar\n"), encoding="utf-8"
    )
    status, _, error = run("simulate", "suet", "--pack", tmp_path)
    line = standard[: standard.index("effects: repair\n")].count("\n") + 1
    assert status == 1
    assert f"line {line}: in `effects`, `repiar` is not a known verb; did you mean `repair`?" in error


def test_tm23_an_unexpected_error_is_logged_not_dumped(run, home, monkeypatch):
    monkeypatch.setattr(simulation, "side_by_side", lambda *_, **__: 1 / 0)
    status, _, error = run("simulate", "suet")
    (log,) = (home / "logs").iterdir()
    assert status == 1
    assert is_one_sentence(error)
    assert str(log) in error
    assert "ZeroDivisionError" in log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_starts_no_game(home):
    result = python("-m", "game", "play", "suet", XDG_RUNTIME_DIR=str(home))
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("There is no display")
    assert is_one_sentence(result.stderr)
    assert not home.exists()


def test_the_documented_python_example_runs_without_pygame():
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "interfaces.md").read_text("utf-8"), re.DOTALL
    )
    result = python("-c", f"{example}\nimport sys, game.cli\nassert 'pygame' not in sys.modules")
    assert result.stderr == ""
    assert re.fullmatch(r"\(\d,\)\n", result.stdout)

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from game.cli import main
from game.core import BadFile
from game.games import GAMES
from game.lab.new_pack import schema_text
from game.storage.careers import CareerReader, careers_of, own_career, set_up
from game.storage.packs import packs_folder
from tests.challenges.designing import PACK, stage_of, written


@pytest.mark.parametrize(
    ("old", "new", "line", "says"),
    [
        ("Send Back", "Send Bakc", 17, "no card called `Send Bakc`; did you mean `send-back`?"),
        ("[Steal a Card]", "[Repair All]", 19, "more `copies`"),
        ("broken: [purple]", "broken: [Budget Shark]", 16, "second blue"),
        ("[red, blue], dealt", "[red, Destroy], dealt", 18, "`Destroy` is no Component"),
        ("dealt: 1", "dealt: 3", 18, "list more under `unseen`"),
        ("at least 3 cards", "at least 3 crads", 12, "crads"),
        ("[win, at least 3 cards]", "[win, win, win, win]", 12, "from 1 to 3"),
        ("    turns: 1\n", "", 5, "add `turns: 1`"),
        ("bot: normal", "bot: clever", 10, "choose random, easy, normal or hard"),
        (", bot: normal", "", 9, "give each other a `bot`"),
        ("Admiral Honk", "Admiral Hank", 10, "admiral-honk"),
        ("mend-it", "Mend it", 5, "small letters"),
        ("turns: 1", "turns: 1\n    options: {restok: on}", 12, "did you mean `restock`?"),
        ("turns: 1", "turns: 1\n    box: expanson", 12, "did you mean `expansion`?"),
        ("turns: 1", "turns: 1\n    cards: {actions: [{name: Zap, effects: brake}]}", 12, "break"),
        ("unseen:", "unsen:", 20, "did you mean `unseen`?"),
    ],
)
def test_a_mistake_is_told_with_its_line_and_a_fix(tmp_path, old, new, line, says):
    with pytest.raises(BadFile) as error:
        stage_of(tmp_path, (old, new))
    assert f"pack.yaml, line {line}: " in str(error.value)
    assert says in str(error.value)


@pytest.mark.parametrize(
    ("game", "old", "new", "says"),
    [
        ("event-master", "light, light]", "light, branding]", "matches `Office Party` already"),
        ("event-master", "branding + Security", "branding + Delay", "can't stand in an Event"),
        ("event-master", "{objective: Karaoke Night, ", "{", "every seat needs an `objective`"),
        ("bad-guys", "[Airport, Radio]", "[Arcade, Arcade]", "no square left"),
        ("bad-guys", "hideout: Arcade", "hideout: Dam", "a rival has `Dam` already"),
        ("bad-guys", "hideout: Arcade", "hideout: Arcadia", "did you mean `arcade`?"),
        ("bad-guys", "goons: [3, 3, 3]", "goons: [3, 3]", "one for each gang"),
    ],
)
def test_each_game_names_what_is_wrong_with_a_position(tmp_path, game, old, new, says):
    text = (GAMES[game].data / "career" / "pack.yaml").read_text(encoding="utf-8")
    (tmp_path / "pack.yaml").write_text(text.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(BadFile, match=r"line \d+: .*" + re.escape(says)):
        CareerReader(tmp_path, GAMES[game]).career()


def test_the_guides_example_is_the_one_that_is_tested():
    guide = (Path(__file__).parents[2] / "docs" / "challenges.md").read_text(encoding="utf-8")
    assert PACK in re.sub(r" +story: .*\n", "", guide)


def test_a_challenge_changes_cards_for_itself_alone(tmp_path):
    cards = "turns: 1\n    cards: {geniuses: [{name: Admiral Honk, power: second-draw}]}"
    stage = stage_of(tmp_path, ("turns: 1", cards))
    assert set_up(stage.header()).has(1, "second-draw")
    assert not GAMES["suet"].load_pack(tmp_path).geniuses[2].power


@pytest.mark.slow
def test_check_proves_a_designers_puzzle_and_warns_of_an_unfair_one(tmp_path, capsys):
    assert main(["check", str(written(tmp_path / "fair"))]) == 0
    assert "puzzle" not in capsys.readouterr().err
    assert main(["check", str(written(tmp_path / "hard", ("All, Block an Action", "All")))]) == 0
    assert "line 5: the puzzle `mend-it` has no sure win" in capsys.readouterr().err
    assert main(["check", str(written(tmp_path / "bad", ("Send Back", "Sned Back")))]) == 1
    assert "line 17" in capsys.readouterr().err


def test_challenges_are_listed_for_all_games_one_game_or_a_pack(tmp_path, capsys):
    def listed(*words):
        assert main(["challenges", *words, "--json"]) == 0
        return [(it["game"], it["id"], it["title"], it["kind"]) for it in json.loads(capsys.readouterr().out)]

    assert listed() == [each for game in GAMES for each in listed(game)]
    assert listed("suet")[0] == ("suet", "entrance-exam", "The Entrance Exam", "puzzle")
    assert listed("--pack", str(written(tmp_path))) == [("suet", "mend-it", "Mend It", "puzzle")]


def test_an_unknown_challenge_or_other_seats_are_bad_usage(capsys):
    assert main(["play", "suet", "--challenge", "probaton"]) == 2
    assert "did you mean `probation`?" in capsys.readouterr().err
    assert main(["play", "suet", "--challenge", "probation", "--seats", "human,easy"]) == 2


def test_an_installed_pack_joins_the_careers_and_keeps_its_stars_apart():
    written(packs_folder() / "good")
    written(packs_folder() / "broken", ("Send Back", "Sned Back"))
    ours, theirs = careers_of(GAMES["suet"])
    assert ours is own_career(GAMES["suet"])
    assert theirs.stages[0].challenge.key == "Homework/mend-it"


def test_the_editors_schema_knows_challenges():
    schema = json.loads(schema_text(GAMES["suet"]))
    jsonschema.validate(yaml.safe_load(PACK), schema)
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(yaml.safe_load(PACK.replace("unseen", "unsen")), schema)

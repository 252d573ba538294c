"""A pack of format 1 rests on the box of the first release, and one of format 2 on today's.

format-1/ holds packs that list, change and remove every old name, each with what that release made of it.
"""

import gzip
import json
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli import main
from game.content import DATA
from game.games import GAMES, find_game
from game.lab.new_pack import write_new_pack
from tests.content.packing import HEAD, action, folder_of, reboxed

NOVELTY = "- {name: Novelty, effects: [draw], copies: 9}\n  - name: Smash\n"
every_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def retuned(tmp_path, monkeypatch):
    """SUET, with a card in today's box that the old one lacks."""
    return reboxed(tmp_path, monkeypatch, "- name: Break\n", NOVELTY)


@every_game
@pytest.mark.parametrize("deed", ["list", "change", "remove"])
def test_a_pack_that_names_every_old_card_is_understood_as_it_was(game, deed, tmp_path):
    samples = Path(__file__).parent / "format-1" / f"{game}.json.gz"
    sample, book = json.loads(gzip.decompress(samples.read_bytes()))[deed], find_game(game)
    pack = book.load_pack(folder_of(tmp_path, {"pack.yaml": json.dumps(sample["pack"], ensure_ascii=False)}))
    assert book.as_understood(pack) == sample["understood"]


@pytest.mark.parametrize(("line", "is_todays"), [("", False), ("format: 1", False), ("format: 2", True)])
def test_the_format_says_which_box_is_standard(retuned, tmp_path, line, is_todays):
    pack = retuned.load_pack(folder_of(tmp_path, {"pack.yaml": HEAD + line}))
    assert (pack.format, bool(action(pack, "Novelty"))) == (1 + is_todays, is_todays)
    assert pack == replace(retuned.box(pack.format), name="Mine")


def test_a_new_key_shows_in_an_old_packs_json_only_if_it_is_used(tmp_path, capsys):
    assert main(["check", str(folder_of(tmp_path, {"pack.yaml": HEAD + "version: 1.10"})), "--json"]) == 0
    understood = json.loads(capsys.readouterr().out)
    assert (understood["version"], "author" in understood) == ("1.10", False)


@pytest.mark.slow
def test_an_old_pack_is_printed_and_compared_beside_the_old_box(retuned, tmp_path, capsys):
    pack = str(folder_of(tmp_path, {"pack.yaml": HEAD}))
    assert main(["print", "suet", "--pack", pack, "--only-new", "--out", str(tmp_path / "new.pdf")]) == 2
    assert "no cards beyond" in capsys.readouterr().err
    flags = ["--seats", "easy,easy", "--games", "1", "--jobs", "1", "--seed", "1", "--json"]
    assert main(["simulate", "suet", "--compare", pack, *flags]) == 0
    assert "Novelty" not in capsys.readouterr().out
    assert main(["simulate", "suet", *flags]) == 0
    assert "Novelty" in capsys.readouterr().out


@every_game
def test_our_own_packs_and_a_new_one_are_of_format_2(game, tmp_path):
    on_the_first_box = "format-1", "career"  # a puzzle's cards must never change
    ours = [each for each in (DATA / game).rglob("pack.yaml") if each.parent.name not in on_the_first_box]
    paths = *ours, write_new_pack(find_game(game), tmp_path)
    assert {find_game(game).load_pack(each).format for each in paths} == {2}

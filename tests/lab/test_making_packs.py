"""`new-pack`, `check` and `print`."""

import json
import re
import zlib

import pytest

from game.cli import main
from game.content import DATA
from game.games import GAMES
from tests.content.packing import HEAD, folder_of, png

MILLIMETRE = 72 / 25.4


@pytest.fixture
def run(capsys):
    def run_command(*words):
        status = main([*map(str, words)])
        return status, *capsys.readouterr()

    return run_command


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_new_pack_and_the_example_are_sound_and_nothing_is_overwritten(run, game, tmp_path):
    assert run("new-pack", game, tmp_path / "new")[0] == 0
    for pack in tmp_path / "new", DATA / game / "example":
        status, _out, err = run("check", pack)
        assert (status, err) == (0, "")
    (tmp_path / "new" / "pack.yaml").write_text("my work")
    assert run("new-pack", game, tmp_path / "new")[0] == 1
    assert (tmp_path / "new" / "pack.yaml").read_text() == "my work"


def test_a_new_card_is_played_by_bots_and_counted_in_the_report(run, tmp_path):
    run("new-pack", "suet", tmp_path)
    out = run("simulate", "suet", "--pack", tmp_path, "--games", 6, "--jobs", 1, "--seed", 1, "--json")[1]
    assert next(card for card in json.loads(out)["cards"] if card["name"] == "Smash and Grab")["used"][
        "times"
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "lines", "message"),
    [
        ("suet", "deck-set: [{colour: red, remove: yes}]", "one Component of each colour"),
        (
            "suet",
            f"actions: [{{name: Break, text: {'word ' * 50}}}]",
            "line 4: the rules text of Break won't fit",
        ),
        (
            "suet",
            "actions: [{name: An Unreasonably Long Card Name, effects: look}]",
            "line 4: An Unreasonably",
        ),
        (
            "suet",
            "actions: [{name: Break, picture: anvil-delivry}]",
            "line 4: there is no picture called `anvil-delivry`; did",
        ),
        ("suet", "actions: [{name: Break, picture: gone.png}]", "line 4: `gone.png` can't be used"),
        ("suet", "actions: [{name: Break, picture: torn.png}]", "is damaged"),
        ("suet", "geniuses: [{name: Admiral Honk, symbol: gooose}]", "no symbol called `gooose`"),
        ("event-master", "replace: equipment\nequipment: [{name: A, type: video}]", "than the pack holds"),
        ("bad-guys", "locations: [{name: Zoo, q: 8, r: 8}]", "line 4: the map is in 2 parts; move Zoo"),
        ("bad-guys", 'planning-area: ["S o S"]', "needs 4 edges"),
    ],
)
def test_check_catches_a_pack_that_cannot_be_played_or_read(run, tmp_path, game, lines, message):
    pack = folder_of(tmp_path, {"pack.yaml": HEAD.replace("suet", game) + lines, "torn.png": png()[:40]})
    status, out, err = run("check", pack)
    assert (status, out, message in err) == (1, "", True), err


def test_check_warns_of_what_might_have_been_dropped(run, tmp_path):
    files = {"pack.yaml": HEAD + "actions:\n- name: Agent # 7\n  effects: look", "spare.csv": ""}
    status, out, err = run("check", folder_of(tmp_path, files), "--json")
    assert (status, json.loads(out)["actions"][-1]["effects"]) == (0, ["look"])
    assert "line 5: `# 7` is read as a comment" in err
    assert "spare.csv is not used" in err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "lines", "message"),
    [
        ("bad-guys", "trucks: [{q: 2, r: 0, between: [blue, red]}]", "it touches no red location"),
        ("suet", "actions: [{name: Break, flavour: \U0010fffd}]", "line 4: no font on this computer has"),
    ],
)
def test_check_warns_of_a_stray_truck_and_of_letters_with_no_font(run, tmp_path, game, lines, message):
    status, _out, err = run("check", folder_of(tmp_path, {"pack.yaml": HEAD.replace("suet", game) + lines}))
    assert (status, err.count("Warning"), message in err) == (0, 1, True), err


@pytest.mark.parametrize(
    ("trucks", "message"),
    [
        ("\n  - {q: 2, r: 0, between: [blue, red]}", "pack.yaml, line 5: the truck at `q: 2, r: 0`"),
        ("\n  - {q: 9, r: -9, between: [blue, red]}", "pack.yaml, line 5: the map is in"),
        ("a.csv", "a.csv, line 2: the truck at `q: 2, r: 0`"),
    ],
)
def test_check_gives_the_line_of_a_stray_truck(run, tmp_path, trucks, message):
    main = f"{HEAD.replace('suet', 'bad-guys')}trucks: {trucks}"
    pack = folder_of(tmp_path, {"pack.yaml": main, "a.csv": 'q,r,between\n2.0,0,"blue, red"'})
    assert message in run("check", pack)[2]


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "simulate suet --games 1 --jobs 1 --pack",
        "simulate suet --games 1 --jobs 1 --compare",
        "print suet --only-new --out cards.pdf --pack",
        "host suet --headless --seats remote,remote --bind 127.0.0.1 --pack",
    ],
)
def test_every_command_tells_of_an_assumed_encoding(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.cli.network._serve", lambda *_: 0)
    main = f"{HEAD}actions: [{{name: Café, effects: break}}]".encode("cp1252")
    status, _out, err = run(*command.split(), folder_of(tmp_path, {"pack.yaml": main}))
    assert (status, err.count("pack.yaml, line 4: this is not Unicode")) == (0, 1), err


def placed_on_pages(pdf):
    """For each page with pictures: each one's left, bottom, width and height, in millimetres."""
    streams = re.findall(rb"/FlateDecode[^>]*>>\nstream\n(.*?)\nendstream", pdf, re.DOTALL)
    pages = [re.findall(rb"(\S+) 0 0 (\S+) (\S+) (\S+) cm", zlib.decompress(each)) for each in streams]
    return [[[float(n) / MILLIMETRE for n in (x, y, w, h)] for w, h, x, y in page] for page in pages]


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "width"), [("a4", 210), ("letter", 215.9)])
def test_printed_cards_are_63_by_88_at_300_dpi_with_backs_that_line_up(run, tmp_path, paper, width):
    pack = folder_of(
        tmp_path,
        {
            "pack.yaml": HEAD
            + "replace: [actions, instants, setbacks, enhancements]\n"
            + "actions: {name: A, effects: look, copies: 2}"
        },
    )
    assert run("print", "suet", "--pack", pack, "--paper", paper, "--out", tmp_path / "a.pdf")[0] == 0
    pages = placed_on_pages(pdf := (tmp_path / "a.pdf").read_bytes())
    assert [len(page) for page in pages[:6]] == [9, 9, 9, 9, 8, 8]
    assert pages[6][0][2:] == pytest.approx([190, 260], abs=0.01)  # the rules
    for fronts, backs in zip(pages[:6:2], pages[1:6:2], strict=True):
        for (x, y, *size), back in zip(fronts, backs, strict=True):
            assert size == pytest.approx([63, 88], abs=0.01)
            assert back == pytest.approx([width - x - 63, y, 63, 88], abs=0.01)
    assert min(map(int, re.findall(rb"/Width (\d+)", pdf))) / (63 / 25.4) >= 300


def test_print_replaces_only_a_pdf(run, tmp_path):
    assert run("print", "suet", "--out", tmp_path / "pack.yaml")[0] == 2


def test_only_new_prints_just_the_cards_that_the_box_lacks(run, tmp_path):
    run(
        "print",
        "event-master",
        "--pack",
        DATA / "event-master/example",
        "--only-new",
        "--out",
        tmp_path / "a.pdf",
    )
    assert [len(page) for page in placed_on_pages((tmp_path / "a.pdf").read_bytes())] == [4, 4]

"""Several packs as one, their clashes, and the expansion that ships with a game."""

import json
from dataclasses import replace

import pytest

from game import new_game
from game.cli import main
from game.content import DATA
from game.core import BadFile
from game.games import GAMES, find_game
from game.match import Match, Player
from game.match.local import plan_match
from game.rules.rulebook import Credit
from game.storage import journal
from tests.content.packing import action, packs_of, png, reboxed

NEW = "actions: [{name: X, effects: [break]}]"
MORE, FEWER = "actions: [{name: Break, copies: 9}]", "actions: [{name: Break, copies: 1}]"
GONE = "actions: [{name: Break, remove: yes}]"


@pytest.fixture
def suet(tmp_path, monkeypatch):
    return reboxed(tmp_path, monkeypatch, "name: Destroy", "name: Wreck", expansion=NEW)


@pytest.fixture
def combine(suet, tmp_path):
    return lambda *lines: suet.combine(packs_of(tmp_path, *lines))


def test_each_pack_has_its_effect_and_its_credit(combine):
    pack, notices = combine(
        "author: Ann\nversion: 1.10\nactions: [{name: X, effects: [break]}, {name: Break, copies: 9}]",
        "actions: [{name: Y, effects: [look]}, {name: X, copies: 4}, {name: Break, flavour: Oops.}]",
    )
    assert [(each.name, each.copies) for each in pack.actions[-2:]] == [("X", 4), ("Y", 1)]
    assert (action(pack, "Break").copies, action(pack, "Break").flavour, notices) == (9, "Oops.", [])
    assert (pack.name, pack.credits) == ("A + B", (Credit("A", "Ann", "1.10"), Credit("B")))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("folder", ["example", ".", "format-1"])
def test_a_pack_that_changes_nothing_changes_nothing_in_a_combination(game, folder, tmp_path):
    book, (empty,) = find_game(game), packs_of(tmp_path, "", game=game)
    alone = book.load_pack(path := DATA / game / folder)
    for paths in [[path, empty], [empty, path]][: 1 + (folder == "example")]:
        pack, notices = book.combine(paths)
        assert (replace(pack, parts=(), **vars(alone.credits[0]), format=alone.format), notices) == (
            alone,
            [],
        )


@pytest.mark.parametrize("lines", [MORE, GONE, NEW])
def test_packs_that_agree_do_not_clash(combine, lines):
    pack, notices = combine(lines, lines)
    assert (pack.actions, notices) == (combine(lines)[0].actions, [])


def test_of_two_changes_to_one_key_the_later_wins_and_both_are_named(combine):
    pack, notices = combine(MORE, "", FEWER)
    assert action(pack, "Break").copies == 1
    assert notices == ["A and C both change `copies` of “Break”. C has its way."]


def test_a_clash_is_found_in_a_part_of_an_entry_and_only_there(combine):
    line = "geniuses: [{{name: Granny Mayhem, components: [{{colour: {}, flavour: {}}}]}}]".format
    pack, notices = combine(line("red", "One"), line("blue", "Two"), line("red", "Three"))
    assert [each.flavour for each in pack.geniuses[1].components[:2]] == ["Three", "Two"]
    assert notices == ["A and C both change `components red flavour` of “Granny Mayhem”. C has its way."]


def test_a_clash_is_found_outside_the_lists_of_cards(tmp_path):
    line = "planning-area: ['- {} o - -', 'o S o o -', '- o o S o', '- - o {} -']".format
    paths = packs_of(tmp_path, line("o", "-"), line("-", "o"), game="bad-guys")
    (notice,) = find_game("bad-guys").combine(paths)[1]
    assert "A and B both change `planning-area`" in notice


@pytest.mark.parametrize("removal", [GONE, "replace: [actions]"])
@pytest.mark.parametrize(("step", "remover", "other"), [(1, "A", "B"), (-1, "B", "A")])
def test_what_one_removes_and_another_changes_is_left_out(combine, removal, step, remover, other):
    pack, notices = combine(*(removal, MORE)[::step])
    assert action(pack, "Break") is None
    assert notices == [f"{remover} removes “Break”, which {other} changes or adds. It is left out."]


@pytest.mark.parametrize("name", ["Break", "Smash"])
def test_a_renamed_card_is_found_by_either_name(combine, name):
    pack, notices = combine("actions: [{name: Break, rename: Smash}]", MORE.replace("Break", name))
    assert (action(pack, "Smash").copies, action(pack, "Break"), notices) == (9, None, [])


def test_two_cards_of_one_name_are_refused(combine):
    with pytest.raises(BadFile, match=r"line 4: A and B each add a different “X”; rename one of them\."):
        combine(NEW, NEW.replace("break", "look"))


def test_a_whole_pack_may_only_come_first(suet, tmp_path):
    (mine,), whole = packs_of(tmp_path, "actions: [{name: Destroy, copies: 9}]"), suet.data / "format-1"
    assert action(suet.load_pack([whole, mine]), "Destroy").copies == 9
    with pytest.raises(BadFile, match=r"Standard is a whole pack, .* so it can't follow Big Box\."):
        suet.load_pack(["expansion", whole])


def test_packs_that_are_sound_apart_but_not_together_are_both_named(tmp_path):
    weak = ", ".join(f"{{name: W{n}, when: lured}}" for n in range(3))
    hero = "{{name: {}, strength: 3, wakes: 125, weaknesses: [{}]}}".format
    lines = (f"heroes: [{', '.join(hero(name, weak) for name in names)}]" for names in ("PQ", "RS"))
    paths = packs_of(tmp_path, *lines, game="bad-guys")
    with pytest.raises(BadFile, match=r"B can't be read over A\.\n.*from 1 to 8 heroes"):
        find_game("bad-guys").load_pack(paths)


@pytest.mark.parametrize("step", [1, -1])
def test_among_new_packs_an_old_one_still_means_the_old_cards_that_it_names(suet, combine, step):
    old = "format: 1\nactions: [{name: Destroy, copies: 9}, {name: Wreck, effects: [look]}]"
    pack, _notices = combine(*(old, NEW)[::step])
    assert action(pack, "Destroy") == replace(action(suet.box(1), "Destroy"), copies=9)
    assert [each.effects for each in pack.actions if each.name == "Wreck"] == [
        action(combine(old)[0], "Wreck").effects
    ]
    assert (pack.format, bool(action(pack, "X"))) == (2, True)


def test_old_packs_together_rest_on_the_old_box(combine):
    pack, _notices = combine("format: 1", "format: 1")
    assert (pack.format, bool(action(pack, "Destroy")), action(pack, "Wreck")) == (1, True, None)


def test_a_combination_is_saved_whole_with_every_packs_pictures(suet, tmp_path):
    paths = packs_of(
        tmp_path, *(f"actions: [{{name: {each}, effects: look, picture: p.png}}]" for each in "XY")
    )
    for width, path in enumerate(paths, 2):
        (path / "p.png").write_bytes(png(width))
    match = Match.begin(plan_match(suet, [Player("human")] * 2, 1, paths))
    match.close()
    pack = journal.read(match.file.path, GAMES).header.pack
    assert pack == suet.load_pack(paths)
    assert [each.name for each in pack.pictures] == [each.picture for each in pack.actions[-2:]]


def test_the_expansion_goes_by_name_unless_a_path_does(suet, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert new_game("suet", 2, pack="expansion").pack.name == "Big Box"
    assert new_game("suet", 2, pack=["expansion", suet.expansion]).pack.name == "Big Box"
    packs_of(tmp_path, "")[0].rename("expansion")
    assert new_game("suet", 2, pack="expansion").pack.name == "A"


def test_a_game_without_an_expansion_says_so(tmp_path, monkeypatch):
    with pytest.raises(ValueError, match="SUET has no expansion"):
        reboxed(tmp_path, monkeypatch).load_pack("expansion")


def test_new_game_and_the_lab_combine_packs_and_warn_of_clashes(suet, tmp_path, capsys):
    first, second = map(str, packs_of(tmp_path, MORE, FEWER))
    with pytest.warns(UserWarning, match="A and B both change"):
        assert new_game("suet", 2, pack=[first, second]).pack.name == "A + B"
    flags = ["--seats", "easy,easy", "--games", "1", "--jobs", "1", "--seed", "1", "--json"]
    assert main(["simulate", "suet", "--pack", "expansion", "--pack", first, "--pack", second, *flags]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["pack"] == "Big Box + A + B"
    assert "Warning: A and B both change `copies`" in err

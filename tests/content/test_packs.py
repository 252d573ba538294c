"""Packs that start from the standard one, their spreadsheets, pictures and zips, and their limits."""

import json
import random
from dataclasses import replace

import jsonschema
import pytest
import yaml

from game import make_bot
from game.content import DATA, files, keyword_of
from game.content.describing import as_written
from game.core import BadFile
from game.games import GAMES, find_game
from game.games.suet.rules import pack as suet
from game.lab.new_pack import schema_text
from game.storage import journal
from tests.content.packing import HEAD, STANDARD, action, folder_of, zip_of
from tests.ui.games import part_played

BOOK = find_game("suet")
CLEAN = (
    HEAD + 'actions:\n  - {name: "No", effects: [break, draw: 2], copies: 3, flavour: "Café: #1, at last"}\n'
)
SHEET = 'name,effects,copies,flavour\nNo,"break, draw 2",3,"Café: #1, at last"\n'
FROM_A_SHEET = HEAD + "actions: cards.csv\n"


@pytest.fixture
def load(tmp_path):
    return lambda main, **others: BOOK.load_pack(
        folder_of(
            tmp_path, {"pack.yaml": main} | {name.replace("_", "."): each for name, each in others.items()}
        )
    )


def refusal(load, *files, **others):
    with pytest.raises(BadFile) as refused:
        load(*files, **others)
    return str(refused.value)


def test_a_pack_with_no_changes_is_the_standard_one(load):
    assert load(HEAD) == replace(STANDARD, name="Mine")


def test_entries_are_changed_added_renamed_and_removed_by_name(load):
    pack = load(
        HEAD + "actions:\n- {name: break, copies: 9}\n- {name: Salvage, remove: yes}\n"
        "- {name: Destroy, rename: Boom}\n"
        "- {name: Draw Three, effects: [draw: 4]}\n"
        "- {name: New, effects: look}"
    )
    assert action(pack, "Break") == replace(action(STANDARD, "Break"), copies=9)
    assert action(pack, "Boom") == replace(action(STANDARD, "Destroy"), name="Boom")
    assert action(pack, "Draw Three").text == "Draw four cards."
    assert (action(pack, "Salvage"), pack.actions[-1].name, len(pack.actions)) == (
        None,
        "New",
        len(STANDARD.actions),
    )


def test_parts_of_an_entry_and_whole_sections_can_be_replaced(load):
    pack = load(
        HEAD + "replace: [actions, setbacks]\nactions: [{name: Break, effects: [look], text: Mine.}]\n"
        "geniuses: [{name: Granny Mayhem, components: [{colour: red, flavour-name: Hot Soup}]}]\n"
        "enhancements: [{enhancement: {name: Hand +2, amount: 3}}]"
    )
    assert ([each.text for each in pack.actions], pack.setbacks) == (["Mine."], ())
    assert [each.flavour_name for each in pack.geniuses[1].components[:2]] == ["Hot Soup", "Orbital Needle"]
    assert "three more cards" in pack.enhancements[2].enhancement.text


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("actions: [{name: Braek, copies: 1}]", "for a new one; did you mean `break`?"),
        ("actions: [{name: Braek, remove: yes}]", "no `braek` to remove; did you mean `break`?"),
        ("actions: [{name: Break, copies: 1}, {name: Break, copies: 2}]", "`Break` is changed twice"),
        ("actions: [{name: X, effects: [repiar]}]", "did you mean `repair`?"),
        ("actions: [{name: X, effects: [look], rename: Y}]", "`rename` needs the `name` of something"),
        ("replace: [action]", "did you mean `actions`?"),
        ("replace: [deck-set]", "`deck-set` is missing"),
        ("market-set: [{colour: red, remove: yes}]", "exactly one Component of each colour"),
        ("actions: cards.numbers", "save `cards.numbers` as .xlsx, .ods or CSV"),
        ("actions: [{name: Repair, copies: 8}]", "has `Repair` under `instants`, not `actions`."),
        ("actions: [{name: Repair, remove: yes}]", "has `Repair` under `instants`"),
        ("actions: [{name: Repair, rename: Mend}]", "has `Repair` under `instants`"),
        ("actions: gone.csv", "gone.csv"),
        ("actions: ../secret.csv", "lies outside the pack"),
        ("actions: /etc/secret.csv", "lies outside the pack"),
    ],
)
def test_a_mistaken_change_is_named_with_its_likely_fix(load, lines, message):
    assert message in refusal(load, HEAD + lines)


def test_every_verb_power_and_moment_of_suet_has_rules_text():
    words = suet.LANGUAGE
    designs = [suet.End(name="X", power=power) for power in words.powers.keys() - {"immune"}]
    designs += [suet.End(name="X", when=f"I {moment}", effects="draw") for moment in words.moments]
    for name, verb in words.verbs.items():
        kinds = (
            kind for kind in (suet.Instant, suet.Setback) if kind.SECTION in (verb.only_in or kind.SECTION)
        )
        designs += [kind(name="X", effects=name) for kind in kinds if verb.listed]
    assert all(each.text.endswith(".") and "{" not in each.text for each in designs)


@pytest.mark.parametrize(
    "sheet",
    [
        SHEET,
        SHEET.encode("utf-8-sig"),
        SHEET.encode("utf-16"),
        SHEET.replace("flavour\n", "flavour,Notes\n").replace('last"', 'last",too strong?'),
        SHEET.encode("cp1252"),
        SHEET.replace("\n", "\r\n"),
        "Name; Effects ;COPIES;Flavour\nNo;Break, Draw: 2; 3,00 ;Café: #1, at last\n",
        'sep=;\nname;effects;copies;flavour\nNo;"break; draw 2";3;Café: #1, at last',
        "name\teffects\tcopies\tflavour\nNo\t[break, draw: 2]\t3\tCafé: #1, at last\n",
        "My cards, 2nd try,,,\n,,,\n" + SHEET.replace("\nNo", "\n,,,\n\nNo") + ",,,\n",
        SHEET.replace("flavour\n", "flavour,text,,\n").replace('last"', 'last",,,'),
    ],
)
def test_a_spreadsheet_as_people_save_it_gives_the_same_pack_as_yaml(load, sheet):
    assert load(FROM_A_SHEET, cards_csv=sheet) == load(CLEAN)


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        (
            "name,efects\nA,break",
            "cards.csv, line 1: `efects` is not a known heading; did you mean `effects`?",
        ),
        ("name,effects,Name\nA,break,B", "`name` is given twice"),
        ("name,effects\n\nA,break,draw", "line 3: a cell has no heading"),
        ("name,effects\nA,break\nB,brake", "cards.csv, line 3: in `effects`, `brake`"),
        ('name,effects\n"A,break\nB,look', "never closed"),
        ("A,break\nB,look", "no row of headings"),
        ("A,break\nname,effects\nB,look", "lies above the headings"),
        ("name" + "," * 200_001, "more than 200,000 cells"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_spreadsheet_is_refused_with_its_line(load, sheet, message):
    assert message in refusal(load, FROM_A_SHEET, cards_csv=sheet)


def test_a_spreadsheet_gives_the_parts_of_an_entry_in_columns(load):
    sheet = "enhancement name,enhancement power,hindrance name,hindrance power\nUp,free build,Down,no buying"
    assert load(HEAD + "enhancements: e.csv", e_csv=sheet).enhancements[-1].hindrance.power == "no-buying"


def test_tabs_are_read_as_an_editor_shows_them(load):
    tabbed = HEAD + "actions:\n\t-\tname: No\n\t\teffects: [break, draw: 2]\n\t\tcopies: 3\n"
    tabbed += "\t\tflavour: “Café: #1, at last”"
    assert load(tabbed) == load(CLEAN)


@pytest.mark.parametrize(
    "entry",
    [
        "name: Admiral Honk\n  tint: #123456\n  bio: Loud",
        "name: Admiral Honk\n  Tint:  #123456 # navy\n  bio: Loud",
        "{name: Admiral Honk, tint: #123456, bio: Loud}",
        "{name: Admiral Honk, tint: #123456, bio: Loud\n  }",
    ],
)
def test_a_tint_needs_no_quotes(load, entry):
    genius = load(f"{HEAD}geniuses:\n- {entry}").geniuses[2]
    assert (genius.tint, genius.bio) == ("#123456", "Loud")


@pytest.mark.parametrize("top", ["", "my pack/", "a/b/"])
@pytest.mark.parametrize("main", ["pack.yaml", "Pack.YML", "pack.yaml.txt"])
def test_a_zip_as_people_make_it_gives_the_same_pack(load, tmp_path, top, main):
    litter = {f"__MACOSX/{top}._{main}": b"\0\5", f"{top}.DS_Store": b"\0", f"{top}._{main}": b"\0"}
    path = zip_of(tmp_path, litter | {top + main: FROM_A_SHEET, top + "Cards.CSV": SHEET})
    assert BOOK.load_pack(path) == load(CLEAN)


@pytest.mark.parametrize(
    ("members", "message"),
    [
        (lambda: {"pack.yaml": HEAD, "../evil.txt": ""}, "outside the pack"),
        (lambda: {"pack.yaml": HEAD, "C:\\evil.txt": ""}, "outside the pack"),
        (lambda: {"pack.yaml": HEAD, "big.txt": bytes(files.MAX_UNPACKED)}, "would unpack to more"),
        (lambda: {f"{number}": "" for number in range(2 * files.MAX_FILES + 1)}, "more than 2,000 files"),
        (lambda: {"a/pack.yaml": HEAD, "b/pack.yaml": HEAD}, "several packs"),
        (lambda: {"cards.txt": ""}, "no file called pack.yaml"),
    ],
)
def test_a_bad_zip_is_refused(tmp_path, monkeypatch, members, message):
    monkeypatch.setattr(files, "MAX_UNPACKED", 5_000_000)
    assert message in refusal(BOOK.load_pack, zip_of(tmp_path, members()))


def test_a_link_cannot_reach_outside_the_pack(load, tmp_path):
    (tmp_path / "secret.csv").write_text(SHEET, encoding="utf-8")
    try:
        (folder_of(tmp_path, {"pack.yaml": ""}) / "cards.csv").symlink_to(tmp_path / "secret.csv")
    except OSError:
        pytest.skip("this user may not make links")
    assert "link to a file outside" in refusal(load, FROM_A_SHEET)


def test_a_pack_never_runs_code(load, tmp_path):
    made = tmp_path / "made"
    assert "single value" in refusal(load, f"game: suet\nname: !!python/object/apply:os.mkdir ['{made}']")
    assert not made.exists()


@pytest.mark.parametrize("game", GAMES)
def test_what_was_understood_loads_as_the_same_pack_and_fits_the_schema(game, tmp_path):
    book, schema = find_game(game), json.loads(schema_text(find_game(game)))
    pack = book.load_pack(DATA / game / "example")
    assert (
        book.load_pack(folder_of(tmp_path, {"pack.yaml": json.dumps(as_written(pack), ensure_ascii=False)}))
        == pack
    )
    for path in (DATA / game).rglob("*.yaml"):
        jsonschema.validate(yaml.safe_load(path.read_bytes()), schema)
    section = next(keyword_of(key) for key in ("actions", "schemes") if hasattr(pack, key))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"game": game, "name": "X", section: [{"name": "X", "copies": 100}]}, schema)


def mutated(content, chance):
    lines = content.splitlines(keepends=True)
    for _ in range(chance.randint(1, 2)):
        at = chance.randrange(len(lines))
        line, spot = lines[at], chance.randrange(len(lines[at]) + 1)
        noise = chance.choice(
            [bytes([chance.randrange(256)]), *(bytes([each]) for each in b'019-:[{#"*&\t ')]
        )
        edits = [
            b"",
            line * 2,
            chance.choice(lines),
            line[:spot] + noise + line[spot + 1 :],
            line[:spot] + b"\n",
        ]
        digits = line.translate(bytes.maketrans(b"0123456789", bytes(chance.choices(b"0123456789", k=10))))
        lines[at] = chance.choice([*edits, digits])
    return b"".join(lines)


def plays(game, state):
    bot = make_bot(game, "normal")
    for _ in range(60):
        if not state.over:
            state.apply(bot.choose(state.view(state.to_move)))
    return True


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_a_mutated_pack_or_save_gives_a_clear_error_or_a_game_that_plays(game, tmp_path):
    book, chance, outcomes = find_game(game), random.Random(1), []

    def deal(path):
        state = book.set_up(4, 1, book.load_pack(path), {})
        state.advance()
        return state

    save = part_played(game, "human,random", moves=20).read_bytes()
    cases = [((DATA / game / name).read_bytes(), deal) for name in ("pack.yaml", "new-pack.yaml")]
    cases += [
        (save, lambda path: journal.read(path, GAMES).last_state()),
        (save, lambda path: journal.skim(path, GAMES)[1]),
    ]
    for content, opened in cases * 15:
        (path := tmp_path / "mutated").write_bytes(mutated(content, chance))
        try:
            outcomes.append(plays(game, opened(path)))
        except BadFile as error:
            outcomes.append(str(error))
    assert True in outcomes
    assert {"mutated" in each for each in outcomes if each is not True} == {True}

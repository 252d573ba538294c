"""`export`: pictures, decks for Tabletop Simulator, the zip and the spreadsheet."""

import csv
import io
import json
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest
from PIL import Image, ImageChops

from game.cli import main
from game.content import DATA
from game.content.describing import as_written
from game.games import GAMES, find_game
from game.lab import card_pictures
from game.lab.pages import copies_of, draw_card
from game.storage.careers import CareerReader
from game.storage.packs import install
from tests.content.packing import folder_of, png
from tests.random_cards import random_pack

SUET = find_game("suet")
HEAD = "game: suet\nformat: 2\nname: Mine\nbased-on: standard\n"
AWKWARD_NAMES = ["CON", "nul.txt", "a/b", "a\\b", "A:B", "../up", "Café", "CAFÉ!", "???", "*", "𠮷" * 200]
ODD_TEXT = [
    *(
        "=1+1",
        '=HYPERLINK("x","y")',
        "+1",
        "-1",
        "@me",
        "{=A1}",
        "'quoted",
        "007",
        "1e3",
        "3/4",
        "TRUE",
        "no",
    ),
    *(
        "#REF!",
        "null",
        "~",
        "a, b; c",
        '"x"',
        "<r>&amp;</r>",
        "_x000D_",
        "_x005F_x0041_",
        "Árvíztűrő 🎲",
        "a: b # c",
    ),
]


@pytest.fixture
def export(tmp_path, capsys):
    def run(game, *words, out="out"):
        status = main(["export", game, "--out", str(tmp_path / out), *map(str, words)])
        return status, capsys.readouterr().err

    return run


def with_actions(parent, actions, **files):
    return folder_of(
        parent, {"pack.yaml": f"{HEAD}actions: {json.dumps(actions, ensure_ascii=False)}", **files}
    )


def names_in(folder):
    return sorted(each.relative_to(folder).as_posix() for each in folder.rglob("*") if each.is_file())


def picture(make):
    return Image.open(io.BytesIO(make()))


# Pictures


def test_each_new_card_gets_one_png_at_300_dpi_and_a_count(export, tmp_path):
    pack = with_actions(tmp_path, [{"name": "Banana Peel", "effects": "look", "copies": 3}])
    assert export("suet", "--pack", pack, "--only-new") == (0, "")
    with (tmp_path / "out/copies.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert row == {"face": "0001-Banana-Peel.png", "back": "backs/back-1.png", "copies": "3"}
    assert "deck-1-2x2-3-cards.png" in names_in(tmp_path / "out/tabletop-simulator")
    for name in row["face"], row["back"]:
        with Image.open(tmp_path / "out" / name) as card:
            dpi = card.info["dpi"][0]
            assert dpi >= 300
            assert [side / dpi * 25.4 for side in card.size] == pytest.approx([63, 88], abs=0.01)


def test_nothing_is_written_over_unless_asked(export, tmp_path):
    words = "suet", "--pack", with_actions(tmp_path, [{"name": "A", "effects": "look"}]), "--only-new"
    (tmp_path / "out").mkdir()
    (mine := tmp_path / "out/copies.csv").write_text("mine")
    status, error = export(*words)
    assert (status, "copies.csv exists already" in error) == (1, True)
    assert (names_in(tmp_path / "out"), mine.read_text()) == (["copies.csv"], "mine")
    assert export(*words, "--overwrite")[0] == 0
    assert "0001-A.png" in mine.read_text()


def test_export_says_what_it_cannot_do(export, tmp_path):
    (tmp_path / "file").write_text("mine")
    status, error = export("suet", "--as", "zip", out="file")
    assert (status, error.startswith("Can't write"), (tmp_path / "file").read_text()) == (1, True, "mine")
    assert export("suet", "--only-new")[0] == export("suet", "--as", "zip", "--bleed")[0] == 2
    assert not (tmp_path / "out").exists()


@pytest.mark.usefixtures("_display")
def test_any_card_names_give_files_that_are_distinct_and_safe_on_every_system(tmp_path):
    pack = SUET.load_pack(
        with_actions(tmp_path, [{"name": name, "effects": "look"} for name in AWKWARD_NAMES])
    )
    names = [
        name for name in card_pictures.picture_files(SUET.art, pack, False, SUET.box()) if name[0] == "0"
    ]
    assert len({name.casefold() for name in names}) == len(AWKWARD_NAMES)
    assert all(re.fullmatch(r"\d{4}-[\w-]+\.png", name) and len(name.encode()) <= 230 for name in names)


@pytest.mark.usefixtures("_display")
def test_bleed_is_an_eighth_of_an_inch_of_solid_colour_and_the_words_keep_as_far_inside_the_cut():
    files = card_pictures.picture_files(SUET.art, SUET.box(), bleed=True)
    card = picture(next(make for name, make in files.items() if "Free-Repair" in name))
    assert (card.mode, card.size) == ("RGB", (756 + 76, 1056 + 76))
    left, top, right, bottom = ImageChops.difference(
        card, Image.new("RGB", card.size, card.getpixel((0, 0)))
    ).getbbox()
    assert min(left, top, card.width - right, card.height - bottom) >= 38
    face = next(each.face for each in copies_of(SUET.art, SUET.box()) if each.face.name == "Free Repair")
    sheet = draw_card(face)
    words = sheet.written[0].rect.unionall([line.rect for line in sheet.written if line.text])
    nearest = min(words.x, words.y, sheet.rect.w - words.right, sheet.rect.h - words.bottom)
    assert left + nearest * (right - left) / sheet.rect.w >= 38 + 30


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize("cards", [1, 2, 3, 4, 48, 49, 63, 69, 70, 139, 700])
def test_decks_hold_every_copy_within_tabletop_simulators_grid(cards):
    first, *others = (box := SUET.box()).actions
    many = [replace(first, name=f"A{start}", copies=min(99, cards - start)) for start in range(0, cards, 99)]
    files = card_pictures.deck_files(SUET.art, replace(box, actions=(first, *others, *many)), box)
    text = files["how-to-import.txt"]().decode()
    decks = re.findall(r"Face: (\S+)\nBack: (\S+)\nWidth: (\d+)\nHeight: (\d+)\nNumber: (\d+)", text)
    assert sum(int(deck[-1]) for deck in decks) == cards
    for face, back, *numbers in decks:
        width, height, number = map(int, numbers)
        assert {face, back} <= files.keys()
        assert (2 <= width <= 10, 2 <= height <= 7, number < width * height) == (True, True, True)


@pytest.mark.slow
@pytest.mark.usefixtures("_display")
def test_a_full_sheet_is_rgb_within_4096_pixels_with_the_back_in_its_last_place():
    first, *others = (box := SUET.box()).actions
    pack = replace(box, actions=(replace(first, name="A", copies=69), first, *others))
    files = card_pictures.deck_files(SUET.art, pack, box)
    sheet = picture(files["deck-1-10x7-69-cards.png"])
    back = picture(files["deck-1-back.png"])
    assert (sheet.mode, back.mode, max(sheet.size) <= 4096) == ("RGB", "RGB", True)
    assert sheet.size == (10 * back.width, 7 * back.height)
    corners = ((x * back.width, y * back.height) for y in range(7) for x in range(10))
    *faces, last = (sheet.crop((x, y, x + back.width, y + back.height)).tobytes() for x, y in corners)
    assert len({*faces}) == 1
    assert faces[0] != last == back.tobytes()


# The zip


def test_a_zip_installs_as_the_same_pack_and_leaves_private_files_behind(export, tmp_path):
    files = {
        "pack.yaml": f"{HEAD}# a comment\nactions: ./Cards.CSV",
        "cards.csv": "name,effects,picture\nKő,look,art\\Kő.png\nB,look,art/kő.png",
        "art/kő.png": png(),
        "README.md": "Hello",
        "diary.txt": "private",
        "art/unused.png": png(5, 5),
    }
    assert export("suet", "--pack", folder := folder_of(tmp_path, files), "--as", "zip") == (0, "")
    installed = install(tmp_path / "out/Mine.zip", GAMES)
    assert installed.pack == SUET.load_pack(folder)
    assert len(installed.pack.pictures) == 1
    assert [*map(str.lower, names_in(installed.path))] == [
        "cards.csv",
        "readme.md",
        "art/kő.png",
        "pack.yaml",
    ]
    assert (installed.path / "pack.yaml").read_text() == files["pack.yaml"]


@pytest.mark.parametrize("form", ["zip", "spreadsheet"])
def test_a_broken_pack_is_not_shared(export, tmp_path, form):
    status, error = export(
        "suet", "--pack", with_actions(tmp_path, [{"name": "A", "effects": "lok"}]), "--as", form
    )
    assert (status, "line 5" in error, (tmp_path / "out").exists()) == (1, True, False)


# The spreadsheet


def shipped(*names):
    return [each.parent for each in sorted(DATA.rglob("pack.yaml")) if each.parent.name in names]


@pytest.mark.parametrize(
    "path",
    [
        *shipped(*GAMES, "expansion"),
        *(pytest.param(each, marks=pytest.mark.slow) for each in shipped("example", "format-1", "career")),
    ],
    ids=lambda path: path.relative_to(DATA).as_posix(),
)
def test_every_shipped_pack_reads_back_from_its_spreadsheet(export, tmp_path, path):
    game = GAMES[path.relative_to(DATA).parts[0]]
    assert export(game.id, "--pack", path, "--as", "spreadsheet") == (0, "")
    assert game.load_pack(tmp_path / "out") == game.load_pack(path)
    assert (copy := CareerReader(tmp_path / "out", game)).career() == CareerReader(path, game).career()
    assert copy.doubts == []
    assert (tmp_path / "out/pack.yaml").read_text("utf-8").count(": cards.xlsx") >= 4


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_random_cards_read_back_from_their_spreadsheet(export, tmp_path, game, seed):
    folder = folder_of(tmp_path, {"pack.yaml": json.dumps(as_written(random_pack(game.id, seed)))})
    assert export(game.id, "--pack", folder, "--as", "spreadsheet") == (0, "")
    assert game.load_pack(tmp_path / "out") == game.load_pack(folder)


def test_odd_text_and_pictures_read_back_and_no_cell_is_a_formula(export, tmp_path):
    actions = [
        {"name": text, "flavour": text, "text": text, "effects": "look", "copies": 0} for text in ODD_TEXT
    ]
    actions[0]["picture"] = "art/me.png"
    folder = with_actions(tmp_path, actions, **{"art/me.png": png()})
    assert export("suet", "--pack", folder, "--as", "spreadsheet") == (0, "")
    pack = SUET.load_pack(tmp_path / "out")
    assert pack == SUET.load_pack(folder)
    assert ([each.name for each in pack.actions[-len(ODD_TEXT) :]], len(pack.pictures)) == (ODD_TEXT, 1)
    with zipfile.ZipFile(tmp_path / "out/cards.xlsx") as book:
        assert not any(re.search(rb"<f[ >]", book.read(name)) for name in book.namelist())
    names = {cell.value: cell for cell in openpyxl.load_workbook(tmp_path / "out/cards.xlsx")["actions"]["A"]}
    assert (names["=1+1"].data_type, names["=1+1"].quotePrefix) == ("s", True)


def test_a_section_that_cells_cannot_hold_stays_in_yaml(export, tmp_path):
    main = HEAD.replace("suet", "bad-guys") + (
        'skills: [{name: "One, Two", colour: cash, effect: defence 1}]\nvillains:\n- name: The Mime\n'
        '  ready-made: ["One, Two", Temp Agency, Power Armour, Green Rocks, Spray Cans, Master Plan]'
    )
    game, folder = find_game("bad-guys"), folder_of(tmp_path, {"pack.yaml": main})
    assert export(game.id, "--pack", folder, "--as", "spreadsheet") == (0, "")
    assert game.load_pack(tmp_path / "out") == game.load_pack(folder)
    assert "villains" not in openpyxl.load_workbook(tmp_path / "out/cards.xlsx").sheetnames


def test_rules_text_follows_an_effect_that_is_changed_in_the_spreadsheet(export, tmp_path):
    export(
        "suet", "--pack", with_actions(tmp_path, [{"name": "A", "effects": "draw 1"}]), "--as", "spreadsheet"
    )
    book = openpyxl.load_workbook(tmp_path / "out/cards.xlsx")
    next(cell for cell in [*book["actions"].rows][-1] if str(cell.value).startswith("draw")).value = "draw 3"
    book.save(tmp_path / "out/cards.xlsx")
    assert SUET.load_pack(tmp_path / "out").actions[-1].text == "Draw three cards."

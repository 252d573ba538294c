"""Designers' own spreadsheets, old encodings and zips: what they mean, and what their makers are told."""

import unicodedata

import pytest

from game.content import DATA
from game.content.packs import PackReader
from game.content.pictures import MAX_PICTURE_BYTES
from game.content.workbooks import MAX_UNPACKED
from game.core import BadFile
from game.games import GAMES
from game.playable import game_of_pack
from game.storage import packs
from tests.content.packing import HEAD, action, folder_of, ods, png, xlsx, zip_of

ZAP = "actions: [{name: Zap, effects: [break], copies: 3}]\n"
BOTH = ZAP + "instants: [{name: '1984', effects: [block], copies: 2}]"
HEADINGS = ["Name", "Effects", "Copies"]
TYPED = [["Card Type", *HEADINGS], ["Action", "Zap", "break", 3], ["instants", 1984, "block", 2]]
WRITERS = {"cards.xlsx": xlsx, "cards.ods": ods}


def read_from(path):
    """The pack, and its warnings."""
    reader = PackReader(path)
    pack = game_of_pack(reader, GAMES).read_pack(reader)
    return pack, [str(each).removeprefix(str(path))[1:] for each in reader.notices + reader.doubts]


@pytest.fixture
def read(tmp_path):
    return lambda lines, files=(), head=HEAD: read_from(
        folder_of(tmp_path, {"pack.yaml": head + lines, **dict(files)})
    )


@pytest.fixture
def read_csv(read):
    return lambda sheet: read("actions: a.csv", {"a.csv": sheet})


@pytest.mark.parametrize("game", GAMES)
def test_our_own_packs_get_no_warning(game):
    assert read_from(DATA / game)[1] == read_from(DATA / game / "example")[1] == []


@pytest.mark.parametrize(
    ("text", "encoding"),
    [("Café", "mac-roman"), ("Señor Crème", "cp1252"), ("Dezső", "cp1250"), ("Пример", "cp1251")],
)
def test_a_file_that_is_not_unicode_gets_a_notice_of_what_was_assumed(read_csv, text, encoding):
    pack, (notice,) = read_csv(f"name,effects\n{text},break".encode(encoding))
    assumed = notice.partition("read as ")[2].partition(";")[0]
    assert pack.actions[-1].name == text.encode(encoding).decode(assumed)
    assert (
        notice == f"a.csv, line 2: this is not Unicode, so it was read as {assumed}; save the file as UTF-8."
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_unicode_is_read_without_a_notice(read_csv, encoding):
    pack, warnings = read_csv("name,effects\nSeñor Dezső ★,break".encode(encoding))
    assert (pack.actions[-1].name, warnings) == ("Señor Dezső ★", [])


@pytest.mark.parametrize(
    "headings",
    [
        "Card Name,Effect,Count,Image,Rules Text,Flavor Text",
        "Title,Abilities,Qty.,Art,Description,Quote",
        "CardName,EFFECTS:,Quantity (in deck),Artwork,card_text,Flavor",
        "Card Title,Effect(s),# of copies,Photo,Rules,Lore",
    ],
)
def test_usual_headings_are_understood(read, read_csv, headings):
    clean = read("actions: [{name: Zap, effects: break, copies: 3, picture: a, text: Boom, flavour: Ow}]")
    assert read_csv(headings + "\nZap,break,3,a,Boom,Ow") == clean


def test_a_total_below_the_cards_is_no_card(read, read_csv):
    assert read_csv("name,effects,copies\nZap,break,3.0E+00\nTotal,,3") == read(ZAP)


def test_columns_of_ones_own_are_listed_and_not_read(read, read_csv):
    assert read_csv("ID,Title,Name,Type,Effects,Copies,Cost,Notes\n1,Dr,Zap,Attack,break,3,9,Hm") == (
        read(ZAP)[0],
        ["a.csv, line 1: these columns are not read: `ID`, `Title`, `Type`, `Cost`."],
    )


def test_a_cost_column_is_read_where_it_is_in_the_card_language(read_csv):
    pack, notices = read_csv("Name,Effects,Cost\nZap,break,discard 2")
    assert (pack.actions[-1].cost, notices) == ("discard 2", [])


@pytest.mark.parametrize(
    ("heading", "meant"), [("copeis", "copies"), ("Txet", "text"), ("pictre", "picture")]
)
def test_a_near_miss_is_an_error(read_csv, heading, meant):
    with pytest.raises(BadFile, match=f"did you mean `{meant}`"):
        read_csv(f"name,effects,{heading}\nZap,break,3")


@pytest.mark.parametrize("file", WRITERS)
@pytest.mark.parametrize(
    "sheets",
    [
        {
            "Instants": [HEADINGS, [1984, "block", 2]],
            "Action cards": [["Mine"], [], HEADINGS, ["Zap", "break", 3]],
        },
        {"Notes": [["Count them"]], "Sheet1": TYPED},
    ],
)
def test_sections_share_a_workbook_by_sheet_or_by_type(read, file, sheets):
    assert read(f"actions: {file}\ninstants: {file}", {file: WRITERS[file](sheets)}) == read(BOTH)


def test_sheets_and_rows_that_no_section_reads_are_listed(read):
    assert read("actions: a.xlsx", {"a.xlsx": xlsx({"All": TYPED, "Ideas": [["Frogs"]]})}) == (
        read(ZAP)[0],
        [
            "a.xlsx (All), line 3: this row is not read: its type is not a section that names this file.",
            "a.xlsx (Ideas), line 1: this sheet is not read by any section.",
        ],
    )


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Type,Ability\nHorn,Sound,\nAl,Employee,guard",
        "Name,Type,Subtype,Ability\nHorn,Equipment,Sound,\nAl,Employee,,guard",
        "Name,Section,Type,Ability\nHorn,Equipment,Sound,\nAl,Employee,,guard",
    ],
)
def test_equipment_keeps_its_own_type_in_a_shared_sheet(read, sheet):
    head = HEAD.replace("suet", "event-master")
    clean = read("equipment: [{name: Horn, type: sound}]\nemployees: [{name: Al, ability: guard}]", head=head)
    assert read("equipment: a.csv\nemployees: a.csv", {"a.csv": sheet}, head) == clean


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("a.xlsx", lambda: xlsx({"Actions": [HEADINGS, ["Zap", "break", "#REF!"]]}), "not `#REF!`"),
        ("a.xlsx", lambda: b"name,effects", "is not a workbook"),
        (
            "a.xlsx",
            lambda: xlsx({"Actions": [HEADINGS, ["Zap", "brake"]]}),
            r"a.xlsx \(Actions\), line 2: in `effects`, `brake`",
        ),
        ("a.xlsx", lambda: xlsx({"Setbacks": [HEADINGS]}), "no sheet called `actions`"),
        ("a.xlsx", lambda: xlsx({"A": [HEADINGS, ["Zap", "break"]]}), "is read twice"),
        ("a.xlsx", lambda: xlsx({"A": [HEADINGS, *[[]] * 50, {"XFD": 1}]}), "more than 200,000 cells"),
        ("a.ods", lambda: ods({"A": [HEADINGS]}, repeat=100_000), "more than 200,000 cells"),
        ("a.ods", lambda: ods({"A": [['<text:s text:c="600000000"/>']]}), "too much text"),
        ("a.ods", lambda: ods({"A": [["x" * MAX_UNPACKED]]}), "would unpack to more"),
    ],
)
def test_a_bad_workbook_is_refused(read, file, content, message):
    with pytest.raises(BadFile, match=message):
        read(f"actions: {file}\ninstants: {file}", {file: content()})


def test_a_name_used_twice_is_a_warning_with_both_lines(read, read_csv):
    pack, warnings = read_csv("name,effects\nZap,break\nzap,draw 2")
    assert [each.name for each in pack.actions[-2:]] == ["Zap", "zap"]
    assert warnings == ["a.csv, line 3: `zap` is also on line 2; both are kept."]
    assert read("actions: [{name: Break, rename: Destroy}]")[1] == [
        "pack.yaml, line 4: `Destroy` is also in the standard pack; both are kept."
    ]


def test_a_whole_card_with_a_name_from_another_section_is_a_warning_unless_it_has_moved(read):
    repair = "actions: [{name: Repair, effects: [repair]}]\n"
    assert "has `Repair` under `instants`, not `actions`" in read(repair)[1][0]
    assert read(repair + "instants: [{name: Repair, remove: yes}]")[1] == []


@pytest.mark.parametrize(("form", "encoding"), [("NFC", "utf-8"), ("NFD", "utf-8"), ("NFC", "cp852")])
def test_a_zip_loads_and_installs_however_its_names_are_written(tmp_path, form, encoding):
    name = unicodedata.normalize(form, "tűzhányó").encode(encoding)
    main = HEAD + "actions: [{name: Break, picture: Tűzhányó.png}]"
    path = zip_of(tmp_path, {"pack.yaml": main, "X" * len(name) + ".png": png()})
    path.write_bytes(path.read_bytes().replace(b"X" * len(name), name))
    pack = read_from(path)[0]
    assert action(pack, "Break").picture == pack.pictures[0].name
    assert packs.install(path, GAMES).pack == pack


@pytest.mark.slow
def test_a_zip_with_the_largest_picture_allowed_is_installed(tmp_path):
    main = HEAD + "actions: [{name: Break, picture: a.png}]"
    source = zip_of(tmp_path, {"pack.yaml": main, "a.png": png().ljust(MAX_PICTURE_BYTES, b"\0")})
    listed = packs.install(source, GAMES)
    assert action(listed.pack, "Break").picture == listed.pack.pictures[0].name
    (listed.path / "a.png").unlink()  # pytest keeps its folders


def test_a_folder_past_the_limit_is_refused_with_the_limit_itself(tmp_path, monkeypatch):
    monkeypatch.setattr(packs, "MAX_UNPACKED", 1_000)
    source = folder_of(tmp_path, {"pack.yaml": HEAD, "a.txt": "x" * 600, "b.txt": "x" * 600})
    with pytest.raises(BadFile, match=f"^{source.name} is larger than the limit of 1,000 bytes"):
        packs.install(source, GAMES)
    assert list(packs.packs_folder().iterdir()) == []


def test_installing_keeps_workbooks_and_pictures_and_tells_what_was_assumed(tmp_path):
    files = {f"a.{ending}": "" for ending in ("ods", "webp", "svg", "gif", "bmp", "tiff")}
    main = f"{HEAD}# Café\nactions: a.xlsx".encode("cp1252")
    files |= {"pack.yaml": main, "a.xlsx": xlsx({"A": TYPED})}
    listed = packs.install(zip_of(tmp_path, files), GAMES)
    assert {each.name for each in listed.path.iterdir()} == files.keys()
    assert action(listed.pack, "Zap").copies == 3
    assert "pack.yaml, line 4: this is not Unicode" in listed.notice

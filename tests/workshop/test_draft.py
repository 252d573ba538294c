import codecs
import difflib
import io
import os
import random
import shutil
import zipfile

import openpyxl
import pytest
from PIL import Image

from game.content.keywords import identity_of
from game.core import BadFile, BadUsage
from game.games import GAMES
from game.lab.card_list import card_list_files
from game.lab.sharing import zip_of
from game.storage.exports import write_files
from game.storage.packs import installed
from game.workshop.draft import Draft
from game.workshop.mistakes import Mistake
from game.workshop.opening import open_draft, start_pack

SUET, EVENT_MASTER, BAD_GUYS = (GAMES[each] for each in ("suet", "event-master", "bad-guys"))
HEAD = "game: suet\nformat: 2\nname: Mine\nbased-on: standard\n"
COMMENTED = f"""# My pack
{HEAD}
actions:  # the good ones
  # Slippery.
  - name: Peel
    copies: 3   # was 4
    effects: [break, draw 1]
    flavour: >
      Mind the
      step.

  - {{name: Pie, effects: draw 2, Flavour_Name: 'Custard'}}  # messy
# The end
"""
SHEET = 'Card Name;Effects;Qty;Notes\r\nPeel;"break, draw 1";3;"two\nlines"\r\nPie;draw 2;1;mine\r\n'
AWKWARD = [
    "yes",
    "#1",
    "a: b",
    "=x",
    "null",
    "007",
    "- x",
    "a, b",
    "[x]",
    "“Hi”",
    'say "x"',
    "ő #2",
    "*a",
    "1e3",
]


def drafted(folder, text=COMMENTED, game=SUET, **sheets):
    (folder / "pack.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
    for name, sheet in sheets.items():
        (folder / f"{name}.csv").write_bytes(sheet.encode())
    return Draft(game, folder)


def text_in(draft, name="pack.yaml"):
    return (draft.folder / name).read_bytes().decode()


def at(draft, name, *keys, section="actions"):
    return *draft.find((section,), name).address, *keys


def loaded(draft, name, section="actions"):
    pack = draft.game.load_pack(draft.path)
    assert pack == draft.pack
    return next((each for each in getattr(pack, section) if each.name == name), None)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_changing_one_value_changes_only_that_value(tmp_path, ending, encoding):
    text = COMMENTED.replace("\n", ending)
    draft = drafted(tmp_path, text.encode(encoding))
    draft.set(at(draft, "Peel", "copies"), 5)
    draft.set(at(draft, "Pie", "flavour-name"), "Lemon, sour")
    wanted = text.replace("copies: 3", "copies: 5").replace("'Custard'", '"Lemon, sour"')
    assert (tmp_path / "pack.yaml").read_bytes() == wanted.encode(encoding)


@pytest.mark.slow
@pytest.mark.parametrize("game", [SUET, EVENT_MASTER, BAD_GUYS])
def test_any_value_of_a_standard_pack_is_changed_on_its_own_line(tmp_path, game):
    draft, dice = drafted(tmp_path, (game.data / "pack.yaml").read_bytes(), game), random.Random(1)
    for part in dice.sample([each for each in leaves(draft.at()) if each.node and not each.item_hint], 12):
        before = text_in(draft).splitlines()
        draft.set(part.address, 77 if part.bounds else "changed")
        changes = [line[0] for line in difflib.ndiff(before, text_in(draft).splitlines()) if line[0] in "+-"]
        assert sorted(changes) == ["+", "-"]
        draft.undo()


def test_new_keys_and_entries_are_written_as_their_neighbours_are(tmp_path):
    draft = drafted(tmp_path)
    draft.set(at(draft, "Peel"), {"cost": "discard 1", "flavour": "Oops."})
    draft.set(at(draft, "Pie", "copies"), 2)
    draft.add(("actions",), {"name": "Pie", "effects": "draw 3"})
    draft.add(("setbacks",), {"name": "Rain", "effects": "discard 1"})
    assert text_in(draft).partition("    flavour: ")[2] == (
        "Oops.\n    cost: discard 1\n\n"
        "  - {name: Pie, effects: draw 2, Flavour_Name: 'Custard', copies: 2}  # messy\n"
        "  - {name: Pie 2, effects: draw 3}\n\n"
        "setbacks:\n  - name: Rain\n    effects: discard 1\n# The end\n"
    )


def test_a_standard_card_is_changed_renamed_removed_and_restored_by_an_entry(tmp_path):
    draft = drafted(tmp_path, HEAD)
    card = at(draft, "Break")
    draft.set(card, {"copies": 1, "name": "Smash"})
    assert text_in(draft) == f"{HEAD}\nactions:\n  - name: Break\n    copies: 1\n    rename: Smash\n"
    draft.remove(card)
    assert loaded(draft, "Smash") is None
    draft.restore(card)
    assert loaded(draft, "Smash").copies == 1
    draft.restore(card)
    assert draft.pack.actions == SUET.box().actions


def test_nested_keys_of_standard_entries(tmp_path):
    draft = drafted(tmp_path, HEAD)
    draft.set(("geniuses", 1, "components", 2, "flavour"), "Purr.")
    draft.set(("enhancements", 0), {"enhancement": {"name": "Up"}, "hindrance": {"name": "Down"}})
    pack = SUET.load_pack(tmp_path)
    assert pack.geniuses[1].components[2].flavour == "Purr."
    assert (pack.enhancements[0].name, pack.enhancements[0].hindrance.name) == ("Up", "Down")
    assert len(pack.enhancements) == len(SUET.box().enhancements)


def test_a_map_is_copied_and_its_spaces_moved_in_one_step():
    draft = start_pack(BAD_GUYS)
    with draft.step():
        city = draft.copy(("maps", 0))
        draft.set((*city, "locations", 0), {"q": -9, "r": 9})
        draft.set(("trucks", 1, "q"), 8)
    pack = BAD_GUYS.load_pack(draft.path)
    assert (pack.maps[-1].name, pack.maps[-1].locations[0].hex) == ("Elbowroom 2", (-9, 9))
    assert [each.q for each in pack.trucks] == [1, 8, -1, -2]
    draft.undo()
    assert (draft.pack.maps, draft.can_undo) == (BAD_GUYS.box().maps, False)


@pytest.mark.parametrize("in_a_sheet", [False, True])
def test_text_stays_text(tmp_path, in_a_sheet):
    draft = drafted(tmp_path, f"{HEAD}actions: cards.csv\n" if in_a_sheet else COMMENTED, cards=SHEET)
    for card in at(draft, "Peel"), at(draft, "Pie"):
        for text in AWKWARD:
            draft.set(card, {"name": text, "flavour": text})
            assert loaded(draft, text).flavour == text
        draft.set((*card, "name"), f"Card {card[1]}")


def test_text_stays_text_in_the_yaml_file_of_a_spreadsheet(tmp_path):
    draft = drafted(tmp_path, HEAD)
    for number, text in enumerate(AWKWARD):
        draft.set(("geniuses", number % 4, "components", number // 4, "flavour"), text)
    for _share in write_files(out := tmp_path / "out", card_list_files(SUET, draft.path)):
        pass
    assert SUET.load_pack(out) == draft.pack


def test_a_csv_file_is_changed_by_cell(tmp_path):
    draft = drafted(tmp_path, f"{HEAD}actions: Cards.CSV\n", cards=SHEET)
    draft.set(at(draft, "Peel", "copies"), 4)
    assert text_in(draft, "cards.csv") == SHEET.replace(";3;", ";4;")
    draft.set(at(draft, "Pie", "flavour"), "=1+1")
    draft.remove(at(draft, "Peel"))
    draft.set(at(draft, "Break", "copies"), 1)
    assert text_in(draft, "cards.csv") == (
        'Card Name;Effects;Qty;Notes;flavour\r\nPie;draw 2;1;mine;" =1+1"\r\nBreak;;1;;\r\n'
    )
    draft.set(at(draft, "Break", "flavour"), "")
    assert (loaded(draft, "Break").flavour, loaded(draft, "Break").copies) == ("", 1)


def test_a_new_row_names_its_section_and_goes_above_the_total(tmp_path):
    sheet = "Type,Name,Effects,Copies\nAction,Pie,draw 2,1\nInstant,Duck,draw 1,1\nTotal,,,2"
    draft = drafted(tmp_path, f"{HEAD}actions: cards.csv\ninstants: cards.csv\n", cards=sheet)
    draft.copy(at(draft, "Pie"))
    assert text_in(draft, "cards.csv") == sheet.replace("Total", "actions,Pie 2,draw 2,\nTotal")


def test_a_mistake_is_kept_and_found_at_its_key_on_reopening(tmp_path):
    draft = drafted(tmp_path)
    draft.set(effects := at(draft, "Pie", "effects"), "drow 2")
    again = Draft(SUET, tmp_path)
    assert (again.pack, again.at(effects).value) == (None, "drow 2")
    assert [(each.address, "draw" in each.sentence) for each in again.mistakes] == [(effects, True)]
    assert again.find(("actions",), "Peel").design.copies == 3
    draft.undo()
    draft.remove(("geniuses", 0, "components", 0))
    assert draft.mistakes == [
        Mistake(("geniuses", 0), "Doctor Drizzle needs exactly one Component of each colour")
    ]


def test_a_name_that_is_taken_or_blank_is_refused_with_the_rest_of_its_step(tmp_path):
    draft = drafted(tmp_path)
    for name in "break", "PEEL", " ":
        with pytest.raises(BadUsage):
            draft.set(at(draft, "Pie"), {"copies": 9, "name": name})
    assert (text_in(draft), draft.can_undo) == (COMMENTED, False)


def test_a_run_of_typing_is_one_step(tmp_path):
    draft = drafted(tmp_path)
    for text in "S", "Sp", "Splat":
        draft.set(flavour := at(draft, "Pie", "flavour"), text, is_typing=True)
    assert (draft.undo(), text_in(draft), draft.can_undo) == (flavour, COMMENTED, False)
    draft.redo()
    assert loaded(draft, "Pie").flavour == "Splat"


def test_a_change_from_outside_is_taken_in_before_ours(tmp_path):
    draft = drafted(tmp_path)
    (tmp_path / "pack.yaml").write_text(COMMENTED.replace("copies: 3", "copies: 7"))
    draft.set(at(draft, "Pie", "copies"), 2)
    assert (loaded(draft, "Peel").copies, loaded(draft, "Pie").copies) == (7, 2)


def test_a_change_is_not_made_to_another_card_that_has_taken_its_place(tmp_path):
    draft = drafted(tmp_path)
    (tmp_path / "pack.yaml").write_text(COMMENTED.replace("  # Slippery.", "  - {name: New, effects: draw}"))
    with pytest.raises(BadUsage, match="outside"):
        draft.set(at(draft, "Peel", "copies"), 2)


def test_an_editor_that_saves_over_our_changes_loses_neither_side(tmp_path):
    draft = drafted(tmp_path)
    draft.add(("actions",), {"name": "Ours", "effects": "draw 1"})
    (tmp_path / "pack.yaml").write_text(theirs := COMMENTED.replace("copies: 3", "copies: 7"))
    assert draft.refresh()
    assert (loaded(draft, "Peel").copies, loaded(draft, "Ours").effects) == (7, "draw")
    draft.undo()
    assert text_in(draft) == theirs


A, B = "  - name: A\n    effects: draw 1\n", "  - name: B  # best\n    effects: draw 2\n"
C, COST = "  - name: C\n    effects: look\n", "    cost: discard 1\n"


@pytest.mark.parametrize(
    ("ours", "theirs", "both"),
    [
        ("cost", A, A),
        ("cost", A + C, A + C),
        ("cost", A + B.replace("2", "3") + C, A + B.replace("2", "3") + COST + C),
        ("cost", A + B.replace("B", "Bee"), A + B.replace("B", "Bee") + COST),
        ("add", A + B + COST, A + B + COST + C),
        ("add", A + B + C.replace("look", "draw"), A + B + C.replace("look", "draw")),
        ("remove cost add", A + B + "author: Me\n", B + COST + C + "author: Me\n"),
        ("remove", A + COST + B, A + COST + B),
    ],
)
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_changes_that_are_put_back_stay_with_their_own_cards(tmp_path, ours, theirs, both, ending):
    draft = drafted(tmp_path, f"{HEAD}actions:\n{A}{B}")
    if "remove" in ours:
        draft.remove(at(draft, "A"))
    if "cost" in ours:
        draft.set(at(draft, "B", "cost"), "discard 1")
    if "add" in ours:
        draft.add(("actions",), {"name": "C", "effects": "look"})
    (tmp_path / "pack.yaml").write_text(f"{HEAD}actions:\n{theirs}", newline=ending)
    assert draft.refresh()
    assert text_in(draft) == f"{HEAD}actions:\n{both}".replace("\n", ending)


def test_a_spreadsheet_that_saves_over_our_changes_in_its_code_page(tmp_path):
    sheet = "Name,Effects,Flavour\r\nPie,draw 1,Müller\r\nCake,draw 1,\r\nTart,draw 2,\r\n"
    (file := tmp_path / "cards.csv").write_bytes(sheet.encode("cp1252"))
    draft = drafted(tmp_path, f"{HEAD}actions: cards.csv\n")
    draft.set(at(draft, "Pie", "effects"), "draw 3")
    file.write_bytes(sheet.replace("2,", "2,Käse").encode("cp1252"))
    draft.refresh()
    assert file.read_bytes().decode("utf-8-sig") == sheet.replace("2,", "2,Käse").replace("1,M", "3,M")


def test_our_row_is_not_put_back_under_other_headings(tmp_path):
    draft = drafted(tmp_path, f"{HEAD}actions: cards.csv\n", cards="Name,Effects\nPie,draw 2\n")
    draft.copy(at(draft, "Pie"))
    (tmp_path / "cards.csv").write_text(theirs := "Notes,Name,Effects\nmine,Pie,draw 2\n", newline="")
    draft.refresh()
    assert text_in(draft, "cards.csv") == theirs
    draft.undo()
    assert loaded(draft, "Pie 2").effects == "draw 2"


@pytest.mark.parametrize(
    "cards",
    [
        "  - {name: A, effects: &e draw 2}\ninstants:\n  - {name: A, effects: *e}\n",
        "  - &a\n    name: A\n    effects: [draw 2]\ninstants: [*a]\n",
    ],
)
def test_a_card_with_an_anchor_is_changed_and_removed_alone(tmp_path, cards):
    draft = drafted(tmp_path, f"{HEAD}actions:\n{cards}")
    draft.set(("name",), "Other")
    assert text_in(draft).endswith(cards)
    draft.set(at(draft, "A", "effects"), "draw 3")
    assert [loaded(draft, "A", each).effects for each in ("actions", "instants")] == ["draw 3", "draw 2"]
    draft.undo()
    draft.remove(at(draft, "A"))
    assert (loaded(draft, "A"), loaded(draft, "A", "instants").effects) == (None, "draw 2")


def test_a_row_that_moves_to_the_yaml_file_takes_its_notes(tmp_path):
    sheet = 'Name,Copies,Notes\nBreak,2,"Too good,\nsays Ann"\n'
    draft = drafted(tmp_path, f"{HEAD}actions: cards.csv\n", cards=sheet)
    draft.set(at(draft, "Break", "flavour"), "")
    assert text_in(draft).endswith('copies: 2\n    flavour: ""\n# Break. Notes: Too good, says Ann\n')


def test_a_new_card_is_not_lost_in_a_sheet_whose_rows_cannot_be_read(tmp_path):
    draft = drafted(tmp_path, f"{HEAD}actions: cards.csv\n", cards=(sheet := "Name,Effects\nPie,look,draw\n"))
    added = draft.add(("actions",), {"name": "Tart", "effects": "draw 2"})
    assert (draft.at(added).name, text_in(draft, "cards.csv")) == ("Tart", sheet)


def test_the_first_row_of_a_shared_sheet_names_its_section(tmp_path):
    draft = drafted(tmp_path, f"{HEAD}actions: cards.csv\ninstants: cards.csv\n", cards="Type,Name,Effects\n")
    draft.add(("instants",), {"name": "Duck", "effects": "draw 2"})
    assert (loaded(draft, "Duck"), loaded(draft, "Duck", "instants").effects) == (None, "draw 2")


def test_a_sheet_is_edited_though_the_reading_stopped_before_it(tmp_path):
    draft = drafted(tmp_path, f"{HEAD.replace('standard', 'standrad')}actions: cards.csv\n", cards=SHEET)
    draft.set(at(draft, "Peel", "copies"), 4)
    assert text_in(draft, "cards.csv") == SHEET.replace(";3;", ";4;")


def test_a_file_that_is_only_a_list_is_not_written_over(tmp_path):
    with pytest.raises(BadFile, match="key: value"):
        drafted(tmp_path, A + B)


def test_a_comment_may_follow_quoted_text_closely(tmp_path):
    draft = drafted(tmp_path, f"{HEAD}actions:\n  - name: Pie #2\n    effects: draw\n")
    assert draft.pack is None
    draft.set(at(draft, "Pie", "name"), "Pie #2")
    assert loaded(draft, "Pie #2").effects == "draw"


@pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")
def test_a_file_keeps_its_permissions(tmp_path):
    draft = drafted(tmp_path)
    (file := tmp_path / "pack.yaml").chmod(0o600)
    draft.set(("name",), "Secret")
    assert file.stat().st_mode & 0o777 == 0o600


def test_a_file_spoilt_outside_is_left_alone_until_it_is_mended_or_undone(tmp_path):
    draft = drafted(tmp_path)
    (tmp_path / "pack.yaml").write_text(spoilt := COMMENTED + "oops: [\n")
    with pytest.raises(BadFile, match=r"^pack\.yaml, line"):
        draft.set(("name",), "Other")
    assert (text_in(draft), draft.pack) == (spoilt, None)
    draft.undo()
    assert loaded(draft, "Pie")


def test_a_change_that_cannot_be_written_changes_nothing(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    draft = drafted(tmp_path)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(BadFile, match="space"):
        draft.set(copies := at(draft, "Peel", "copies"), 9)
    assert (text_in(draft), draft.at(copies).value, draft.can_undo) == (COMMENTED, 3, False)


@pytest.mark.parametrize(
    "section",
    [
        "actions:\n- name: Pie\n  effects: draw 2",
        "actions:\n\t- name: Pie\n\t  effects: draw 2\n",
        "actions:\n  -\n    name: Pie\n    effects:  # these\n      - draw: 2\n",
        "actions: [{name: Pie, effects: draw 2},]\n",
        "actions:\n  name: Pie\n  effects: draw 2\n",
        "actions:\n  - name: “Pie”\n    flavour: Note: hot\n    effects: draw 2\n    cost:\n",
        "instants: [&a {name: Pie, effects: &e draw}, {name: S, effects: *e}]\nactions:\n  - *a\n",
    ],
)
def test_other_ways_of_writing(tmp_path, section):
    draft = drafted(tmp_path, HEAD + section)
    draft.set(at(draft, "Pie"), {"effects": "draw 3", "cost": "discard 1", "flavour": "Hot: very"})
    draft.copy(at(draft, "Pie"))
    draft.remove(at(draft, "Pie"))
    copy = loaded(draft, "Pie 2")
    assert (copy.effects, copy.cost, copy.flavour, loaded(draft, "Pie")) == (
        "draw 3",
        "discard 1",
        "Hot: very",
        None,
    )


@pytest.mark.slow
def test_a_change_past_the_limits_of_a_file_is_refused(tmp_path, monkeypatch):
    SUET.box()
    for module in "content.document", "workshop.yaml_file":
        monkeypatch.setattr(f"game.{module}.MAX_COLLECTIONS", 40)
    draft = drafted(tmp_path)
    for _ in range(35):
        draft.copy(at(draft, "Pie"))
    with pytest.raises(BadFile, match="more than 40 entries"):
        draft.copy(at(draft, "Pie"))
    assert Draft(SUET, tmp_path).pack == draft.pack is not None


def test_a_bare_tint_and_a_code_page(tmp_path):
    text = f"{HEAD}author: Zoë Müller\ngeniuses:\n  - name: Admiral Honk\n    tint: #112233  # dark\n"
    draft = drafted(tmp_path, text.encode("cp1252"))
    draft.set(at(draft, "Admiral Honk", "tint", section="geniuses"), "#445566")
    wanted = codecs.BOM_UTF8 + text.replace("#112233", '"#445566"').encode()
    assert (tmp_path / "pack.yaml").read_bytes() == wanted


def test_a_picture_is_copied_into_the_pack(tmp_path):
    draft = start_pack(SUET)
    for colour in "red", "blue":
        Image.new("RGB", (9, 9), colour).save(file := tmp_path / "My cat #1.PNG")
        draft.set_picture(picture := at(draft, "Break", "picture"), file)
    assert draft.at(picture).value == "pictures/My-cat-1-2.png"
    assert draft.at(picture[:2]).design.picture == SUET.load_pack(draft.path).pictures[0].name
    file.write_text("no picture")
    with pytest.raises(BadFile, match="damaged"):
        draft.set_picture(picture, file)


def test_pictures_whose_names_differ_only_in_case_are_all_kept_and_shared(tmp_path):
    (folder := tmp_path / "pack" / "Pictures").mkdir(parents=True)
    Image.new("RGB", (9, 9), "red").save(folder / "Cat.png")
    Image.new("RGB", (9, 9), "blue").save(file := tmp_path / "cat.png")
    draft = drafted(folder.parent, f"{HEAD}actions:\n{A}    picture: pictures/Cat.png\n{B}")
    draft.set_picture(at(draft, "B", "picture"), file)
    shared = zipfile.ZipFile(io.BytesIO(zip_of(SUET, draft.path))).namelist()
    assert shared == ["pack.yaml", "pictures/Cat.png", "Pictures/cat-2.png"]


def test_a_pack_that_cannot_be_copied_whole_is_refused_and_leaves_no_copy(tmp_path):
    with zipfile.ZipFile(zipped := tmp_path / "gift.zip", "w") as archive:
        archive.writestr("pack.yaml", "game: [")
    with pytest.raises(BadFile, match=r"^pack\.yaml, line 2"):
        open_draft(SUET, zipped)
    book = openpyxl.Workbook()
    for row in ("Name", "Effects", "Flavour", "Flavour"), ("Pie", "draw 2"):
        book.active.append(row)
    book.save(tmp_path / "cards.xlsx")
    (tmp_path / "pack.yaml").write_text(f"{HEAD}actions: cards.xlsx\n")
    with pytest.raises(BadFile, match=r"^cards\.xlsx.*`flavour` is given twice"):
        open_draft(SUET, tmp_path / "pack.yaml")
    assert installed() == []


def test_shipped_packs_zips_and_workbooks_open_as_copies(tmp_path):
    with zipfile.ZipFile(zipped := tmp_path / "gift.zip", "w") as archive:
        archive.writestr("pack.yaml", COMMENTED)
    book = openpyxl.Workbook()
    for row in ("Name", "Effects", "Copies"), ("Pie", "draw 2", 2):
        book.active.append(row)
    (folder := tmp_path / "book").mkdir()
    book.save(folder / "cards.xlsx")
    (folder / "pack.yaml").write_text(f"{HEAD}actions: cards.xlsx  # mine\n")
    for path in SUET.data / "example", zipped, folder:
        before = SUET.load_pack(path)
        draft, notice = open_draft(SUET, path)
        assert draft.path.name in notice
        assert draft.pack.actions == before.actions
        draft.remove(draft.at(("actions",)).slots[-1].address)
        assert SUET.load_pack(path) == before != SUET.load_pack(draft.path)
    assert open_draft(SUET, draft.path).notice == ""


def leaves(part):
    if part.is_record or part.has_entries:
        for each in part.fields.values() if part.is_record else part.entries:
            yield from leaves(each)
    elif part.address not in (("game",), ("format",)):
        yield part


def edit_at_random(draft, dice):
    section = dice.choice([each for each in draft.at().fields.values() if each.has_entries and each.entries])
    entry = dice.choice(section.entries[-4:])
    part = dice.choice([*leaves(entry)])
    match dice.randrange(12):
        case 0 | 1:
            draft.copy(entry.address)
        case 2:
            draft.remove(entry.address)
        case 3:
            draft.restore(dice.choice(section.slots).address)
        case 4 | 5:
            draft.undo()
        case 6:
            draft.redo()
        case _ if part.address[2:] != identity_of(entry.hint) or not part.choices:
            if part.item_hint:
                value = dice.sample(part.choices or AWKWARD, 2)
            elif part.bounds:
                value = dice.randint(part.bounds.least, part.bounds.least + 3)
            else:
                value = dice.choice(
                    part.choices or ([True, False] if part.hint is bool else [*AWKWARD, "", "draw 2"])
                )
            before = len(section.slots)
            draft.set(part.address, value)
            slots = draft.at(section.address).slots
            assert len(slots) == before
            if not part.choices:  # an entry that leaves its spreadsheet goes to the end
                assert value in [slots[each].at(part.address[2:]).value for each in (entry.address[1], -1)]


def random_edits(tmp_path, game, source, seed, edits):
    if source == "new":
        (tmp_path / "pack").mkdir()
        shutil.copy(game.data / "new-pack.yaml", tmp_path / "pack" / "pack.yaml")
    else:
        shutil.copytree(game.data / source, tmp_path / "pack")
    draft, dice = Draft(game, tmp_path / "pack"), random.Random(seed)
    first = {file: file.read_bytes() for file in draft.folder.iterdir()}
    for _ in range(edits):
        try:
            edit_at_random(draft, dice)
        except BadUsage:
            continue
        again = Draft(game, draft.path)
        assert (again.at().value, again.mistakes) == (draft.at().value, draft.mistakes)
        if draft.pack:
            assert game.load_pack(draft.path) == draft.pack
        else:
            assert draft.mistakes
            with pytest.raises(BadFile):
                game.load_pack(draft.path)
    while draft.can_undo:
        draft.undo()
    assert first == {file: file.read_bytes() for file in draft.folder.iterdir()}


@pytest.mark.parametrize("game", [SUET, EVENT_MASTER, BAD_GUYS])
def test_random_edits_leave_a_pack_that_loads_or_a_draft_that_reopens(tmp_path, game):
    random_edits(tmp_path, game, "example", 0, 8)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["new", "example", "format-1"])
@pytest.mark.parametrize("game", [SUET, EVENT_MASTER, BAD_GUYS])
def test_many_random_edits(tmp_path, game, source):
    random_edits(tmp_path, game, source, 1, 20)

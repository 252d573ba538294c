import gc
import weakref
from dataclasses import dataclass, replace
from typing import Annotated

import pygame
import pytest
from PIL import Image

from game.content import Between
from game.games import GAMES
from game.games.suet.rules.pack import Action, Pack
from game.scenes.workshop.balance import BalanceScene
from game.scenes.workshop.entrance import open_workshop
from game.scenes.workshop.printing import PrintScene
from game.scenes.workshop.sharing import ShareScene
from game.storage.packs import installed
from game.storage.settings import Language
from tests.ui.sight import check_fits, check_targets_are_hit, covered_by_notice

SUET, BAD_GUYS = GAMES["suet"], GAMES["bad-guys"]
HEAD = "game: suet\nformat: 2\nname: Mine\nbased-on: standard\n"
PIE = f"{HEAD}actions:\n  - {{name: Pie, effects: draw 2, copies: 2}}  # mine\n"


def workshop(window, game=SUET, folder=None, text=PIE, **options):
    driver = window(**options)
    if folder:
        (folder / "pack.yaml").write_text(text)
    open_workshop(driver.app, game, folder)
    driver.scene = driver.app.stack[-1]
    return driver.settle()


def saved(driver):
    return driver.settle().scene.draft.game.load_pack(driver.scene.draft.path)


def card(driver):
    return driver.cards[-1].side


def retype(driver, label, text):
    driver.click(label)
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type(text)
    driver.settle()


def test_a_newcomer_makes_a_card_with_a_cost_and_a_picture(window):
    driver = window()
    driver.click("Workshop")
    driver.click(driver.controls("Start from the standard cards")[0])
    driver.click("New Action")
    driver.type("Banana Peel")
    driver.click("Cost")
    driver.type("discard 1")
    driver.key(pygame.K_RETURN)
    driver.click("Picture")
    driver.type("goat")
    driver.click("attack goat")
    assert (card(driver).name, card(driver).picture) == ("Banana Peel", "suet/attack-goat")
    assert card(driver).text == "Cost: discard one card. Draw two cards."
    made = SUET.load_pack(installed()[0]).actions[-1]
    assert (made.name, made.cost, made.picture) == ("Banana Peel", "discard 1", "attack-goat")
    assert "actions:\n  - name: Banana Peel\n" in (installed()[0] / "pack.yaml").read_text()


def test_the_keyboard_alone_makes_a_card_and_reaches_every_field(window):
    driver = workshop(window)

    def tab_to(label):
        for _ in range(60):
            driver.key(pygame.K_TAB)
            if label in driver.app.keyboard.focus.label:
                return
        raise AssertionError(label)

    tab_to("Enhancements")
    driver.key(pygame.K_RETURN)
    tab_to("New Enhancement")
    driver.key(pygame.K_RETURN)
    driver.type("Up")
    tab_to("Name")  # the Hindrance's, which is out of sight at first
    for letter in "A b":
        driver.type(letter)
    made = saved(driver).enhancements[-1]
    assert (made.name, made.hindrance.name, card(driver).name) == ("Up", "A b", "A b")


def test_a_dropped_picture_goes_on_the_card_and_a_bad_one_is_refused(window, tmp_path):
    driver = workshop(window)
    Image.new("RGB", (20, 20), "red").save(file := tmp_path / "cat.jpg")
    driver.post(pygame.DROPFILE, file=str(file))
    assert card(driver).picture == f"suet/{saved(driver).pictures[0].name}"
    file.write_text("no picture")
    driver.post(pygame.DROPFILE, file=str(file))
    assert "cat.jpg can't be used" in driver.text


@pytest.mark.slow
def test_a_picture_is_found_among_the_computers_files(window, tmp_path, monkeypatch):
    (tmp_path / "pets").mkdir()
    Image.new("RGB", (20, 20), "red").save(tmp_path / "pets" / "cat.png")
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path)
    driver = workshop(window)
    for label in "Picture", "From my computer…", "pets", "cat.png":
        driver.click(label)
    assert len(saved(driver).pictures) == 1


def test_mistakes_show_at_their_fields_and_bar_the_way_on(window, tmp_path):
    driver = workshop(window, folder=tmp_path, text=PIE.replace("draw 2", "drow 2"))
    assert "did you mean “draw”?" in driver.control("Effects").about
    assert card(driver).name == "Pie"
    driver.click("Setbacks")
    driver.click("Print")
    driver.click("Pie: ")
    assert (driver.screen["scene"], card(driver).name) == ("workshop", "Pie")
    retype(driver, "Name", "break")
    assert "The name “break” is taken." in driver.text
    retype(driver, "Copies", "100")
    assert "from 0 to 99" in driver.text
    assert (tmp_path / "pack.yaml").read_text() == PIE.replace("draw 2", "drow 2")


def test_undo_and_redo_go_to_the_card(window, tmp_path):
    driver = workshop(window, folder=tmp_path)
    retype(driver, "Flavour", "Splat")
    driver.click("Remove")
    driver.click("Setbacks")
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    assert (card(driver).name, card(driver).flavour) == ("Pie", "Splat")
    driver.click("Undo")
    assert (tmp_path / "pack.yaml").read_text() == PIE
    driver.click("Redo")
    assert card(driver).flavour == "Splat"


def test_a_standard_card_is_removed_brought_back_and_reset(window):
    driver = workshop(window)
    driver.click("Copies +")
    driver.click("Remove")
    assert len(saved(driver).actions) == len(SUET.box().actions) - 1
    driver.click("Bring it back")
    assert saved(driver).actions[0].copies == SUET.box().actions[0].copies + 1
    driver.click("As standard")
    assert saved(driver).actions == SUET.box().actions


def test_the_workshop_follows_the_file_and_stays_on_its_card(window, tmp_path):
    driver = workshop(window, folder=tmp_path)
    (tmp_path / "pack.yaml").write_text(
        PIE.replace("  - {", "  - {name: A, effects: look}\n  - {flavour: Hot, ")
    )
    driver.wait(0.7)
    assert (card(driver).name, card(driver).flavour) == ("Pie", "Hot")
    (tmp_path / "pack.yaml").write_text("game: [")
    driver.wait(0.7)
    assert "pack.yaml, line 2" in driver.text


def test_what_is_being_typed_does_not_go_to_a_card_that_takes_its_place(window, tmp_path):
    driver = workshop(window, folder=tmp_path, frame=0.01)
    driver.click("Flavour")
    driver.type("For the pie")
    (tmp_path / "pack.yaml").write_text(theirs := PIE.replace("Pie", "Rock"))
    driver.wait(0.2)
    driver.type("!")
    assert "changed outside the workshop" in driver.settle().text
    assert (tmp_path / "pack.yaml").read_text() == theirs


def test_what_is_being_typed_is_saved_when_the_window_closes(window, tmp_path):
    driver = workshop(window, folder=tmp_path, frame=0.01)
    driver.click("Flavour")
    driver.type("Last words")
    driver.app.quit()
    assert SUET.load_pack(tmp_path).actions[-1].flavour == "Last words"


def test_the_search_looks_in_every_section(window):
    driver = workshop(window)
    retype(driver, "Search all cards", "DRIZZLE")
    driver.click("Doctor Drizzle")
    assert (card(driver).name, driver.controls("Repair All")) == ("Doctor Drizzle", [])


@pytest.mark.slow
def test_a_shipped_pack_opens_as_a_copy_that_is_kept_only_if_it_is_changed(window):
    driver = window()
    driver.click("Workshop")
    for changes in 0, 1:
        driver.click("Dirty Tricks")
        assert "working on a copy" in driver.text
        assert covered_by_notice(driver) == {"Fire Sale", "Change the picture"}
        for _ in range(changes):
            driver.click("Copies +")
        driver.click("Back")
        assert len(installed()) == changes
        assert "working on a copy" not in driver.text


@pytest.mark.slow
def test_villains_keep_a_skill_that_is_renamed_and_a_mat_is_drawn_by_clicks(window):
    driver = workshop(window, BAD_GUYS)
    driver.click("Skills")
    retype(driver, "Name", "Agency")
    assert "Agency" in saved(driver).villains[3].ready_made
    driver.click("Pack")
    driver.click("Row 1, hex 2")
    driver.click("Row 1, hex 2")
    assert saved(driver).planning_area[0] == "- - o - -"


def test_a_new_key_in_the_schema_gets_a_field(window, monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Heavy(Action):
        dead_weight: Annotated[int, Between(1, 5)] = 1

    @dataclass(frozen=True, kw_only=True)
    class HeavyPack(Pack):
        actions: tuple[Heavy, ...] = ()

    SUET.box()
    monkeypatch.setattr("game.games.suet.rules.RULEBOOK", replace(SUET.rules, pack=HeavyPack))
    driver = workshop(window)
    driver.click("Dead weight +")
    assert saved(driver).actions[0].dead_weight == 2


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_section_fits_and_its_new_entry_loads(window, game, language):
    driver = workshop(window, game, language=language)
    for key, section in game.table().bench.sections.items():
        driver.click(next(each for each in driver.app.canvas.controls if each.key == ("tab", section.title)))
        if section.new:
            count = len(driver.scene.draft.at((key,)).entries)
            driver.click(f"+  {section.new}")
            assert len(driver.scene.draft.at((key,)).entries) == count + 1
            assert driver.scene.draft.mistakes == []
        driver.move((900, 400))
        for _page in range(3):
            check_fits(driver.app.canvas)
            check_targets_are_hit(driver.app.canvas, driver.screen)
            driver.post(pygame.MOUSEWHEEL, y=-8)


@pytest.mark.slow
def test_each_button_at_the_top_leads_on_and_back(window, tmp_path):
    driver = workshop(window, folder=tmp_path)
    retype(driver, "Name", "Tart")
    driver.click("Try it")
    assert "Tart" in [each.side.name for each in driver.settle().cards if hasattr(each.side, "name")]
    driver.click("Back to the workshop")
    for label, scene in ("Balance", BalanceScene), ("Print", PrintScene), ("Share", ShareScene):
        driver.click(label)
        assert isinstance(driver.app.stack[-1], scene)
        driver.key(pygame.K_ESCAPE)
    assert card(driver).name == "Tart"


def test_the_arrows_skip_no_row_of_the_form(window):
    driver = workshop(window, GAMES["event-master"])
    for start, key, reached in ("Hinder", pygame.K_UP, "Only if"), ("Copies +", pygame.K_DOWN, "Picture"):
        control = driver.control(start)
        driver.app.pointer.focus_on(control.key, control.rect)
        driver.key(key)
        assert driver.app.keyboard.focus.label == reached


def test_an_answer_replaces_the_last_and_outlives_its_scene_only_if_unseen(window):
    driver = workshop(window)
    notices = driver.app.notices
    notices.add("A warning.")
    notices.add("No.", at_once=True)
    notices.add("Still no.", at_once=True)
    driver.app.pop()
    assert notices.waiting == ["Still no.", "A warning."]
    driver.settle().click("Workshop")
    assert notices.waiting == ["A warning."]
    driver.click("Back")
    assert notices.waiting == ["A warning."]


def test_old_frames_and_readings_are_freed_without_the_collector(window, tmp_path):
    driver = workshop(window, folder=tmp_path)
    old = [*map(weakref.ref, (driver.app.canvas, driver.scene.draft.at(("actions", -1))))]
    gc.disable()
    try:
        driver.click("Copy")
        driver.settle()
        assert [each() for each in old] == [None, None]
    finally:
        gc.enable()


@pytest.mark.slow
def test_a_copy_of_a_shipped_pack_is_named_in_the_players_language(window):
    driver = window(language=Language.HUNGARIAN)
    open_workshop(driver.app, SUET, SUET.data / "example")
    assert driver.app.stack[-1].draft.pack.name == "Piszkos trükkök (másolat)"

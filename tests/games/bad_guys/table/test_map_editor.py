"""Laying out a map in the workshop."""

import random
from contextlib import suppress

import pygame
import pytest
from PIL import Image

from game.core import BadUsage
from game.games import GAMES
from game.games.bad_guys.lab import doubts, flaws
from game.games.bad_guys.rules.map_faults import islands, stray_trucks
from game.games.bad_guys.rules.pack import TOWER, District, map_errors
from game.games.bad_guys.table.maps import scatter
from game.games.bad_guys.table.maps.map_draft import NEW_TRUCK, MapDraft
from game.scenes.workshop.shell import WorkshopScene
from game.storage.settings import Language
from game.workshop.draft import Draft
from game.workshop.opening import start_pack
from tests.ui.sight import check_fits, covered_by_notice

GAME = GAMES["bad-guys"]
BOX = GAME.box()
HEAD = "game: bad-guys\nformat: 2\nname: Mine\nbased-on: standard\n"
BY_HAND = (
    f"{HEAD}# Drawn on a napkin.\nmaps:\n  - name: Napkin  # mind the coffee\n    locations:\n"
    + "".join(
        f"      - {{name: {each.name}, district: {each.district.name.title()}, number: {each.number},"
        f" squares: {each.squares}, q: {each.q}, r: {each.r}}}  # no. {index}\n"
        for index, each in enumerate(BOX.places)
    )
    + "    # The way across.\n    trucks:\n"
    + "".join(
        f"      - {{q: {each.q}, r: {each.r}, between: [{', '.join(one.name for one in each.between)}]}}\n"
        for each in BOX.trucks
    )
)


@pytest.fixture
def pack_of(tmp_path):
    def write(text):
        (path := tmp_path / "pack.yaml").write_text(text, encoding="utf-8")
        return Draft(GAME, path)

    return write


@pytest.fixture
def shelf(window):
    def open_shelf(draft=None, **settings):
        driver = window(**settings)
        driver.draft, driver.tried = draft or start_pack(GAME), []
        scene = GAME.table().designer.scene(driver.app, driver.draft, lambda *what: driver.tried.append(what))
        driver.app.push(scene)
        driver.frame()
        return driver

    return open_shelf


def saved(driver):
    """The last map, as a game would load it."""
    return GAME.load_pack(driver.draft.path).maps[-1]


def place(driver, name):
    return next(each for each in saved(driver).locations if each.name == name)


def sea_at(driver, start, at):
    return next(each for each in driver.control(start).carry.drops if each.spot == at)


def named(city, name):
    return next(address for address, each in city.locations.items() if each.name == name)


@pytest.mark.slow
def test_a_copy_of_a_shipped_map_is_rearranged_changed_and_tried(shelf):
    driver = shelf()
    driver.click("The City")
    driver.drag("Zoo", sea_at(driver, "Zoo", (-2, 3)))
    driver.drag("Bank", "Park")
    assert [place(driver, each).hex for each in ("Zoo", "Bank", "Park")] == [(-2, 3), (-1, 1), (0, 1)]
    driver.click("Name")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("Piggy Bank")
    for label in "Green", "Number 2", "Terror squares: 1", "Landmark…", "igloo", "Try it":
        driver.click(label)
    bank = place(driver, "Piggy Bank")
    assert (bank.district, bank.number, bank.squares, bank.picture) == (District.GREEN, 2, 1, "igloo")
    assert (place(driver, "Park").district, place(driver, "Zoo").number) == (District.YELLOW, 5)
    assert driver.tried == [("maps", "My Map")]


@pytest.mark.slow
def test_a_map_is_made_afresh_from_the_tray(shelf):
    driver = shelf()
    driver.click("Empty sea")
    driver.drag("Add Scrapyard", sea_at(driver, "Add Scrapyard", (1, 0)))
    driver.click("Add Library")
    driver.click("Try it")
    assert driver.tried == []
    assert "still in the tray" in driver.app.notices.waiting[0]
    for label in "Place the rest", "Add Truck", "Try it":
        driver.click(label)
    assert (place(driver, "Scrapyard").hex, len(saved(driver).trucks)) == ((1, 0), 5)
    assert "Ready to play" in driver.text
    assert driver.tried == [("maps", "My Map")]


def test_by_keyboard_alone(shelf):
    driver = shelf()

    def press(*keys):
        for key in keys:
            driver.key(getattr(pygame, f"K_{key}"))

    def tab_to(label):
        for _ in range(12):
            press("TAB")
            if driver.app.keyboard.focus.label.startswith(label):
                return
        raise AssertionError(f"Tab never got to {label}.")

    press("TAB", "RETURN")
    tab_to("The heroes' tower")
    press("RIGHT", "RETURN", "RIGHT", "RIGHT", "RIGHT", "RETURN", "3")
    assert (place(driver, "Casino").hex, place(driver, "Casino").squares) == ((4, 0), 3)
    tab_to("Name")
    press("RETURN")
    driver.type("Bingo 2")
    press("TAB", "RETURN")
    assert place(driver, "Bingo 2").district is District.RED
    driver.key(pygame.K_z, pygame.KMOD_CTRL)
    press("DELETE")
    assert driver.draft.pack is None
    driver.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    press("LEFT", "LEFT")
    assert driver.app.keyboard.focus.label == "Add Bingo 2, Yellow 6"
    press("RETURN", "RETURN")
    assert place(driver, "Bingo 2").squares == 3
    tab_to("Try it")
    press("RETURN")
    assert driver.tried == [("maps", "My Map")]


@pytest.mark.slow
def test_two_clicks_do_for_a_drag_and_undo_goes_back_to_the_shelf(shelf):
    driver = shelf()
    for label in "Elbowroom", "Bench", "Pick up":
        driver.click(label)
    driver.click(sea_at(driver, "Pick up", (-2, 4)))
    assert place(driver, "Bench").hex == (-2, 4)
    driver.click("Undo")
    assert place(driver, "Bench").hex == (-1, 2)
    driver.click("Redo")
    assert place(driver, "Bench").hex == (-2, 4)
    driver.click("Undo")
    driver.click("Undo")
    assert (driver.screen["scene"], saved(driver).name) == ("maps", "Tax Havens")


@pytest.mark.slow
def test_what_check_finds_is_shown_on_its_hexes(shelf):
    driver = shelf()
    driver.click("The City")
    driver.drag("Zoo", sea_at(driver, "Zoo", (4, -3)))
    driver.drag("Truck, Red–Blue", sea_at(driver, "Zoo", (-4, 1)))
    driver.drag("Arcade", sea_at(driver, "Arcade", (-4, 3)))
    driver.drag("Old Mill", sea_at(driver, "Old Mill", (-2, 2)))
    pack = GAME.load_pack(driver.draft.path)
    assert [each.split(";")[1] for each in flaws(pack)] == [" move Arcade next to the rest with `q` and `r`"]
    assert len([*doubts(pack)]) == 1
    assert {
        each.label: each.tip for each in driver.app.canvas.controls if each.carry and "." in each.tip
    } == {
        "Arcade, Yellow 1": "The marked part is cut off: no unit can walk there.",
        "Truck, Red–Blue": "The marked truck doesn't touch both of its districts.",
    }


@pytest.mark.slow
def test_a_refusal_covers_no_button_and_goes_once_the_map_is_mended(shelf):
    driver = shelf()
    driver.click("The City")
    driver.drag("Truck, Red–Blue", sea_at(driver, "Zoo", (-4, 1)))
    assert "Ready to play" in driver.text
    assert "The marked truck" in driver.text
    driver.click("Zoo")
    driver.click("Remove")
    assert "Ready to play" not in driver.text
    driver.click("Try it")
    assert "six locations" in driver.app.notices.waiting[0]
    assert not covered_by_notice(driver) & {"Try it", "Undo", "Redo", "Back", "Place the rest"}
    driver.click("Place the rest")
    assert driver.app.notices.waiting == []


@pytest.mark.slow
def test_from_the_workshop_to_a_game_on_the_new_map_and_back(window):
    driver = window()
    driver.app.push(WorkshopScene(driver.app, GAME, draft := start_pack(GAME)))
    driver.frame()
    for label in "Maps", "Surprise me", "Name of the map":
        driver.click(next(each for each in driver.app.canvas.controls if each.label == label))
    driver.type("Gloom, Inc.")
    driver.click("Try it")
    laid = driver.settle().app.stack[-1].board.table.pack.locations
    assert laid == draft.pack.maps[-1].locations != BOX.locations
    assert "Round 1" in driver.text
    driver.click("Back to the workshop")
    assert "Gloom, Inc." in driver.text


@pytest.mark.slow
def test_a_dropped_picture_stays_with_its_location_through_the_tray(shelf, tmp_path):
    Image.new("RGB", (40, 40), "teal").save(file := tmp_path / "lair.png")
    driver = shelf()
    for label in "The City", "Zoo":
        driver.click(label)
    driver.post(pygame.DROPFILE, file=str(file))
    driver.drag("Zoo", "The tray")
    driver.click("Add Zoo")
    assert [place(driver, "Zoo").picture] == [each.name for each in driver.draft.pack.pictures]
    assert "Ready to play" in driver.text


@pytest.mark.slow
def test_the_map_is_followed_when_its_file_is_changed_outside(shelf, pack_of):
    driver = shelf(draft := pack_of(BY_HAND))
    driver.click("Napkin")
    napkin = BY_HAND.partition("maps:\n")[2]
    draft.path.write_text(f"{HEAD}maps:\n{napkin.replace('Napkin', 'Cloth')}{napkin.replace('Zoo', 'Pound')}")
    driver.wait(0.7)
    driver.click("Pound")
    driver.key(pygame.K_3)
    assert (saved(driver).name, place(driver, "Pound").squares) == ("Napkin", 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD}maps: [{{name: Odd, locations: 3, trucks: [{{between: red}}, [1], {{q: far}}]}}]",
        f"{HEAD}maps: [{{locations: [{{name: [a], number: {{b: c}}, q: 40}}]}}]",
        f"{HEAD}trucks: [{{q: 9, r: 9, between: [red, red]}}, {{q: -9, r: -9}}]",
        "game: bad-guys\nname: Old\nbased-on: standard\nlocations: [{name: Zoo, q: 8, r: 8}]",
    ],
)
def test_a_mangled_map_opens_and_can_be_added_to(shelf, pack_of, text):
    driver = shelf(draft := pack_of(text))
    driver.click(driver.app.canvas.controls[5])
    driver.click("Add Truck")
    assert driver.screen["scene"] == "map"
    assert driver.app.stack[-1].spoken != "Ready to play"
    assert ("Ready to play" in driver.text) == (draft.pack is not None)
    assert draft.path.read_text().count("between") > text.count("between")


def test_a_taken_name_is_refused_once_it_is_finished(shelf):
    driver = shelf()
    for label in "The City", "Zoo", "Name":
        driver.click(label)
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("Park")
    assert driver.app.notices.waiting == []
    driver.key(pygame.K_RETURN)
    assert driver.app.notices.waiting == ["The name “Park” is taken."]
    assert place(driver, "Zoo")


@pytest.mark.usefixtures("_display")
def test_a_move_changes_one_line_of_a_map_written_by_hand(pack_of):
    city = MapDraft(draft := pack_of(BY_HAND), ("maps", 2))
    city.move(named(city, "Zoo"), (-2, 3))
    assert draft.path.read_text() == BY_HAND.replace("q: -2, r: 2}  # no. 19", "q: -2, r: 3}  # no. 19")


@pytest.mark.usefixtures("_display")
def test_the_tower_moves_and_the_rest_stay_as_they_lay(pack_of):
    city = MapDraft(pack_of(BY_HAND), ("maps", 2))
    city.move(None, (1, 0))
    assert [city.spaces[named(city, each)].hex for each in ("Casino", "Belfry")] == [(-1, 0), (2, 0)]
    assert city.findings == []
    with pytest.raises(BadUsage, match="too far"):
        city.move(None, (9, 0))


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize(
    ("slip", "words", "at"),
    [
        (("squares: 2, q: -2, r: 2", "squares: 7, q: -2, r: 2"), "from 1 to 3", (-2, 2)),
        (("Zoo, district: Green", "Zoo, district: Pink"), "Pink", (-2, 2)),
        (("Zoo,", "Zoo, picture: zebra,"), "no picture called “zebra”", (-2, 2)),
        (("Zoo,", f"Zoo of {'Wombats and ' * 5}Worms,"), "too long", (-2, 2)),
        (("q: -2, r: 2", "q: 1, r: 1"), "one hex", (1, 1)),
        (("Zoo, district: Green, number: 2", "Zoo, district: Green, number: 3"), "same district", (-2, 2)),
    ],
)
def test_a_slip_in_the_file_is_shown_on_its_hex(pack_of, slip, words, at):
    city = MapDraft(pack_of(BY_HAND.replace(*slip)), ("maps", 2))
    assert any(words in each.words and at in each.hexes for each in city.findings), city.findings


@pytest.mark.usefixtures("_display")
def test_another_maps_mistake_is_not_blamed_on_this_one(pack_of):
    city = MapDraft(pack_of(f"{BY_HAND}  - name: Later\n    locations: []\n"), ("maps", 2))
    assert (city.findings, city.mistake_elsewhere) == (
        [],
        "The pack can't be played until “Later” is put right.",
    )


def test_maps_laid_out_by_chance_are_sound():
    for seed in range(10):
        spaces = scatter.scattered(BOX.spaces, (), random.Random(seed))
        assert [*map_errors(spaces[:24], spaces), *islands(spaces), *stray_trucks(spaces)] == []


@pytest.mark.slow
@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize(
    ("text", "address"),
    [
        (BY_HAND, ("maps", 2)),
        (f"{HEAD}# The box's own.\nlocations:\n  - {{name: Zoo, squares: 3}}  # no. 1\n", ()),
        (f"{HEAD}# A shipped one.\nmaps:\n  - name: Elbowroom\n    flavour: Tight.\n", ("maps", 0)),
    ],
    ids=["written out", "the first", "inherited"],
)
def test_random_changes_load_as_shown_and_all_undo(pack_of, text, address):
    chance, city = random.Random(3), MapDraft(draft := pack_of(text), address)
    for _ in range(40):
        spaces, one = [*city.spaces.values()], chance.choice([*city.locations])
        at = chance.choice([TOWER, *scatter.shore(spaces), *(each.hex for each in spaces)])
        with suppress(BadUsage):
            match chance.randrange(5):
                case 0:
                    city.remove(chance.choice([*city.spaces]))
                case 1:
                    city.renumber(one, chance.choice([*District]), chance.choice([None, 1, 6]))
                case 2 if at != TOWER:
                    city.add([scatter.put_at(chance.choice([*city.tray, NEW_TRUCK]), at, spaces)])
                case _:
                    city.move(chance.choice([*city.spaces]), at)
        assert (draft.pack is None) == any(each.stops_play for each in city.findings)
    city.add(scatter.scattered(city.tray, [*city.spaces.values()], chance))
    loaded = GAME.load_pack(draft.path)
    loaded = loaded.maps[address[1]] if address else loaded
    assert {*loaded.locations, *loaded.trucks} == {*city.spaces.values()}
    assert [
        line
        for line in text.splitlines()
        if line.lstrip().startswith("#") and line not in draft.path.read_text()
    ] == []
    while draft.can_undo:
        draft.undo()
    assert draft.path.read_text() == text


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_everything_fits(shelf, language):
    driver = shelf(language=language)
    for tile in driver.app.canvas.controls[:5]:
        driver.click(tile)
        hexes = [each for each in driver.app.canvas.controls if each.carry]
        for each in hexes[6:7], hexes[-1:], ():
            check_fits(driver.app.canvas)
            driver.click(*each) if each else driver.key(pygame.K_ESCAPE)
    check_fits(driver.app.canvas)

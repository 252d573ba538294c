"""From the menu to the first orders."""

import pytest

from game.games.bad_guys.rules.hexes import Resource
from game.games.bad_guys.rules.pack import Skill
from game.games.bad_guys.table.menus import at_every_level
from game.games.bad_guys.table.spots import Kind
from game.playable import Playable
from tests.games.bad_guys.rules.table import PACK, SPACES, STANDARD, skill, space
from tests.games.bad_guys.rules.test_cards import MIRROR, TWO_MAPS
from tests.games.bad_guys.table.looking import check_usable, hex_of, lit, targets, thing
from tests.matches import begin
from tests.ui.looking import view


@pytest.fixture
def beginning(window):
    return window().sit(begin("bad-guys", "human,easy", options={"first": 1}))


@pytest.mark.parametrize(("clicks", "timer"), [(0, 25), (1, 50), (2, 100)])
def test_bg07_the_length_that_is_chosen_reaches_the_game(window, clicks, timer):
    driver = window()
    for label in "Bad Guys", *["Length +"] * clicks, "Start":
        driver.click(label)
    assert f"Timer {timer}" in driver.settle().text


def test_bg02_six_skills_are_picked_one_by_one_from_the_whole_pool(beginning):
    assert len(targets(beginning)) == len(STANDARD.skills) + 1
    check_usable(beginning)
    places = [thing(beginning, Kind.POOL, each).rect for each in STANDARD.skill_pool]
    for count, card in enumerate(STANDARD.skills[6:12]):
        assert [thing(beginning.settle(), Kind.POOL, each).rect for each in STANDARD.skill_pool] == places
        assert f"{count} of 6 chosen" in beginning.settle().text
        beginning.click(card.name)
    assert view(beginning.settle()).table.waiting_skills[0] == (6, 7, 8, 9, 10, 11)
    assert "hideout" in beginning.prompt


def test_bg02_the_pool_says_what_each_level_gives():
    assert at_every_level(PACK.skills[skill("strong-villain")]) == "Your villain fights at +2/4/6."
    drawing = Skill(name="Luck", colour=Resource.CASH, when="I collect", effects="draw L tiles")
    assert "one/two/three random tiles" in at_every_level(drawing)


def test_bg02_bg03_bg07_ready_made_skills_a_hideout_and_two_schemes_lead_to_the_first_orders(beginning):
    driver = beginning
    driver.click("Ready-made")
    table = view(driver.settle()).table
    assert table.waiting_skills[0] == STANDARD.ready_made(table.villains[0])

    free = {SPACES[at] for at, place in enumerate(STANDARD.places) if place.squares == 1}
    assert lit(driver) == free - {SPACES[table.hideouts[1]]}
    driver.click(hex_of(driver, "Y1"))
    assert view(driver.settle()).table.positions[0] == (space("Y1"),) * 4

    kept = []
    while "keep one" in driver.prompt.lower():
        check_usable(driver)
        kept.append(targets(driver)[-1].partition(":")[0])
        driver.click(targets(driver)[-1])
        driver.settle()
    assert kept
    assert set(kept) <= {STANDARD.schemes[plan].name for plan in view(driver).table.plans[0]}
    assert "Give each unit an order" in driver.prompt
    assert "Round 1" in driver.text


def test_the_advanced_game_and_a_packs_map_are_chosen_at_set_up(window, monkeypatch):
    monkeypatch.setattr(Playable, "box", lambda *_: TWO_MAPS)
    driver = window()
    for label in "Bad Guys", "Advanced game", "Map: Mirror Town":
        driver.click(label)
    check_usable(driver.settle())
    driver.click("Start")
    table = driver.settle().app.stack[-1].board.table
    assert (table.advanced, table.pack.spaces) == (True, MIRROR.locations)
    check_usable(driver)

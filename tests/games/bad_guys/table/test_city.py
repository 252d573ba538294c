"""Reading the city: who holds what, what threatens, how long is left, and looking closer."""

from dataclasses import replace
from itertools import combinations
from statistics import mean

import pygame
import pytest
from pygame import Vector2

from game.art import pictures
from game.art.palette import PAPER, WHITE
from game.games.bad_guys.art.blocks import WEAVES, cloth, ground_of, landmark_of
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.pack import Cape
from game.games.bad_guys.rules.table import Phase
from game.games.bad_guys.table import forecast
from game.games.bad_guys.table.ending import SOURCES
from tests.games.bad_guys.rules.table import PACK, STANDARD, bad_guys, space
from tests.games.bad_guys.table.looking import (
    NOWHERE,
    check_usable,
    hex_of,
    is_coloured,
    lines,
    lying,
    place_name,
    targets,
    unit,
)
from tests.matches import begin, from_position
from tests.ui.looking import view

NAMES = "Lighthouse", "Fish Market", "Observatory", "Racecourse", "Zzyzx", "Grand Central Station"


def grounds(driver, name):
    """The seats whose colour covers much of a hex, with None for bare paper."""
    area = driver.app.window.surface.subsurface(hex_of(driver, name).rect.inflate(-30, -30))
    colours = {None: PAPER} | {
        seat: ground_of(each.tint, WEAVES[seat]) for seat, each in enumerate(PACK.villains)
    }
    shares = {
        seat: pygame.mask.from_threshold(area, colour, (3, 3, 3, 255)).count()
        for seat, colour in colours.items()
    }
    return {seat for seat, pixels in shares.items() if pixels > (600 if seat is None else 300)}


def test_tm45_a_hex_takes_the_colour_of_each_cube_on_it_or_of_its_hideout(at_table):
    driver = at_table("actions", orders=["move"], cubes={"G5": [1], "Y5": [0, 1], "B1": [0]})
    seen = {name: grounds(driver, name) for name in ("G5", "Y5", "B1", "B5")}
    assert seen == {"G5": {1}, "Y5": {0, 1}, "B1": {0}, "B5": {None}}


@pytest.mark.parametrize("tints", [[each.tint for each in PACK.villains], ["#ffffff"] * 4, ["#000000"] * 4])
def test_tm12_any_two_players_ground_differs_in_grey_whatever_their_tints(tints):
    patches = [
        pygame.transform.grayscale(cloth((40, 40), 1, *each)) for each in zip(tints, WEAVES, strict=False)
    ]
    greys = [pygame.image.tobytes(each, "RGB") for each in patches]
    for one, other in combinations(greys, 2):
        assert mean(abs(a - b) for a, b in zip(one, other, strict=True)) > 25


def test_tm12_only_ones_own_hexes_and_the_unit_being_ordered_are_ringed_in_white(at_table):
    driver = at_table("orders", units=["R4 R5"], cubes={"G5": [0], "Y5": [1]})
    layout = driver.table.board.layout
    rims = [is_coloured(driver, layout.centre_of(space(name), -65, 22), WHITE) for name in ("G5", "Y5")]
    rings = [is_coloured(driver, unit(driver, each).rect.move(21, -6).center, WHITE) for each in (0, 1)]
    assert rims == rings == [True, False]


def test_tm47_the_timer_goes_once_it_has_run_out(at_table):
    driver = at_table("scheming", timer=1)
    assert "Last round" in lines(driver)
    driver.click("Done")
    driver.settle().click("Look at the table")
    assert (lines(driver).count("Game over"), "Timer" in driver.text) == (2, False)


def test_tm45_a_territory_has_no_line_of_ink_across_it(at_table):
    def darkest_between(cubes):
        driver = at_table("actions", orders=["move"], cubes=cubes)
        x, y = driver.table.board.layout.centre_of(space("G4"), 72, 0)
        return min(
            driver.app.window.surface.get_at((int(x) + step, int(y))).grayscale().r for step in range(-8, 8)
        )

    assert darkest_between({"G4": [0], "G5": [1]}) < 40 < darkest_between({"G4": [0], "G5": [0]})


def test_tm45_a_long_thin_map_with_no_pictures_has_whole_names_and_landmarks(at_table):
    hexes = [(q, r) for r in (-1, 1, 0) for q in range(-5, 6) if q or r]
    places = [
        replace(place, q=q, r=r, name=NAMES[index % 6], picture="")
        for index, (place, (q, r)) in enumerate(zip(PACK.places, hexes, strict=False))
    ]
    trucks = [replace(truck, q=q, r=r) for truck, (q, r) in zip(PACK.trucks, hexes[24:], strict=False)]
    driver = at_table(
        "actions", orders=["move"], pack=replace(PACK, locations=tuple(places), trucks=tuple(trucks))
    )
    check_usable(driver)
    assert all(f"{place.number} {place.name}" in driver.text for place in places)
    assert all(pictures.has_picture(landmark_of(place)) for place in places)
    chosen = [landmark_of(place).removeprefix("bad-guys/") for place in places[:6]]
    assert chosen == ["beacon", "shop", "observatory", "stadium", "offices", "subway"]


@pytest.mark.parametrize("number", range(len(STANDARD.map_names)))
def test_tm06_every_map_in_the_box_fits_the_smallest_window(window, number):
    options = {"map": STANDARD.map_names[number], "first": 1}
    driver = window(size=(1024, 640)).sit(begin("bad-guys", "human,easy", options=options))
    driver.click("Ready-made")
    check_usable(driver.settle())


def test_tm07_a_larger_window_shows_more(window):
    def shown(size):
        table = bad_guys("orders", players=4, skills={1: {"defence": 2}})
        driver = window(size=size).sit(from_position("bad-guys", table.state, "human,easy,easy,easy"))
        check_usable(driver)
        return driver.app.canvas.rect.w, "Wakes" in driver.text

    assert [shown((1280, 720)), shown((1920, 1080))] == [(1280, False), (1600, True)]


@pytest.mark.parametrize("grip", [-30, 30], ids=["the hex", "its sign"])
def test_tm46_the_wheel_zooms_about_the_pointer_and_a_drag_pans(at_table, grip):
    driver = at_table("actions", units=["R5"], orders=["move"])
    before = hex_of(driver, "B5").rect
    driver.move(before)
    driver.post(pygame.MOUSEWHEEL, y=1)
    zoomed = hex_of(driver.settle(), "B5").rect
    assert zoomed.w == pytest.approx(1.4 * before.w, rel=0.03)
    assert Vector2(zoomed.center).distance_to(before.center) < 8
    assert hex_of(driver, "G6") is None
    check_usable(driver)

    driver.press(zoomed.move(0, grip))
    driver.move(zoomed.move(-60, grip - 40))
    driver.release(zoomed.move(-60, grip - 40))
    assert Vector2(hex_of(driver.settle(), "B5").rect.center).distance_to(zoomed.move(-60, -40).center) < 2
    driver.drag(unit(driver, 0), hex_of(driver, "B5"))
    assert lying(driver.settle()).units(0)[0] == "B5"


def test_tm46_keys_zoom_and_pan_as_far_as_the_edge_and_back(at_table):
    driver = at_table("actions", fast=False, orders=["move"])
    driver.move(NOWHERE)
    whole = driver.settle().pixels
    for key in [pygame.K_EQUALS] * 3 + [pygame.K_d] * 5:
        driver.key(key)
    driver.wait(2)
    assert (bool(hex_of(driver, "B6")), hex_of(driver, "R6")) == (True, None)
    for key in [pygame.K_MINUS] * 2:
        driver.key(key)
    driver.wait(2)
    assert driver.pixels == whole


def test_tm46_the_view_widens_when_all_that_can_be_picked_is_out_of_it(at_table):
    driver = at_table("scheming", supply=[(4, 4, 4)])
    for key in [pygame.K_EQUALS] * 2 + [pygame.K_d] * 5:
        driver.key(key)
    assert unit(driver.settle(), 1) is None
    driver.click("Hire a goon")
    assert len(targets(driver.settle())) == 3


def test_tm44_a_trucks_risk_counts_every_hero_who_might_fly_past():
    # From Red, Blue sweeps T1 and Green T4, and Yellow all four. From Blue it is T1, T2, and Green all.
    table = bad_guys(heroes={"red": "R3", "blue": "B3"}).state
    assert [*forecast.truck_risks(table, 0).values()] == [3 / 4, 5 / 8, 7 / 16, 5 / 8]


def test_tm44_a_lured_heros_landing_shows_its_odds_and_who_is_swept(at_table):
    driver = at_table("heroes", units=["R5 T1", "B5"], heroes={"red": "R3"}, lured={"red": 0})
    table, red = view(driver).table, Cape.RED
    assert forecast.lured_to(table, 0, red, space("R5")) == (21 / 31, 0)
    assert forecast.lured_to(table, 0, red, space("B5")) == (pytest.approx(10 / 31), 1)
    assert forecast.lured_to(table, 0, red, space("G5")) == (None, 0)
    assert {"68%", "32%", "−1"} <= set(lines(driver))
    driver.hover(hex_of(driver, "B4").rect.move(0, -20))
    assert "The flight would sweep you off a truck." in lines(driver)
    driver.click(hex_of(driver, "Y4"))
    assert "Kid Ketchup sweeps 4 trucks and lands at the Airport." in driver.settle().log


@pytest.mark.parametrize(("timer", "income"), [(9, 1), (2, 6)])
def test_the_last_rounds_income_includes_heroes_tokens(timer, income):
    assert forecast.income(bad_guys(timer=timer, cubes={"R5": [0]}, tokens=["red"]).state, 0) == income


def test_tokens_are_no_income_while_the_heroes_have_left_a_round_to_play():
    table = replace(bad_guys(timer=2, cubes={"R5": [0]}, tokens=["red"]).state, phase=Phase.HEROES)
    assert (forecast.income(table, 0), forecast.income(replace(table, timer=1), 0)) == (1, 6)


def test_tm44_the_threat_shows_what_a_landing_would_cost(at_table):
    position = {"cubes": {"G5": [0, 0, 1], "G4": [0], "Y5": [0, 0, 0]}, "conducted": {"Y5": (0, "cash3")}}
    driver = at_table("orders", units=["R5"], awake=5, **position)
    table = view(driver).table
    assert forecast.landing_at(table, 0, space("G5")) == (2, 6, None)
    assert forecast.landing_at(replace(table, awake=1), 0, space("G5")) == (2, 0, None)
    assert forecast.landing_at(table, 0, space("Y5")) == (0, 0, None), "The scheme would absorb it."
    assert forecast.landing_at(replace(table, awake=1), 0, space("R5")).holds == 21 / 31
    driver.hover(hex_of(driver, "G5").rect.move(0, -20))
    assert "Cubes: Ann (2), Bob (1). A landing risks your 2 cubes. A sweep would take 6." in lines(driver)
    driver.key(pygame.K_v)
    assert {"−2", "−6"} <= set(lines(driver))
    check_usable(driver)


@pytest.mark.parametrize(
    ("position", "warning"),
    [
        ({"timer": 40, "awake": 5}, ""),
        ({"timer": 16, "awake": 5}, "3 rounds left"),
        ({"timer": 5, "points": [20]}, "3–4 rounds left"),
        ({"timer": 3, "points": [25]}, "Last round"),
    ],
)
def test_tm47_the_end_is_announced_some_rounds_ahead(at_table, position, warning):
    driver = at_table("orders", **position)
    assert " · ".join(filter(None, [warning, f"Timer {position['timer']}"])) in lines(driver)


def test_tm47_each_panel_has_points_and_the_coming_income(at_table):
    driver = at_table("orders", points=[30, 12], cubes={"G5": [0, 1, 1], "G4": [1]})
    panels = driver.table.board.layout.players
    said = [{line.text for line in driver.app.canvas.written if rect.contains(line.rect)} for rect in panels]
    assert ({"30", "+1"} <= said[0], {"12", "+3"} <= said[1]) == (True, True)


def test_tm30_the_recap_says_whose_cubes_went(at_table):
    driver = at_table(
        "actions", units=["R5"], orders=["terrorize"], cubes={"R5": [1, 1, 1], "G5": [0, 0]}, throws=["G5"]
    )
    driver.click(unit(driver, 0))
    driver.settle().click("Done")
    hurts = [line.text for line in driver.settle().table.controller.logs[0] if line.hurts(0)]
    assert hurts == [f"You lose 2 cubes at the {place_name('G5')}."]
    assert f"You replace Bob's cube at the {place_name('R5')}." in driver.log


def test_tm47_the_results_account_for_every_point_by_source_and_round(at_table):
    driver = at_table("scheming", timer=1, round=7, cubes={"G5": [0, 0]}, tokens=["red"])
    driver.click("Done")
    assert {"Ann (you)", "Bob"} <= set(lines(driver.settle()))
    driver.click("Points by round")
    assert driver.control("Ann (you): 8").about == "Cubes: 2, Hero tokens: 5"
    assert SOURCES.keys() == {Why.CUBES, Why.SCHEME, Why.HERO, Why.POWER, Why.TOKENS}
    check_usable(driver)


def test_tm47_who_goes_first_is_said_in_words_that_are_no_rank(at_table):
    driver = at_table("orders", points=[3, 12])
    first = view(driver).table.first
    (badge,) = (line.rect for line in driver.app.canvas.written if line.text == "Goes first")
    panels = driver.table.board.layout.players
    assert [each.collidepoint(badge.center) for each in panels] == [seat == first for seat in (0, 1)]
    (told,) = (each for each in driver.app.canvas.controls if "Goes first this round." in each.tip)
    assert told.rect == panels[first]


@pytest.mark.parametrize(
    ("timer", "limit", "is_timed", "warning"),
    [
        (100, 9, False, ""),
        (100, 3, False, "3 rounds left"),
        (3, 9, True, "2 rounds left"),
        (100, 0, True, ""),
    ],
)
def test_tm47_the_nearer_of_the_timer_and_a_challenges_limit_is_the_end(timer, limit, is_timed, warning):
    table = replace(bad_guys("orders", timer=timer).state.view(0).table, round=1)
    assert (forecast.is_timed(table, limit), forecast.end_warning(table, limit)) == (is_timed, warning)

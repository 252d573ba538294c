"""What the table shows: the checklist, the counts, the Guidance card, a bot's play and the ending."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.art import pictures
from game.art.cache import forget_pictures
from game.art.palette import GOLD, RED
from game.games.event_master import art
from game.games.event_master.rules.pieces import WAREHOUSE
from game.games.event_master.table.layout import event_of
from game.rules.hands import DECK
from game.ui.tables import card_board
from tests.games.event_master.rules.table import PACK, pieces
from tests.games.event_master.table.looking import checklist, lit, stage, words_in
from tests.ui.looking import area, drawn, shows
from tests.ui.sight import check_fits, check_targets_are_hit, poor_contrasts

FOUR = "human,easy,easy,easy"


@pytest.fixture
def icons(monkeypatch):
    """`icons(driver, rect)` names those of the latest frame in that part of the table."""
    names, icon = {}, pictures.icon

    def noting(name, *rest):
        names[surface := icon(name, *rest)] = name
        return surface

    monkeypatch.setattr(pictures, "icon", noting)
    forget_pictures()  # or parts of the table would be kept from an earlier test
    return lambda driver, rect: [
        names[surface]
        for surface, at in driver.app.canvas.layers
        if surface in names and rect.collidepoint(pygame.FRect(at).center)
    ]


def test_em04_em17_the_checklist_says_what_is_built_missing_and_too_many(at_table):
    driver = at_table(hands=[["camera", "delay"]], events=[["video", "sound", "sound", "par-can", "laser"]])
    assert checklist(driver) == (
        "Product Launch Your Objective. Only you can see it. "
        "Video 2 to build Sound Done Light 1 too many Branding 3 to build 6 builds or removals to go."
    )
    assert lit(driver) == {"Camera", "Delay", "PAR Can", "Laser"}
    driver.drag("Camera", "Build it")
    assert "Video 1 to build" in checklist(driver.settle())


def test_em12_a_wild_piece_fills_a_gap_and_is_not_the_one_to_remove(at_table, icons):
    driver = at_table(events=[[*pieces("2203"), "par-can", "follow-spot", "mirror-ball+tinkerer"]])
    assert "Video Done Sound Done Light 1 too many Branding Done 1 build or removal" in checklist(driver)
    assert icons(driver, driver.table.board.layout.checklist).count(art.WILD_SYMBOL) == 1
    assert lit(driver) == {"PAR Can", "Follow Spot"}


def test_em17_a_wild_piece_can_be_the_one_too_many(at_table):
    driver = at_table(events=[[*pieces("3213"), "camera+tinkerer"]])
    assert checklist(driver).endswith("A wild piece is one too many.")
    assert "Camera" in lit(driver)


@pytest.mark.parametrize(("event", "glows"), [(["camera"], False), (["light"] * 2, True)])
def test_tm02_plan_b_glows_only_when_it_would_help(at_table, event, glows):
    driver = at_table(hands=[["plan-b"]], events=[event])
    assert driver.control("Plan B").carry.drops
    assert ("Plan B" in lit(driver)) == glows


def test_tm03_a_click_on_the_draw_pile_or_the_warehouse_before_end_turn_says_why_not(at_table):
    for place in DECK, WAREHOUSE:
        driver = at_table(warehouse=["camera"])
        driver.click(driver.table.board.zones[place][-1].pose.rect)
        assert "press End Turn first" in driver.text


def test_em06_every_event_shows_its_counts_by_type(at_table, icons):
    counts = ["1000", "0213", "3021", "0000"]
    driver = at_table(FOUR, events=[*map(pieces, counts)])
    for seat, digits in enumerate(counts):
        chips = driver.table.board.layout.events[seat].counts
        assert words_in(driver, chips) == " ".join(digits)
        assert icons(driver, chips) == list(art.SYMBOLS.values())


def test_em01_the_guidance_card_explains_a_turn_and_every_icon(at_table, icons):
    driver = at_table(events=[["video+tinkerer", "light", "light"]])
    layout = driver.table.board.layout
    words = words_in(driver, layout.guidance)
    steps = [words.index(step) for step in ("1 Build or remove", "2 Play any number", "3 Refill to four")]
    assert steps == sorted(steps)
    on_faces = {art.face_of(PACK, card, 2).symbol for card in range(len(PACK.designs))}
    assert set(icons(driver, layout.guidance)) == on_faces | set(icons(driver, layout.checklist))
    kinds = "Video", "Sound", "Light", "Branding", "Action", "Employee", "Objective"
    assert not [each for each in (*kinds, "Any type", "To build", "Too many") if each not in words]
    assert not poor_contrasts(driver.app.canvas)


def test_tm10_a_bots_card_stays_long_enough_to_read_with_an_arrow_to_its_target(at_table, monkeypatch):
    arrows, arrow = [], card_board.arrow_between
    monkeypatch.setattr(card_board, "arrow_between", lambda *given: arrows.append(given) or arrow(*given))
    driver = at_table(hands=[[], ["blown-fuse"]], events=[["camera"]], turn=1, fast=False, settle=False)
    driver.until(lambda: arrows)
    driver.wait(0.3)
    card, (_, start, end, *_) = drawn(driver, "Blown Fuse"), arrows[-1]
    assert card.width == 150
    assert start.collidepoint(card.at)
    assert end == driver.control("Camera").rect
    assert lit(driver, RED) == {"Camera"}
    assert driver.log == ["Bob plays Blown Fuse on you."]
    assert driver.until(lambda: drawn(driver, "Blown Fuse").at != card.at) >= 1.9


def test_tm10_a_card_between_rivals_is_shown_for_less_time(at_table):
    position = {"hands": [[], ["blown-fuse"]], "events": [[], [], ["camera"]], "turn": 1}
    driver = at_table("human,easy,easy", fast=False, settle=False, **position)
    driver.until(lambda: lit(driver, RED))
    assert 1 <= driver.until(lambda: not lit(driver, RED)) <= 1.4


@pytest.mark.parametrize(
    ("winner", "target", "title"),
    [
        (0, "LED Wall", "You win: the Product Launch is on!"),
        (1, "Blown Fuse", "Bob wins: the Fashion Show is on!"),
    ],
)
def test_em18_the_end_turns_over_every_objective_and_lights_the_winners_stage(
    at_table, monkeypatch, winner, target, title
):
    beams, beam = [], art.beam
    monkeypatch.setattr(art, "beam", lambda *given: beams.append(given[-1]) or beam(*given))
    events = [pieces("2212"), [*pieces("3122"), "subwoofer"], ["roll-up"]]
    driver = at_table("human,easy,easy", hands=[["led-wall", "blown-fuse"]], events=events)
    brightest = max(beams)
    assert not shows(driver, "Fashion Show")
    driver.drag(target, "Subwoofer" if winner else "Build it")
    driver.until(lambda: driver.screen["scene"] == "results")
    assert title in driver.text
    assert "Science Congress: 7 pieces off" in driver.text
    driver.click("Look at the table")
    assert lit(driver.settle(), GOLD) == {"Product Launch", "Fashion Show", "Science Congress"}
    assert "Event Master!" in words_in(driver, area(driver, event_of(winner)))
    assert driver.table.board.near == winner
    assert min(beams[-8:]) > 2 * brightest
    assert checklist(driver).endswith("A perfect match!")
    check_fits(driver.app.canvas)


def check_each_piece_can_be_picked(driver, counts):
    """Nothing overlaps or leaves its Event, and the pointer finds each piece."""
    canvas, pointer, zones = driver.app.canvas, driver.app.pointer, driver.table.board.zones
    check_fits(canvas)
    check_targets_are_hit(canvas, driver.screen)
    for seat, count in enumerate(counts):
        laid = [
            pile[0] for place, pile in zones.items() if pile and place.zone == "event" and place.seat == seat
        ]
        rects = [sprite.pose.rect for sprite in laid]
        assert len(rects) == count
        assert all(map(area(driver, event_of(seat)).contains, rects))
        assert not [
            pair for pair in combinations(rects, 2) if pair[0].inflate(-0.1, -0.1).colliderect(pair[1])
        ]
        for sprite in laid:
            pointer.move(pygame.Vector2(sprite.pose.rect.center))
            assert pointer.under().key is sprite


@pytest.mark.parametrize("size", [(1280, 720), (1024, 640)])
def test_tm06_tm07_four_events_of_eight_pieces_and_three_employees_fit(at_table, size):
    """The standard pack has only nine Employees."""
    pack = replace(PACK, employees=tuple(replace(each, copies=4) for each in PACK.employees))
    event = ["video+runner", "video", "sound+fixer", "sound", "light+buyer", "light", "branding", "branding"]
    driver = at_table(FOUR, size, hands=[["blown-fuse", "security"]], events=[event] * 4, pack=pack)
    check_each_piece_can_be_picked(driver, [8] * 4)
    crew = [
        (place, pile[0]) for place, pile in driver.table.board.zones.items() if place.zone == "crew" and pile
    ]
    assert len(crew) == 12
    for place, sprite in crew:
        assert area(driver, event_of(place.seat)).contains(sprite.pose.rect)
        driver.app.pointer.move(pygame.Vector2(sprite.pose.rect.bottomleft) - (-8, 12))  # clear of any badge
        assert driver.app.pointer.under().key is sprite
    drops = driver.control("Blown Fuse").carry.drops
    assert len(drops) == 24
    driver.drag("Blown Fuse", drops[-1])
    assert [len(stage(driver, seat)) for seat in range(4)] == [8, 8, 8, 7]


@pytest.mark.parametrize("seats", ["human,easy", FOUR])
@pytest.mark.parametrize("count", [12, 20])
def test_tm06_events_of_twelve_and_twenty_pieces_can_be_picked_from(at_table, seats, count):
    events = [pieces(str(count // 4) * 4) for _ in range(2)]
    events[0][0], events[1][-1] = "video+runner", "branding+fixer"
    driver = at_table(seats, hands=[["blown-fuse", "security"]], events=events)
    check_each_piece_can_be_picked(driver, [count] * 2)
    assert len(driver.control("Blown Fuse").carry.drops) == count

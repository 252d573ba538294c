"""Following a game, and reading a crowded table."""

import math
from dataclasses import replace

import pygame
import pytest

from game.core import seen_by
from game.games import find_game
from game.games.bad_guys.rules.events import (
    AuctionWon,
    Chose,
    HeroWoke,
    PhaseBegan,
    SchemeFinished,
    Scored,
    SupplyChanged,
    TileLost,
    WeaknessShown,
    Why,
)
from game.games.bad_guys.rules.moves import Lure
from game.games.bad_guys.rules.table import Phase
from game.games.bad_guys.table.apply_events import follow
from game.games.bad_guys.table.log_lines import BadGuysLogWriter
from game.games.bad_guys.table.real_choices import real_moves
from game.games.bad_guys.table.spots import Kind
from game.rules.language.triggers import PowerFired
from tests.games.bad_guys.rules.table import bad_guys, space, tile
from tests.games.bad_guys.rules.test_cards import powered
from tests.games.bad_guys.table.looking import NOWHERE, check_usable, hex_of, thing, unit
from tests.matches import begin
from tests.ui.sight import checksum, redrawn
from tests.ui.test_following_a_game import random_game, roster_of

IN_THE_CITY = (
    "tiles",
    "cubes",
    "conducted",
    "positions",
    "hideouts",
    "hero_spaces",
    "awake",
    "weaknesses_shown",
)
BESIDE_IT = "round", "phase", "timer", "points", "goons", "tracks", "hero_tokens", "has_sealed", "orders"
ON_A_MAT = "standby", "skills", "skill_tiles", "ready"
LONG_NAMES = ["Maximiliana Wombat", "Wolfgang Amadeus M", "Bartholomew Womble", "Gwendolyn Mumbleby"]


@pytest.mark.parametrize("seed", range(3))
def test_tm09_events_alone_bring_the_shown_table_to_the_view(seed):
    """Otherwise `show` would have to make things appear."""
    (_, before), *history = random_game("bad-guys", seed, 500)
    for events, state in history:
        shown, table = before.view(None).table, state.view(None).table
        for event in seen_by(None, events):
            follow(shown, event)
            assert shown.phase is Phase.ACTIONS or not any(map(any, shown.orders_left))
        for name in (*IN_THE_CITY, *BESIDE_IT, *ON_A_MAT):
            assert getattr(shown, name) == getattr(table, name), (name, events)
        before = state


@pytest.mark.parametrize("viewer", [0, None])
def test_tm11_a_long_game_is_told_in_sentences(viewer):
    history = random_game("bad-guys", 2, 500)
    view = history[0][1].view(viewer)
    narrator = find_game("bad-guys").table().narrator(roster_of("bad-guys", view), view)
    for events, _ in history:
        for text in (line.text for line in narrator.story(seen_by(viewer, events)) if line):
            assert text[0].isupper(), text
            assert text[-1] in ".!", text
            assert not {"{", "_", "|"} & set(text), text


def test_tm08_the_strip_shows_the_round_and_lights_the_step(at_table):
    driver = at_table("scheming", round=7)
    steps = [line for line in driver.app.canvas.written if line.rect.y < 30 and line.rect.x < 690]
    inks = [line.style.colour for line in steps[-6:]]
    assert steps[0].text == "Round 7"
    assert [inks.count(ink) == 1 for ink in inks] == [phase is Phase.SCHEMING for phase in list(Phase)[1:]]


def test_tm05_tm06_everything_in_the_most_crowded_hexes_can_be_pointed_at(at_table):
    driver = at_table(
        "actions",
        units=["R5 R5 R5 R5", "B5 B5 B5 B5"],
        orders=["move move move move"],
        tiles={"R5": 3, "B5": 3},
        conducted={"R5": (0, "cash3")},
        heroes={"red": "R5", "blue": "R5", "yellow": "B5"},
    )
    check_usable(driver)
    crowd = [
        (unit(driver, number, seat), name) for seat, name in enumerate(["R5", "B5"]) for number in range(4)
    ]
    for cape, name in enumerate(["R5", "R5", "B5"]):
        crowd.append((thing(driver, Kind.HERO, cape), name))
    tiles = [each for each in driver.controls("Cash–Tech") if each.tip]
    crowd += [*zip(tiles, ["R5"] * 3 + ["B5"] * 3, strict=True), (driver.control("Conducted here"), "R5")]
    for piece, name in crowd:
        assert hex_of(driver, name).rect.inflate(0, 16).collidepoint(piece.rect.center)
        driver.move(piece)
        assert driver.app.pointer.hovered == piece.key


def test_tm06_the_longest_names_fit_everywhere(at_table):
    driver = at_table(
        "actions",
        "human,human,human,human",
        names=LONG_NAMES,
        units=["R5 R4", "R6"],
        orders=["terrorize move"],
        cubes={"R5": [1, 2, 3]},
        points=[188, 188, 99, 100],
        tokens=["red blue yellow black white"],
    )
    driver.click(unit(driver, 0))
    check_usable(driver)
    driver.click("Cancel")
    driver.press(unit(driver, 1))
    driver.move(hex_of(driver, "R6"))
    check_usable(driver)
    driver.release(hex_of(driver, "R6"))
    for label in "Offer auction", "Agree to it", "Bid 1", "Pass":
        check_usable(driver.settle())
        driver.click(label)


def test_no_villains_face_stands_beside_the_heroes_turn_or_the_dice(window):
    driver, icons = window(fast=False).sit(begin("bad-guys", "easy,easy"), settle=False), {}

    def has_seen_both():
        bar = driver.table._prompt_bar()
        icons.setdefault(bar.whose_turn, set()).add(bar.icon)
        return {"The dice roll", "The heroes' turn"} <= icons.keys()

    driver.until(has_seen_both, seconds=200)
    assert icons.pop("The dice roll") == {"dice-multiple"}
    assert icons.pop("The heroes' turn") == {"shield-star"}
    assert set().union(*icons.values()) == {None}


def test_tm11_the_log_names_whose_power_which_token_and_everyones_points():
    table = bad_guys().state
    writer = BadGuysLogWriter(replace(roster_of("bad-guys", table.view(0)), you=0), table)
    own, theirs = (table.pack.villain_source(each) for each in table.villains)
    bob, full = writer._roster.name(1), (0, 0, 0, 2)
    told = {
        Scored(0, -3, Why.POWER, theirs): f"You lose 3 points to {bob}'s power.",
        Scored(0, 1, Why.POWER, own): "You score 1 point for your power.",
        Scored(1, 5, Why.HERO): f"{bob} scores 5 points for beaten heroes.",
        PowerFired(1, theirs): f"{bob} uses their power.",
        PowerFired(0, 0): f"You use {table.pack.skills[0].name}.",
        SupplyChanged(0, (full, (1, 0, 0, 2), full), Why.POWER): "You gain a Respect token.",
        SupplyChanged(0, (full, full, full), Why.LOST): "You lose a Respect token.",
        SupplyChanged(
            0, ((1, 0, 0, 1), full, full), Why.LOST
        ): "Your highest Power token drops to the bottom.",
        SupplyChanged(0, (full, full, full), Why.POWER): "You regain a spent Power token.",
        TileLost(0, tile("cash/tech")): "You lose a Cash–Tech tile.",
    }
    assert [writer.line(event).text for event in told] == [*told.values()]


@pytest.mark.parametrize(
    "event",
    [
        Scored(1, 123, Why.CUBES),
        SchemeFinished(0, 0),
        Chose(0, Lure(0, 0, (3, 3, 3))),
        HeroWoke(1),
        WeaknessShown(0, 0, 0),
        PhaseBegan(2, Phase.RESOURCES, 0),
        AuctionWon(0, space("R5"), 2),
    ],
    ids=lambda event: type(event).__name__,
)
def test_tm10_no_shout_lies_on_a_face(at_table, event):
    driver = at_table("orders", timer=3, units=["T1 R5 R2 B2"])
    board, canvas = driver.table.board, driver.app.canvas.blank()
    board.foresee([event])
    board.animate(event)
    board.animations.callouts.draw(canvas)
    [shout] = canvas.written
    heads = [unit(driver, number).rect.inflate(-8, -24).move(0, -8) for number in range(4)]
    assert (
        shout.rect.inflate(32, 12).collidelist([*board.layout.players, *heads, board.landmark("heroes")]) < 0
    )


@pytest.mark.parametrize(("timer", "is_asked"), [(9, True), (1, False)])
def test_tm13_nobody_is_asked_where_goons_go_once_the_last_round_is_scored(timer, is_asked):
    view = bad_guys("earning", timer=timer, pack=powered(when="a round ends", effects="hire 1")).state.view(0)
    assert (len(view.moves), len(real_moves(view)) > 1) == (3, is_asked)


@pytest.mark.parametrize("is_hurried", [False, True], ids=["time to spare", "no time at all"])
def test_a_table_laid_between_frames_is_painted_truly_and_ends_up_the_same(at_table, is_hurried):
    def played(spare_time):
        driver = at_table("actions", fast=False, orders=["move"], throws=["G5"])
        frame, late = driver.frame, []

        def whole_frame():
            frame()
            late.append(driver.table._ground.is_behind)
            assert not (late[-1] and driver.screen["idle"])
            if driver.frames % 7 == 0:
                assert driver.pixels == checksum(redrawn(driver.app.canvas))
            spare_time(driver.app)

        driver.frame = whole_frame
        driver.key(pygame.K_EQUALS)
        driver.until(lambda: not driver.table.board.moving)
        driver.click("Waive the rest")
        driver.click("Stop anyway")
        driver.settle().move(NOWHERE)
        driver.until(lambda: not driver.table.board.moving)
        driver.wait(0.3)
        return any(late), driver.pixels, driver.screen["targets"]

    was_late, *seen = played(lambda app: app.prepare(-math.inf if is_hurried else math.inf))
    assert was_late
    assert played(lambda app: None) == (False, *seen)

"""Following a game, and reading a crowded table."""

import pytest

from game.core import seen_by
from game.games import find_game
from game.games.bad_guys.rules.table import Phase
from game.games.bad_guys.table.apply_events import follow
from game.games.bad_guys.table.spots import Kind
from tests.games.bad_guys.table.looking import check_usable, hex_of, thing, unit
from tests.matches import begin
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

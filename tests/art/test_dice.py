"""Dice tumble, and settle on what the rules rolled."""

from itertools import product

import pygame
import pytest
from pygame import Vector2

from game.art.dice import Die, draw_die
from game.art.palette import WHITE
from game.games.bad_guys.rules.events import Fought, Rolled
from game.games.bad_guys.rules.fights import Side
from game.games.bad_guys.rules.pack import Cape, District
from game.games.bad_guys.table.board import BadGuysBoard
from game.ui.canvas import DESIGN_SIZE, Canvas
from game.ui.pointer import Pointer
from game.ui.tables.board import BoardInput
from game.ui.tables.routes import Chooser
from game.ui.widgets import die as throwing
from game.ui.widgets.die import ROLL_SECONDS, draw_throw, spin_at
from tests.games.bad_guys.rules.table import bad_guys
from tests.ui.sight import checksum
from tests.ui.test_following_a_game import roster_of

EVERY_THROW = [(sides, value) for sides in (4, 6) for value in range(1, sides + 1)]
AGES = [ROLL_SECONDS * frame / 20 for frame in range(21)]
PIXELS, PIP = 230, "#ff0000"


def nearest(die, age):
    return die.facets(spin_at(age))[-1].value


@pytest.mark.parametrize(("sides", "value"), EVERY_THROW)
def test_a_die_tumbles_and_settles_with_the_rolled_value_nearest_the_eye(sides, value):
    die = Die(sides, value, (WHITE,))
    assert len({nearest(die, age) for age in AGES}) >= 3
    assert nearest(die, AGES[-2]) == nearest(die, ROLL_SECONDS) == nearest(die, 60) == value
    *others, front = die.facets(0)
    assert others, "It should look like a solid."
    assert front.normal.z > 1.8 * others[-1].normal.z
    assert sides == 4 or front.normal.y < 0 < min(each.normal.y for each in others), "A D6's is on top."


@pytest.mark.parametrize("value", range(1, 7))
def test_the_largest_face_of_a_settled_d6_is_drawn_with_the_rolled_number_of_pips(value):
    picture = draw_die(Die(6, value, (WHITE,), PIP), 0, PIXELS)
    pips = pygame.mask.from_threshold(picture, PIP, (40, 40, 40, 255)).connected_components()
    largest = max(pip.count() for pip in pips)
    assert sum(pip.count() > 0.7 * largest for pip in pips) == value  # the others are foreshortened


def test_each_value_of_a_settled_d4_is_drawn_differently():
    assert len({checksum(draw_die(Die(4, value, (WHITE,)), 0, 100)) for value in range(1, 5)}) == 4


def test_a_thrown_die_travels_from_the_hand_and_then_lies_still():
    def thrown(age):
        canvas = Canvas(DESIGN_SIZE, Pointer())
        draw_throw(canvas, Die(6, 3, (WHITE,)), (600, 300), (100, 200), 80, age)
        return canvas.layers[-1]

    assert Vector2(thrown(0)[1].center).distance_to((600, 300)) < 1
    assert thrown(ROLL_SECONDS)[1].center == (100, 200)
    assert thrown(ROLL_SECONDS) == thrown(60)


@pytest.fixture
def dice_shown(monkeypatch):
    """The sides and the nearest value of each die that the board draws, once an event's have settled."""
    view = bad_guys().state.view(None)
    board, drawn = BadGuysBoard(roster_of("bad-guys", view), view), []
    inputs = BoardInput(Chooser([], None), None, None, None, None)
    board.draw(canvas := Canvas(DESIGN_SIZE, Pointer()), inputs)

    def watched(die, spin, pixels):
        drawn.append((die.sides, die.facets(spin)[-1].value))
        return draw_die(die, spin, pixels)

    def show(event):
        drawn.clear()
        board.foresee([event])
        assert board.animate(event) > ROLL_SECONDS
        board.tick(ROLL_SECONDS, canvas.pointer, inputs.chooser)
        board.draw_overhead(canvas, inputs)
        return drawn

    monkeypatch.setattr(throwing, "draw_die", watched)
    return show


def test_bg09_the_dice_of_a_roll_show_its_district_and_number(dice_shown):
    for at, (district, number) in enumerate(product(District, range(1, 7))):
        assert dice_shown(Rolled(district, number, at, None)) == [(4, district + 1), (6, number)]


def test_bg18_a_fight_shows_every_die_of_both_sides(dice_shown):
    hero, crew = Side((), hero=Cape.RED), Side((), 0, (0, 1, 2, 3))
    assert dice_shown(Fought(4, hero, crew, (5,), (6, 1, 3, 2))) == [(6, value) for value in (5, 6, 1, 3, 2)]

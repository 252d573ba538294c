"""Where things are on a Bad Guys table, and questions to ask of the screen. Names are the rules tests'."""

import pygame

from game.art.palette import GREEN
from game.games.bad_guys.table.spots import Kind
from game.ui.tables.draggables import Handle
from tests.games.bad_guys.rules.table import PACK, SPACES, Table, space, tile
from tests.ui.looking import view
from tests.ui.sight import check_fits, check_targets_are_hit, poor_contrasts

NOWHERE = 20, 70
"""Open sea, where the pointer brings up no zoom."""


def thing(driver, kind, value, where=None):
    return driver.app.pointer.control(Handle(kind.of(value), where))


def hex_of(driver, name):
    return thing(driver, Kind.SPACE, space(name))


def unit(driver, number, seat=0):
    return thing(driver, Kind.UNIT, (seat, number))


def standby_tile(driver, name):
    return thing(driver, Kind.TILE, tile(name))


def slot(driver, number, for_skills=False):
    return thing(driver, Kind.SLOT, (for_skills, number))


def place_name(name):
    return PACK.places[space(name)].name


def lying(driver):
    """What the rules say lies on the table, to be read as the rules tests do."""
    return Table(view(driver).table)


def lines(driver):
    return [line.text for line in driver.app.canvas.written]


def targets(driver):
    return [target["label"] for target in driver.screen["targets"]]


def is_coloured(driver, at, colour):
    pixel = driver.app.window.surface.get_at((round(at[0]), round(at[1])))
    return all(abs(one - other) < 24 for one, other in zip(pixel, pygame.Color(colour), strict=True))


def lit(driver, colour=GREEN):
    """The spaces that are outlined in this colour, read from the pixels of their lower edges."""
    layout, scale = driver.table.board.layout, driver.app.canvas.scale
    edges = {name: [layout.centre_of(space(name), x, 41.3) * scale for x in (-46, 46)] for name in SPACES}
    return {name for name, points in edges.items() if any(is_coloured(driver, at, colour) for at in points)}


def check_usable(driver):
    """TM01, TM06, TM12"""
    check_fits(driver.app.canvas)
    check_targets_are_hit(driver.app.canvas, driver.screen)
    assert not poor_contrasts(driver.app.canvas)

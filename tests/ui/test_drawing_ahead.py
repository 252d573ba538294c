"""Pictures drawn in a frame's spare time: they are the ones wanted, and they change nothing."""

import math

import pygame
import pytest

from game import make_bot
from game.art import card_poses
from game.art.cache import forget_pictures
from game.art.cards import Back
from game.games import GAMES
from game.ui.widgets.sprite import Pose, Sprite
from tests.matches import begin
from tests.ui.games import CARD_GAMES, fullest
from tests.ui.sight import cards_on


def prepare(driver):
    """With all the time in the world."""
    driver.app.prepare(math.inf)


@pytest.mark.slow
@pytest.mark.parametrize("game", CARD_GAMES)
def test_no_face_is_drawn_in_a_frame_of_the_deal(window, monkeypatch, game):
    forget_pictures()
    driver = window(fast=False, frame=1 / 20).sit(begin(game, "human,easy"), settle=False)
    drawn, draw_side = [], card_poses.draw_side
    monkeypatch.setattr(card_poses, "draw_side", lambda *args: drawn.append(args) or draw_side(*args))
    ahead, controller = 0, driver.table.controller
    while not (driver.table.idle and controller.view.turns):
        if driver.table.idle:
            controller.answer(controller.view.moves[0])
        prepare(driver)
        ahead += len(drawn)
        drawn.clear()
        driver.frame()
        assert not drawn
    assert ahead


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_table_ends_up_the_same_with_or_without_rehearsing(window, game):
    def played(spare_time):
        driver = window(fast=False).sit(begin(game, fullest(game, "human")), settle=False)
        bot, table = make_bot(game, "easy"), driver.table
        while driver.session.moves < 20 or not table.idle:
            if table.idle and table.controller.asking is not None:
                table.controller.answer(bot.choose(table.controller.view))
            table.controller.hurry()
            driver.app.redraw()
            driver.frame()
            spare_time(driver)
        driver.wait(4)
        return driver.pixels, driver.log

    assert played(prepare) == played(lambda driver: None)


def test_a_moving_card_is_turned_before_the_frame_that_shows_it(window, monkeypatch):
    canvas = window().app.canvas
    sprite = Sprite(None, False, Back("#336699", "icon"))
    sprite.shift(Pose(100, 100, 60), 0)
    sprite.fly(Pose(600, 400, 150, 40))
    turned, rotozoom = [], pygame.transform.rotozoom
    monkeypatch.setattr(pygame.transform, "rotozoom", lambda *args: turned.append(args) or rotozoom(*args))
    ahead = 0
    for milliseconds in [17, 16, 17] * 10:
        sprite.tick(milliseconds / 1000)
        frame = canvas.blank()
        sprite.draw(frame, None)
        assert not turned
        (drawn,) = cards_on(frame)
        assert drawn.angle == pytest.approx(sprite.pose.angle, abs=0.8)
        assert drawn.width == pytest.approx(sprite.pose.width, rel=0.012)
        for job in frame.soon:
            job()
        ahead += len(turned)
        turned.clear()
    assert ahead > 15

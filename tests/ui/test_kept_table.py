"""The table is kept between frames where it can be. That must never show."""

import pygame
import pytest

from game import make_bot
from game.art.cache import forget_pictures
from game.games import GAMES
from tests.matches import begin, resume
from tests.ui.games import part_played

pytestmark = pytest.mark.parametrize("game", GAMES)


def is_kept_and_right(driver):
    """Whether the table was kept for this frame. If so, drawing it afresh must give the same pixels."""
    first = driver.app.canvas.layers[0]
    driver.frame()
    if driver.app.canvas.layers[0] is not first:
        return False
    kept = driver.pixels
    driver.app.step([pygame.Event(pygame.WINDOWEXPOSED)], 0)
    assert driver.pixels == kept
    return True


@pytest.mark.slow
def test_while_a_thing_is_dragged(window, game):
    driver = window(fast=False).sit(resume(part_played(game, "human,easy", moves=40)))
    bot = make_bot(game, "easy")
    while not any(each["drops"] for each in driver.screen["targets"]):
        driver.table.controller.answer(bot.choose(driver.table.controller.view))
        driver.app.redraw()
        driver.settle()
    target = max(driver.screen["targets"], key=lambda each: len(each["drops"]))
    driver.press(target["at"])
    for drop in target["drops"][:4]:
        driver.move(drop["at"])
        driver.wait(0.3)
        assert is_kept_and_right(driver)


@pytest.mark.slow
def test_while_the_game_plays_on(window, game):
    driver = window(fast=False).sit(begin(game, "easy,easy"), settle=False)
    assert sum(is_kept_and_right(driver) for _ in range(120)) > 10


@pytest.mark.slow
def test_parts_that_are_retained(window, game):
    driver = window(fast=False).sit(begin(game, "easy,easy"), settle=False)
    for _ in range(8):
        driver.wait(1.5)
        retained = driver.pixels
        forget_pictures()
        driver.app.step([pygame.Event(pygame.WINDOWEXPOSED)], 0)
        assert driver.pixels == retained

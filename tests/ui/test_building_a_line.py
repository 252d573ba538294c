"""The workshop's field for a line of the card language, used by someone who knows none of its words."""

import pygame
import pytest
from pygame import FRect

from game.games.bad_guys.rules.pack import Skill
from game.games.suet.rules.pack import Action
from game.rules.language.slots import Slot
from game.scenes.workshop.line_field import line_field
from game.storage.settings import Language
from game.ui.scene import Scene
from game.ui.widgets.panels import cloth
from tests.ui.sight import check_fits


class Form(Scene):
    def __init__(self, app, kind, lines):
        super().__init__(app)
        self.kind, self.lines, self.changes = kind, lines, []

    def draw(self, canvas):
        cloth(canvas)
        for row, (key, line) in enumerate(self.lines.items()):

            def change(line, key=key):
                self.changes.append(line)
                self.lines[key] = line

            rect = FRect(100, 100 + 60 * row, 500, 40)
            line_field(self.app, canvas, rect, key.title(), Slot.of(self.kind, key), line, change)


@pytest.fixture
def form(window):
    def open_form(kind=Action, settings=(), **lines):
        driver = window(**dict(settings))
        driver.app.switch_to(scene := Form(driver.app, kind, {"cost": "", "effects": ""} | lines))
        driver.frame()
        return driver, scene

    return open_form


def reach(driver, label):
    """By the arrows alone, as the eye would steer them."""
    for _ in range(30):
        here, there = driver.app.keyboard.focus.rect, driver.control(label).rect
        if here == there:
            return driver.key(pygame.K_RETURN)
        if abs(here.centery - there.centery) < 30 or (here.y > 150 and there.right < here.left):
            driver.key(pygame.K_RIGHT if there.x > here.x else pygame.K_LEFT)
        else:
            driver.key(pygame.K_DOWN if there.y > here.y else pygame.K_UP)
    raise AssertionError(f"The arrows never got to {label}.")


COST = "Discard one card.", "Done"
EFFECTS = "Break a rival's Component.", "Then…", "Draw one card.", "Draw two cards.", "Done"


def test_by_mouse_alone(form):
    driver, scene = form()
    for label in "Cost", *COST, "Effects", *EFFECTS:
        driver.click(label)
    assert scene.changes == ["discard 1", "break, then draw 2"]


def test_by_keyboard_alone(form):
    driver, scene = form()
    for labels in COST, EFFECTS:
        driver.key(pygame.K_TAB)
        driver.key(pygame.K_RETURN)
        for label in labels:
            reach(driver, label)
    assert scene.changes == ["discard 1", "break, then draw 2"]
    assert driver.app.keyboard.focus.label == "Effects"


def test_tab_finishes_a_word_and_enter_the_line(form):
    driver, scene = form()
    driver.click("Effects")
    for letter in "each ri\tdisca\t2":
        driver.key(pygame.K_TAB) if letter == "\t" else driver.type(letter)
    assert "Each rival must discard two cards." in driver.text
    driver.key(pygame.K_RETURN)
    assert scene.changes == ["each rival discard 2"]


def test_a_mistake_is_explained_and_mended_with_a_click(form):
    driver, scene = form(effects="draw 2, then brake")
    assert "did you mean “break”?" in driver.control("Effects").about
    driver.click("Effects")
    assert "“brake” is not a known verb" in driver.text
    driver.click("Yes, fix it")
    driver.key(pygame.K_ESCAPE)
    assert scene.changes == ["draw 2, then break"]


def test_an_earlier_part_is_changed_removed_and_brought_back(form):
    driver, scene = form(effects="draw 2, then break")
    for label in "Effects", "Previous part", "How many", "Draw three cards.", "Remove this part":
        driver.click(label)
    assert driver.app.stack[-1].spoken == "Break a rival's Component."
    driver.click("Undo")
    driver.click("Done")
    assert scene.changes == ["draw 3, then break"]


def test_cancel_changes_nothing(form):
    driver, scene = form(effects="draw 2")
    for label in "Effects", "Break a rival's Component.", "Cancel":
        driver.click(label)
    assert (driver.app.stack, scene.changes) == ([scene], [])


@pytest.mark.slow
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
@pytest.mark.parametrize(("kind", "line"), [(Action, "if my-turn then break"), (Skill, "may remove-goon")])
def test_every_menu_fits(form, language, kind, line):
    driver, _scene = form(kind, {"language": language}, effects=line)
    driver.click("Effects")
    menus = [each for each in driver.app.canvas.controls if str(each.key).startswith("('menu'")]
    assert len(menus) > 10
    for menu in menus:
        driver.click(menu)
        check_fits(driver.app.canvas)

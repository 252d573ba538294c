import re
from pathlib import Path

import pytest

from game.content.words import _, translated
from game.games import find_game
from game.games.bad_guys.table.rule_text import PARAGRAPHS
from game.scenes.rule_book import RuleBookScene
from game.storage.settings import Language, TextSize
from game.ui.window import SMALLEST
from tests.ui.sight import check_fits

GAME = find_game("bad-guys")
RULES = (Path(__file__).parents[4] / "docs/bad-guys.md").read_text(encoding="utf-8")
EVERY_PARAGRAPH = [each for paragraphs in PARAGRAPHS.values() for each in paragraphs]


def opened(driver, topic="goal"):
    driver.app.push(RuleBookScene(driver.app, GAME, GAME.load_pack(), topic))
    driver.frame()
    return driver


def test_every_numbered_rule_has_a_place_in_the_book():
    numbered = set(re.findall(r"^\| (BG\d+) \|", RULES, re.MULTILINE))
    assert len(numbered) >= 46
    assert {rule for rules, _words in EVERY_PARAGRAPH for rule in rules.split()} == numbered


@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_every_paragraph_can_be_reached_and_fits_at_the_largest_text_size(window, language):
    driver, read = opened(window(size=SMALLEST, language=language, text_size=TextSize.LARGEST)), set()
    for topic in GAME.table().topics(translated(GAME.load_pack())):
        driver.click(topic.title)
        while not (labels := {each.label for each in driver.app.canvas.controls}) <= read:
            read |= labels
            check_fits(driver.app.canvas)
            if f"{_('Page')} +" in labels:
                driver.click(f"{_('Page')} +")
    assert {_(english) for _rules, english in EVERY_PARAGRAPH} <= read


def test_a_search_opens_the_page_that_has_the_words(window):
    driver = opened(window(language=Language.HUNGARIAN, text_size=TextSize.LARGEST), "schemes")
    last = _(PARAGRAPHS["schemes"][-1][1])
    assert not driver.controls(last)
    driver.type("ott megtámadott")
    assert driver.controls(last)
    driver.click(f"{_('Page')} −")
    assert not driver.controls(last)

"""Tutorials, hints and the rule book."""

import pygame
import pytest

from game import make_bot, new_game
from game.content.words import _, translated
from game.games import GAMES, find_game
from game.match.bot_runner import advice
from game.scenes.rule_book import RuleBookScene
from game.storage import results, saves
from game.storage.settings import Language, TextSize
from game.ui.window import SMALLEST
from tests.bots.test_no_cheating import twins
from tests.matches import resume
from tests.ui.games import part_played
from tests.ui.sight import check_fits

IDEAS = {
    "suet": {"Build a device", "Go shopping", "Block it", "Play an Action", "Repair it", "Strike back"}
    | {"Lay an Enhancement", "A Setback", "Cheat to win"},
    "event-master": {"Build", "Hire help", "Refill", "Exactly, no more", "Get even", "Surprise them"},
    "bad-guys": {"Secret orders", "Terrorize", "Collect", "Move", "Lay a tile", "Conduct it!", "A dispute"}
    | {"Points and the timer", "Four orders", "Heroes", "Fights", "Supply", "Attack together"},
}
each_game = pytest.mark.parametrize("game", GAMES)


def begin_tutorial(driver, game):
    driver.click(_("Learn {game}").format(game=find_game(game).title))
    driver.table = driver.app.stack[-1]
    return driver.settle()


def follow(driver, gesture):
    if gesture.drop:
        driver.drag(gesture.control, gesture.drop)
    else:
        driver.click(gesture.control)


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_doing_as_the_coach_points_teaches_every_idea_and_wins(window, game, language):
    driver = begin_tutorial(window(size=SMALLEST, language=language, text_size=TextSize.LARGEST), game)
    taught, coach = set(), driver.table.aids[-1]
    while not driver.settle().screen["over"]:
        check_fits(driver.app.canvas)
        if idea := driver.table.aside or driver.table.lesson:
            taught.add(idea.title)
        follow(driver, coach.gesture)
    assert taught >= set(map(_, IDEAS[game]))
    assert driver.table.controller.view.winners == (0,)
    assert driver.table._prompt_bar().turn == 0
    assert not saves.played_last_first() + results.recorded()
    driver.click(_("Play a real game"))
    assert driver.screen["scene"] == "set-up"


def test_a_tutorial_refuses_other_moves_kindly_and_can_be_skipped(window):
    driver = begin_tutorial(window(), "suet")
    driver.drag("Block an Action", driver.table.board.layout.discards)
    assert (driver.screen["moves"], "marked in blue" in driver.text) == (0, True)
    driver.click("Skip the tutorial")
    assert [scene.name for scene in driver.app.stack] == ["menu", "set-up"]


@pytest.mark.slow
def test_what_a_lesson_withholds_is_not_called_impossible(window):
    driver = begin_tutorial(window(), "bad-guys")
    coach, seen = driver.table.aids[-1], {}
    shopping = "Place a skill"
    while shopping not in seen:
        follow(driver, coach.gesture)
        if driver.settle().table.lesson and not driver.table.aside:
            entries = sum(
                each.key[0] == "entry" for each in driver.app.canvas.controls if type(each.key) is tuple
            )
            seen[driver.table.lesson.title] = entries, driver.text
    assert seen["Plan a scheme"][0] == 2
    assert "Any 3 supply" in seen[shopping][1]
    assert "Hire a goon" not in [target["label"] for target in driver.screen["targets"]]


def test_no_move_can_be_made_past_an_unread_note(window):
    driver = begin_tutorial(window(), "bad-guys")
    follow(driver, driver.table.aids[-1].gesture)
    assert driver.settle().table.aside
    assert not driver.table.chooser.clicks


def test_the_arrow_for_a_component_ends_on_the_slot_of_its_colour(window):
    driver = begin_tutorial(window(), "suet")
    assert driver.table.aids[-1].gesture.aim == driver.table.board.layout.labs[0].slots[0]


@pytest.mark.slow
@each_game
def test_a_hint_is_the_same_in_states_that_differ_only_in_hidden_cards(game):
    for real, twin in twins(game)[5:30:10]:
        hints = [advice(find_game(game), state.view(state.to_move)) for state in (real, twin)]
        assert hints[0] == hints[1]


@pytest.mark.slow
@each_game
def test_following_a_hint_on_the_table_makes_the_bots_move(window, game):
    driver = window().sit(resume(part_played(game, "human,random", moves=30)))
    made, answer = [], driver.session.connections[0].answer
    driver.session.connections[0].answer = lambda move: (made.append(move), answer(move))
    wanted = advice(find_game(game), driver.session.connections[0].view).move
    driver.key(pygame.K_h)
    assert "Hint: " in driver.settle().text
    while not made:
        follow(driver, driver.settle().table.aids[0].gesture)
    assert made[0] == wanted
    assert "Hint: " not in driver.settle().text


def test_tm17_there_is_no_hint_from_behind_the_cover(window):
    driver = window().sit(resume(part_played("suet", "human,human", moves=10)))
    assert driver.table.controller.cover is not None
    driver.key(pygame.K_h)
    assert "Hint: " not in driver.settle().text


@each_game
def test_f1_has_a_page_for_every_step_of_a_game(game):
    state, kit, asked = new_game(game, 3, seed=2), find_game(game).table(), set()
    bot = make_bot(game, "easy")
    for _move in range(300):
        if not state.over:
            asked.add(kit.topic_of(view := state.view(state.to_move)))
            state.apply(bot.choose(view))
    assert len(asked) > 1
    assert asked <= {topic.key for topic in kit.topics(find_game(game).load_pack())}


def test_f1_opens_the_book_at_the_step_being_played_and_the_search_finds_rules_and_cards(window):
    driver = window().sit(resume(part_played("bad-guys", "human,random", moves=8)))
    step = find_game("bad-guys").table().topic_of(driver.table.controller.view)
    driver.key(pygame.K_F1)
    assert driver.app.stack[-1].topic == step != "goal"
    driver.type("AUCTION")
    assert "only the winner pays" in driver.text
    for _letter in "auction":
        driver.key(pygame.K_BACKSPACE)
    driver.type("mega pigeon")
    assert [card.side.name for card in driver.cards] == ["Mega Pigeon"]


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("language", [Language.ENGLISH, Language.HUNGARIAN])
def test_every_page_of_the_book_fits_with_its_pictures(window, game, language):
    driver, pack = (
        window(size=SMALLEST, language=language, text_size=TextSize.LARGEST),
        find_game(game).load_pack(),
    )
    driver.app.push(RuleBookScene(driver.app, find_game(game), pack))
    driver.frame()
    for topic in find_game(game).table().topics(translated(pack)):
        driver.click(topic.title)
        check_fits(driver.app.canvas)
        assert len(driver.cards) == len(topic.faces) > 0
        assert min(card.width for card in driver.cards) >= 130

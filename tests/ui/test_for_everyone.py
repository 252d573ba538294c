"""The keyboard, speech, sound, reduced motion and language."""

import random
import sys
from unittest.mock import Mock

import pygame
import pytest

from game import make_bot
from game.content import ASSETS
from game.content.words import _
from game.games import GAMES, find_game
from game.storage.settings import Language, TextSize, load_settings
from game.ui import speech
from game.ui.tables.gestures import next_gesture
from game.ui.window import SMALLEST
from tests.matches import begin, resume
from tests.ui.games import SHORTEST, part_played
from tests.ui.sight import check_fits


def tab_to(driver, is_wanted):
    for _press in range(80):
        if (focus := driver.app.keyboard.focus) and is_wanted(focus):
            return driver.key(pygame.K_RETURN)
        driver.app._handle(pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0))  # with no frame between
    raise AssertionError(f"Tab never gets there, at {driver.prompt!r}.")


def choose(driver, label):
    tab_to(driver, lambda focus: focus.label == label)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_is_played_from_the_menu_by_keyboard_alone(window, game):
    driver, bot = (
        window(size=SMALLEST, language=Language.HUNGARIAN, text_size=TextSize.LARGEST),
        make_bot(game, "normal"),
    )
    choose(driver, find_game(game).title)
    choose(driver, _("Remove seat {number}").format(number=3))
    choose(driver, _("Start"))
    if game in SHORTEST:  # shorter than any length that set-up offers
        driver.app.back_to_first()
        driver.sit(begin(game, "human,easy", options={"timer": 6}))
    table, planned = driver.app.stack[-1], {}
    while not driver.settle().screen["over"]:
        check_fits(driver.app.canvas)
        controls, moves = driver.app.canvas.controls, table.session.moves
        if table.controller.showing:
            choose(driver, _("Done"))
            continue
        view = table.controller.view
        ways = [planned.setdefault(moves, bot.choose(view)), *view.moves]
        gesture = next_gesture(controls, table.board, table.chooser, ways)
        tab_to(driver, lambda focus, gesture=gesture: focus.key == gesture.control.key)
        if gesture.drop:
            tab_to(driver, lambda focus, gesture=gesture: focus.spot == gesture.drop.spot)
    assert driver.screen["inputs"] == 0
    choose(driver, _("Main menu"))
    assert driver.screen["scene"] == "menu"


def test_the_focus_is_visible_follows_the_arrows_and_gives_way_to_the_mouse(window):
    driver = window()
    bare = driver.pixels
    driver.key(pygame.K_TAB)
    assert (driver.app.keyboard.focus.label, driver.pixels != bare) == ("SUET", True)
    driver.key(pygame.K_RIGHT)
    driver.key(pygame.K_DOWN)
    assert driver.app.keyboard.focus.label == "Learn Event Master"
    driver.key(pygame.K_TAB, pygame.KMOD_SHIFT)
    assert driver.app.keyboard.focus.label == "Event Master"
    driver.move((1, 1))
    assert (driver.app.keyboard.focus, driver.pixels) == (None, bare)


def test_a_name_with_accents_and_spaces_is_typed_by_keyboard_and_shown(window):
    driver = window()
    choose(driver, "SUET")
    choose(driver, "Type a name, if you like")
    driver.type("Őrült")
    driver.key(pygame.K_SPACE)
    driver.type(" Űrnő")
    driver.key(pygame.K_RETURN)
    choose(driver, "Start")
    assert "Őrült Űrnő" in driver.settle().text


class Listener:
    def __init__(self):
        self.heard = []

    def output(self, text, interrupt):
        self.heard.append(text)


@pytest.fixture
def heard(monkeypatch):
    listener = Listener()
    monkeypatch.setattr(speech, "find_reader", lambda: listener)
    return listener.heard


def test_prompts_focus_and_events_are_spoken_once_f2_is_pressed(window, heard):
    driver = window()
    assert not heard
    driver.key(pygame.K_F2)
    assert "Pick a box from the shelf" in heard[0]
    driver.sit(begin("suet", "human,random", options={"first": "1"}))
    assert driver.log[0] in heard
    assert heard[-1].startswith("Make your play.")
    driver.key(pygame.K_TAB)
    focus = driver.app.keyboard.focus
    assert heard[-1] == f"{focus.label}. {focus.about}"
    assert focus.about


def test_tm14_behind_the_cover_no_hand_is_spoken(window, heard):
    driver = window(speech=True).sit(begin("suet", "human,human"))
    for key in random.Random(1).choices(
        [pygame.K_TAB, pygame.K_LEFT, pygame.K_UP, pygame.K_RIGHT, pygame.K_DOWN], k=60
    ):
        driver.key(key)
    pack, said = driver.session.header.pack, " ".join(heard)
    held = [pack.designs[card] for seat in (0, 1) for card in driver.session.connections[seat].view.hand]
    assert "show me" in said
    assert not [design for design in held if getattr(design, "flavour_name", "?") in said]


MUTE_PRISM = Mock(__spec__=Mock(), Context=Mock(side_effect=RuntimeError("no backend")))


@pytest.mark.parametrize(
    ("prism", "cause"), [(MUTE_PRISM, "No screen reader or voice"), (None, "pip install prismatoid")]
)
def test_with_no_reader_speech_says_why_and_stays_off(window, monkeypatch, prism, cause):
    monkeypatch.setitem(sys.modules, "prism", prism)
    driver = window()
    driver.key(pygame.K_F2)
    assert cause in driver.text
    assert not load_settings()[0].speech


@pytest.mark.parametrize("game", GAMES)
def test_events_have_sounds_that_load(window, game):
    match, sounds = begin(game, "normal,normal", options=SHORTEST.get(game)), window(fast=False).app.sounds
    while match.advance():
        pass
    names = {
        find_game(game).table().sound(event)
        for update in match.connections[None].updates
        for event in update.events
    }
    assert len(names - {None}) >= 4
    for name in names - {None}:
        sounds.play(name)
        assert pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav").get_length() > 0.05


def test_mute_silences_and_tm22_no_sound_device_is_no_trouble(window, monkeypatch):
    pygame.mixer.quit()
    driver = window(fast=False, muted=True)
    driver.app.sounds.play("win")
    assert not pygame.mixer.get_init()
    driver.key(pygame.K_F3)
    driver.app.sounds.play("win")
    assert pygame.mixer.get_busy()
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    driver.app.sounds.play("dice")
    assert not pygame.mixer.get_init()


def test_each_genius_laughs_in_the_laugh_off(window):
    driver, played = window(fast=False), []
    driver.app.sounds.play = played.append
    driver.sit(begin("suet", "human,random,random"))
    assert len({name for name in played if name.startswith("laugh")}) == 3


@pytest.mark.parametrize(("reduced", "flies"), [(False, True), (True, False)])
def test_with_reduced_motion_no_card_is_seen_on_its_way(window, reduced, flies):
    driver, between = (
        window(fast=False, reduced_motion=reduced).sit(begin("suet", "human,random"), settle=False),
        [],
    )
    for _frame in range(25):
        driver.frame()
        between += [each.pose != each.target for pile in driver.table.board.zones.values() for each in pile]
    assert any(between) is flies


def test_the_language_changes_in_the_middle_of_a_game_cards_and_log_included(window):
    driver = window().sit(resume(part_played("event-master", "human,random", moves=12)))
    english = driver.log, {card.label for card in driver.cards} - {""}
    driver.app.change_settings(language=Language.HUNGARIAN)
    driver.settle()
    assert len(driver.log) == len(english[0])
    assert not set(driver.log) & set(english[0])
    assert not {card.label for card in driver.cards} & english[1]
    assert load_settings()[0].language is Language.HUNGARIAN

"""Keys on every kind of keyboard, and text fields."""

import sys

import pygame
import pytest
from pygame import KMOD_LALT as ALT
from pygame import KMOD_LCTRL as CTRL
from pygame import KMOD_LGUI as COMMAND
from pygame import KMOD_LSHIFT as SHIFT

from game.art import fonts
from game.ui import speech
from game.ui.keys import Keys
from tests.ui.test_for_everyone import Listener

LEFT, RIGHT, HOME, END = pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END
BACKSPACE, DELETE = pygame.K_BACKSPACE, pygame.K_DELETE


def down(key, mod=0, scancode=0):
    return pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode)


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize(
    ("system", "pressed", "meant"),
    [
        ("linux", down(ord("я"), CTRL, pygame.KSCAN_Z), down(pygame.K_z, CTRL)),
        ("linux", down(ord("τ"), 0, pygame.KSCAN_T), down(pygame.K_t)),
        ("linux", down(pygame.K_z, CTRL, pygame.KSCAN_Y), down(pygame.K_z, CTRL)),
        ("linux", down(pygame.K_z, CTRL | SHIFT | pygame.KMOD_CAPS), down(pygame.K_y, CTRL)),
        ("linux", down(pygame.K_KP_ENTER), down(pygame.K_RETURN)),
        ("linux", down(pygame.K_KP_4), down(LEFT)),
        ("linux", down(pygame.K_KP_4, pygame.KMOD_NUM), down(pygame.K_KP_4)),
        ("linux", down(pygame.K_INSERT, SHIFT), down(pygame.K_v, CTRL)),
        ("win32", down(pygame.K_v, CTRL | pygame.KMOD_RALT), down(pygame.K_v)),
        ("darwin", down(pygame.K_z, COMMAND), down(pygame.K_z, CTRL)),
        ("darwin", down(LEFT, COMMAND), down(HOME)),
        ("darwin", down(LEFT, ALT), down(LEFT, CTRL)),
        ("darwin", down(pygame.K_KP_4), down(pygame.K_KP_4)),
    ],
)
def test_keys_that_mean_the_same_become_one(monkeypatch, system, pressed, meant):
    monkeypatch.setattr(sys, "platform", system)
    read = Keys().read(pressed)
    assert (read.key, read.mod & (CTRL | SHIFT)) == (meant.key, meant.mod)


def test_a_held_backspace_repeats_and_a_held_enter_does_not(window):
    window()
    assert all(pygame.key.get_repeat())
    keys, enter = Keys(), down(pygame.K_RETURN, 0, pygame.KSCAN_RETURN)
    assert all(keys.read(down(BACKSPACE, 0, pygame.KSCAN_BACKSPACE)) for _ in range(3))
    assert [bool(keys.read(enter)) for _ in range(3)] == [True, False, False]
    keys.read(pygame.Event(pygame.KEYUP, scancode=pygame.KSCAN_RETURN))
    assert keys.read(enter)


@pytest.fixture
def form(window):
    driver = window(frame=0.02)
    driver.click("SUET")
    driver.field = driver.control("Type a name").key
    driver.click(driver.control("Type a name"))
    return driver


def box_of(form):
    return form.app.pointer.control(form.field).rect


@pytest.mark.parametrize(
    ("inputs", "text"),
    [
        (["one two", (LEFT,), (LEFT,), "X"], "one tXwo"),
        (["one two", (HOME,), (DELETE,), (END,), (BACKSPACE,)], "ne tw"),
        (["one two", (LEFT, CTRL), "X", (HOME,), (RIGHT, CTRL), "Y"], "oneY Xtwo"),
        (["one two", (BACKSPACE, CTRL)], "one "),
        (["one two", (LEFT, CTRL | SHIFT), "X"], "one X"),
        (["one two", (HOME, SHIFT), (RIGHT,), "X"], "one twoX"),
        (["one", (pygame.K_a, CTRL), (pygame.K_c, CTRL), (END,), (pygame.K_v, CTRL)], "oneone"),
        (["one", (LEFT, SHIFT), (pygame.K_x, CTRL), (HOME,), (pygame.K_v, CTRL)], "eon"),
        ([*"one two", (pygame.K_z, CTRL)], "one "),
        (["one", (BACKSPACE, CTRL), (pygame.K_z, CTRL)], "one"),
        ([*"one", (pygame.K_z, CTRL), (pygame.K_z, CTRL | SHIFT)], "one"),
        (["a👨‍👩‍👧🇭🇺e\u0301", (BACKSPACE,), (BACKSPACE,), (LEFT,), "X"], "aX👨‍👩‍👧"),
        (["x" * 17, "🇭🇺"], "x" * 17),
        (["one", (ord("ф"), CTRL, pygame.KSCAN_A, "ф"), (LEFT,), "X"], "Xone"),
        (["me", (pygame.K_v, CTRL | pygame.KMOD_RALT, pygame.KSCAN_V, "@")], "me@"),
        ([" a\r\nb\x07"], "a b"),
    ],
)
def test_a_field_is_edited_as_the_systems_are(form, inputs, text):
    for each in inputs:
        form.type(each) if isinstance(each, str) else form.key(*each)
    assert form.field.text == text


def test_the_mouse_places_the_caret_and_selects(form):
    form.type("one two six")
    box = box_of(form)

    def after(text):
        return box.x + 38 + fonts.width_of(text, fonts.strong(17), 1), box.centery

    form.drag(after("one"), after("one two"))
    form.key(DELETE)
    assert form.field.text == "one six"
    form.click(after("o"))
    form.click_again(after("o"))
    form.type("ten")
    assert form.field.text == "ten six"


def test_long_text_scrolls_to_keep_the_caret_in_sight(form):
    form.type("A" + "W" * 16 + "Z")
    for key, shown, hidden in (END, "WZ", "AW"), (HOME, "AW", "WZ"):
        form.key(key)
        assert box_of(form).contains(form.app.canvas.typing.caret)
        assert (shown in form.text, hidden in form.text) == (True, False)


def test_an_input_method_composes_at_the_caret_and_keeps_its_keys(form, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    form.type("Mr ")
    form.post(pygame.TEXTEDITING, text="nihon", start=5, length=0)
    form.key(BACKSPACE)
    form.key(pygame.K_RETURN)
    assert ("Mr nihon" in form.text, form.field.text) == (True, "Mr ")
    assert box_of(form).contains(places[-1])
    form.type("日本")
    assert (form.field.text, "nihon" in form.text) == ("Mr 日本", False)


def test_editing_is_spoken(form, monkeypatch):
    monkeypatch.setattr(speech, "find_reader", lambda: listener)
    listener = Listener()
    form.key(pygame.K_F2)
    form.type("ab")
    for key in (LEFT,), (LEFT, SHIFT), (DELETE,):
        form.key(*key)
    assert listener.heard[-4:] == ["ab", "b", "Selected: a", "Deleted: a"]

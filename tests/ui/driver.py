"""Plays the real program without a screen, by posting real pygame events, on a clock of its own."""

import random

import pygame
import pytest

from game.scenes.launch import open_app
from game.scenes.open_game import scene_for
from game.ui.pointer import TIME_TO_SEE
from tests.ui.sight import cards_on, checksum

FRAME = 1 / 10
"""The longest that the program lets a frame be; tests of timing ask for shorter ones."""


class Driver:
    frames = 0

    def __init__(self, size=(1280, 720), fast=True, frame=FRAME, **settings):
        self.frame_length, self.clock = frame, 0.0
        self.app = open_app(size, fast, None)
        self.app.change_settings(**settings)
        pygame.event.clear()
        self.frame()
        self.frame()

    def close(self):
        self.app.quit()
        self.app.window.system.destroy()

    def sit(self, session, settle=True):
        self.app.push(scene_for(self.app, session))
        self.table, self.session = self.app.stack[-1], session
        self.frame()
        return self.settle() if settle else self

    # Time

    def frame(self):
        self.frames += 1
        assert self.frames < 20_000, f"The test is going round in circles at {self.prompt!r}."
        self.clock += self.frame_length
        self.app.step(pygame.event.get(), self.frame_length)

    def wait(self, seconds):
        for _ in range(round(seconds / self.frame_length)):
            self.frame()

    def until(self, holds, seconds=20):
        """Returns how long it took."""
        for frames in range(round(seconds / self.frame_length)):
            if holds():
                return frames * self.frame_length
            self.frame()
        raise AssertionError(f"Still waiting after {seconds} s at {self.prompt!r}.")

    def settle(self):
        self.frame()
        self.until(lambda: self.app.stack[-1].idle, seconds=120)
        self.frame()
        self.look()
        return self

    def look(self):
        """Take in what is on the screen, as a person does before clicking. The game's time stands still."""
        self.app.pointer.tick(2 * TIME_TO_SEE)

    # What is on the screen

    @property
    def screen(self):
        """What `--inspect` would write."""
        return self.app.account()

    @property
    def prompt(self):
        return self.screen["prompt"]

    @property
    def text(self):
        """All text but that printed on cards."""
        return " ".join(line.text for line in self.app.canvas.written)

    @property
    def log(self):
        """The whole log of whoever is looking, in sight or not, less its dividers."""
        controller = self.table.controller
        return [line.text for line in controller.logs[controller.looker] if len(line.opens) != 1]

    @property
    def cards(self):
        """The cards that are drawn, from the bottom up."""
        return cards_on(self.app.canvas)

    @property
    def buttons(self):
        """Those of the prompt line."""
        bar = self.table.board.common_areas.prompt
        return [control.label for control in self.app.canvas.controls if bar.contains(control.rect)]

    @property
    def pixels(self):
        return checksum(self.app.window.surface)

    def controls(self, label):
        return [control for control in self.app.canvas.controls if label in control.label]

    def control(self, label):
        """The topmost control with just this label, or else with this in its label."""
        found = self.controls(label)
        assert found, f"No {label!r} among {[control.label for control in self.app.canvas.controls]}."
        return ([control for control in found if control.label == label] or found)[-1]

    def drop(self, card, label):
        drops = self.control(card).carry.drops
        found = [drop for drop in drops if label in drop.label]
        assert found, f"No {label!r} among {[drop.label for drop in drops]}."
        return found[0]

    def shot(self, path):
        pygame.image.save(self.app.window.surface, path)

    # Input. A place is a control's label, a thing with a `rect`, a rect, or a point in the window.

    def point(self, place):
        place = self.control(place) if isinstance(place, str) else place
        place = getattr(place, "rect", place)
        if isinstance(place, pygame.FRect):
            scale = self.app.canvas.scale / self.app.window.density
            return round(place.centerx * scale), round(place.centery * scale)
        return tuple(place)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))
        self.frame()

    def move(self, place):
        self.post(pygame.MOUSEMOTION, pos=self.point(place))

    def press(self, place):
        self.look()
        self._button(pygame.MOUSEBUTTONDOWN, self.point(place))

    def release(self, place):
        self._button(pygame.MOUSEBUTTONUP, self.point(place))

    def _button(self, kind, at):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at))
        self.post(kind, pos=at, button=pygame.BUTTON_LEFT)

    def click(self, place):
        self.press(at := self.point(place))
        self.release(at)

    def click_again(self, place):
        """Without looking first, as the second half of a double click is."""
        self._button(pygame.MOUSEBUTTONDOWN, at := self.point(place))
        self.release(at)

    def drag(self, start, end):
        """If `end` is text, it is part of the label of one of the card's drops."""
        end = self.point(self.drop(start, end) if isinstance(end, str) else end)
        self.press(start)
        self.release(end)

    def hover(self, place):
        """Rest on it until the zoom shows."""
        self.move(place)
        self.wait(0.4)

    def key(self, key, mod=0, scancode=0, text=""):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode))
        if text:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=text))
        self.post(pygame.KEYUP, key=key, mod=mod, scancode=scancode)

    def type(self, text):
        """One letter comes with its key; more come at once, as from an input method."""
        if len(text) == 1:
            self.key(ord(text.lower()), text=text)
        else:
            self.post(pygame.TEXTINPUT, text=text)

    def play_at_random(self, seed, gestures=2000):
        """Yields before each gesture, choosing among what `--inspect` offers, until the game is over."""
        chance = random.Random(seed)
        for _ in range(gestures):
            screen = self.settle().screen
            if screen["over"]:
                return
            yield screen
            target = chance.choice(screen["targets"])
            if not target["drops"]:
                self.click(target["at"])
            elif chance.random() < 0.5:
                self.drag(target["at"], chance.choice(target["drops"])["at"])
            else:
                self.click(target["at"])
                self.click(chance.choice(target["drops"])["at"])


def by_dragging(driver, start, end):
    driver.drag(start, end)


def by_two_clicks(driver, start, end):
    driver.click(start)
    driver.click(end)


either_way = pytest.mark.parametrize("carry", [by_dragging, by_two_clicks])

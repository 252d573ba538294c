"""A seeded monkey: clicks, drags, keys, resizes and odd text, often several in one frame."""

import contextlib
import random
import socket
from collections import Counter
from unittest import mock

import click
import pygame
import zeroconf

from game.games import GAMES, find_game
from game.match import Replay
from game.net import messages
from game.scenes.crash_notice import CrashNoticeScene
from game.scenes.menu import MenuScene
from game.scenes.menu_actions import MenuActions
from game.scenes.open_game import scene_for
from game.scenes.workshop import picker
from game.scenes.workshop.entrance import open_workshop
from game.storage import journal
from game.ui import speech
from tests.matches import begin, from_position
from tests.net.tables import CODE, Tables, play_for
from tests.ui.games import SHORTEST, finished, part_played

ODD_TEXT = [
    *["a", "t", " ", "Zoë", "e\u0301", "\ufe0f", "\u200d\u200b", "\u202eabc", "Привет", "日本語", "مرحبا"],
    *[
        "👨‍👩‍👧",
        "🇭🇺",
        "{name}",
        "%s",
        "<b>",
        "../..",
        "a\nb\t",
        "W" * 300,
        "a" + "\u0301" * 40,
        "[::1]:0",
        ":",
    ],
]
KEY_NAMES = "TAB TAB RETURN RETURN SPACE ESCAPE LEFT RIGHT UP DOWN HOME END PAGEUP PAGEDOWN BACKSPACE DELETE"
KEYS = [getattr(pygame, f"K_{name}") for name in f"{KEY_NAMES} KP_ENTER KP_4 F1 F2 F3 r t".split()]
CHORDS = [pygame.K_z, pygame.K_z, pygame.K_y, pygame.K_a, pygame.K_c, pygame.K_x, pygame.K_v, pygame.K_LEFT]
SIZES = (1024, 640), (1280, 720), (1025, 900), (1700, 641)
MENUS = "menu", "saves", "daily", "statistics", "settings", "join", "host", "trouble"
AT_A_GAME = "set-up", "packs", "tutorial", "alone", "shared", "replay", "results", "lobby", "guest", "hosting"
STARTS = [*((start, None) for start in MENUS), *((start, game) for game in GAMES for start in AT_A_GAME)]
STARTS += [("workshop", game) for game in GAMES]


@contextlib.contextmanager
def fenced_in():
    """Whatever the monkey types, it reaches only its own tables and files, and it starts no other program."""
    own, listen, connect, look_up = set(), socket.socket.listen, socket.socket.connect, socket.getaddrinfo

    def listen_and_note(self, *backlog):
        listen(self, *backlog)
        own.add(self.getsockname()[:2])

    def connect_to_own(self, address):
        if address[:2] not in own:
            raise ConnectionRefusedError
        connect(self, address)

    def look_up_loopback(host, *details, **options):
        if host != "127.0.0.1":
            raise socket.gaierror(socket.EAI_NONAME, "Unknown name")
        return look_up(host, *details, **options)

    with (
        mock.patch.multiple(socket.socket, listen=listen_and_note, connect=connect_to_own),
        mock.patch.object(socket, "getaddrinfo", look_up_loopback),
        mock.patch.object(zeroconf.Zeroconf, "__init__", side_effect=OSError),
        mock.patch.object(messages, "USUAL_PORT", 0),
        mock.patch.object(click, "launch", return_value=0),
        mock.patch.object(picker, "contents_of", return_value=([], [])),
        mock.patch.object(speech, "find_reader", _Deaf),
    ):
        yield


class _Deaf:
    def output(self, text, interrupt):
        pass


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.app, self.chance = driver, driver.app, random.Random(seed)
        self.gestures = Counter()
        """By the scene that each was made in."""

    def play(self, start, game, gestures):
        with fenced_in(), contextlib.closing(Tables()) as net:
            try:
                self._begin(start, game, net)
                while self.gestures.total() < gestures:
                    if not self.app.stack:  # it has found Quit
                        self.app.push(MenuScene(self.app))
                    self._frame()
                    for friend in net.guests:
                        friend.poll()
                        play_for(friend)
            finally:
                self.app.quit()

    def _begin(self, start, game, net):
        app, menu, seed = self.app, MenuActions(self.app), self.chance.randrange(1000)
        match start:
            case "saves":
                part_played(self.chance.choice(list(GAMES)), "human,random", 5, seed)
                menu.open(start)
            case "daily" | "statistics" | "settings":
                menu.open(start)
            case "host":
                menu.host()
            case "trouble":
                app.push(CrashNoticeScene(app, "Something went wrong."))
            case "set-up" | "packs":
                menu.set_up(find_game(game))
                if start == "packs":
                    app.stack[-1]._show_packs()
            case "workshop":
                open_workshop(app, find_game(game), find_game(game).data / "example")
            case "tutorial":
                menu.learn(find_game(game))
            case "alone" | "shared":
                seats = "human,easy" if start == "alone" else "human,human,random"
                app.push(scene_for(app, begin(game, seats, seed, SHORTEST.get(game))))
            case "replay":
                saved = journal.read(part_played(game, "human,random", 40, seed), GAMES)
                app.push(scene_for(app, Replay(saved)))
            case "results":
                seats = ",".join(["human", *["easy"] * (finished(game).players - 1)])
                app.push(scene_for(app, from_position(game, finished(game), seats)))
            case "join":
                host = net.host(self.chance.choice(list(GAMES)), "remote,easy")
                menu.open(start)
                app.stack[-1]._address.text, app.stack[-1]._code.text = host.own_address, CODE
            case "lobby" | "guest" | "hosting":
                host = net.host(
                    game, "remote,remote" if start == "guest" else "human,remote", start == "guest"
                )
                app.push(scene_for(app, net.join(host) if start == "guest" else net.own(host)))
                net.guests.pop()  # the window polls its own
                if start != "lobby":
                    net.join(host, name=self.chance.choice(ODD_TEXT))
                    net.until(lambda: app.stack[-1].name == "table", lambda: app.step([], 0.1))
        app.step([], 0.1)

    def _frame(self):
        kinds = {
            self._click: 30,
            self._drag: 22,
            self._key: 22,
            self._chord: 6,
            self._text: 6,
            self._stray: 8,
        }
        count = self.chance.choice([1, 1, 2, 3])
        self.gestures[self.app.stack[-1].name] += count
        gestures = [kind() for kind in self.chance.choices(list(kinds), kinds.values(), k=count)]
        events, interleaved = [], self.chance.random() < 0.3
        while gestures := [each for each in gestures if each]:
            events.append((self.chance.choice(gestures) if interleaved else gestures[0]).pop(0))
        if self.chance.random() < 0.8:
            self.driver.look()
        cut = self.chance.randrange(len(events)) if self.chance.random() < 0.3 else 0
        for batch in filter(None, (events[:cut], events[cut:])):
            self.app.step([*pygame.event.get(), *batch], self.chance.choice([0.016, 0.1, 0.1]))

    def _control(self):
        controls = self.app.canvas.controls
        forward = [each for each in controls if each.forward] if self.chance.random() < 0.6 else []
        return self.chance.choice(forward or controls) if controls else None

    def _place(self, thing):
        if thing and self.chance.random() < 0.9:
            return self.driver.point(thing)
        width, height = self.app.window.system.size
        return self.chance.randint(-20, width + 20), self.chance.randint(-20, height + 20)

    def _click(self):
        at = self._place(self._control())
        return _stroke(at, at) * self.chance.choice([1, 1, 1, 2])

    def _drag(self):
        control = self._control()
        drops = control.carry.drops if control and control.carry else ()
        return _stroke(self._place(control), self._place(self.chance.choice(drops) if drops else control))

    def _key(self):
        key = pygame.K_h if self.chance.random() < 0.005 else self.chance.choice(KEYS)  # a hint takes long
        return _keystroke(key, self.chance.choice([0, 0, 0, pygame.KMOD_LSHIFT]))

    def _chord(self):
        return _keystroke(self.chance.choice(CHORDS), pygame.KMOD_LCTRL)

    def _text(self):
        kind = self.chance.choice([pygame.TEXTINPUT] * 4 + [pygame.TEXTEDITING])
        return [pygame.Event(kind, text=self.chance.choice(ODD_TEXT), start=0, length=0)]

    def _stray(self):
        if self.chance.random() < 0.02:
            self.app.window.system.size = self.chance.choice(SIZES)
            return [pygame.Event(pygame.WINDOWSIZECHANGED)]
        at = self._place(self._control())
        strays = [
            pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.chance.choice([-3, -1, 0, 1, 40])),
            pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_RIGHT),
            pygame.Event(pygame.WINDOWFOCUSLOST),
            pygame.Event(pygame.WINDOWLEAVE),
            *_stroke(at, at),
        ]
        return [self.chance.choice(strays)]


def _stroke(start, end):
    return [
        pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=pygame.BUTTON_LEFT),
        pygame.Event(pygame.MOUSEMOTION, pos=end),
        pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=pygame.BUTTON_LEFT),
    ]


def _keystroke(key, mod):
    return [pygame.Event(kind, key=key, mod=mod) for kind in (pygame.KEYDOWN, pygame.KEYUP)]

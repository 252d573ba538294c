"""The frame loop: input goes to the top scene, and whatever has changed is drawn."""

import gc
import time
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

import pygame

from game.art.cache import draw_until, forget_pictures, make_room_for
from game.art.painter import Written
from game.storage.settings import Settings
from game.ui.canvas import Canvas
from game.ui.input_method import InputMethod
from game.ui.inspector import Inspector, describe
from game.ui.keyboard import Keyboard
from game.ui.keys import Keys
from game.ui.pointer import NOWHERE
from game.ui.scene import Scene, SceneManager
from game.ui.speech import loose_words, words_for
from game.ui.widgets.zoom import ZOOM_DELAY, draw_zoom
from game.ui.window import Window

_FRAME_RATE = 60
_SOON_UNTIL, _LATER_UNTIL = 0.7 / _FRAME_RATE, 0.55 / _FRAME_RATE
"""How late in a frame a picture may be begun ahead of need. Those wanted later are the larger."""
_OBJECTS_BETWEEN_COLLECTIONS = 5000
"""More than a frame makes and drops again, so that frames alone don't set off the collector."""
_FAST_POLL_RATE = 500
_DOZING_RATE, _DOZES_AFTER = 20, 1.0
"""With nothing to draw for so many seconds, it looks for input less often."""
_SWITCHES = {pygame.K_F2: "speech", pygame.K_F3: "muted", pygame.K_F11: "full_screen"}
_LONGEST_FRAME = 0.1
"""After a stall, such as dragging the window, things carry on rather than leap."""


def waiting_events() -> list[pygame.Event]:
    """Windows stays inside this call while the window is dragged. `wait` lets other threads run meanwhile,
    such as a host's, and `get` would not."""
    first = pygame.event.wait(1)
    return [] if first.type == pygame.NOEVENT else [first, *pygame.event.get(pump=False)]


class App(SceneManager):
    def __init__(self, window: Window, settings: Settings, fast: bool, inspector: Inspector | None) -> None:
        super().__init__(window, settings, fast)
        self.keyboard = Keyboard(self.pointer)
        self._keys, self._input_method = Keys(), InputMethod()
        self.open_file: Callable[[str], None] | None = None
        make_room_for(window.surface.size)
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self._inspector = inspector
        self._inputs = 0
        self._still_for = 0.0

    def run(self) -> None:
        clock = pygame.Clock()
        while self.stack:
            hurried = self.fast and not self.stack[-1].idle
            usual = _DOZING_RATE if self._still_for > _DOZES_AFTER else _FRAME_RATE
            seconds = clock.tick(_FAST_POLL_RATE if hurried else usual) / 1000
            started = time.perf_counter()
            self.step(waiting_events(), min(seconds, _LONGEST_FRAME))
            self.prepare(started)

    def prepare(self, frame_started: float) -> None:
        """Spend the wait for the next frame on pictures that will soon be wanted."""
        deadline, soon = frame_started + _SOON_UNTIL, self.canvas.soon
        while soon and time.perf_counter() < deadline and draw_until(deadline, soon[0]):
            del soon[0]
        if self.stack and not self.fast:
            self.stack[-1].prepare(frame_started + _LATER_UNTIL)

    def step(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """One frame. When nothing has changed, nothing is drawn."""
        self._take(events)
        if not self.stack:
            return
        for each in self.stack.copy():
            each.listen()
        for each in self.stack[:-1]:
            if each.runs_when_covered and each.moving:
                each.tick(seconds)
                self._stale |= self.stack[-1].see_through
        scene = self.stack[-1]
        awaiting_zoom = self.pointer.hovered_for < ZOOM_DELAY <= self.pointer.hovered_for + seconds
        self.pointer.hovered_for += seconds
        self.pointer.tick(seconds)
        self._still_for += seconds
        if self.notices.tick(seconds) or self._stale or scene.moving or awaiting_zoom:
            self._still_for = 0
            scene.tick(seconds)
            self._compose()
            if self.compositor.paint(self.window.surface, self.canvas.layers, self.canvas.lasting):
                self.window.show()
            self._stale |= not self.has_shown
            self.has_shown = True
        if self._inspector:
            self._inspector.write(self.account())

    def account(self) -> dict[str, Any]:
        """What `--inspect` writes."""
        return describe(self.stack, self.pointer, self._inputs, self.canvas.scale / self.window.density)

    def _take(self, events: Iterable[pygame.Event]) -> None:
        """Each input meets the scene as the one before left it, even within a frame."""
        composed = self.changes
        for event in _without_passing_motion(events):
            if self.stack and self.changes != composed and event.type != pygame.KEYUP:
                self._compose()
                composed, self._stale = self.changes, True
            if self.stack and (read := self._keys.read(event)) and not self._input_method.keeps(read):
                self._handle(read)

    def _compose(self) -> None:
        size = self.window.surface.size
        if size != self.canvas.size_in_pixels:
            forget_pictures()
            make_room_for(size)
            self.compositor.forget()
        bottom = max(index for index, scene in enumerate(self.stack) if index == 0 or not scene.see_through)
        text_size, roomiest = self.settings.text_size.value, self.stack[bottom].roomiest
        canvas = self.canvas = Canvas(size, self.pointer, text_size, roomiest)
        for scene in self.stack[bottom:]:
            canvas.controls.clear()
            canvas.typing = None
            written_below = len(canvas.written)
            scene.draw(canvas)
        self._stale = self.pointer.see(canvas.controls)
        self._stale |= self.keyboard.follow(scene.idle)
        self._input_method.follow(canvas.typing, canvas.scale / self.window.density)
        if self.speech.is_on:
            self._speak(scene.spoken, canvas.written[written_below:])
        self.keyboard.draw(canvas)
        draw_zoom(canvas)
        self.notices.draw(canvas)

    def _speak(self, spoken: str | None, written: Sequence[Written]) -> None:
        if self.canvas.typing:
            self.speech.say(self.canvas.typing.news, interrupt=True)
        self.speech.follow("scene", loose_words(written, self.canvas.controls) if spoken is None else spoken)
        self.speech.follow("notice", "".join(self.notices.waiting[:1]))
        self.speech.follow("focus", words_for(self.keyboard.focus), interrupt=self.keyboard.was_moved)
        self.keyboard.was_moved = False

    def _handle(self, event: pygame.Event) -> None:
        self._stale = True
        self.changes += event.type != pygame.MOUSEMOTION
        scene, pointer = self.stack[-1], self.pointer
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.quit()
            case pygame.MOUSEMOTION:
                self._point_at(event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._point_at(event.pos)
                pointer.press()
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(scene, event.pos)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                pointer.cancel()
            case pygame.WINDOWFOCUSLOST:
                pointer.cancel()
            case pygame.WINDOWLEAVE if not pointer.dragging:
                pointer.move(NOWHERE)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.compositor.forget()
            case pygame.KEYDOWN if event.key == pygame.K_ESCAPE:
                if pointer.carried is None:
                    scene.escape()
                pointer.cancel()
            case pygame.KEYDOWN if setting := _SWITCHES.get(event.key):
                self.change_settings(**{setting: not getattr(self.settings, setting)})
            case pygame.KEYDOWN if not scene.takes_key(event) and self.keyboard.handle(event):
                self._input_method.key_was_shortcut = True
            case pygame.DROPFILE if scene.takes_file(Path(event.file)):
                pass
            case pygame.DROPFILE if self.open_file:  # also how macOS hands over a double-clicked file
                self.open_file(event.file)
            case _:
                scene.handle(event)

    def _point_at(self, position: tuple[int, int]) -> None:
        self.pointer.move(self.window.to_pixels(position) / self.canvas.scale)

    def _release(self, scene: Scene, position: tuple[int, int]) -> None:
        self._inputs += 1
        self._point_at(position)
        if not self.pointer.release(inside_window=bool(self.canvas.rect.collidepoint(self.pointer.at))):
            scene.click_on_nothing()


def _without_passing_motion(events: Iterable[pygame.Event]) -> Iterable[pygame.Event]:
    """A mouse can report a thousand places a second. Only where it has got to matters."""
    for kind, run in groupby(events, lambda event: event.type):
        yield from list(run)[-1 if kind == pygame.MOUSEMOTION else 0 :]

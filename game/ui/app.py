"""The scene manager and the frame loop."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

import pygame

from game.art.cache import forget_pictures, make_room_for
from game.art.painter import Written
from game.content.words import _, language, use_language
from game.core.errors import cause_of
from game.storage.settings import Settings, save_settings
from game.ui.canvas import Canvas, Compositor
from game.ui.inspector import Inspector, describe
from game.ui.keyboard import Keyboard
from game.ui.pointer import NOWHERE, Pointer
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.ui.speech import Speech, loose_words, words_for
from game.ui.widgets.notices import Notices
from game.ui.widgets.sprite import Tween
from game.ui.widgets.zoom import ZOOM_DELAY, draw_zoom
from game.ui.window import Window

_FRAME_RATE = 60
_FAST_POLL_RATE = 500
_DOZING_RATE, _DOZES_AFTER = 20, 1.0
"""With nothing to draw for so many seconds, it looks for input less often."""
_SWITCHES = {pygame.K_F2: "speech", pygame.K_F3: "muted", pygame.K_F11: "full_screen"}
_LONGEST_FRAME = 0.1
"""After a stall, such as dragging the window, things carry on rather than leap."""


class App:
    def __init__(self, window: Window, settings: Settings, fast: bool, inspector: Inspector | None) -> None:
        self.window = window
        self.settings = settings
        self.fast = fast
        self.stack: list[Scene] = []
        self.pointer = Pointer()
        self.keyboard = Keyboard(self.pointer)
        self.notices, self.sounds, self.speech = Notices(), Sounds(), Speech()
        self.canvas = Canvas(window.surface.size, self.pointer)
        self.open_file: Callable[[str], None] | None = None
        self._compositor = Compositor()
        make_room_for(window.surface.size)
        self._inspector = inspector
        self._inputs = 0
        self.has_shown = False
        self.changes = 0
        """Counts all that may have altered a scene from outside, but for the mouse moving."""
        self._stale = True
        self._still_for = 0.0
        self._apply_settings()

    def push(self, scene: Scene) -> None:
        self.stack.append(scene)
        self._scene_changed()

    def pop(self) -> None:
        self.stack.pop().close()
        if self.stack:
            self.stack[-1].uncovered()
        self._scene_changed()

    def switch_to(self, scene: Scene) -> None:
        self.quit()
        self.push(scene)

    def back_to_first(self) -> None:
        """To the scene at the bottom of the stack, which is the menu."""
        while len(self.stack) > 1:
            self.pop()

    def quit(self) -> None:
        while self.stack:
            self.stack.pop().close()

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        if self.settings.full_screen != before.full_screen:
            self.window.set_full_screen(self.settings.full_screen)
        self._apply_settings()
        self.redraw()
        try:
            if self.settings != before:
                save_settings(self.settings)
        except OSError as error:
            self.notices.add(_("The settings can't be saved ({cause}).").format(cause=cause_of(error)))

    def run(self) -> None:
        clock = pygame.Clock()
        while self.stack:
            hurried = self.fast and not self.stack[-1].idle
            usual = _DOZING_RATE if self._still_for > _DOZES_AFTER else _FRAME_RATE
            seconds = clock.tick(_FAST_POLL_RATE if hurried else usual) / 1000
            self.step(pygame.event.get(), min(seconds, _LONGEST_FRAME))

    def step(self, events: Iterable[pygame.Event], seconds: float) -> None:
        """One frame. When nothing has changed, nothing is drawn."""
        for event in events:
            if self.stack:
                self._handle(event)
        if not self.stack:
            return
        for each in self.stack.copy():
            each.listen()
        scene = self.stack[-1]
        awaiting_zoom = self.pointer.hovered_for < ZOOM_DELAY <= self.pointer.hovered_for + seconds
        self.pointer.hovered_for += seconds
        self._still_for += seconds
        if self.notices.tick(seconds) or self._stale or scene.moving or awaiting_zoom:
            self._still_for = 0
            scene.tick(seconds)
            self._compose()
            if self._compositor.paint(self.window.surface, self.canvas.layers, self.canvas.lasting):
                self.window.show()
            self._stale |= not self.has_shown
            self.has_shown = True
        if self._inspector:
            self._inspector.write(self.account())

    def account(self) -> dict[str, Any]:
        """What `--inspect` writes."""
        return describe(
            self.stack, self.canvas.controls, self._inputs, self.canvas.scale / self.window.density
        )

    def redraw(self) -> None:
        self.changes += 1
        self._stale = True

    def _apply_settings(self) -> None:
        settings, spoken = self.settings, language()
        Tween.still = settings.reduced_motion
        self.sounds.volume = 0 if settings.muted or self.fast else settings.volume / 100
        preferred = (each["language"] for each in pygame.system.get_pref_locales())
        use_language(settings.language.value or next(preferred, ""))
        if language() != spoken:
            for scene in self.stack:
                scene.reword()
        if not self.speech.switch(settings.speech):
            self.settings = replace(settings, speech=False)
            self.notices.add(_("No screen reader or voice was found on this computer."))

    def _scene_changed(self) -> None:
        self.pointer.cancel()
        self.pointer.see([])
        self.redraw()

    def _compose(self) -> None:
        size = self.window.surface.size
        if size != self.canvas.size_in_pixels:
            forget_pictures()
            make_room_for(size)
            self._compositor.forget()
        canvas = self.canvas = Canvas(size, self.pointer, self.settings.text_size.value)
        bottom = max(index for index, scene in enumerate(self.stack) if index == 0 or not scene.see_through)
        for scene in self.stack[bottom:]:
            canvas.controls.clear()
            written_below = len(canvas.written)
            scene.draw(canvas)
        self._stale = self.pointer.see(canvas.controls)
        self._stale |= self.keyboard.follow(scene.idle)
        if self.speech.is_on:
            self._speak(scene.spoken, canvas.written[written_below:])
        self.keyboard.draw(canvas)
        draw_zoom(canvas)
        self.notices.draw(canvas)

    def _speak(self, spoken: str | None, written: Sequence[Written]) -> None:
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
                self._compositor.forget()
            case pygame.KEYDOWN if event.key == pygame.K_ESCAPE:
                if pointer.carried is None:
                    scene.escape()
                pointer.cancel()
            case pygame.KEYDOWN if setting := _SWITCHES.get(event.key):
                self.change_settings(**{setting: not getattr(self.settings, setting)})
            case pygame.KEYDOWN if not scene.takes_key(event) and self.keyboard.handle(event):
                if self.stack and event.key != pygame.K_TAB:  # the next key may come in this same frame
                    self._compose()
                    self._stale = True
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
        if self.stack:  # a second click in this same frame must not find the old controls
            self._compose()
            self._stale = True

"""Scenes and their manager. They lie in a stack: input goes to the top, drawing starts at the bottom."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import pygame

from game.content.words import _, language, use_language
from game.core.errors import cause_of
from game.storage.settings import Settings, save_settings
from game.ui.canvas import Canvas, Compositor
from game.ui.controls import Control
from game.ui.pointer import Pointer
from game.ui.sound import Sounds
from game.ui.speech import Speech, why_silent
from game.ui.widgets.notices import Notices
from game.ui.widgets.sprite import Tween
from game.ui.window import Window


@dataclass(frozen=True)
class Progress:
    moves: int = 0
    over: bool = False
    prompt: str = ""


class Scene:
    """One screen of the program."""

    name = ""
    see_through = False
    """The scene below is drawn too, though it neither moves nor takes input."""
    runs_when_covered = False
    """Time passes for it under other scenes too."""
    lists_every_control = True
    """For `--inspect`; a table lists only what takes the game forward."""
    roomiest = 1.0
    """For its `Canvas`."""
    errand = ""
    """For a table that is left for the scene below it, and not for the menu: the words on that button."""

    def __init__(self, app: "SceneManager") -> None:
        self.app = app

    @property
    def idle(self) -> bool:
        """Nothing is happening until the player does something."""
        return True

    @property
    def moving(self) -> bool:
        """The next frame may differ even without input."""
        return not self.idle

    @property
    def progress(self) -> Progress | None:
        return None

    @property
    def spoken(self) -> str | None:
        """What speech says when it changes; None for all the scene's words that aren't on a control."""
        return None

    def lists(self, control: Control) -> bool:
        """Whether `--inspect` does."""
        return bool(control.click or control.press) if self.lists_every_control else control.forward

    def takes_key(self, event: pygame.Event) -> bool:
        """Whether `handle` gets this key even if it is one that moves or uses the focus."""
        return False

    def takes_file(self, path: Path) -> bool:
        """Whether it has dealt with one that was dropped on the window."""
        return False

    def reword(self) -> None:
        """The language has changed."""

    def listen(self) -> None:
        """Called each frame, even under other scenes: for news from outside the window."""

    def tick(self, seconds: float) -> None:
        """Let time pass."""

    def draw(self, canvas: Canvas) -> None:
        """Paint the frame, and add its controls."""
        raise NotImplementedError

    def prepare(self, deadline: float) -> None:
        """Draw pictures that later frames will want, until about this `time.perf_counter()`."""

    def handle(self, event: pygame.Event) -> None:
        """Keys, typed text and the wheel."""

    def click_on_nothing(self) -> None:
        """A click that no control wanted."""

    def escape(self) -> None:
        self.app.pop()

    def uncovered(self) -> None:
        """The scene above has left the stack."""

    def close(self) -> None:
        """The scene has left the stack."""

    def end_errand(self) -> None:
        """After `close`, if the player has left it for the scene below, and not quit."""


class SceneManager:
    """The stack of scenes, with all that a scene may use of the program around it."""

    def __init__(self, window: Window, settings: Settings, fast: bool) -> None:
        self.window = window
        self.settings = settings
        self.fast = fast
        self.stack: list[Scene] = []
        self.pointer = Pointer()
        self.notices, self.sounds, self.speech = Notices(), Sounds(), Speech()
        self.canvas = Canvas(window.surface.size, self.pointer)
        self.compositor = Compositor()
        self.has_shown = False
        self.changes = 0
        """Counts all that may have altered a scene from outside, but for the mouse moving."""
        self._stale = True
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

    def way_out(self) -> dict[str, Callable[[], None]]:
        """The button that leaves a table: for the menu, unless the table was opened on an errand."""
        errand = next((scene for scene in self.stack if scene.errand), None)
        if errand:
            return {_(errand.errand): partial(self.leave, errand)}
        return {_("Main menu"): self.back_to_first}

    def leave(self, scene: Scene) -> None:
        """Close a scene that has an errand, and all that lies over it."""
        while scene in self.stack:
            self.pop()
        scene.end_errand()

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
                save_settings(self.settings, before)
        except OSError as error:
            self.notices.add(_("The settings can't be saved ({cause}).").format(cause=cause_of(error)))

    def redraw(self) -> None:
        self.changes += 1
        self.show_again()

    def show_again(self) -> None:
        """The scene has more to show, though nothing has altered it from outside."""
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
            self.notices.add(why_silent())

    def _scene_changed(self) -> None:
        self.pointer.cancel()
        self.pointer.see([])
        self.notices.withdraw_answer()
        self.redraw()

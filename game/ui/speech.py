"""Speaking through the system's screen reader, or else its voice. Prism finds whichever there is."""

import contextlib
from collections.abc import Sequence
from typing import Any

from game.art.painter import Written
from game.content.words import _
from game.ui.controls import Control, Drop


class Speech:
    def __init__(self) -> None:
        self._reader: Any = None
        self._said: dict[str, str] = {}

    @property
    def is_on(self) -> bool:
        return self._reader is not None

    def switch(self, on: bool) -> bool:
        """False if there is nothing on this computer to speak with."""
        self._reader = (self._reader or find_reader()) if on else None
        return self.is_on == on

    def say(self, text: str, interrupt: bool = False) -> None:
        if self._reader and text.strip():
            try:
                self._reader.output(text, interrupt)
            except Exception:  # the reader has quit, which Prism reports in many ways; play goes on
                self._reader = find_reader()

    def follow(self, subject: str, text: str, interrupt: bool = False) -> None:
        """Say it, unless it is the last thing that was said on this subject."""
        if self._said.get(subject) != text:
            self._said[subject] = text
            self.say(text, interrupt)


def find_reader() -> Any:
    try:
        import prism  # here, so that it costs nothing while speech is off

        return prism.Context().create_best()
    except Exception:  # a missing system library, or no reader and no voice
        return None


def why_silent() -> str:
    with contextlib.suppress(Exception):  # it is installed, but lacks a system library
        try:
            import prism  # noqa: F401
        except ModuleNotFoundError:
            return _("Speech needs one more package: pip install prismatoid")
    return _("No screen reader or voice was found on this computer.")


def words_for(focus: Control | Drop | None) -> str:
    if not isinstance(focus, Control):
        return focus.label if focus else ""
    return " ".join(
        [f"{focus.label}.", focus.about, *(face.text for face in focus.zoom[:1] if not focus.about)]
    )


def loose_words(written: Sequence[Written], controls: Sequence[Control]) -> str:
    """All that a scene shows outside its controls, which speak for themselves when they get the focus."""
    rects = [control.rect for control in controls if control.click]
    return " ".join(dict.fromkeys(line.text for line in written if line.rect.collidelist(rects) < 0))

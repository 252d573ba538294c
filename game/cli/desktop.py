"""Being started from a menu or a file manager, where no command is typed and no terminal is read."""

import os
import sys
from collections.abc import Sequence

from game.storage.folders import SUFFIX


def as_command(words: Sequence[str]) -> Sequence[str]:
    """A file manager passes a save's path and nothing else."""
    return ["resume", *words] if words and _is_save(words[0]) else words


def complain(message: str, words: Sequence[str]) -> None:
    """On standard error, and in a message box if that would go unread."""
    print(message, file=sys.stderr)
    if _nobody_is_reading(words):
        os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
        from game.ui.window import alert  # here, so that the other commands never load pygame

        alert(message)


def _nobody_is_reading(words: Sequence[str]) -> bool:
    if sys.stderr is None:  # the windowed program on Windows
        return True
    # A script has no terminal either, but it names a command, and must not be left waiting for a click.
    return not sys.stderr.isatty() and all(map(_is_save, words))


def _is_save(word: str) -> bool:
    return word.lower().endswith(SUFFIX)

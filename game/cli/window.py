"""Opening the window from the command line."""

import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.games import find_game

if TYPE_CHECKING:
    from game.match import Session
    from game.net.guest import Guest


def open_window(arguments: Namespace, open_session: Callable[[], "Session | Guest"] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.scenes.launch import launch  # here, so that the other commands never load pygame

    packs = getattr(arguments, "pack", None)
    notices = find_game(arguments.game).combine(packs)[1] if packs else []
    return launch(open_session, arguments.size, arguments.fast, arguments.inspect, notices)

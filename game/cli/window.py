"""Opening the window from the command line."""

import os
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.match import Sitting
    from game.net.guest import Guest


def menu(arguments: Namespace) -> int:
    return open_window(arguments, None)


def open_window(arguments: Namespace, sit_down: Callable[[], "Sitting | Guest"] | None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.ui.launch import launch  # here, so that the other commands never load pygame

    return launch(sit_down, arguments.size, arguments.fast, arguments.inspect)

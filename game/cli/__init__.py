"""The command line. docs/interfaces.md describes it."""

import sys
from argparse import Namespace
from collections.abc import Sequence

from game.cli import desktop
from game.cli.arguments import parse
from game.cli.output import INTERRUPTED
from game.cli.window import open_window
from game.core import PlainError
from game.storage import crashes


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    words = sys.argv[1:] if arguments is None else arguments
    try:
        return _run(parse(desktop.as_command(words)))
    except PlainError as error:
        desktop.complain(str(error), words)
        return error.exit_status
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # whoever was reading our output has had enough
        return 0
    except Exception as error:
        desktop.complain(crashes.report(error), words)
        return 1


def _run(arguments: Namespace) -> int:
    """Only the command's own module is imported, so that the menu shows sooner."""
    match arguments.command:
        case None:
            return open_window(arguments, None)
        case "play" | "resume" | "replay" | "challenges":
            from game.cli.games import COMMANDS
        case "host" | "join":
            from game.cli.network import COMMANDS
        case "simulate":
            from game.cli.simulate import COMMANDS
        case _:
            from game.cli.packs import COMMANDS
    return COMMANDS[arguments.command](arguments)

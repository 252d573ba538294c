"""The command line. docs/interfaces.md describes it."""

import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli import desktop
from game.cli.arguments import parse
from game.core import PlainError
from game.storage import crashes

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import_module("multiprocessing").freeze_support()
    words = sys.argv[1:] if arguments is None else arguments
    try:
        parsed = parse(desktop.as_command(words))
        module, function = parsed.command.split(".")
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(parsed)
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
    return status

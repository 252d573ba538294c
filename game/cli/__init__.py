"""The command line. docs/interfaces.md describes it."""

import multiprocessing
import sys
from collections.abc import Sequence

from game.cli import desktop
from game.cli.arguments import parse
from game.cli.simulate import INTERRUPTED
from game.core import PlainError
from game.storage import crashes


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    words = sys.argv[1:] if arguments is None else arguments
    try:
        parsed = parse(desktop.as_command(words))
        status: int = parsed.command(parsed)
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

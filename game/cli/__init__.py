"""The command line. docs/interfaces.md describes it."""

import multiprocessing
import sys
from collections.abc import Sequence

from game.cli.arguments import parse
from game.core import PlainError
from game.storage import crashes

_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    try:
        parsed = parse(arguments)
        status: int = parsed.command(parsed)
    except PlainError as error:
        print(error, file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # whoever was reading our output has had enough
        return 0
    except Exception as error:
        print(crashes.report(error), file=sys.stderr)
        return 1
    return status

"""What to do with an error that nobody expected (TM23)."""

import platform
import time
import traceback

from game.storage.folders import logs_folder, write_whole


def report(error: BaseException) -> str:
    """Write the details to a log file, and return a plain message that says where."""
    path = logs_folder() / f"error-{time.strftime('%Y-%m-%d-%H%M%S')}.log"
    system = f"Python {platform.python_version()} on {platform.platform()}\n"
    details = system + "".join(traceback.format_exception(error))
    try:
        write_whole(path, details.encode(errors="replace"))
    except OSError:
        return f"Something went wrong ({error!r}), and no log could be written; your saves are safe."
    return f"Something went wrong, but your saves are safe; the details are in {path}."

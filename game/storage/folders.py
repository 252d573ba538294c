"""Where the user's files lie, and how to replace one without risking it."""

import atexit
import os
import re
import stat
import sys
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from game.core.errors import cause_of

SUFFIX = ".blpsave"
"""Of a saved game."""
_APP = "best-laid-plans"
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
"""Windows has no files of these names."""


def _portable_home() -> Path | None:
    home = os.environ.get("BEST_LAID_PLANS_HOME")
    return Path(home).expanduser().absolute() if home else None


def data_folder() -> Path:
    return _portable_home() or platformdirs.user_data_path(_APP, appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"


def settings_file() -> Path:
    return (_portable_home() or platformdirs.user_config_path(_APP, appauthor=False)) / "settings.yaml"


def logs_folder() -> Path:
    home = _portable_home()
    return home / "logs" if home else platformdirs.user_log_path(_APP, appauthor=False)


def exports_folder() -> Path:
    """For PDFs and the like, where people will look for them."""
    home = _portable_home()
    return home / "exports" if home else platformdirs.user_documents_path() / "Best Laid Plans"


def safe_name(name: str) -> str:
    """For a file on any system. Even in the widest letters, it leaves room for a number and an ending."""
    safe = re.sub(r"[^\w-]+", "-", name).strip("-")[:60].encode()[:180].decode(errors="ignore") or "pack"
    return safe + "-pack" * bool(_DEVICES.fullmatch(safe))


def free_path(folder: Path, name: str, suffix: str = "") -> Path:
    """Numbered, if need be, so that it is in nobody's way."""
    paths = (folder / f"{safe_name(name)}{f'-{number}' * (number > 1)}{suffix}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write_whole(path: Path, content: bytes, sync: bool = True) -> None:
    """Write beside, then rename: a reader or a crash finds the old file or the new, never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with draft.open("wb") as file:
            with suppress(OSError):  # a private file stays private, and a shared one shared
                draft.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
            file.write(content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_eventually(write: Callable[[], None]) -> None:
    """Now, or else as the program ends, by when a full disk may have been cleared."""
    try:
        write()
    except OSError:
        atexit.register(_write_at_last, write)


def _write_at_last(write: Callable[[], None]) -> None:
    try:
        write()
    except OSError as error:
        print(f"The last changes could not be saved: {cause_of(error)}.", file=sys.stderr)

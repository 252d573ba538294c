"""Freezing: from a checkout to a folder that needs no Python."""

import shutil
import sys

from installers import licences
from installers.product import DIST, FROZEN, NAME, PACKAGING, WORK
from installers.tools import emptied, run


def freeze() -> None:
    emptied(DIST)
    folders = "--distpath", DIST, "--workpath", emptied(WORK / "pyinstaller")
    run(sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *folders, PACKAGING / f"{NAME}.spec")
    shutil.copy(licences.FILE, FROZEN)
    if sys.platform == "linux":
        _tidy_python()


def _tidy_python() -> None:
    """A Python built from source brings its debugging symbols, and the path where it was installed."""
    internal = FROZEN / "_internal"
    for library in *internal.glob("libpython*"), *internal.glob("python*/lib-dynload/*.so"):
        run("strip", "--strip-unneeded", library)
        run("patchelf", "--remove-rpath", library)

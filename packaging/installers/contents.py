"""What goes into the frozen folder that PyInstaller can't find by following imports, and what stays out."""

import re
from importlib import metadata
from pathlib import Path

from game.art.fonts import Typeface
from game.art.pictures import ICONS
from game.content import ASSETS, DATA

# Imported only in case they are wanted, and each brings libraries with it.
UNUSED_MODULES = [
    *("bz2", "lzma", "_uuid", "readline", "tkinter"),
    *("numpy", "pkg_resources", "setuptools"),
    *("PIL._imagingft", "PIL._imagingtk", "PIL.ImageTk"),
    *("pygame.sndarray", "pygame.midi"),
    *("pygame.freetype", "pygame.ftfont", "pygame._freetype"),
]

# pygame's hook adds its default font, and on Windows every DLL, whether or not anything loads them.
_UNUSED_FILES = re.compile(r"freesansbold|portmidi|freetype\.dll")
# Part of Windows since version 10.
_WINDOWS_RUNTIME = re.compile(r"api-ms-win-|ucrtbase")


def data_files() -> list[tuple[str, str]]:
    """(source, folder), laid out as in the wheel so that the game finds them in the same way."""
    shipped = [(str(folder), f"game/_shipped/{folder.name}") for folder in (ASSETS, DATA)]
    fonts = [(str(each.file), "/".join(each.file.parts[-3:-1])) for each in Typeface]
    return [*shipped, *fonts, (str(ICONS), ICONS.parent.name)]


def speech_libraries() -> list[tuple[str, str]]:
    """Prism finds these by looking in a folder, which no import gives away."""
    files = (file for file in metadata.files("prismatoid") or [] if file.parts[:2] == ("prism", "_native"))
    return [(str(file.locate()), str(file.parent)) for file in files]


def is_wanted(file: str) -> bool:
    name = Path(file).name
    return not (_UNUSED_FILES.match(name) or _WINDOWS_RUNTIME.match(name))

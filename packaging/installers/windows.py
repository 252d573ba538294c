"""Windows: the programs' version details, and the NSIS installer."""

import re
from pathlib import Path

from installers.product import DIST, FROZEN, NAME, PACKAGING, PUBLISHER, TITLE, VERSION, WORK, facts
from installers.tools import run


def four_numbers(version: str) -> tuple[int, ...]:
    """Windows knows no other kind of version: 1.2rc1 becomes 1.2.0.0."""
    release = re.split(r"[^\d.]", version)[0].strip(".")
    return (*map(int, release.split(".")), 0, 0, 0)[:4]


def version_details(program: str) -> object:
    """What Explorer shows under Properties, and Task Manager as the program's name."""
    from PyInstaller.utils.win32 import versioninfo as info  # can be imported only on Windows

    details = {
        "CompanyName": PUBLISHER,
        "FileDescription": TITLE,
        "FileVersion": VERSION,
        "LegalCopyright": f"© {PUBLISHER}",
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": VERSION,
    }
    english, unicode = 0x0409, 0x04B0
    strings = [info.StringStruct(key, value) for key, value in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=four_numbers(VERSION), prodvers=four_numbers(VERSION)),
        [
            info.StringFileInfo([info.StringTable(f"{english:04X}{unicode:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [english, unicode])]),
        ],
    )


def wrap() -> list[Path]:
    installer = DIST / f"{NAME}-{VERSION}-windows-x64-setup.exe"
    defines = facts() | {
        "FOUR_NUMBERS": ".".join(map(str, four_numbers(VERSION))),
        "FROZEN": str(FROZEN),
        "ICON": str(WORK / "icon.ico"),
        "INSTALLER": str(installer),
    }
    flags = [f"-D{key}={value}" for key, value in defines.items()]
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *flags, PACKAGING / "templates" / "installer.nsi")
    return [installer]

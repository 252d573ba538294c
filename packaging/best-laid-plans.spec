"""PyInstaller's recipe for every system. One folder and no UPX, which alarms fewer virus scanners."""

import sys

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

sys.path.insert(0, SPECPATH)  # noqa: F821 (PyInstaller defines it)

from installers import contents, icons, licences, macos, windows
from installers.product import APP_ID, NAME, ROOT, TITLE, VERSION, WORK
from installers.tools import write

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=["_cffi_backend"],  # for Prism
    binaries=contents.speech_libraries(),
    datas=contents.data_files(),
    excludes=contents.UNUSED_MODULES,
)
if sys.platform == "linux":
    # Every desktop has these, and its graphics drivers may need newer ones than ours.
    found.exclude_system_libraries()
files = [
    (name, source, kind) for name, source, kind in found.binaries + found.datas if contents.is_wanted(name)
]

modules = ["PyInstaller", *(name for name, _, _ in found.pure)]  # its loader starts the program
libraries = [name for name, _, kind in files if kind == "BINARY"]
write(licences.FILE, licences.gather(modules, libraries))

archive = PYZ(found.pure)


def program(name, **options):
    return EXE(archive, found.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A Windows program either always has a console or never does, so there is one of each.
    icon = str(write(WORK / "icon.ico", icons.ico()))
    programs = [
        program(name, console=console, icon=icon, version=windows.version_details(name))
        for name, console in ((NAME, True), (TITLE, False))
    ]
    COLLECT(*programs, files, name=NAME)
elif sys.platform == "darwin":
    from PyInstaller.building.osx import BUNDLE

    files.append((licences.FILE.name, str(licences.FILE), "DATA"))  # now, because the app is then sealed
    BUNDLE(
        COLLECT(program(NAME, console=False), files, name=NAME),
        name=macos.APP.name,
        icon=str(write(WORK / "icon.icns", icons.icns())),
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist=macos.INFO_PLIST,
    )
else:
    COLLECT(program(NAME), files, name=NAME)

"""The parts of the build that need no build. `.ci/run` makes a real one and plays it."""

import io
import re
import shutil
import struct

import pygame
import pytest
from PIL import Image

from installers import contents, icons, licences, linux, macos, windows
from installers.product import ROOT


@pytest.mark.parametrize("module", contents.UNUSED_MODULES)
def test_the_game_uses_nothing_that_the_bundle_leaves_out(module):
    package, _, name = module.rpartition(".")
    use = rf"^\s*(import|from) {module}\b"
    if package:
        use += rf"|\b{package}\.{name}\b|^\s*from {package} import .*\b{name}\b"
    sources = (ROOT / "game").rglob("*.py")
    assert [path for path in sources if re.search(use, path.read_text("utf-8"), re.MULTILINE)] == []


def test_a_bundled_package_brings_its_licence():
    assert "SIL OPEN FONT LICENSE" in licences.gather(["fontpkg_fira_sans"], [])
    assert "SIL OPEN FONT LICENSE" not in licences.gather(["yaml.nodes"], [])


def test_a_package_written_in_rust_names_the_crates_in_it():
    assert re.search(r"Holds tiny-skia .*BSD-3-Clause", licences.gather(["resvg_py"], []))


def test_the_mac_icon_is_sharp_at_its_largest():
    largest = Image.open(io.BytesIO(icons.icns()))
    largest.load()
    assert largest.tobytes() == Image.open(io.BytesIO(icons.png(1024))).tobytes()


def test_a_library_with_no_licence_stops_the_build():
    with pytest.raises(SystemExit, match="libgmp"):
        licences.gather([], ["libs/libSDL2-2.so", "libz.so.1", "libs/libgmp.so.10"])


def test_the_windows_icon_points_at_a_picture_of_each_size():
    ico = icons.ico()
    entries = struct.iter_unpack("<B7xII", ico[6 : 6 + 16 * ico[4]])
    widths = {
        side or 256: pygame.image.load(io.BytesIO(ico[start : start + length])).width
        for side, length, start in entries
    }
    assert widths == {side: side for side in icons.SIDES}


@pytest.mark.parametrize(
    ("version", "numbers"), [("0.1.0", (0, 1, 0, 0)), ("1.2rc1", (1, 2, 0, 0)), ("2.0.3.dev4", (2, 0, 3, 0))]
)
def test_windows_gets_four_numbers(version, numbers):
    assert windows.four_numbers(version) == numbers


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian's dpkg-dev")
def test_the_debian_package_depends_on_what_its_binaries_link_to(tmp_path):
    shutil.copy(shutil.which("apt-get"), tmp_path)  # which is written in C++
    (tmp_path / "notes.so").write_text("No binary")
    assert re.search(r"\blibc6 \(>= 2\.\d+\), .*libstdc\+\+6 \(>= ", linux.packages_needed(tmp_path))


def test_the_mac_app_may_look_for_tables_on_the_local_network():
    assert macos.INFO_PLIST["NSBonjourServices"] == ["_bestlaidplans._tcp"]
    assert "tables" in macos.INFO_PLIST["NSLocalNetworkUsageDescription"]


@pytest.mark.parametrize("words", ["sse2neon", "Quite OK Image", "TiMidity", "the macOS download holds"])
def test_libraries_that_hide_in_others_or_on_another_system_have_their_notice(words):
    assert words in licences.gather([], [])

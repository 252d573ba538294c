"""Linux: a Debian package, and an archive that runs from anywhere."""

import contextlib
import gzip
import os
import platform
import re
import shutil
import tempfile
import time
from email.utils import formatdate
from pathlib import Path
from string import Template

from installers import icons
from installers.product import APP_ID, DIST, FROZEN, NAME, PACKAGING, PUBLISHER, ROOT, VERSION, WORK, facts
from installers.tools import emptied, run, write

_MAINTAINER = f"{PUBLISHER} <maintainers@{NAME}.example>"
_DEBIAN_ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64"}

# Each template, and where it goes in the package.
_TEMPLATES = {
    "control": "DEBIAN/control",
    "launcher.desktop": f"usr/share/applications/{APP_ID}.desktop",
    "metainfo.xml": f"usr/share/metainfo/{APP_ID}.metainfo.xml",
    "mime.xml": f"usr/share/mime/packages/{APP_ID}.xml",
    "copyright": f"usr/share/doc/{NAME}/copyright",
    "changelog": f"usr/share/doc/{NAME}/changelog.gz",
    "lintian-overrides": f"usr/share/lintian/overrides/{NAME}",
}


def wrap() -> list[Path]:
    return [_debian_package(), _portable_archive()]


def packages_needed(folder: Path) -> str:
    """The system's packages that the binaries link to, each with the oldest version that will do."""
    with tempfile.TemporaryDirectory() as name, contextlib.chdir(name):
        # The tool finds the bundled libraries only in what looks like a source package's build.
        write(Path("debian/control"), "")
        package = shutil.copytree(folder, Path(name, "debian", NAME), symlinks=True)
        (package / "DEBIAN").mkdir()
        binaries = [file for file in _files(package) if file.read_bytes().startswith(b"\x7fELF")]
        run("dpkg-shlibdeps", "--ignore-missing-info", "--warnings=0", f"-l{package}/_internal", *binaries)
        return Path("debian/substvars").read_text("utf-8").strip().removeprefix("shlibs:Depends=")


def _portable_archive() -> Path:
    archive = DIST / f"{NAME}-{VERSION}-linux-{platform.machine()}.tar.xz"
    ownership = "--owner=root:0", "--group=root:0", "--mode=go=u,go-w"
    run("tar", "--create", "--xz", "--sort=name", *ownership, "--file", archive, "--directory", DIST, NAME)
    return archive


def _debian_package() -> Path:
    root = emptied(WORK / "deb")
    _add_program(root)
    _add_icons(root / "usr/share/icons/hicolor")
    values = facts() | {
        "ARCHITECTURE": _DEBIAN_ARCHITECTURES[platform.machine()],
        "DEBIAN_VERSION": re.sub(r"\.?(?=a|b|rc|dev)", "~", VERSION, count=1),  # sorts before the release
        "LINKED": packages_needed(FROZEN),  # `control` adds those that SDL loads as it runs
        "KILOBYTES": str(sum(file.stat().st_size for file in _files(root)) // 1024),
        "LICENCE": (ROOT / "LICENSE").read_text("utf-8"),
        "MAINTAINER": _MAINTAINER,
        "DAY": time.strftime("%Y-%m-%d", time.gmtime()),
        "MOMENT": formatdate(localtime=True),
    }
    print(f"Needs {values['LINKED']}.")
    for name, place in _TEMPLATES.items():
        text = Template((PACKAGING / "templates" / name).read_text("utf-8")).substitute(values)
        write(root / place, gzip.compress(text.encode(), mtime=0) if place.endswith(".gz") else text)
    _set_permissions(root)
    package = DIST / f"{NAME}_{VERSION}_{values['ARCHITECTURE']}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package)
    return package


def _add_program(root: Path) -> None:
    shutil.copytree(FROZEN, root / "usr/lib" / NAME, symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin" / NAME).symlink_to(f"../lib/{NAME}/{NAME}")


def _add_icons(theme: Path) -> None:
    write(theme / "scalable/apps" / f"{APP_ID}.svg", icons.SVG.read_bytes())
    for side in icons.SIDES:
        write(theme / f"{side}x{side}/apps" / f"{APP_ID}.png", icons.png(side))


def _set_permissions(root: Path) -> None:
    """Whatever the builder's umask: all may read, and only the program may be run."""
    for folder, _, _ in os.walk(root):
        Path(folder).chmod(0o755)
    for file in _files(root):
        file.chmod(0o644)
    (root / "usr/lib" / NAME / NAME).chmod(0o755)


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()]

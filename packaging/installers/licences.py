"""One file with the licence of everything in the bundle. Anything without one stops the build."""

import json
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from installers.product import NAME, PACKAGING, ROOT, TITLE, WORK

FILE = WORK / "LICENCES.txt"

# Wheels carry native libraries without their licences, so notices/ holds them. These are covered.
_COVERED = re.compile(
    r"(lib)?(python|sdl2|brotli|expat|ffi|freetype|harfbuzz|jpeg|png|sharpyuv|tiff|vcruntime|webp|z\.|zlib"
    r"|xmp|wavpack|opus|flac|vorbis|ogg|fluidsynth|sndfile|mpg123|ssl|crypto"
    r"|avif|lcms2|lzma|openjp2|xau|xcb|zstd"  # in Pillow's own licence file
    r"|_?prism|glib|gio|gmodule|gobject|sigc|blkid|mount|selinux|pcre2)",
    re.IGNORECASE,
)
_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE|LGPL|lgpl|mpl-|apache-")


def gather(modules: Iterable[str], libraries: Iterable[str]) -> str:
    if bare := [library for library in libraries if not _COVERED.match(Path(library).name)]:
        sys.exit(f"These are bundled, but have no licence in packaging/notices/: {', '.join(bare)}.")
    texts = {TITLE: (ROOT / "LICENSE").read_text("utf-8"), "Python": _of_python()}
    texts |= {name: _of_distribution(name) for name in _distributions(modules)}
    # All of them on every system, because a library may lie hidden inside another.
    texts |= {path.stem: path.read_text("utf-8") for path in sorted((PACKAGING / "notices").iterdir())}
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in texts.items())


def _distributions(modules: Iterable[str]) -> list[str]:
    owners = metadata.packages_distributions()
    found = {owner for module in modules for owner in owners.get(module.partition(".")[0], [])}
    return sorted(found - {NAME}, key=str.lower)


def _of_distribution(name: str) -> str:
    files = [file for file in metadata.files(name) or [] if _LICENCE_FILE.match(file.name)]
    if not files:
        sys.exit(f"{name} is bundled, but has no licence file.")
    texts = dict.fromkeys(file.read_binary().decode(errors="replace") for file in files)
    source = f"Version {metadata.version(name)}, from https://pypi.org/project/{name}/"
    return "\n\n".join([source, *texts, "\n".join(_compiled_into(name))])


def _compiled_into(name: str) -> Iterator[str]:
    """A wheel written in Rust lists its crates in a bill of materials."""
    for file in metadata.files(name) or []:
        if file.name.endswith(".cyclonedx.json"):
            for part in json.loads(file.read_binary())["components"]:
                terms = ", ".join(each.get("expression", "") for each in part.get("licenses", []))
                by = part.get("author", "its authors")
                yield f"Holds {part['name']} {part['version']}, by {by}: {terms}"


def _of_python() -> str:
    for folder in sysconfig.get_path("stdlib"), sys.base_prefix:
        for path in Path(folder).glob("LICENSE*.txt"):
            return path.read_text("utf-8")
    sys.exit("This Python has no LICENSE.txt to bundle.")

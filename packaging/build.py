"""Build this system's downloads into dist/. docs/install.md lists the tools that it needs."""

import argparse
import hashlib
import sys
from pathlib import Path

from installers import bundle, linux, macos, windows
from installers.product import DIST

WRAPPERS = {"linux": linux.wrap, "win32": windows.wrap, "darwin": macos.wrap}
LARGEST_DOWNLOAD = 40_000_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    # The halves can run apart, so that Wine can freeze what Linux's makensis then wraps.
    half = parser.add_mutually_exclusive_group()
    half.add_argument("--freeze-only", action="store_true", help="stop once the folder is in dist/")
    half.add_argument("--wrap-only", choices=WRAPPERS, help="wrap a folder that was frozen on this system")
    arguments = parser.parse_args()

    if not arguments.wrap_only:
        bundle.freeze()
    if not arguments.freeze_only:
        publish(WRAPPERS[arguments.wrap_only or sys.platform]())


def publish(downloads: list[Path]) -> None:
    """Weigh the downloads, and write their checksums as `sha256sum --check` reads them."""
    lines = []
    for download in downloads:
        content = download.read_bytes()
        print(f"{download.name}: {len(content) / 1e6:.1f} MB")
        if len(content) >= LARGEST_DOWNLOAD:
            sys.exit(f"{download.name} should be under {LARGEST_DOWNLOAD / 1e6:.0f} MB.")
        lines.append(f"{hashlib.sha256(content).hexdigest()}  {download.name}\n")
    (DIST / "SHA256SUMS").write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main()

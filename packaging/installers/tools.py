"""Running other programs, and writing files for them."""

import shutil
import subprocess
import sys
from pathlib import Path


def run(tool: str, *arguments: str | Path) -> None:
    program = shutil.which(tool)
    if program is None:
        sys.exit(f"The build needs `{tool}` on the PATH; see docs/install.md.")
    if status := subprocess.run([program, *arguments]).returncode:
        sys.exit(f"`{tool}` failed with status {status}.")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path

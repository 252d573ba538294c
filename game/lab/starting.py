"""Writing a commented pack to start from."""

import json
from pathlib import Path

from game.content import DATA
from game.content.describing import pack_schema
from game.core import BadFile
from game.core.errors import cause_of
from game.rules import rulebook
from game.storage.folders import write_whole


def schema_text(game: str) -> str:
    return json.dumps(pack_schema(rulebook(game).pack, game), indent=1)


def write_new_pack(game: str, folder: Path) -> Path:
    """With the schema for editors, and the standard pack to look names up in. Returns the file to edit."""
    files = {
        "pack.schema.json": schema_text(game).encode(),
        "standard.txt": (DATA / game / "pack.yaml").read_bytes(),
        "pack.yaml": (DATA / game / "new-pack.yaml").read_bytes(),
    }
    try:
        if taken := [name for name in files if (folder / name).exists()]:
            raise BadFile(f"{folder / taken[-1]} exists already, and is left as it is; name a new folder.")
        for name, content in files.items():
            write_whole(folder / name, content)
    except OSError as error:
        raise BadFile(f"Can't write in {folder}: {cause_of(error)}.") from error
    return folder / "pack.yaml"

"""Writing a commented pack to start from."""

import json
from pathlib import Path

from game.content.describing import pack_schema, schema_of
from game.content.packs import CHALLENGES
from game.core import BadFile
from game.core.errors import cause_of
from game.playable import Playable
from game.rules.challenges import Challenge
from game.rules.language.reference import reference
from game.storage.careers import BOXES
from game.storage.folders import write_whole


def schema_text(game: Playable) -> str:
    schema, rules = pack_schema(game.rules.pack, game.id), game.rules
    challenge = schema_of(Challenge)
    challenge["properties"] |= {"position": schema_of(rules.position), "box": {"enum": BOXES}}
    challenge["properties"] |= {key: {"type": "object"} for key in ("cards", "options")}
    schema["properties"][CHALLENGES] = {"type": "array", "items": challenge}
    return json.dumps(schema, indent=1)


def words_text(game: Playable) -> str:
    language = game.rules.language
    return reference(language) if language else f"{game.title} has no card language."


def write_new_pack(game: Playable, folder: Path, content: bytes = b"") -> Path:
    """With the editors' schema, and the standard pack and the words to look up. Returns the file to edit."""
    files = {
        "pack.schema.json": schema_text(game).encode(),
        "standard.txt": (game.data / "pack.yaml").read_bytes(),
        "words.txt": f"{words_text(game)}\n".encode(),
        "pack.yaml": content or (game.data / "new-pack.yaml").read_bytes(),
    }
    try:
        if taken := [name for name in files if (folder / name).exists()]:
            raise BadFile(f"{folder / taken[-1]} exists already, and is left as it is; name a new folder.")
        for name, raw in files.items():
            write_whole(folder / name, raw)
    except OSError as error:
        raise BadFile(f"Can't write in {folder}: {cause_of(error)}.") from error
    return folder / "pack.yaml"

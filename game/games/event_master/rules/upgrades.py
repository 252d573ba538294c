"""Saves from before the card language, in today's shape."""

from typing import Any

from game.content import keyword_of
from game.rules.upgrades import with_effects_as_a_line


def upgrade(record: dict[str, Any]) -> dict[str, Any]:
    match record.get("is"):
        case "Persona":
            return record | {"is": "Manager"}
        case "Employee" if "_" in str(record.get("ability")) and "when" not in record:
            return record | {"ability": keyword_of(str(record["ability"]))}
    return with_effects_as_a_line(record)

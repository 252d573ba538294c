"""Saves of formats 1 and 2, in today's shape."""

from typing import Any

from game.content import keyword_of


def upgrade(record: dict[str, Any]) -> dict[str, Any]:
    """Powers were spelt `second_cube`. A design tidies its own lines."""
    if "skill_uses" not in record:
        return record
    return record | {"skill_uses": [[*map(keyword_of, used)] for used in record["skill_uses"]]}

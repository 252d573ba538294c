"""What the card games' saves of formats 1 and 2 need in common."""

from typing import Any

from game.content import keyword_of


def with_effects_as_a_line(record: dict[str, Any]) -> dict[str, Any]:
    """A design's effects were a list of verbs with amounts."""
    if "name" not in record or not isinstance(effects := record.get("effects"), list):
        return record
    items = (f"{keyword_of(each['verb'])} {each['amount']}".removesuffix(" 1") for each in effects)
    return record | {"effects": ", ".join(items)}

"""Every name that a save can hold. `python -m tests.storage.stored_names GAME` prints them as JSON."""

import json
import re
import sys
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from typing import get_args

from game.games import find_game
from game.match import Header
from game.playable import Playable
from game.storage.codec import stored_fields


def stored_names(game):
    """For each class, its fields' types, marked `?` where there is a default; for each enum, its members."""
    book, names = find_game(game).rules, {}

    def visit(hint):
        if hint is Playable or (isinstance(hint, type) and hint.__name__ in names):
            return
        if isinstance(hint, type) and issubclass(hint, Enum):
            names[hint.__name__] = {member.lower(): "?" for member in hint.__members__}
        elif is_dataclass(hint):
            optional = {
                field.name
                for field in fields(hint)
                if (field.default, field.default_factory) != (MISSING,) * 2
            }
            names[hint.__name__] = {
                name: _spelt(kind) + "?" * (name in optional) for name, kind in stored_fields(hint).items()
            }
            for kind in stored_fields(hint).values():
                visit(kind)
        for argument in get_args(hint):
            visit(argument)

    enums = [
        kind
        for module in book.vocabulary
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, Enum)
    ]
    for root in Header, book.state, book.pack, book.position, *book.stored_classes, *enums:
        visit(root)
    return names


def _spelt(hint):
    """Without module paths, which a save doesn't hold."""
    if hint is Playable:  # stored as its id
        return "str"
    text = hint.__name__ if isinstance(hint, type) else str(hint)
    return with_bars(re.sub(r"(\w+\.)+(?=\w)", "", text))


def with_bars(text):
    """Before 3.14, Python prints some unions as `Optional[int]`. A save holds both alike."""
    return re.sub(r"Optional\[(\w+)\]", r"\1 | None", text)


if __name__ == "__main__":
    print(json.dumps(stored_names(sys.argv[1]), indent=1, sort_keys=True))

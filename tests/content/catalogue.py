"""Finds every English string that the window can show. To list those without a translation:

python -m tests.content.catalogue hu
"""

import ast
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import polib

import game
from game.content import ASSETS, DATA
from game.content.words import PACK_WORDS, Worded
from game.games import GAMES, find_game
from game.storage.careers import own_career


def in_the_source():
    """Each is a tuple: one string, or the two forms of a plural."""
    for path in sorted(Path(game.__file__).parent.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = getattr(getattr(node, "func", None), "id", None)
            if name in ("_", "later", "ngettext") and isinstance(node.args[0], ast.Constant):
                yield tuple(each.value for each in node.args[: 1 + (name == "ngettext")])


def in_a_pack(value, key=""):
    if isinstance(value, tuple):
        for each in value:
            yield from in_a_pack(each, key)
    elif is_dataclass(value):
        for field in fields(value):
            if not (field.name == "text" and isinstance(value, Worded) and not value.has_own_text):
                yield from in_a_pack(getattr(value, field.name), field.name)
    elif key in PACK_WORDS and value:
        yield (value,)


def everything():
    packs = [
        find_game(each).load_pack(path.parent)
        for each in GAMES
        for path in sorted((DATA / each).rglob("pack.yaml"))
    ]
    stages = [stage for each in GAMES.values() for stage in own_career(each).stages]
    packs += [stage.pack for stage in stages]
    told = [
        (getattr(stage.challenge, key),) for stage in stages for key in ("title", "story", "tip", "triumph")
    ]
    return list(dict.fromkeys([*in_the_source(), *in_a_pack(tuple(packs)), *told]))


def catalogue_of(language):
    """The forms of each entry, by those of its English."""
    entries = polib.pofile(str(ASSETS / "translations" / f"{language}.po")).translated_entries()
    return {
        tuple(filter(None, (each.msgid, each.msgid_plural))): [*each.msgstr_plural.values()] or [each.msgstr]
        for each in entries
    }


def untranslated(language):
    known = catalogue_of(language)
    return [forms for forms in everything() if forms not in known]


if __name__ == "__main__":
    for forms in untranslated(sys.argv[1]):
        print(*forms, sep=" / ")

"""What the workshop calls things. A key or a section that nobody has described still gets a name."""

import re
from pathlib import Path

from game.content.words import _
from game.ui.tables.bench import Bench, Key, Section
from game.workshop.parts import Part

FIRST_KEYS = "name", "effects", "cost", "only-if"
LAST_KEYS = "copies", "picture", "flavour-name", "flavour", "text"


def _common_keys() -> dict[str, Key]:
    return {
        "name": Key(_("Name")),
        "effects": Key(_("Effects"), _("What it does. Its rules text is written for you.")),
        "cost": Key(_("Cost"), _("What its player must give up first, if anything.")),
        "only-if": Key(_("Only if"), _("A condition without which it does nothing.")),
        "when": Key(_("When"), _("The moment at which its effects happen.")),
        "power": Key(_("Lasting power"), _("What holds for as long as it is in play.")),
        "copies": Key(_("Copies"), _("How many are in the box.")),
        "picture": Key(_("Picture"), _("Pick one of ours, or drop a file on the window.")),
        "flavour": Key(_("Flavour"), _("A joke or a line of story. It changes no rule.")),
        "text": Key(_("Own wording"), _("Leave it empty, and the rules text is written for you.")),
        "bio": Key(_("Story"), _("A line about them, shown at set-up.")),
        "tint": Key(_("Colour"), _("Theirs at the table.")),
        "symbol": Key(_("Symbol"), _("It marks what is theirs.")),
        "author": Key(_("Author"), _("Shown at set-up, and with the cards.")),
        "version": Key(_("Version")),
    }


def key_of(part: Part, bench: Bench) -> Key:
    key = next(each for each in reversed(part.address) if isinstance(each, str))
    own = bench.keys.get(f"{part.address[0]}/{key}") or bench.keys.get(key)
    return own or _common_keys().get(key) or Key(in_words(key))


def sections_of(pack: Part, bench: Bench) -> dict[str, Section]:
    lists = [key for key, part in pack.fields.items() if part.has_entries]
    return {
        key: bench.sections.get(key) or Section(in_words(key), "cards") for key in (*bench.sections, *lists)
    }


def title_of(entry: Part, bench: Bench) -> str:
    """Where it has no name, the words on its banner, or else its number."""
    if "name" not in entry.fields and (banner := entry.fields.get("flavour-name")) and banner.value:
        return _(banner.value)
    return _(entry.name) or f"{key_of(entry, bench).label} {int(entry.address[-1]) + 1}"


def in_words(keyword: str) -> str:
    return _(keyword.replace("-", " ").capitalize())


def shortened(path: Path) -> str:
    return str(path) if len(str(path)) < 60 else f"…{str(path)[-58:]}"


def as_sentence(problem: str) -> str:
    """One that was written for a terminal."""
    text = re.sub(r"`(.*?)`", r"“\1”", re.sub(r"; use [^`]{60,}$", "", problem))
    text = text if re.match(r"\S+\.\w", text) else text[:1].upper() + text[1:]  # a file's name keeps its case
    return text + "." * (not text.endswith((".", "?")))

"""Every word that the window shows passes through here, so that it can be translated."""

from dataclasses import fields, is_dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from game.content.shipped import ASSETS

T = TypeVar("T")

ENGLISH = "en"
PACK_WORDS = {"name", "text", "flavour", "flavour_name", "bio", "device", "victory", "ready_made"}
"""The keys of a pack that hold words, and not the names of pictures or a mat's drawing."""

_language = ENGLISH
_catalogue: dict[str, str] = {}


def catalogue_of(language: str) -> dict[str, str]:
    """Both forms of a plural are keys. English and Hungarian agree on which numbers take which."""
    return _read(language) if language != ENGLISH and _file_of(language).is_file() else {}


def use_language(language: str) -> None:
    """By its two-letter code. Without a translation, it is English."""
    global _language, _catalogue
    _catalogue = catalogue_of(language)
    _language = language if _catalogue else ENGLISH


def language() -> str:
    return _language


def _(english: str) -> str:
    return _catalogue.get(english, english)


def ngettext(one: str, several: str, count: int) -> str:
    return _(one if count == 1 else several)


def later(english: str) -> str:
    """Marks words that are kept in English, and passed through `_` when they are shown."""
    return english


def translated(pack: T) -> T:
    """A pack for showing. Words that we have no translation of, as in most users' packs, stay as written."""
    return _in_words(pack) if _catalogue else pack


def _in_words(value: Any, key: str = "") -> Any:
    if isinstance(value, tuple):
        return tuple(_in_words(each, key) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        try:
            return replace(
                value, **{f.name: _in_words(getattr(value, f.name), f.name) for f in fields(value)}
            )
        except ValueError:  # a translated name is the same as one that the pack has already
            return value
    return _(value) if key in PACK_WORDS else value


def _file_of(language: str) -> Path:
    return ASSETS / "translations" / f"{language}.po"


@cache
def _read(language: str) -> dict[str, str]:
    import polib  # here, so that starting in English doesn't pay for it

    catalogue: dict[str, str] = {}
    for entry in polib.pofile(str(_file_of(language))).translated_entries():
        english = [entry.msgid, entry.msgid_plural] if entry.msgid_plural else [entry.msgid]
        catalogue.update(zip(english, entry.msgstr_plural.values() or [entry.msgstr], strict=True))
    return catalogue

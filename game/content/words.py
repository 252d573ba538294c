"""Every word that the window shows passes through here, so that it can be translated."""

import gettext
import io
from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeVar

from game.content.shipped import ASSETS

T = TypeVar("T")

ENGLISH = "en"
PACK_WORDS = {"name", "text", "flavour", "flavour_name", "bio", "device", "victory", "ready_made"}
"""The keys of a pack that hold words, and not the names of pictures or a mat's drawing."""

_language = ENGLISH
_catalogue = gettext.NullTranslations()


def use_language(language: str) -> None:
    """By its two-letter code. Without a translation, it is English."""
    global _language, _catalogue
    _catalogue = _catalogue_of(language)
    _language = _catalogue.info().get("language", ENGLISH)


def language() -> str:
    return _language


def _(english: str) -> str:
    return english and _catalogue.gettext(english)  # gettext keeps its header under the empty string


def ngettext(one: str, several: str, count: int) -> str:
    return _catalogue.ngettext(one, several, count)


def later(english: str) -> str:
    """Marks words that are kept in English, and passed through `_` when they are shown."""
    return english


class Worded:
    """A design whose rules text is written for it, unless its pack gives a `text`."""

    text: str

    def wording(self, say: Callable[[str], str]) -> str:
        """`say` is `_` for the player's language, or `str` for English."""
        raise NotImplementedError

    @property
    def has_own_text(self) -> bool:
        return self.text not in (self.wording(str), self.wording(_))


def translated(pack: T) -> T:
    """A pack for showing. Words that we have no translation of, as in most users' packs, stay as written."""
    return _in_words(pack) if _language != ENGLISH else pack


def _in_words(value: Any, key: str = "") -> Any:
    if isinstance(value, tuple):
        return tuple(_in_words(each, key) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        changes = {each.name: _in_words(getattr(value, each.name), each.name) for each in fields(value)}
        if isinstance(value, Worded) and not value.has_own_text:
            changes["text"] = value.wording(_)
        try:
            return replace(value, **changes)
        except ValueError:  # a translated name is the same as one that the pack has already
            return value
    return _(value) if key in PACK_WORDS else value


@cache
def _catalogue_of(language: str) -> gettext.NullTranslations:
    if not (file := ASSETS / "translations" / f"{language}.po").is_file():
        return gettext.NullTranslations()
    import polib  # here, so that starting in English doesn't pay for it

    return gettext.GNUTranslations(io.BytesIO(polib.pofile(str(file)).to_binary()))

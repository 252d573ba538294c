"""Who made a pack, and which version it is, in words."""

from collections.abc import Iterable

from game.content.words import _
from game.rules.rulebook import Credit


def byline(credit: Credit) -> str:
    version = credit.version and _("version {version}").format(version=credit.version)
    return ", ".join(filter(None, (version, credit.author and _("by {author}").format(author=credit.author))))


def bylines(credits: Iterable[Credit]) -> str:
    return " · ".join(f"{_(each.name)}: {byline(each)}" for each in credits if byline(each))

"""HTML in which a plain string is always text, so that nothing in a pack can become markup."""

from collections.abc import Iterable
from html import escape


class Markup(str):
    """Already HTML."""


Content = str | Iterable["Content"]

_EMPTY_ELEMENTS = {"img", "meta"}


def tag(name: str, /, *contents: Content, **attributes: object) -> Markup:
    """`name` may be followed by classes, as in `div.row.wide`. An attribute's `_` is written `-`."""
    name, *classes = name.split(".")
    if any(classes):
        attributes["class"] = " ".join(classes).strip()
    listed = "".join(f' {key.replace("_", "-")}="{escape(str(value))}"' for key, value in attributes.items())
    closing = "" if name in _EMPTY_ELEMENTS else f"</{name}>"
    return Markup(f"<{name}{listed}>{_written(contents)}{closing}")


def _written(content: Content) -> str:
    if isinstance(content, str):
        return content if isinstance(content, Markup) else escape(content)
    return "".join(map(_written, content))

"""What a game tells the workshop. The forms come from its schema: this adds only words and looks."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pygame import FRect

from game.art.cards import Face
from game.ui.canvas import Canvas


class OwnField(NamedTuple):
    """For a value that is better drawn than typed."""

    height: float
    draw: Callable[[Canvas, FRect, Any, Callable[[Any], None]], None]
    """With the value, and what to call with a new one."""


class Key(NamedTuple):
    label: str
    help: str = ""
    names: str = ""
    """The section whose entries it lists by name."""
    own_field: OwnField | None = None


class Section(NamedTuple):
    title: str
    icon: str
    new: str = ""
    """The name of a new entry. Without one, entries can't be added or removed."""
    starter: Mapping[str, Any] | None = None
    """Its other keys; None for those of the first in the standard pack."""


class Shown(NamedTuple):
    design: Any
    owner: Any
    """The entry of the section: the design itself, or the one that it is a part of."""
    place: int
    """The owner's, in its section."""


@dataclass(frozen=True, kw_only=True)
class Bench:
    sections: Mapping[str, Section] = field(default_factory=dict)
    """In the order of their tabs."""
    keys: Mapping[str, Key] = field(default_factory=dict)
    """By key, or by `section/key` where it means something else there."""
    look: Callable[[Shown], Face | None] = lambda _shown: None

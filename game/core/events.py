"""An event is a fact with an audience. The table turns it into motion and words."""

from collections.abc import Iterable
from dataclasses import dataclass, field

Viewer = int | None
"""A seat, or None for an onlooker, who knows only what is public."""

Audience = int
"""A set of viewers, a bit for each. `~audience` is everyone else."""

EVERYONE: Audience = -1


def only(*viewers: Viewer) -> Audience:
    audience = 0
    for viewer in viewers:
        audience |= 1 if viewer is None else 2 << viewer
    return audience


@dataclass(frozen=True, slots=True)
class Event:
    audience: Audience = field(default=EVERYONE, kw_only=True)


def seen_by(viewer: Viewer, events: Iterable[Event]) -> tuple[Event, ...]:
    """The one exit through which events reach a player."""
    bit = only(viewer)
    return tuple(event for event in events if event.audience & bit)

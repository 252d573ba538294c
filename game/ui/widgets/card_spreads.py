"""Ways to lay cards out: a fan, a row and a pile."""

from pygame import FRect

from game.art.cards import ASPECT, SMALLEST_FULL
from game.ui.widgets.sprite import Pose

SMALLEST_TARGET = 32
"""The least that can be hit with a mouse (TM06)."""

_LIFTED_WIDTH = 180
_MOST_STEPS = 7
"""A pile stops growing here, so that the tallest stays in its place."""
_UNTIDY = 0, -4, 3, -2, 5, 1, -5


def fan(area: FRect, width: float, index: int, count: int, tilt: float = 5) -> Pose:
    """The outermost cards lean by at most `tilt` degrees, and drop a little."""
    step = min(width * 1.06, (area.w - width) / max(1, count - 1))
    if step < SMALLEST_TARGET and width >= SMALLEST_FULL:
        return _two_rows(area, index, count)
    offset = index - (count - 1) / 2
    lean = offset / max(2.5, (count - 1) / 2)
    return Pose(
        area.centerx + offset * step, area.centery + (lean**2 - 0.5) * width * 0.08, width, lean * tilt
    )


def _two_rows(area: FRect, index: int, count: int) -> Pose:
    """For a hand too large to pick from as a fan."""
    columns, width = (count + 1) // 2, int((area.h / 2 - 6) / ASPECT)
    row, column = divmod(index, columns)
    step = min(width + 4, (area.w - width) / (columns - 1))
    return Pose(area.centerx + (column - (columns - 1) / 2) * step, area.y + area.h * (0.25 + row / 2), width)


def lifted(pose: Pose, screen: FRect) -> Pose:
    """A hand card under the pointer: upright, large and wholly on the screen."""
    x = min(pose.x, screen.right - _LIFTED_WIDTH / 2 - 8)
    return Pose(x, screen.bottom - _LIFTED_WIDTH * ASPECT / 2 - 4, _LIFTED_WIDTH)


def row(area: FRect, width: float, index: int, count: int) -> Pose:
    """Overlapping from the left. When they get too thin to pick, the oldest go under the first."""
    shown = min(count, 1 + int((area.w - width) // SMALLEST_TARGET))
    step = min(width + 6, (area.w - width) / max(1, shown - 1))
    left = area.centerx - step * (shown - 1) / 2
    return Pose(left + step * max(0, index - (count - shown)), area.centery, width)


def neat_pile(area: FRect, index: int) -> Pose:
    rise = min(index // 12, _MOST_STEPS) * 1.5
    return Pose(area.centerx + 3 - rise, area.centery + 3 - rise, area.w)


def loose_pile(area: FRect, index: int) -> Pose:
    return Pose(area.centerx, area.centery, area.w, _UNTIDY[index % len(_UNTIDY)])

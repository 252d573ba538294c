"""Ways to lay cards out: a fan, a grid and a pile."""

from pygame import FRect

from game.art.cards import ASPECT, FULL_WIDTH, SMALLEST_FULL, TUCKED_WIDTH
from game.ui.widgets.sprite import Pose

SMALLEST_TARGET = 32
"""The least that can be hit with a mouse (TM06)."""

_LIFTED_WIDTH, _GAP = 180, 4
_FITS_A_NAME, _ROOMY_HAND = 58, 770
_MOST_STEPS = 7
"""A pile stops growing here, so that the tallest stays in its place."""
_UNTIDY = 0, -4, 3, -2, 5, 1, -5


def fan(area: FRect, width: float, index: int, count: int, tilt: float = 5) -> Pose:
    """The outermost cards lean by at most `tilt` degrees, and drop a little."""
    step = min(width * 1.06, (area.w - width) / max(1, count - 1))
    if step < TUCKED_WIDTH * width / FULL_WIDTH and width >= SMALLEST_FULL:
        return grid(area.inflate(0, -8), SMALLEST_FULL - 1, index, count, SMALLEST_TARGET)
    offset = index - (count - 1) / 2
    lean = offset / max(2.5, (count - 1) / 2)
    return Pose(
        area.centerx + offset * step, area.centery + (lean**2 - 0.5) * width * 0.08, width, lean * tilt
    )


def hand(area: FRect, index: int, count: int, text_size: float) -> Pose:
    """One's own. Its cards grow with the text, or into spare room, so long as they stay apart."""
    largest = (area.h - 14) / ASPECT if text_size > 1 or area.w > _ROOMY_HAND else FULL_WIDTH
    return fan(area, int(max(FULL_WIDTH, min(largest, area.w / count))), index, count, 4)


def lifted(pose: Pose, screen: FRect, text_size: float) -> Pose:
    """A hand card under the pointer: upright, large and wholly on the screen."""
    width = round(max(_LIFTED_WIDTH * text_size, pose.width * 1.2))
    return Pose(min(pose.x, screen.right - width / 2 - 8), screen.bottom - width * ASPECT / 2 - 4, width)


def grid(area: FRect, widest: float, index: int, count: int, narrowest: float = _FITS_A_NAME) -> Pose:
    """In one row or two, with no card over another's name. Any too many go under the first, oldest first."""
    shown = min(count, 2 * int((area.w + _GAP) // (narrowest + _GAP)))

    def width_in(rows: int) -> int:
        across = (area.w + _GAP) / -(-shown // rows) - _GAP
        return int(min(widest, across, ((area.h + _GAP) / rows - _GAP) / ASPECT))

    rows = max((1, 2), key=width_in)
    width, columns = width_in(rows), -(-shown // rows)
    row, column = divmod(max(0, index - (count - shown)), columns)
    x = area.centerx + (column - (columns - 1) / 2) * (width + _GAP)
    return Pose(x, area.centery + (row - (rows - 1) / 2) * (width * ASPECT + _GAP), width)


def neat_pile(area: FRect, index: int) -> Pose:
    rise = min(index // 12, _MOST_STEPS) * 1.5
    return Pose(area.centerx + 3 - rise, area.centery + 3 - rise, area.w)


def loose_pile(area: FRect, index: int) -> Pose:
    return Pose(area.centerx, area.centery, area.w, _UNTIDY[index % len(_UNTIDY)])

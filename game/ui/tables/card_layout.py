"""The plan that the card games share: rivals along the top, then the middle, the prompt, and you."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.tables.board import CommonAreas

MARGIN = 8
_LOG_WIDTH, _PROMPT_HEIGHT, _TOOLBAR_HEIGHT = 222, 52, 74
_WIDE = 1705
"""From this width the log has a column to itself, as tall as the window."""


@dataclass(frozen=True)
class CardLayout:
    rivals: dict[int, FRect]
    """By seat, clockwise from the left of the near one."""
    middle: FRect
    own: FRect
    hand: FRect
    common_areas: CommonAreas


def is_wide(screen: FRect) -> bool:
    return screen.w >= _WIDE


def seating(
    screen: FRect, players: int, near: int, heights: tuple[float, float], own_width: float
) -> CardLayout:
    """`heights` are those of the rivals' row and the near one; the middle takes the rest."""
    inner = screen.inflate(-2 * MARGIN, -2 * MARGIN)
    rivals_height, own_height = heights
    column = _LOG_WIDTH + (min(120, (screen.w - _WIDE) / 4) if is_wide(screen) else 0)
    width = inner.w - (column + MARGIN) * is_wide(screen)
    own = FRect(inner.x, inner.bottom - own_height, own_width, own_height)
    hand = FRect(own.right + MARGIN, own.y, width - own.w - MARGIN, own.h)
    prompt = FRect(inner.x, own.y - MARGIN - _PROMPT_HEIGHT, width, _PROMPT_HEIGHT)
    upper = FRect(inner.topleft, (inner.w, prompt.y - MARGIN - inner.y))

    toolbar = FRect(upper.right - column, upper.y, column, _TOOLBAR_HEIGHT)
    log = FRect(
        toolbar.x, toolbar.bottom + 6, column, (inner if is_wide(screen) else upper).h - toolbar.h - 6
    )
    step = (upper.w - column) / (players - 1)
    rivals = {
        (near + 1 + index) % players: FRect(upper.x + index * step, upper.y, step - MARGIN, rivals_height)
        for index in range(players - 1)
    }
    top = upper.y + rivals_height + MARGIN
    middle = FRect(upper.x, top, upper.w - column - MARGIN, upper.bottom - top)
    return CardLayout(
        rivals,
        middle,
        own,
        hand,
        CommonAreas(prompt, log, toolbar, cover=hand, browser=upper, note=log.union(toolbar)),
    )

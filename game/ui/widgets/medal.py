"""An achievement's medal."""

from pygame.typing import Point

from game.art.painter import Painter, around
from game.art.palette import GOLD, HOUSE, INK, PAPER


def draw_medal(canvas: Painter, icon: str, at: Point, radius: float, is_earned: bool = True) -> None:
    if is_earned:
        canvas.box(around(at, 2 * radius, 2 * radius), GOLD, radius, PAPER, 2, fill_below="#e08e1b")
    else:
        canvas.box(around(at, 2 * radius, 2 * radius), "#0d0917", radius, HOUSE.edge, 2, dash=5)
    canvas.icon(icon, at, radius * 1.25, INK if is_earned else "#8a7cab")

"""A game's box, as it stands on the shelf."""

import pygame
from pygame import FRect

from game.art import shapes
from game.art.cache import cached
from game.art.fonts import heading, strong
from game.art.painter import Sheet
from game.art.palette import GOLD, INK, PAPER

_LID = 292, 370
_DEPTH = 18
WIDTH, HEIGHT = _LID[0] + _DEPTH, _LID[1] + _DEPTH * 0.6


@cached
def box(game: str, title: str, small_print: str, scale: float) -> pygame.Surface:
    sheet = Sheet(WIDTH, HEIGHT, scale)
    lid = FRect((0, HEIGHT - _LID[1]), _LID)
    top = f"M0 {lid.y}L{_DEPTH} 0H{WIDTH}L{lid.right} {lid.y}z"
    side = f"M{lid.right} {lid.y}L{WIDTH} 0V{HEIGHT - lid.y}L{lid.right} {HEIGHT}z"
    sides = (
        f'<g transform="scale({scale})"><path d="{top}" fill="#7d7398"/><path d="{side}" fill="#191325"/></g>'
    )
    sheet.picture(f"{game}/box", lid.center, lid.h)
    sheet.image(shapes.from_svg(sheet.surface.size, sides), (0, 0), "topleft")
    sheet.box(lid, None, 2, "#7d7398")
    for drop, colour in (4, INK), (0, GOLD):
        sheet.text(title, (lid.centerx, lid.y + 46 + drop), heading(60, colour), width=lid.w - 28)
    sheet.text(small_print, (lid.centerx, lid.bottom - 20), strong(16, PAPER), width=lid.w - 20)
    return sheet.surface

"""Where everything lies on a Bad Guys table: the city in the middle, a mat below it, the players beside."""

import math

from pygame import FRect, Vector2

from game.art.painter import around
from game.games.bad_guys.art.blocks import Cell
from game.games.bad_guys.rules.hexes import Hex
from game.games.bad_guys.rules.pack import Space
from game.games.bad_guys.rules.table import Table
from game.ui.tables.board import CommonAreas

_USUAL = Cell(144, 102)
"""Places on a hex are given for one of this size."""
_LEANING, _FLATTEST, _STEEPEST = 0.45, 0.68, 1.1


class Layout:
    def __init__(self, screen: FRect, table: Table, window: FRect, is_mat_open: bool = False) -> None:
        """`window` is the part of the city that is in view, as shares of the whole."""
        self.screen, self.window, inner = screen, window, screen.inflate(-12, -10)
        self.is_mat_open = is_mat_open
        self.is_roomy = screen.w >= 1500 and screen.h >= 840
        prompt = FRect(inner.x, inner.bottom - 52, inner.w, 52)
        width, height = min(400, 232 + (screen.w - 1280) * 0.16), 102 if self.is_roomy else 72
        x = inner.right - width
        self.players = [FRect(x, inner.y + seat * (height + 4), width, height) for seat in table.seats]
        toolbar = FRect(x, self.players[-1].bottom + 5, width, 76)
        log = FRect(x, toolbar.bottom + 5, width, prompt.y - 10 - toolbar.bottom)

        self.top = FRect(inner.topleft, (x - 6 - inner.x, 42))
        self.shelf = FRect(inner.x, prompt.y - 63, self.top.w, 58)
        self.drawer = FRect(inner.x, self.shelf.y - 190, self.top.w, 190)
        self.city = FRect(inner.x, self.top.bottom + 3, self.top.w, self.shelf.y - 8 - self.top.bottom)
        self.middle = self.city
        """The city with the mat closed."""
        cover = around(self.city.center, 480, 420)
        self.common_areas = CommonAreas(prompt, log, toolbar, cover, self.city, log.union(toolbar))
        if is_mat_open:  # the city leans back, so that the drawer hides none of it
            self.city = self.city.move_to(h=self.city.h - self.drawer.h)

        size = Vector2(self.city.size) / window.w
        self.world = FRect(self.city.topleft - size.elementwise() * Vector2(window.topleft), size)
        hexes = [space.hex for space in table.pack.spaces]
        spread = around((0, 0), 1, 4 / 3).unionall([around((q + r / 2, r), 1, 4 / 3) for q, r in hexes])
        across, down = (size.x - 20) / spread.w, (size.y - 26) / spread.h
        self.cell = Cell(
            int(min(across, down / (_LEANING if is_mat_open else _FLATTEST))),
            int(min(down, across * _STEEPEST)),
        )
        self._stretch = Vector2(self.cell.width / _USUAL.width, self.cell.pitch / _USUAL.pitch)
        self.size = round(max(0.7 if is_mat_open else 0.8, min(self._stretch) ** 0.85), 2)
        """Of the pieces. They grow more slowly than the hexes, so zooming in thins out a crowd."""
        self.tower = Vector2(self.world.center) - Vector2(spread.center).elementwise() * Vector2(self.cell)
        self.tower.y -= 3
        self._centres = [*map(self.centre_at, hexes)]
        self.tools = self._clearest(32, 102)

    def _clearest(self, width: float, height: float) -> FRect:
        """Along a side, clear of the drawer, where it hides least of the whole city."""
        corner, share = Vector2(self.city.topleft), self.window.w
        land = [
            around(
                corner + (at - self.world.topleft) * share, self.cell.width * share, self.cell.pitch * share
            )
            for at in self._centres
        ]
        rows = range(int(self.city.y) + 7, int(self.drawer.y - height), 10)
        spots = [
            FRect(x, y, width, height) for x in (self.city.right - width - 7, self.city.x + 7) for y in rows
        ]
        return min(spots, key=lambda spot: sum(math.prod(spot.clip(each).size) for each in land) // 400)

    def centre_at(self, at: Hex) -> Vector2:
        return self.tower + Vector2((at[0] + at[1] / 2) * self.cell.width, at[1] * self.cell.pitch)

    def centre_of(self, space: Space, x: float = 0, y: float = 0) -> Vector2:
        return self._centres[space] + Vector2(x * self._stretch.x, y * self._stretch.y)

    def rect_of(self, space: Space) -> FRect:
        return around(self._centres[space], self.cell.width - 1, self.cell.pitch - 1)

    def beside(self, space: Space, width: float, height: float) -> FRect:
        """Room next to a hex, towards the nearer edge if it fits, so as to hide as little as can be."""
        spot, room = self.rect_of(space), self.city.inflate(-8, -8)
        sides = [
            around((spot.centerx + way * (spot.w + width + 8) / 2, spot.centery), width, height)
            for way in (-1, 1)
        ]
        sides.sort(key=lambda side: -abs(side.centerx - room.centerx))
        return next((each for each in sides if abs(each.clamp(room).x - each.x) < 16), sides[-1]).clamp(room)

    def above(self, thing: FRect, width: float, height: float) -> FRect:
        """Or below, at the top of the screen."""
        rect = around((thing.centerx, thing.y - height / 2 - 7), width, height)
        return (rect if rect.y >= self.city.y else rect.move_to(y=thing.bottom + 7)).clamp(self.middle)

"""Where everything lies on a Bad Guys table: the city on the left, and one player's mat on the right."""

from pygame import FRect, Vector2

from game.art.painter import around
from game.games.bad_guys.art.pieces import ROOT_3
from game.games.bad_guys.rules.hexes import Area, Hex
from game.games.bad_guys.rules.pack import Pack, Space
from game.ui.tables.board import CommonAreas
from game.ui.tables.card_layout import MARGIN

MAT_SIZE = 480, 482
CELL = 23.5
"""The radius of a hex on the mat."""
_USUAL_RADIUS = 63.5
_TOOLBAR_WIDTH = 150


def _centre(at: Hex) -> Vector2:
    return Vector2(ROOT_3 * (at[0] + at[1] / 2), 1.5 * at[1])


class Layout:
    def __init__(self, screen: FRect, pack: Pack) -> None:
        inner = screen.inflate(-2 * MARGIN, -12)
        prompt = FRect(inner.x, inner.bottom - 52, inner.w, 52)
        upper = FRect(inner.topleft, (inner.w, prompt.y - 6 - inner.y))

        self.mat = FRect((upper.right - MAT_SIZE[0], upper.bottom - MAT_SIZE[1]), MAT_SIZE)
        self.crew = self.on_mat(8, 49, 464, 60)
        self.hand = self.on_mat(10, 112, 460, 42)
        """The order tokens, or the waiting skills."""
        self.supply = self.on_mat(8, 382, 464, 96)
        self.rivals = FRect(self.mat.x, self.mat.y - 78, self.mat.w, 73)
        log = FRect(self.mat.x, upper.y, self.mat.w - _TOOLBAR_WIDTH - 6, self.rivals.y - 5 - upper.y)
        toolbar = FRect(log.right + 6, log.y, _TOOLBAR_WIDTH, min(log.h, 86))

        left = FRect(upper.topleft, (self.mat.x - MARGIN - upper.x, upper.h))
        self.steps = FRect(left.topleft, (left.w, 30))
        self.track = FRect(left.x, self.steps.bottom + 3, left.w, 36)
        self.tray = FRect(left.x, left.bottom - 72, left.w, 72)
        self.city = FRect(left.x, self.track.bottom, left.w, self.tray.y - 2 - self.track.bottom)
        below_toolbar = FRect(upper.x, toolbar.bottom + 4, upper.w, upper.bottom - toolbar.bottom - 4)
        self.common_areas = CommonAreas(
            prompt, log, toolbar, cover=self.mat, browser=below_toolbar, note=log.union(self.rivals)
        )

        centres = [_centre(space.hex) for space in pack.spaces]
        spread = FRect(0, 0, 0, 0).unionall([around(centre, ROOT_3, 2) for centre in centres])
        self.radius = int(min(self.city.w / spread.w, self.city.h / spread.h) * 2) / 2
        self.tower = Vector2(self.city.center) - Vector2(spread.center) * self.radius
        self._centres = [self.tower + centre * self.radius for centre in centres]

    def centre_of(self, space: Space, x: float = 0, y: float = 0) -> Vector2:
        """With an offset given for a hex of the usual size."""
        return self._centres[space] + Vector2(x, y) * self.radius / _USUAL_RADIUS

    def rect_of(self, space: Space) -> FRect:
        return around(self._centres[space], ROOT_3 * self.radius - 1, 1.5 * self.radius - 1)

    def overlay(self, away_from: Space | None, width: float, height: float) -> FRect:
        """Room over the city that leaves a space in sight."""
        rect = around(self.city.center, width, height)
        if away_from is not None:
            is_low = self._centres[away_from].y > self.city.centery - 1
            rect.y = self.city.y + 6 if is_low else self.city.bottom - height - 6
        return rect

    def on_mat(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(self.mat.x + x, self.mat.y + y, width, height)

    def cells(self, area: Area, for_skills: bool) -> tuple[list[Vector2], list[Vector2]]:
        """The centres of an area's spaces, and of its slots."""
        spread = around(_centre(area.spaces[0]), 0.1, 0.1).unionall(
            [around(_centre(at), 0.1, 0.1) for at in area.spaces + area.slots]
        )
        middle = (
            Vector2(self.mat.x + (360 if for_skills else 120), self.mat.y + 248)
            - Vector2(spread.center) * CELL
        )
        return [middle + _centre(at) * CELL for at in area.spaces], [
            middle + _centre(at) * CELL for at in area.slots
        ]

"""Choosing the picture that stands on a location."""

import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.art.fonts import aside
from game.art.palette import MIST, PAPER
from game.content.words import _
from game.games.bad_guys.art import blocks
from game.games.bad_guys.art.legend import THEME
from game.games.bad_guys.rules.pack import Location
from game.games.bad_guys.table.maps.chips import chip
from game.games.bad_guys.table.maps.map_draft import MapDraft
from game.ui.canvas import Canvas
from game.ui.scene import Scene, SceneManager
from game.ui.widgets.buttons import button
from game.ui.widgets.panels import dialog

_COLUMNS, _MOST_ROWS, _PITCH = 11, 7, 76


class LandmarkScene(Scene):
    name, see_through = "landmarks", True

    def __init__(
        self, app: SceneManager, city: MapDraft, place: Location, choose: Callable[[str], None]
    ) -> None:
        super().__init__(app)
        shipped = (each.picture for pack in city.standard.cities for each in pack.places)
        self._pictures = {name: name for name in (*shipped, *blocks.LANDMARKS)}
        self._pictures |= {file: picture.name for file, picture in city.draft.reading.pictures.items()}
        self._now, self._choose, self._opener = blocks.landmark_of(place), choose, app.pointer.focused

    def close(self) -> None:
        self.app.pointer.focused = self.app.pointer.focused and self._opener

    def takes_file(self, path: Path) -> bool:
        self.app.pop()
        return self.app.stack[-1].takes_file(path)

    def draw(self, canvas: Canvas) -> None:
        shown = [*self._pictures.items()][: _COLUMNS * _MOST_ROWS]
        height = math.ceil(len(shown) / _COLUMNS) * _PITCH + 160
        room = dialog(canvas, _COLUMNS * _PITCH + 67, height, _("Choose a landmark"), THEME)
        for index, (name, picture) in enumerate(shown):
            row, column = divmod(index, _COLUMNS)
            rect = FRect(room.x + column * _PITCH, room.y - 8 + row * _PITCH, _PITCH - 5, _PITCH - 5)
            picture, take = f"bad-guys/{picture}", partial(self._take, name)
            chip(canvas, rect, ("landmark", name), name.replace("-", " "), picture == self._now, take, PAPER)
            canvas.picture(picture, rect.center, rect.w - 12)
        hint = _("Or drop a picture of your own on this window.")
        canvas.text(hint, (room.x, room.bottom - 19), aside(18, MIST), "midleft", room.w - 180)
        cancel = FRect(room.right - 160, room.bottom - 42, 160, 46)
        button(canvas, cancel, _("Cancel"), self.app.pop, theme=THEME)

    def _take(self, name: str) -> None:
        self.app.pop()
        self._choose(name)

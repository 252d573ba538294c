"""The side panel's form, for the chosen hex or else for the map itself."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import combinations

import pygame
from pygame import FRect, Vector2

from game.art.fonts import heading, plain, strong
from game.art.palette import MIST
from game.content.words import _
from game.core import PlainError
from game.games.bad_guys.art import blocks, pieces
from game.games.bad_guys.art.legend import DISTRICTS
from game.games.bad_guys.rules.pack import LOCATIONS_IN_A_DISTRICT, District, Location, Truck
from game.games.bad_guys.table.maps.chips import chip
from game.games.bad_guys.table.maps.landmarks import LandmarkScene
from game.games.bad_guys.table.maps.map_draft import MapDraft
from game.games.bad_guys.table.maps.sea import pair_name, spoken_name
from game.ui.canvas import Canvas
from game.ui.scene import SceneManager
from game.ui.widgets.text_field import TextField
from game.workshop.parts import Address

_LONGEST = {"name": 30, "flavour": 80}
_ROW, _GAP = 38, 5


class Form:
    """`attempt` makes a change, and tells the player if it is refused."""

    def __init__(
        self, app: SceneManager, city: MapDraft, attempt: Callable[[Callable[[], object]], None]
    ) -> None:
        self._app, self._city, self._attempt = app, city, attempt
        self._fields = {key: TextField(longest) for key, longest in _LONGEST.items()}
        self.typing: Address | None = None
        """Of the value that has the caret."""
        self._is_unsaved = False

    def handle(self, event: pygame.Event) -> None:
        """A name is saved at each letter, but only the finished one is complained of."""
        assert self.typing
        field = self._fields[str(self.typing[-1])]
        before = field.text
        field.handle(event)
        if field.text != before:
            self._is_unsaved = True
            with suppress(PlainError):
                self._city.draft.set(self.typing, field.text, is_typing=True)
                self._is_unsaved = False

    def start_typing(self, address: Address) -> None:
        self.stop_typing()
        field, self.typing = self._fields[str(address[-1])], address
        field.text = _(self._city.draft.at(address).value)
        field.select_all()

    def stop_typing(self) -> None:
        address, self.typing = self.typing, None
        if address and self._is_unsaved:
            self._is_unsaved = False
            self._attempt(partial(self._city.draft.set, address, self._fields[str(address[-1])].text))

    def draw(self, canvas: Canvas, room: FRect, chosen: Address | None) -> float:
        """Returns where it ends."""
        space = self._city.spaces.get(chosen or ())
        if chosen and isinstance(space, Location):
            return self._draw_location(canvas, room, chosen, space)
        if chosen and isinstance(space, Truck):
            return self._draw_truck(canvas, room, chosen, space)
        y = room.y
        for key, label in (("name", _("Name of the map")), ("flavour", _("A line about it"))) * bool(
            self._city.address
        ):
            y = self._draw_field(canvas, self._row(canvas, room, y, label), (*self._city.address, key), label)
        hint = _(
            "Drag a hex to move it, onto another to swap them, or into the tray. Click one to change it."
        )
        return canvas.paragraph(hint, (room.x, y + 12), canvas.reading(plain(15, MIST)), room.w, "topleft")

    def _draw_location(self, canvas: Canvas, room: FRect, address: Address, place: Location) -> float:
        y = self._draw_field(
            canvas, self._row(canvas, room, room.y, _("Name")), (*address, "name"), _("Name")
        )
        row = self._row(canvas, room, y, _("District"))
        for (district, look), rect in zip(DISTRICTS.items(), _split(row, len(District)), strict=True):
            pick = partial(self._renumber, address, district)
            chip(canvas, rect, ("district", district), look.name, district is place.district, pick)
            pieces.paint_chip(canvas, rect.center, 14, look)
        row = self._row(canvas, room, row.bottom, _("Number on the die"))
        for number, rect in enumerate(_split(row, LOCATIONS_IN_A_DISTRICT), 1):
            pick, label = partial(self._renumber, address, place.district, number), f"{_('Number')} {number}"
            ink = chip(canvas, rect, ("number", number), label, number == place.number, pick)
            canvas.icon(f"dice-{number}", rect.center, 28, ink)
        row = self._row(canvas, room, row.bottom, _("Terror squares (one makes a hideout)"))
        for count, rect in enumerate(_split(row, 3), 1):
            pick, label = partial(self.set, (*address, "squares"), count), f"{_('Terror squares')}: {count}"
            ink = chip(canvas, rect, ("squares", count), label, count == place.squares, pick)
            for square in range(count):
                canvas.icon(
                    "square-rounded", rect.center + Vector2((square - (count - 1) / 2) * 20, 0), 21, ink
                )
        rect = FRect(room.x, row.bottom + 12, room.w, 46)
        chip(canvas, rect, "landmark", _("Landmark…"), False, partial(self._choose_landmark, address))
        canvas.picture(blocks.landmark_of(place), (rect.x + 28, rect.centery), 38)
        canvas.text(_("Landmark…"), (rect.x + 56, rect.centery), heading(18), "midleft", rect.w - 64)
        return rect.bottom

    def _draw_truck(self, canvas: Canvas, room: FRect, address: Address, truck: Truck) -> float:
        row, pairs = self._row(canvas, room, room.y, _("It lies between")), [*combinations(District, 2)]
        for pair, rect in zip(
            pairs, (*_split(row, 3), *_split(row := row.move(0, _ROW + _GAP), 3)), strict=True
        ):
            pick = partial(self.set, (*address, "between"), [each.name.lower() for each in pair])
            chip(canvas, rect, pair, pair_name(pair), {*pair} == {*truck.between}, pick)
            for side, district in zip((-15, 15), pair, strict=True):
                pieces.paint_chip(canvas, rect.center + Vector2(side, 0), 13, DISTRICTS[district])
        about = _("A hero who flies from one of the two to the other sends the units on it home.")
        return canvas.paragraph(
            about, (room.x, row.bottom + 12), canvas.reading(plain(15, MIST)), room.w, "topleft"
        )

    def _row(self, canvas: Canvas, room: FRect, y: float, label: str) -> FRect:
        canvas.text(label, (room.x, y + 16), strong(14, MIST), "midleft", room.w)
        return FRect(room.x, y + 27, room.w, _ROW)

    def _draw_field(self, canvas: Canvas, rect: FRect, address: Address, label: str) -> float:
        field = self._fields[str(address[-1])]
        if self.typing != address:
            field.text = _(self._city.draft.at(address).value)

        field.draw(canvas, rect, label, self.typing == address, partial(self.start_typing, address))
        return rect.bottom

    def set(self, address: Address, value: object) -> None:
        self._attempt(partial(self._city.draft.set, address, value))

    def _renumber(self, address: Address, district: District, number: int | None = None) -> None:
        def change() -> None:
            if other := self._city.renumber(address, district, number):
                news = _("That number was taken, so they traded: now it is {other}.").format(
                    other=spoken_name(other)
                )
                self._app.notices.add(news, "swap-horizontal", at_once=True)

        self._attempt(change)

    def _choose_landmark(self, address: Address) -> None:
        self.stop_typing()
        choose = partial(self.set, (*address, "picture"))
        self._app.push(LandmarkScene(self._app, self._city, self._city.locations[address], choose))


def _split(row: FRect, count: int) -> list[FRect]:
    pitch = (row.w + _GAP) / count
    return [FRect(row.x + index * pitch, row.y, pitch - _GAP, row.h) for index in range(count)]

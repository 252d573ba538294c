"""One map in a pack that is being edited. Each change is one step to undo."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from game.art import fonts, pictures
from game.content import keyword_of
from game.content.describing import as_written
from game.content.words import _, later
from game.core import BadUsage
from game.games.bad_guys.art import faces
from game.games.bad_guys.rules import map_faults
from game.games.bad_guys.rules.hexes import Hex
from game.games.bad_guys.rules.pack import TOWER, District, Location, Pack, Truck, map_errors
from game.games.bad_guys.table.maps.scatter import is_in_bounds, put_at
from game.lab.checking import misfits_on
from game.workshop.draft import Draft
from game.workshop.parts import Address, Part

Space = Location | Truck
NEW_TRUCK = Truck(q=0, r=0, between=(District.RED, District.BLUE))
MOST_TRUCKS = 24
_SHORT = 14
_SECTIONS = "locations", "trucks"


class Finding(NamedTuple):
    words: str
    hexes: tuple[Hex, ...]
    stops_play: bool = False


class MapDraft:
    def __init__(self, draft: Draft, address: Address) -> None:
        """`address` is of one of the pack's `maps`, or empty for its own `locations` and `trucks`."""
        self.draft, self.address = draft, address
        self.spaces: dict[Address, Space] = {}
        self.findings: list[Finding] = []
        self._revision = -1
        self._put_away: dict[tuple[District, int], Location] = {}
        self.catch_up()

    @property
    def exists(self) -> bool:
        """It may have been undone, or removed outside."""
        maps = self.draft.at(("maps",)).entries
        return not self.address or any(each.address == self.address for each in maps)

    @property
    def name(self) -> str:
        return self.draft.at(self.address).name if self.address else later("The City")

    @property
    def standard(self) -> Pack:
        box = self.draft.game.box()
        assert isinstance(box, Pack)
        return box

    @property
    def locations(self) -> dict[Address, Location]:
        return {address: each for address, each in self.spaces.items() if isinstance(each, Location)}

    @property
    def tray(self) -> list[Location]:
        """The locations that it lacks: as they were when taken off it, or else the standard ones."""
        laid = {(each.district, each.number) for each in self.locations.values()}
        lacking = (each for each in self.standard.places if (each.district, each.number) not in laid)
        return [self._put_away.get((each.district, each.number), each) for each in lacking]

    def at(self, hex: Hex) -> Address | None:
        return next((address for address, each in reversed(self.spaces.items()) if each.hex == hex), None)

    def refresh(self) -> bool:
        """True if the pack has been saved outside, which may have given the map another place in its list."""
        name = self.name
        if not self.draft.refresh():
            return False
        same = (each.address for each in self.draft.at(("maps",)).entries if each.name == name)
        self.address = self.address and next(same, self.address)
        return True

    def catch_up(self) -> bool:
        """True if the pack has changed since the last time."""
        if self._revision == self.draft.revision or not self.exists:
            return False
        self._revision = self.draft.revision
        pictures.learn(self.draft.reading.pictures.values())
        parts = (each for key in _SECTIONS for each in self.draft.at((*self.address, key)).entries)
        self.spaces = {each.address: _space_of(each) for each in parts}
        self.findings = [*dict.fromkeys((*self._findings(), *self._long_names()))]
        return True

    def _findings(self) -> Iterator[Finding]:
        spaces, errors = [*self.spaces.values()], []
        for fault in map_errors([*self.locations.values()], spaces):
            errors.append(fault.sentence)
            yield Finding(_(fault.advice), fault.hexes, stops_play=True)
        for address, sentence in self.draft.mistakes:
            on = tuple(each.hex for at, each in self.spaces.items() if address[: len(at)] == at)
            is_ours = address[:2] == self.address or (
                not self.address and any(each in _SECTIONS for each in address[:1])
            )
            if is_ours and sentence not in errors:
                yield Finding(sentence, on, stops_play=self.draft.pack is None)
        for fault in *map_faults.islands(spaces), *map_faults.stray_trucks(spaces):
            yield Finding(_(fault.advice), fault.hexes)
        for place in self.locations.values():
            if place.picture and not pictures.has_picture(f"bad-guys/{place.picture}"):
                yield Finding(
                    _("There is no picture called “{name}”.").format(name=place.picture), (place.hex,)
                )
            if letters := fonts.missing_letters(place.name):
                yield Finding(
                    _("No font here has {letters}.").format(letters=" ".join(letters)), (place.hex,)
                )

    def _long_names(self) -> Iterator[Finding]:
        """A card takes a while to draw, so a short name is trusted."""
        if not isinstance(pack := self.draft.pack, Pack):
            return
        city = pack.on_map(pack.map_names.index(keyword_of(self.name)) if self.address else 0)
        for space, place in ((at, each) for at, each in enumerate(city.places) if len(each.name) > _SHORT):
            if misfits_on(faces.space(city, space)):
                yield Finding(_("This name is too long for its card."), (place.hex,))

    @property
    def mistake_elsewhere(self) -> str:
        """Why the pack can't be played, if this map is not to blame."""
        if self.draft.pack or any(each.stops_play for each in self.findings):
            return ""
        address, sentence = self.draft.mistakes[0]
        if len(address) > 1 and (name := self.draft.at(address[:2]).name):
            return _("The pack can't be played until “{name}” is put right.").format(name=_(name))
        return sentence

    # Changes

    def add(self, spaces: Iterable[Space]) -> None:
        """Whatever lay on one of their hexes goes back to the tray."""
        with self.draft.step(self.address):
            for space in spaces:
                if under := self.at(space.hex):
                    self.remove(under)
                listing = self.draft.at((*self.address, _SECTIONS[isinstance(space, Truck)]))
                if isinstance(space, Truck) and len(listing.entries) >= MOST_TRUCKS:
                    raise BadUsage(_("That is enough trucks."))
                values = written(self.draft, space)
                removed = (each for each in listing.slots if each.is_removed)
                if old := next((each for each in removed if each.name == values.get("name")), None):
                    self.draft.restore(old.address)
                    self.draft.set(old.address, values)
                else:
                    self.draft.add(listing.address, values)
                self.catch_up()

    def remove(self, address: Address) -> None:
        if isinstance(space := self.spaces[address], Location):
            self._put_away[space.district, space.number] = space
        self.draft.remove(address)
        self.catch_up()

    def move(self, address: Address | None, to: Hex) -> None:
        """It trades places with whatever is there. With no address, it is the tower that moves.

        The tower is always at 0, 0, so then it is really all the others that do.
        """
        hexes = {at: each.hex for at, each in self.spaces.items()}
        start, other = hexes[address] if address else TOWER, self.at(to)
        tower = to if not address else start if to == TOWER else TOWER
        hexes |= {at: hex for at, hex in ((other, start), (address, to)) if at}
        hexes = {at: (q - tower[0], r - tower[1]) for at, (q, r) in hexes.items()}
        if not all(map(is_in_bounds, hexes.values())):
            raise BadUsage(_("That is too far from the tower."))
        moved = {at: replace(each, q=hexes[at][0], r=hexes[at][1]) for at, each in self.spaces.items()}
        for at in filter(None, (address, other)):
            moved[at] = put_at(moved[at], hexes[at], [*moved.values()])
        self._write(address or self.address, moved)

    def renumber(self, address: Address, district: District, number: int | None = None) -> Location | None:
        """Returns the location that had that number, and has been given this one's in return.

        Without a number, it keeps its own unless another is free.
        """
        place = self.locations[address]
        held = {
            each.number: at
            for at, each in self.locations.items()
            if each.district is district and at != address
        }
        free = [each.number for each in self.tray if each.district is district]
        number = number or (free[0] if free and place.number in held else place.number)
        changes: dict[Address, Space] = {address: replace(place, district=district, number=number)}
        if other := held.get(number):
            changes[other] = replace(self.locations[other], district=place.district, number=place.number)
        self._write(address, changes)
        return self.locations[other] if other else None

    def _write(self, step: Address, spaces: dict[Address, Space]) -> None:
        """Only the keys that differ, so that the rest stay as their author spelt them."""
        with self.draft.step(step):
            for address, space in spaces.items():
                old, new = as_written(self.spaces[address]), as_written(space)
                self.draft.set(address, {key: each for key, each in new.items() if each != old[key]})
        self.catch_up()


def written(draft: Draft, space: Space) -> dict[str, Any]:
    """A picture of the pack's own is known by its file there."""
    files = {picture.name: file for file, picture in draft.reading.pictures.items()}
    values = {key: each for key, each in as_written(space).items() if each != ""}
    return values | ({"picture": files[values["picture"]]} if values.get("picture") in files else {})


def _space_of(entry: Part) -> Space:
    """A value with a mistake gets a stand-in, so that the hex can still be seen, and mended."""
    values: dict[str, Any] = {}
    districts = {keyword_of(each.name): each for each in District}
    for key, part in entry.fields.items():
        value = part.value
        if bounds := part.bounds:
            values[key] = max(bounds.least, min(bounds.most, value if isinstance(value, int) else 0))
        elif part.item_hint:
            named = tuple(dict.fromkeys(districts[each] for each in value if each in districts))
            values[key] = named if len(named) == 2 else NEW_TRUCK.between
        elif key == "picture" and value in entry.reading.pictures:
            values[key] = entry.reading.pictures[value].name
        else:
            values[key] = districts.get(value, District.RED) if part.choices else value
    space: Space = entry.hint(**values)
    return space

"""What can be wrong with a map that loads. `check` lists it, and the map editor shows it on the hexes."""

from collections.abc import Iterator, Sequence

from game.content.words import later
from game.games.bad_guys.rules.hexes import Hex, around
from game.games.bad_guys.rules.pack import Location, MapFault, Truck

Spaces = Sequence[Location | Truck]


def islands(spaces: Spaces) -> Iterator[MapFault]:
    """Each part of the map but the largest."""
    parts: list[set[Hex]] = []
    for space in spaces:
        touching = [part for part in parts if not part.isdisjoint(around(space.hex))]
        parts = [*(part for part in parts if part not in touching), {space.hex}.union(*touching)]
    for part in sorted(parts, key=len)[:-1]:
        first = next(each for each in spaces if each.hex in part)
        name = first.name if isinstance(first, Location) else _truck_name(first)
        yield MapFault(
            f"the map is in {len(parts)} parts; move {name} next to the rest with `q` and `r`",
            later("The marked part is cut off: no unit can walk there."),
            tuple(each.hex for each in spaces if each.hex in part),
        )


def stray_trucks(spaces: Spaces) -> Iterator[MapFault]:
    for truck in (each for each in spaces if isinstance(each, Truck)):
        beside = {each.district for each in locations_beside(truck.hex, spaces)}
        if apart := [each.name.lower() for each in truck.between if each not in beside]:
            yield MapFault(
                f"{_truck_name(truck)} isn't between the districts that it names: "
                f"it touches no {' or '.join(apart)} location",
                later("The marked truck doesn't touch both of its districts."),
                (truck.hex,),
            )


def locations_beside(at: Hex, spaces: Spaces) -> list[Location]:
    ring = around(at)
    return [each for each in spaces if isinstance(each, Location) and each.hex in ring]


def _truck_name(truck: Truck) -> str:
    return f"the truck at `q: {truck.q}, r: {truck.r}`"

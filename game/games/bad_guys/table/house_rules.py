"""What set-up offers: the length, the advanced game and the map."""

from dataclasses import dataclass

from pygame import Vector2
from pygame.typing import Point

from game.art.painter import Painter, around
from game.art.palette import INK, PAPER, WHITE
from game.content.words import _, later
from game.games.bad_guys.art import pieces
from game.games.bad_guys.art.legend import PLATES
from game.games.bad_guys.rules.pack import CityMap, Location, Pack, Truck
from game.ui.tables.kit import Choice, HouseRule

# docs/figures.md says where these come from.
_LENGTHS = (25, 10, later("Short")), (50, 16, later("Half")), (100, 26, later("Full"))
"""The timer, and the rounds that it lasts."""
_WAIT_A_ROUND, _PROMPTS_A_ROUND, _SECONDS_A_PROMPT = 12, 13, 5


def minutes(rounds: int, people: int) -> int:
    """To the nearest five."""
    seconds = rounds * (_WAIT_A_ROUND + people * _PROMPTS_A_ROUND * _SECONDS_A_PROMPT)
    return 5 * max(1, round(seconds / 300))


def _length(people: int) -> HouseRule:
    name, about = _("{length}: {minutes} min"), _("About {rounds} rounds, at timer {timer}.")
    choices = tuple(
        Choice(
            str(timer),
            name.format(length=_(word), minutes=f"≈{minutes(rounds, people)}"),
            about.format(rounds=rounds, timer=timer),
        )
        for timer, rounds, word in _LENGTHS
    )
    return HouseRule("timer", _("Length"), "", choices)


def _advanced() -> HouseRule:
    about = _("Powers, scheme effects; gangs need goons.")
    return HouseRule("advanced", _("Advanced game"), about, after_a_game=True)


def _maps(pack: Pack) -> HouseRule:
    cities = CityMap(name=later("The City"), locations=pack.locations, trucks=pack.trucks), *pack.maps
    choices = tuple(
        Choice(value, _(city.name), _(city.flavour) or _summary(city), Plan((*city.locations, *city.trucks)))
        for value, city in zip(pack.map_names, cities, strict=True)
    )
    return HouseRule("map", _("Map"), "", choices)


def house_rules(pack: Pack, people: int) -> list[HouseRule]:
    return [_length(people), _advanced(), *([_maps(pack)] if pack.maps else [])]


def _summary(city: CityMap) -> str:
    hideouts = sum(each.squares == 1 for each in city.locations)
    return _("Hideouts: {hideouts}. Trucks: {trucks}.").format(hideouts=hideouts, trucks=len(city.trucks))


@dataclass(frozen=True)
class Plan:
    """A map in small: its districts, hideouts and trucks. It is twice as wide as it is high, at most."""

    spaces: tuple[Location | Truck, ...]

    def paint(self, painter: Painter, at: Point, size: float) -> None:
        centres = [Vector2(pieces.ROOT_3 * (each.q + each.r / 2), 1.5 * each.r) for each in self.spaces]
        spread = around(centres[0], 2, 2).unionall([around(each, 2, 2) for each in centres])
        radius = min(2 * size / spread.w, size / spread.h)
        for space, centre in zip(self.spaces, centres, strict=True):
            where = (centre - spread.center) * radius + at
            tint = PLATES[space.district] if isinstance(space, Location) else PAPER
            pieces.paint_hexagon(painter, where, radius, tint, INK, 0.8)
            if isinstance(space, Truck):
                painter.icon("truck", where, radius * 1.3, INK)
            elif space.squares == 1:
                painter.icon("home", where, radius * 1.6, WHITE)

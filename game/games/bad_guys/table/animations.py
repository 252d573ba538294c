"""How each of Bad Guys' events looks, and how long it takes."""

from functools import partial

from pygame import Vector2
from pygame.typing import Point

from game.art.palette import GOLD, GREEN, MIST, RED
from game.content.words import _
from game.core import Event
from game.games.bad_guys.art import pieces
from game.games.bad_guys.rules import events
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.hexes import Tile
from game.games.bad_guys.rules.moves import Bid, Concede, FixTile, Lure, PlaceSkill
from game.games.bad_guys.rules.pack import Space, Villain
from game.games.bad_guys.rules.table import Table
from game.games.bad_guys.table import city, contest_panels
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.mat import standby_of
from game.games.bad_guys.table.mat_units import REVEAL
from game.games.bad_guys.table.paint_context import PaintContext
from game.games.bad_guys.table.rivals import tab_of
from game.games.bad_guys.table.spots import Kind
from game.ui.canvas import Canvas
from game.ui.widgets.arrow import arrow
from game.ui.widgets.callouts import Callouts
from game.ui.widgets.die import ROLL_SECONDS
from game.ui.widgets.motion import Motion
from game.ui.widgets.sprite import MOVE_SECONDS, Tween

_PERFORMANCE = "performance"
_SECONDS_A_TRUCK = 0.35


class Animations:
    def __init__(self, layout: Layout, motion: Motion) -> None:
        self.layout, self.motion, self.callouts = layout, motion, Callouts()
        self.home = 0
        """Whose mat is on show when no rival's has been opened."""
        self._performing: Event | None = None

    @property
    def moves_the_table(self) -> bool:
        """What `paint` performs is above the table, and leaves it as it is. Only a hero's sweep doesn't."""
        return self.motion.stirs(None if isinstance(self._performing, events.HeroFlew) else _PERFORMANCE)

    def stage(self, event: Event, table: Table, shown_mat: int) -> float:
        """`table` already shows what the event did. Returns the seconds to wait."""
        seconds = self._in_the_city(event, table, shown_mat)
        seconds = self._among_the_players(event, table, shown_mat) if seconds is None else seconds
        self._performing = event
        self.motion.start(_PERFORMANCE, seconds)
        return seconds

    def paint(self, context: PaintContext, is_held: bool) -> None:
        timer, event = self.motion.timer(_PERFORMANCE), self._performing
        if timer and isinstance(event, events.Rolled):
            if timer.elapsed >= ROLL_SECONDS:
                at, radius = self.layout.centre_of(event.space), self.layout.radius
                pieces.paint_hexagon(context.canvas, at, radius - 2.5, f"{GOLD}30", GOLD, 6)
            contest_panels.paint_roll(context, event, timer.elapsed)
        elif (timer or is_held) and isinstance(event, events.Fought):
            contest_panels.paint_fight(
                context, event, timer.elapsed if timer else contest_panels.fight_seconds(event)
            )
        elif timer and isinstance(event, events.HeroFlew):
            self._paint_sweep(context, event, timer.elapsed)
        self.motion.draw_flights(context.canvas)
        self.callouts.draw(context.canvas)

    def _paint_sweep(self, context: PaintContext, flight: events.HeroFlew, age: float) -> None:
        """The hero calls at each truck that it sweeps, and then goes on to land."""
        stops = [self.layout.tower if flight.source is None else self.layout.centre_of(flight.source)]
        stops += [self.layout.centre_of(truck) for truck in flight.trucks]
        leg = age / _SECONDS_A_TRUCK
        for truck in flight.trucks[: int(leg + 0.2)]:
            pieces.paint_hexagon(
                context.canvas, self.layout.centre_of(truck), self.layout.radius - 2.5, f"{RED}50", RED, 5
            )
        if leg < len(flight.trucks) and not Tween.still:
            at = stops[int(leg)].lerp(stops[int(leg) + 1], leg % 1)
            self.motion.place(Kind.HERO.of(flight.hero), at)
        else:
            arrow(context.canvas, stops[-1], self.layout.centre_of(flight.destination), GOLD)

    def _in_the_city(self, event: Event, table: Table, shown_mat: int) -> float | None:
        layout, motion = self.layout, self.motion
        match event:
            case events.Rolled():
                return ROLL_SECONDS + 0.7
            case events.Fought():
                return contest_panels.fight_seconds(event)
            case events.TilesArrived(arrivals):
                for space, _kind in arrivals:
                    motion.place(("tile", space, len(table.tiles[space]) - 1), layout.tower)
                return MOVE_SECONDS
            case events.TilesTaken(seat, space, tiles):
                start = layout.tower if space is None else layout.centre_of(space)
                for index, tile in enumerate(tiles):
                    motion.fly(
                        partial(_tile, tile),
                        start + Vector2(27 * index, 0),
                        self._home_of(seat, table, shown_mat),
                    )
                return MOVE_SECONDS
            case events.UnitsMoved():
                return MOVE_SECONDS
            case events.HideoutTaken(_seat, space):
                return self._light(space, 0.5)
            case events.CubesChanged(space, (), None):
                self.callouts.add(_("Cleared!"), layout.centre_of(space), MIST, 0.8)
                return self._light(space, 0.5)
            case events.CubesChanged(space, cubes, int(seat)):
                square = city.cube_at(layout, space, len(cubes) - 1, table.pack.places[space].squares)
                motion.fly(
                    partial(_cube, table.pack.villains[table.villains[seat]]), square - Vector2(0, 60), square
                )
                return self._light(space, MOVE_SECONDS)
            case events.HeroFlew(trucks=trucks):
                return len(trucks) * _SECONDS_A_TRUCK + city.FLIGHT_SECONDS
            case events.SchemeConducted(space, conducted):
                self.callouts.add(
                    table.pack.schemes[conducted.scheme].name, layout.centre_of(space, 0, -60), seconds=1.6
                )
                return self._light(space, 1.0)
            case events.SchemeFoiled(space):
                self.callouts.add(_("Foiled!"), layout.centre_of(space), RED)
                return self._light(space, 0.7)
            case events.HeroWoke(hero):
                self.callouts.add(
                    _("{hero} wakes!").format(hero=table.pack.heroes[hero].name), layout.tower, RED, 1.6
                )
                return 1.3
            case events.HeroBeaten(hero, _seat, weakness) if weakness is not None:
                motion.start(("weakness", hero, len(table.weaknesses_shown[hero]) - 1), 0.7)
                name = table.pack.heroes[hero].weaknesses[weakness].name
                at = layout.tray.x + layout.tray.w * (hero + 0.5) / len(table.pack.heroes), layout.tray.y - 12
                self.callouts.add(_("Weakness: {name}").format(name=name), at, GREEN, 2)
                return 1.5
        return None

    def _among_the_players(self, event: Event, table: Table, shown_mat: int) -> float:
        match event:
            case events.OrdersRevealed():
                self.motion.start(REVEAL, 0.6)
                return 1.0
            case events.Scored(seat, gain, why) if why is not Why.CUBES or seat == shown_mat:
                self.callouts.add(
                    f"{gain:+}", self._home_of(seat, table, shown_mat), GREEN if gain > 0 else RED, 0.9
                )
                return 0.3
            case events.SchemeFinished(seat):
                self.callouts.add(_("Scheme ready!"), self._home_of(seat, table, shown_mat) + Vector2(0, 44))
                return 0.7
            case events.SupplyChanged(seat):
                return MOVE_SECONDS if seat == shown_mat else 0.1
            case events.Chose(_seat, Bid() | Concede() | Lure()):
                return 0.7
            case events.Chose(move=FixTile() | PlaceSkill()) | events.GoonsChanged() | events.PhaseBegan():
                return 0.25
        return 0

    def _light(self, space: Space, seconds: float) -> float:
        self.motion.start(Kind.SPACE.of(space), seconds)
        return seconds

    def _home_of(self, seat: int, table: Table, shown_mat: int) -> Vector2:
        rect = (
            standby_of(self.layout)
            if seat == shown_mat
            else tab_of(self.layout, len(table.seats), self.home, shown_mat, seat)
        )
        return Vector2(rect.center)


def _tile(tile: Tile, canvas: Canvas, at: Point) -> None:
    pieces.paint_tile(canvas, at, tile, city.TILE_RADIUS)


def _cube(villain: Villain, canvas: Canvas, at: Point) -> None:
    pieces.paint_cube(canvas, at, villain, 22)

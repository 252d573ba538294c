"""How each of Bad Guys' events looks, and how long it has to itself: more if it touches a person (TM10)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Vector2
from pygame.typing import Point

from game.art.dice import Die
from game.art.palette import GOLD, GREEN, MIST, PAPER, RED, WHITE, faded
from game.art.portraits import portrait
from game.content.words import _
from game.core import Event
from game.games.bad_guys.art import pieces
from game.games.bad_guys.art.legend import DISTRICTS
from game.games.bad_guys.rules import events, moves
from game.games.bad_guys.rules.events import Why
from game.games.bad_guys.rules.pack import Space, Villain
from game.games.bad_guys.rules.table import Phase, Table
from game.games.bad_guys.table import city, contests, forecast, ground, mat, panels
from game.games.bad_guys.table.layout import Layout
from game.games.bad_guys.table.paint_context import PaintContext
from game.rules.language.resolving import DieRolled
from game.rules.language.triggers import PowerFired
from game.ui.canvas import Canvas
from game.ui.tables.roster import Roster
from game.ui.tables.timing import BLINK, GLANCE, LOOK, touches_a_person
from game.ui.widgets.callouts import Callouts
from game.ui.widgets.die import ROLL_SECONDS, draw_throw
from game.ui.widgets.motion import Motion

_D4_TINTS = tuple(look.tint for look in DISTRICTS.values())
_DICE, _LINGER = "dice", 2.5
_FRAME = 1 / 60


class Animations:
    """All that it paints is overhead, so the table beneath is drawn again only when a piece glides."""

    def __init__(self, layout: Layout, roster: Roster, pieces_motion: Motion) -> None:
        self.layout, self._roster, self._pieces = layout, roster, pieces_motion
        self.motion, self.callouts = Motion(), Callouts()
        self.coming: Sequence[Event] = ()
        """The events of the move that is being shown."""
        self._thrown: Sequence[Event] = ()
        self._lights: dict[Space, str] = {}

    def clear_dice(self) -> None:
        self._thrown = ()

    def paint(self, context: PaintContext) -> None:
        canvas, layout = context.canvas, self.layout
        for space, colour in self._lights.items():
            if self.motion.timer(space) and layout.city.contains(layout.rect_of(space)):
                context.outline(space, faded(colour, 0.25), colour, 5)
        if timer := self.motion.timer(_DICE):
            # Each frame of a throw is drawn unseen beforehand, so its first frame shows nothing yet.
            ahead = replace(context, canvas=canvas.blank())
            canvas.soon += [
                partial(self._paint_dice, ahead, timer.elapsed + _FRAME * each) for each in (1, 2)
            ]
            if timer.elapsed > 1.5 * _FRAME:
                self._paint_dice(context, timer.elapsed)
        self.motion.draw_flights(canvas)
        self.callouts.draw(canvas)

    def _paint_dice(self, context: PaintContext, age: float) -> None:
        for index, event in enumerate(self._thrown):
            if isinstance(event, events.Fought):
                contests.paint_fight(context, event, age)
            elif isinstance(event, DieRolled):
                rest = self.layout.players[event.seat].move(-44, 0).midleft
                draw_throw(
                    context.canvas, Die(6, event.face, (PAPER,)), self.layout.city.center, rest, 70, age
                )
            elif isinstance(event, events.Rolled):
                below = sum(getattr(each, "space", None) == event.space for each in self._thrown[:index])
                self._paint_roll(context, event, age, below)

    def _paint_roll(self, context: PaintContext, roll: events.Rolled, age: float, below: int) -> None:
        """The dice tumble from the tower to the place that they name."""
        canvas, layout = context.canvas, self.layout
        at = Vector2(layout.rect_of(roll.space).move(0, 40 * below - 12).clamp(layout.city).center)
        if age >= ROLL_SECONDS and layout.city.contains(layout.rect_of(roll.space)):
            context.outline(roll.space, None, GOLD if roll.hero is None else RED, 5)
        for die, x in (Die(4, roll.district + 1, _D4_TINTS, WHITE), -26), (Die(6, roll.number, (PAPER,)), 26):
            draw_throw(canvas, die, layout.tower, at + Vector2(x, 0), 72 if x < 0 else 58, age)
        if age >= ROLL_SECONDS and roll.hero is not None:
            canvas.image(
                portrait(pieces.hero_character(context.pack, roll.hero), 32, canvas.scale), at - (0, 34)
            )

    def stage(self, event: Event, before: Table, table: Table, near: int) -> float:
        """`table` already shows what the event did. Returns the seconds to wait."""
        seconds = self._of_dice(event, table)
        seconds = self._in_the_city(event, before, table, near) if seconds is None else seconds
        return self._among_the_players(event, table, near) if seconds is None else seconds

    def _touches(self, *seats: int | None) -> bool:
        return self._roster.is_watched or touches_a_person(self._roster, seats)

    def _throw(self, thrown: Sequence[Event], reading: float, lingering: float) -> float:
        self._thrown = thrown
        self.motion.start(_DICE, ROLL_SECONDS + reading + lingering)
        return ROLL_SECONDS + reading

    def _of_dice(self, event: Event, table: Table) -> float | None:
        match event:
            case events.Rolled() if any(event is each for each in self._thrown):
                return 0
            case DieRolled(seat) if not self._touches(seat):
                return min(BLINK, self._throw([event], 0, 0.7))
            case events.Rolled(hero=None) | DieRolled():
                return self._throw([event], 0.05, 0.8)
            case events.Rolled():
                rolls = [
                    each for each in self.coming if isinstance(each, events.Rolled) and each.hero is not None
                ]
                return self._throw(rolls if event in rolls else [event], 0.25, 0.45)
            case events.Fought(attacker=one, defender=other):
                if len(set(event.totals)) == 1:
                    return self._throw([event], 0.2, 0)
                return self._throw(
                    [event], *((0.9, _LINGER) if self._touches(one.seat, other.seat) else (0.1, 1))
                )
            case events.HeroFlew(hero, trucks=trucks):
                for truck in trucks:
                    self._light(truck, RED)
                return city.FLIGHT_SECONDS if hero + 1 == table.awake else 0.05
        return None

    def _in_the_city(self, event: Event, before: Table, table: Table, near: int) -> float | None:
        layout = self.layout
        match event:
            case events.TilesArrived(arrivals):
                for space, _kind in arrivals:
                    self._pieces.place(("tile", space, len(table.tiles[space]) - 1), layout.tower)
                return BLINK
            case events.TilesTaken(seat, source, tiles):
                start = layout.tower if source is None else layout.centre_of(source, 20, -30)
                end = mat.shelf_of(layout)[3].center if seat == near else layout.players[seat].center
                for index, tile in enumerate(tiles):
                    self.motion.fly(partial(mat.loose_tile, tile), start + Vector2(24 * index, 0), end)
                return 0
            case events.UnitsMoved(seat, why=Why.ORDERED):
                return BLINK
            case events.UnitsMoved(seat, _units, source, _home, why):
                if why is Why.SWEPT:
                    self._shout(_("Swept!"), source, RED)
                return GLANCE if self._touches(seat) else 0
            case events.HideoutTaken(_seat, space):
                self._light(space, GOLD)
                return GLANCE
            case events.CubesChanged(space, cubes, seat):
                hurts = self._touches(
                    *(
                        each
                        for each in before.cubes[space]
                        if cubes.count(each) < before.cubes[space].count(each)
                    )
                )
                self._light(space, RED if hurts or seat is None else WHITE)
                if seat is not None and seat in cubes:
                    squares = table.pack.places[space].squares + (space in table.hideouts)
                    square = ground.square_at(layout, space, sorted(cubes).index(seat), squares)
                    self.motion.fly(
                        partial(_cube, table.pack.villains[table.villains[seat]]), square - (0, 70), square
                    )
                elif not cubes:
                    self._shout(_("Cleared!"), space, MIST)
                return GLANCE if hurts else BLINK if seat is not None else 0
            case events.SchemeConducted(space, conducted):
                scheme = table.pack.schemes[conducted.scheme]
                self.motion.fly(
                    partial(_emblem, scheme.picture),
                    layout.players[conducted.seat].center,
                    layout.centre_of(space),
                )
                self._shout(scheme.name, space, GOLD)
                return GLANCE
            case events.SchemeFoiled(space, conducted):
                self._shout(_("Foiled!"), space, RED)
                return GLANCE if self._touches(conducted.seat) else 0
            case events.AuctionWon(_seat, space, price):
                self._shout(_("Sold for {price}!").format(price=price), space, GOLD)
                return BLINK
            case events.HeroWoke(hero):
                self._announce(_("{hero} wakes!").format(hero=table.pack.heroes[hero].name), RED, table)
                return LOOK
            case events.HeroBeaten(hero, seat, int(weakness)) | events.WeaknessShown(hero, seat, weakness):
                name = table.pack.heroes[hero].weaknesses[weakness].name
                self._announce(_("Weakness: {name}").format(name=name), GREEN, table)
                return GLANCE
        return None

    def _among_the_players(self, event: Event, table: Table, near: int) -> float:
        def tell(seat: int, text: str, colour: str = GOLD, aside: float = 0) -> None:
            panel = self.layout.players[seat]
            at = panel.x - 6 - aside, max(panel.centery + 8, self.layout.city.y + 36)
            self.callouts.add(text, at, colour, 1.2, "midright")

        match event:
            case events.PhaseBegan(phase=Phase.RESOURCES) if warning := forecast.end_warning(
                table, self._roster.limit
            ):
                self._announce(warning, RED, table)
            case events.OrdersRevealed():
                self._pieces.start(city.REVEAL, 0.4)
                return LOOK
            case events.Scored(seat):
                scores = [
                    each for each in self.coming if isinstance(each, events.Scored) and each.seat == seat
                ]
                if event in scores[1:]:  # the first has told their sum
                    return 0
                gain = sum(each.gain for each in scores)
                tell(seat, f"{gain:+}", GREEN if gain > 0 else RED)
                return BLINK if seat == near else 0
            case events.SchemeFinished(seat):
                tell(seat, _("Scheme ready!"), aside=80)
                return BLINK
            case PowerFired(seat, source):
                start = Vector2(self.layout.players[seat].midleft)
                self.motion.fly(
                    partial(_emblem, table.pack.scripted[source].picture), start, start - (110, 0)
                )
                return BLINK if self._touches(seat) else 0
            case events.Chose(seat, moves.Lure()):
                tell(seat, _("Lure"))
                return GLANCE
            case events.Chose(seat, moves.Bid() | moves.Concede() | moves.Auction()):
                here = {space for space in table.positions[seat] if table.occupant(space, seat) is not None}
                return GLANCE if self._touches(*(table.occupant(space, seat) for space in here)) else 0
        return 0

    def _announce(self, text: str, colour: str, table: Table) -> None:
        """Over the round's steps, where it hides nobody. It takes the place of the last."""
        at = panels.heroes_of(self.layout, table).move(-8, 0).midleft
        self.callouts.showing = [each for each in self.callouts.showing if each.at != at]
        self.callouts.add(text, at, colour, 2.4, "midright")

    def _light(self, space: Space, colour: str) -> None:
        self._lights[space] = colour
        self.motion.start(space, 0.7)

    def _shout(self, text: str, space: Space, colour: str) -> None:
        self._light(space, colour)
        below_the_figures = self.layout.rect_of(space).clamp(self.layout.city).move(0, 2).midbottom
        self.callouts.add(text, below_the_figures, colour)


def _cube(villain: Villain, canvas: Canvas, at: Point) -> None:
    pieces.paint_cube(canvas, at, villain, 1.5)


def _emblem(picture: str, canvas: Canvas, at: Point) -> None:
    canvas.image(pieces.burst(GOLD, canvas.scale * 2), at)
    canvas.picture(f"bad-guys/{picture}", at, 66)
